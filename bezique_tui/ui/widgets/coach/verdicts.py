"""Beside a review: the expected lead through the deal with the errors marked, and what each player's errors cost."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from textual.geometry import Region
from textual.message import Message

from ....i18n.text import shortened
from ....presenter.review.shown import DealChart
from ....reports.layout import chart
from ..drawing.canvas import Canvas, Drawn

FIGURES = 9
"""The rows under the chart."""


class Verdicts(Drawn):
    @dataclass
    class Clicked(Message):
        index: int

    _shown: DealChart | None = None

    def show(self, shown: DealChart) -> None:
        self._shown = shown
        self.redraw()

    def _clicked(self, index: int) -> None:
        self.post_message(self.Clicked(index))

    def paint(self, canvas: Canvas) -> None:
        if (shown := self._shown) is None:
            return
        top = canvas.rows - FIGURES
        canvas.write(1, 0, shown.title, "accent", canvas.columns - 2)
        if shown.points and (height := min(9, top - 3)) >= 2:  # a row for gains, and one for losses
            self._chart(canvas, shown, height)
        self._figures(canvas, shown, top)

    def _figures(self, canvas: Canvas, shown: DealChart, top: int) -> None:
        room = canvas.columns - 2
        column = (room - 9) // 2
        own_end, other_end = 1 + room - column, 1 + room
        for name, end in zip(shown.names, (own_end, other_end), strict=True):
            canvas.right(end, top, shortened(name, column - 1), "accent")
        for y, figure in enumerate(shown.figures, top + 1):
            canvas.put(1, y, figure.label, "faint")
            canvas.right(own_end, y, str(figure.own))
            canvas.right(other_end, y, str(figure.other))
        if analysing := shown.analysing:
            canvas.put(1, top + 7, f"{analysing.label} {analysing.percent}%", "accent")
            canvas.put(1, top + 8, ("█" * (room * analysing.percent // 100)).ljust(room, "░"), "faint")
        for y, share in enumerate(shown.shares, top + 7):
            after_label = canvas.put(1, y, share.label, "faint") + 1 + len(f"{share.lead:+}")
            canvas.right(max(own_end, after_label), y, f"{share.lead:+}", "good" if share.lead >= 0 else "bad")

    def _chart(self, canvas: Canvas, shown: DealChart, height: int) -> None:
        points = shown.points
        lines = chart([point.lead for point in points], canvas.columns - 2, height)
        axis = lines[0].index("│") + 1
        columns = len(lines[0]) - axis
        for y, line in enumerate(lines, 1):
            canvas.put(1, y, line[:axis], "faint")
            canvas.put(1 + axis, y, line[axis:], "accent")

        def column_of(at: int) -> int:
            return (2 * at + 1) * columns // (2 * len(points))

        for column in range(columns):
            here = [point for at, point in enumerate(points) if column_of(at) == column]
            nearest = points[(2 * column + 1) * len(points) // (2 * columns)]
            point, x = max(here, key=lambda point: point.loss, default=nearest), 1 + axis + column
            if here and point.sign:
                for y, line in enumerate(lines, 1):
                    canvas.put(x, y, line[axis + column], "bad")
                canvas.put(x, height + 1, point.sign, "bad")
            canvas.spots.append((Region(x, 1, 1, height + 2), partial(self._clicked, point.index)))
        canvas.put(1 + axis + column_of(shown.cursor), height + 2, "▲", "accent")
