"""A bar for the points lost a deal in each reviewed match, against a dotted line for each of the bots."""

from __future__ import annotations

from ....coach.review.progress import Progress
from ....i18n.current import _, translator
from ....i18n.game import level_name
from ....reports.dates import local_time
from ..drawing.canvas import Canvas, Drawn

AXIS, LABELS = 7, 18
"""The columns at the left for the scale, and at the right for the bots."""
WIDEST_BAR = 5


class ProgressChart(Drawn):
    _progress: Progress | None = None

    def show(self, progress: Progress | None) -> None:
        self._progress = progress
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        height, room = canvas.rows - 1, min(canvas.columns, 120) - AXIS - LABELS
        if (progress := self._progress) is None or height < 2 or room < 1:
            return
        matches = progress.matches[-room:]
        top = max(1, *progress.levels.values(), *(match.a_deal for match in matches))
        for y in range(height):
            canvas.put(AXIS - 1, y, "│", "faint")
        canvas.right(AXIS - 1, 0, f"{top:.0f}", "faint")
        canvas.right(AXIS - 1, height - 1, "0", "faint")
        self._levels(canvas, progress, top, room)

        step = max(1, min(WIDEST_BAR, room // len(matches)))
        for at, match in enumerate(matches):
            halves = max(1, round(2 * height * match.a_deal / top))
            for row in range(-(-halves // 2)):
                block = "█" if 2 * row + 1 < halves else "▄"
                ink = "faint" if match.assisted else "accent"
                canvas.put(AXIS + at * step, height - 1 - row, block * max(1, step - 1), ink)
        dates = dict.fromkeys(local_time(match.date)[:10] for match in (matches[0], matches[-1]))
        end = canvas.put(AXIS, height, " – ".join(dates), "faint")
        if any(match.assisted for match in matches):
            canvas.put(end + 3, height, "█ " + _("assisted"), "faint")

    @staticmethod
    def _levels(canvas: Canvas, progress: Progress, top: float, room: int) -> None:
        """Each on a row of its own, even where two lie close together."""
        height, y = canvas.rows - 1, -1
        for at, (level, lost) in enumerate(progress.levels.items()):
            lowest = height - len(progress.levels) + at
            y = min(lowest, max(y + 1, int(height * (1 - lost / top))))
            canvas.put(AXIS, y, "·" * room, "faint")
            canvas.put(AXIS + room + 1, y, f"{level_name(translator(), level)} {lost}")
