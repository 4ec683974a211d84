"""Beside a review: the expected lead through the deal with the errors marked, and what each player lost."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from textual.geometry import Region
from textual.message import Message

from ....coach.review.deal import DealReview
from ....coach.review.verdict import MARK_SIGNS, Verdict, mark_name
from ....i18n.current import _, translator
from ....i18n.text import shortened
from ....reports.layout import chart
from ..drawing.canvas import Canvas, Drawn

FIGURES = 9
"""The rows under the chart."""


@dataclass(frozen=True, slots=True)
class _Shown:
    review: DealReview
    names: tuple[str, str]
    seat: int
    index: int


class Verdicts(Drawn):
    @dataclass
    class Clicked(Message):
        index: int

    _shown: _Shown | None = None

    def show(self, review: DealReview, names: tuple[str, str], seat: int, index: int) -> None:
        self._shown = _Shown(review, names, seat, index)
        self.redraw()

    def _clicked(self, index: int) -> None:
        self.post_message(self.Clicked(index))

    def paint(self, canvas: Canvas) -> None:
        if (shown := self._shown) is None:
            return
        top = canvas.rows - FIGURES
        canvas.write(1, 0, _("Expected lead") + f", {shown.names[shown.seat]}", "accent", canvas.columns - 2)
        own = [verdict for verdict in shown.review.verdicts.values() if verdict.seat == shown.seat]
        if own and (height := min(9, top - 3)) >= 2:  # a row for gains, and one for losses
            self._chart(canvas, own, shown.index, height)
        self._figures(canvas, shown, top)

    def _figures(self, canvas: Canvas, shown: _Shown, top: int) -> None:
        review, seat, room = shown.review, shown.seat, canvas.columns - 2
        column = (room - 9) // 2
        ends = {seat: 1 + room - column, 1 - seat: 1 + room}
        for side, end in ends.items():
            marks = [verdict.mark for verdict in review.verdicts.values() if verdict.seat == side]
            rows = [
                (_("Points"), review.record.deals[review.number].scores[side]),
                (_("Lost"), review.points_lost(side)),
            ]
            rows += [
                (f"{sign} {mark_name(translator(), mark)}", marks.count(mark)) for mark, sign in MARK_SIGNS.items()
            ]
            canvas.right(end, top, shortened(shown.names[side], column - 1), "accent")
            for y, (label, figure) in enumerate(rows, top + 1):
                canvas.put(1, y, label, "faint")
                canvas.right(end, y, str(figure))
        if (done := review.done) < 1:
            canvas.put(1, top + 7, _("Analysing") + f" {done:.0%}", "accent")
            canvas.put(1, top + 8, ("█" * round(room * done)).ljust(room, "░"), "faint")
            return
        by_play, by_luck = review.play_and_luck(seat)
        for y, (label, lead) in enumerate([(_("By play"), by_play), (_("By luck"), by_luck)], top + 7):
            after_label = canvas.put(1, y, label, "faint") + 1 + len(f"{lead:+}")
            canvas.right(max(ends[seat], after_label), y, f"{lead:+}", "good" if lead >= 0 else "bad")

    def _chart(self, canvas: Canvas, own: Sequence[Verdict], index: int, height: int) -> None:
        lines = chart([verdict.lead for verdict in own], canvas.columns - 2, height)
        axis = lines[0].index("│") + 1
        columns = len(lines[0]) - axis
        for y, line in enumerate(lines, 1):
            canvas.put(1, y, line[:axis], "faint")
            canvas.put(1 + axis, y, line[axis:], "accent")

        def column_of(at: int) -> int:
            return (2 * at + 1) * columns // (2 * len(own))

        for column in range(columns):
            here = [verdict for at, verdict in enumerate(own) if column_of(at) == column]
            nearest = own[(2 * column + 1) * len(own) // (2 * columns)]
            verdict, x = max(here, key=lambda verdict: verdict.loss, default=nearest), 1 + axis + column
            if here and verdict.mark:
                for y, line in enumerate(lines, 1):
                    canvas.put(x, y, line[axis + column], "bad")
                canvas.put(x, height + 1, MARK_SIGNS[verdict.mark], "bad")
            canvas.spots.append((Region(x, 1, 1, height + 2), partial(self._clicked, verdict.index)))
        cursor = max(0, sum(verdict.index <= index for verdict in own) - 1)
        canvas.put(1 + axis + column_of(cursor), height + 2, "▲", "accent")
