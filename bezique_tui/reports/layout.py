"""Columns and charts in plain text."""

from collections.abc import Sequence

from ..i18n.text import left, right, width


def columns(rows: Sequence[Sequence[str]], aligns: str, room: int | None = None) -> list[str]:
    """`aligns` has `<` or `>` for each column, or `~` for one that is cut short where the room runs out."""
    widths = [max(map(width, set(column))) for column in zip(*rows, strict=True)]
    elastic = [index for index, align in enumerate(aligns) if align == "~"]
    while room and elastic and sum(widths) + 2 * len(widths) - 2 > room and max(widths[at] for at in elastic) > 3:
        widths[max(elastic, key=widths.__getitem__)] -= 1
    padded = [
        {cell: (right if align == ">" else left)(cell, size) for cell in set(column)}
        for column, align, size in zip(zip(*rows, strict=True), aligns, widths, strict=True)
    ]
    return ["  ".join(map(dict.__getitem__, padded, row)).rstrip() for row in rows]


def pairs(values: Sequence[tuple[int, int]]) -> list[str]:
    """Pairs of points, lined up on their colons."""
    first, second = (max((len(str(pair[seat])) for pair in values), default=0) for seat in (0, 1))
    return [f"{one:>{first}}:{other:<{second}}" for one, other in values]


def chart(values: Sequence[float], room: int, height: int, cursor: int | None = None) -> list[str]:
    """Bars up and down from zero, with the scale at the left; `cursor` marks one value on a line below."""
    top, bottom = max(0.0, *values), min(0.0, *values)
    above = round(height * top / ((top - bottom) or 1))
    above = min(height - (bottom < 0), max(above, int(top > 0)))
    step = max(top / (above or 1), -bottom / (height - above or 1)) or 1
    labels = {above - (above == height): "0"}
    labels |= ({0: f"{top:+.0f}"} if top else {}) | ({height - 1: f"{bottom:+.0f}"} if bottom else {})
    margin = max(map(len, labels.values()))
    count = max(1, min(room - margin - 1, 4 * len(values)))
    shown = [min(len(values) - 1, ((2 * column + 1) * len(values)) // (2 * count)) for column in range(count)]
    shown[-1] = len(values) - 1

    def cell(value: float, line: int) -> str:
        rising = line < above
        reach = (value if rising else -value) / step - (above - 1 - line if rising else line - above)
        return "█" if reach > 0.75 else ("▄" if rising else "▀") if reach > 0.1 else " "

    lines = [
        f"{labels.get(line, ''):>{margin}}│" + "".join(cell(values[index], line) for index in shown)
        for line in range(height)
    ]
    if cursor is not None:
        lines.append(" " * (margin + 1 + min(range(count), key=lambda column: abs(shown[column] - cursor))) + "▲")
    return lines
