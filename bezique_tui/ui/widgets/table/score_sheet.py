"""The score sheet beside the table."""

from __future__ import annotations

from ....i18n.text import shortened, width
from ....presenter.table.shown import Sheet
from ....reports.sheet import FigureLine
from ..drawing.canvas import Canvas, Drawn


class ScoreSheet(Drawn):
    _lines: tuple[FigureLine, ...] = ()
    _names = "", ""

    def show(self, sheet: Sheet, names: tuple[str, str], deals_shown: int) -> None:
        """`names`: the player's own, and the other's."""
        lines = (*_folded(sheet.deals, deals_shown), *sheet.lines)
        if (lines, names) != (self._lines, self._names):
            self._lines, self._names = lines, names
            self.styles.height = len(lines) + sum(line.ruled for line in lines) + 2
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        other_end = canvas.columns - 1
        labelled = max((2 + width(line.label) + len(f"{line.own:3}") for line in self._lines), default=0)
        own_end = max(other_end - (canvas.columns - 8) // 2, labelled)
        own, other = self._names
        other = shortened(other, canvas.columns - 4 - width(own))
        canvas.right(other_end, 0, other, "accent")
        canvas.right(min(own_end, other_end - width(other) - 2), 0, own, "accent")
        y = 1
        for line in self._lines:
            if line.ruled:
                canvas.put(1, y, "─" * (canvas.columns - 2), "faint")
                y += 1
            canvas.put(1, y, line.label, "strong" if line.ink == "strong" else "faint")
            mine, theirs = str(line.own), str(line.other)
            canvas.right(min(own_end, other_end - len(theirs) - 1), y, mine, line.ink)
            canvas.right(other_end, y, theirs, line.ink)
            y += 1


def _folded(deals: tuple[FigureLine, ...], rows: int) -> tuple[FigureLine, ...]:
    """Where the deals do not fit, the earliest are added up in one row."""
    if len(deals) <= rows:
        return deals
    count = len(deals) - rows + 1
    earliest = deals[:count]
    added = FigureLine(f"1–{count}", sum(deal.own or 0 for deal in earliest), sum(deal.other or 0 for deal in earliest))
    return added, *deals[count:]
