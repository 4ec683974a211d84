"""Columns and charts in plain text."""

import io
import math
from collections.abc import Sequence

from ..i18n.text import left, right, width

Rows = Sequence[Sequence[str]]
ROOM = 76
MARKS, BOTH = "●○", "◆"
"""In a chart of two lines: of each, and of where they meet."""
LEAST_BAR = 0.1
"""The part of a line that a value must pass to get a bar there."""


def columns(rows: Rows, aligns: str, room: int | None = None) -> list[str]:
    """For lists of any length: a rich table takes seconds over ten thousand rows.

    `aligns` has `<` or `>` for each column, or `~` for one that is cut short where the room runs out.
    """
    widths = [max(map(width, set(column))) for column in zip(*rows, strict=True)]
    elastic = [index for index, align in enumerate(aligns) if align == "~"]
    while room and elastic and sum(widths) + 2 * len(widths) - 2 > room and max(widths[at] for at in elastic) > 3:
        widths[max(elastic, key=widths.__getitem__)] -= 1
    padded = [
        {cell: (right if align == ">" else left)(cell, size) for cell in set(column)}
        for column, align, size in zip(zip(*rows, strict=True), aligns, widths, strict=True)
    ]
    return ["  ".join(map(dict.__getitem__, padded, row)).rstrip() for row in rows]


def ruled_table(head: Rows, body: Rows, foot: Rows) -> list[str]:
    """With a rule under the head, over the foot and between the columns. Every cell is one line."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SQUARE, show_edge=False, show_footer=True, pad_edge=False)
    for above, below in zip(zip(*head, strict=True), zip(*foot, strict=True), strict=True):
        table.add_column(Text("\n".join(above)), Text("\n".join(below)), no_wrap=True)
    for row in body:
        table.add_row(*map(Text, row))
    console = Console(width=1000, legacy_windows=False, safe_box=False, file=io.StringIO())
    return ["".join(segment.text for segment in line) for line in console.render_lines(table, pad=False)]


def starred(name: str, won: bool) -> str:
    return f"★ {name}" if won else f"  {name}"


def pairs(values: Sequence[tuple[int, int]]) -> list[str]:
    """Pairs of points, lined up on their colons."""
    first, second = (max((len(str(pair[seat])) for pair in values), default=0) for seat in (0, 1))
    return [f"{one:>{first}}:{other:<{second}}" for one, other in values]


def chart(values: Sequence[float], room: int, height: int, cursor: int | None = None, widest_bar: int = 4) -> list[str]:
    """Bars up and down from zero, with the scale at the left; `cursor` marks one value on a line below.

    A value too small for a bar is a thin line at zero.
    """
    top, bottom = max(0.0, *values), min(0.0, *values)
    above = round(height * top / ((top - bottom) or 1))
    above = min(height - 1 if bottom else height, max(above, 1 if top else 0))
    step = max(top / (above or 1), -bottom / (height - above or 1)) or 1
    lines_up, lines_down = (max(1, math.ceil(abs(end) / step - LEAST_BAR)) for end in (top, bottom))
    zero = max(above - 1, 0)
    labels = {zero: "0"}
    labels |= {above - lines_up: f"{top:+.0f}"} if top else {}
    labels |= {above + lines_down - 1: f"{bottom:+.0f}"} if bottom else {}
    margin = max(map(len, labels.values()))
    count = max(1, min(room - margin - 1, widest_bar * len(values)))
    shown = [min(len(values) - 1, ((2 * column + 1) * len(values)) // (2 * count)) for column in range(count)]
    shown[-1] = len(values) - 1

    def cell(value: float, line: int) -> str:
        if line == zero and abs(value) / step <= LEAST_BAR:
            return "▁" if above else "▔"
        rising = line < above
        reach = (value if rising else -value) / step - (above - 1 - line if rising else line - above)
        return "█" if reach > 0.75 else ("▄" if rising else "▀") if reach > LEAST_BAR else " "

    lines = [
        f"{labels.get(line, ''):>{margin}}│" + "".join(cell(values[index], line) for index in shown)
        for line in range(height)
    ]
    if cursor is not None:
        lines.append(" " * (margin + 1 + min(range(count), key=lambda column: abs(shown[column] - cursor))) + "▲")
    return lines


def spread(labels: Sequence[str], room: int) -> str:
    """The first label at the left and the last at the right, and a third between them if it fits."""
    first, *middle, last = labels
    gap = max(1, room - width(first) - width(last))
    between = middle[0] if middle and width(middle[0]) + 4 <= gap else ""
    return first + between.center(gap) + last


def two_lines(points: Sequence[tuple[int, int]], room: int, height: int, cursor: int) -> list[str]:
    """Two series that rise from zero, with the scale at the left. `cursor` marks one point on a line below."""
    series, top = [(0, 0), *points], max(1, *map(max, points))
    margin = len(str(top))
    last = min(room - margin - 2, 12 * len(points))
    grid = [[" "] * (last + 1) for _line in range(height)]
    for column in range(last + 1):
        index, part = divmod(column * len(points), last)
        before, after = series[index], series[min(index + 1, len(points))]
        for side, mark in enumerate(MARKS):
            row = grid[round((height - 1) * (before[side] + (after[side] - before[side]) * part / last) / top)]
            row[column] = mark if row[column] == " " else BOTH
    labels = {0: "0", height - 1: str(top)}
    lines = [f"{labels.get(line, ''):>{margin}}│" + "".join(grid[line]) for line in reversed(range(height))]
    return [*lines, " " * (margin + 1 + round((cursor + 1) * last / len(points))) + "▲"]
