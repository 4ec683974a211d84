"""The score sheet beside the table."""

from __future__ import annotations

from bezique_rules.sheet import Points, added

from ...i18n.current import _
from ...i18n.text import shortened
from ...table.seat import Update
from .canvas import Canvas, Drawn

Line = tuple[str, tuple[int, int] | None, str]
"""A label, figures by seat, and an ink. With no figures it is a rule."""


class ScoreSheet(Drawn):
    _lines: list[Line] = []
    _names = "", ""
    _seat = 0

    def show(self, update: Update, names: tuple[str, str], deals_shown: int) -> None:
        lines = sheet_lines(update, deals_shown)
        if (lines, names) != (self._lines, self._names):
            self._lines, self._names, self._seat = lines, names, update.view.seat
            self.styles.height = len(lines) + 2
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        room = (canvas.columns - 8) // 2
        ends = {self._seat: canvas.columns - 1 - room, 1 - self._seat: canvas.columns - 1}
        for seat, end in ends.items():
            canvas.right(end, 0, shortened(self._names[seat], room if seat == self._seat else room - 1), "accent")
        for y, (label, figures, ink) in enumerate(self._lines, 1):
            canvas.put(1, y, label if figures else "─" * (canvas.columns - 2), ink if ink == "strong" else "faint")
            for seat, end in ends.items() if figures else ():
                canvas.right(end, y, str(figures and figures[seat]), ink)


def sheet_lines(update: Update, deals_shown: int) -> list[Line]:
    """A row for each deal, or one for all the earliest where they do not fit; this deal; the totals."""
    view, goal = update.view, update.record.goal
    scores = [row.scores for row in update.record.rows[: update.deal]]
    folded = len(scores) - deals_shown + 1 if len(scores) > deals_shown else 0
    lines: list[Line] = [(f"1–{folded}", added(scores[:folded]), "")] * bool(folded)
    lines += [(_("Deal {number}", number=at + 1), scores[at], "") for at in range(folded, len(scores))]
    first, second = Points.of(0, view.history), Points.of(1, view.history)
    totals = added([*scores, view.scores])
    lines += [
        ("", None, ""),
        (_("Declared"), (first.declarations, second.declarations), ""),
        (_("Tricks"), (first.brisques + first.last_trick, second.brisques + second.last_trick), ""),
        ("", None, ""),
        (_("Total"), totals, "strong"),
    ]
    if goal.target:
        return [*lines, (_("To go"), (max(0, goal.target - totals[0]), max(0, goal.target - totals[1])), "faint")]
    return [*lines, (_("Behind"), (max(totals) - totals[0], max(totals) - totals[1]), "faint")]
