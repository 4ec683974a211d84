"""A bar for what errors cost a deal in each reviewed match, against a dotted line for each of the bots."""

from __future__ import annotations

from collections.abc import Sequence

from ....presenter.review.shown import Level, ProgressChart
from ..drawing.canvas import Canvas, Drawn

AXIS, LABELS = 7, 18
"""The columns at the left for the scale, and at the right for the bots."""
WIDEST_BAR = 5


class ProgressBars(Drawn):
    _chart: ProgressChart | None = None

    def show(self, chart: ProgressChart | None) -> None:
        self._chart = chart
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        height, room = canvas.rows - 1, min(canvas.columns, 120) - AXIS - LABELS
        if (chart := self._chart) is None or height < 2 or room < 1:
            return
        bars = chart.bars[-room:]
        top = max(1, *(level.cost for level in chart.levels), *(bar.cost for bar in bars))
        for y in range(height):
            canvas.put(AXIS - 1, y, "│", "faint")
        canvas.right(AXIS - 1, 0, str(top), "faint")
        canvas.right(AXIS - 1, height - 1, "0", "faint")
        self._levels(canvas, chart.levels, top, room)

        step = max(1, min(WIDEST_BAR, room // len(bars)))
        for at, bar in enumerate(bars):
            halves = max(1, round(2 * height * bar.cost / top))
            for row in range(-(-halves // 2)):
                block = "█" if 2 * row + 1 < halves else "▄"
                ink = "faint" if bar.assisted else "accent"
                canvas.put(AXIS + at * step, height - 1 - row, block * max(1, step - 1), ink)
        end = canvas.put(AXIS, height, " – ".join(dict.fromkeys([bars[0].day, bars[-1].day])), "faint")
        if any(bar.assisted for bar in bars):
            canvas.put(end + 3, height, f"█ {chart.assisted}", "faint")

    @staticmethod
    def _levels(canvas: Canvas, levels: Sequence[Level], top: int, room: int) -> None:
        """Each on a row of its own, even where two lie close together."""
        height, y = canvas.rows - 1, -1
        for at, level in enumerate(levels):
            lowest = height - len(levels) + at
            y = min(lowest, max(y + 1, int(height * (1 - level.cost / top))))
            canvas.put(AXIS, y, "·" * room, "faint")
            canvas.put(AXIS + room + 1, y, f"{level.name} {level.cost}")
