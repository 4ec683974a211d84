"""An aid, at the side of a large window or in lines for the panel."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from textual.geometry import Size

from ....i18n.text import left, right, width, wrapped
from ....presenter.table.shown import Aid, Paragraph
from ..drawing.canvas import Canvas, Drawn

MOST_LINES = 12
BETWEEN = "  │  "


class AidTable(Drawn):
    aid: Aid | None = None

    def show(self, aid: Aid | None) -> None:
        self.display = aid is not None
        if aid != self.aid:
            self.aid = aid
            self.redraw()
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(aid_lines(self.aid, width - 2, MOST_LINES)) + 1 if self.aid else 0

    def paint(self, canvas: Canvas) -> None:
        for y, line in enumerate(aid_lines(self.aid, canvas.columns - 2, canvas.rows) if self.aid else ()):
            canvas.write(1, y, line.text, line.ink)


def aid_lines(aid: Aid, room: int, rows: int) -> list[Paragraph]:
    """As many whole rows as there is room for, each line at most `room` wide."""
    if not aid.rows:
        return [Paragraph(line, "faint") for line in wrapped(aid.title, room)][:rows]
    if not aid.heading:
        return _list(aid.title, [text for (text,) in aid.rows], room, rows)
    if rows < 2:
        return []
    heading, *lines = _aligned([aid.heading, *aid.rows], "<><>")
    if 2 * width(heading) + width(BETWEEN) <= room and len(lines) >= rows:
        columns = zip_longest(lines[: rows - 1], lines[rows - 1 : 2 * (rows - 1)], fillvalue="")
        heading, lines = heading + BETWEEN + heading, [one + BETWEEN + other for one, other in columns]
    elif width(heading) > room:
        return _stacked(aid, rows)
    return [Paragraph(heading, "faint"), *map(Paragraph, lines[: rows - 1])]


def _aligned(table: Sequence[Sequence[str]], sides: str, gap: str = "  ") -> list[str]:
    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    pads = [left if side == "<" else right for side in sides]
    return [gap.join(pad(cell, cells) for pad, cell, cells in zip(pads, row, widths, strict=True)) for row in table]


def _stacked(aid: Aid, rows: int) -> list[Paragraph]:
    """Where the table is too wide, what is lacking goes under the declaration's name."""
    table = [aid.heading, *aid.rows][: rows // 2]
    tops = _aligned([(name, points, chance) for name, points, _lacking, chance in table], "<>>", gap=" ")
    lines: list[Paragraph] = []
    for top, (_name, _points, lacking, _chance) in zip(tops, table, strict=True):
        lines += [Paragraph(top, "" if lines else "faint"), Paragraph(f"  {lacking}", "faint")]
    return lines


def _list(title: str, items: Sequence[str], room: int, rows: int) -> list[Paragraph]:
    """An item a line beside the title, or else under it, or else one after the other."""
    label = title + "  "
    beside = [Paragraph(left("" if at else label, width(label)) + item) for at, item in enumerate(items)]
    under = [Paragraph(title, "faint")]
    for item in items:
        first, *rest = wrapped(item, room - 3)
        under += [Paragraph(first), *(Paragraph(f"   {line}") for line in rest)]
    running = [Paragraph(line) for line in wrapped(label + "   ".join(items), room)]
    for lines in (beside, under, running):
        if len(lines) <= rows and all(width(line.text) <= room for line in lines):
            return lines
    return []
