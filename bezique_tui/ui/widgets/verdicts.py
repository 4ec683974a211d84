"""Beside a review: the expected lead through the deal, and what each player lost."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from textual.geometry import Region
from textual.message import Message

from ...coach.review import MARKS, Verdict, play_and_luck, points_lost
from ...i18n.current import _
from ...i18n.text import shortened
from ...reports.layout import chart
from .canvas import Canvas, Drawn

FIGURES = 10


class Verdicts(Drawn):
    @dataclass
    class Clicked(Message):
        index: int

    _shown: tuple[Sequence[Verdict], tuple[str, str], int, tuple[int, int], int, float] | None = None

    def show(
        self,
        review: Sequence[Verdict],
        names: tuple[str, str],
        seat: int,
        scores: tuple[int, int],
        index: int,
        done: float,
    ) -> None:
        self._shown = review, names, seat, scores, index, done
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        if self._shown is None:
            return
        review, names, seat, scores, index, done = self._shown
        room, top = canvas.columns - 2, canvas.rows - FIGURES + 1
        canvas.write(1, 0, _("Expected lead") + f", {names[seat]}", "accent", room)
        if own := [verdict for verdict in review if verdict.seat == seat]:
            self._chart(canvas, own, index, min(9, top - 3))
        column = (room - 8) // 2
        ends = {seat: 1 + room - column, 1 - seat: 1 + room}
        rows = [(_("Points"), scores), (_("Lost"), (points_lost(review, 0), points_lost(review, 1)))]
        for mark, name in MARKS.items():
            first, second = (sum(each.mark == mark and each.seat == side for each in review) for side in (0, 1))
            rows.append((" " + _(name), (first, second)))
        for side, end in ends.items():
            canvas.right(end, top, shortened(names[side], column - 1), "accent")
            for y, (label, figures) in enumerate(rows, top + 1):
                canvas.put(1, y, label, "faint")
                canvas.right(end, y, str(figures[side]))
        if done < 1:
            canvas.put(1, top + 7, _("Analysing") + f" {done:.0%}", "accent")
            canvas.put(1, top + 8, ("█" * round(room * done)).ljust(room, "░"), "faint")
            return
        for y, label, lead in zip(
            (7, 8), (_("By play"), _("By luck")), play_and_luck(review, scores, seat), strict=True
        ):
            canvas.put(1, top + y, label, "faint")
            canvas.right(ends[seat], top + y, f"{lead:+}", "good" if lead >= 0 else "bad")

    def _chart(self, canvas: Canvas, own: Sequence[Verdict], index: int, height: int) -> None:
        cursor = max(0, sum(verdict.index <= index for verdict in own) - 1)
        lines = chart([verdict.lead for verdict in own], canvas.columns - 2, height, cursor)
        axis, across = lines[0].index("│") + 1, len(lines[0])
        for y, line in enumerate(lines, 1):
            canvas.put(1, y, line[:axis], "faint")
            canvas.put(1 + axis, y, line[axis:], "accent")
        for x in range(axis, across):
            verdict = own[(2 * (x - axis) + 1) * len(own) // (2 * (across - axis))]
            canvas.spots.append(
                (Region(1 + x, 1, 1, height + 1), partial(self.post_message, self.Clicked(verdict.index)))
            )
