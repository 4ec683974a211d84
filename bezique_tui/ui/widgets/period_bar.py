"""A line of the periods that a screen can be shown for, with the chosen one marked. Each can be clicked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region

from ...i18n.text import width
from ...presenter.history.shown import PeriodChoice
from .drawing.canvas import Canvas, Drawn


class PeriodBar(Drawn):
    DEFAULT_CSS = "PeriodBar { height: 1; }"

    def __init__(self, choose: Callable[[str], object]) -> None:
        super().__init__()
        self._choose = choose
        self.choices: Sequence[PeriodChoice] = ()

    def show(self, choices: Sequence[PeriodChoice]) -> None:
        self.choices = choices
        self.redraw()

    def step(self, step: int) -> None:
        self._choose(self.choices[(self._chosen + step) % len(self.choices)].key)

    @property
    def _chosen(self) -> int:
        return next((at for at, choice in enumerate(self.choices) if choice.chosen), 0)

    def paint(self, canvas: Canvas) -> None:
        """Where they do not all fit, the line moves on so that the chosen one and the next are in sight."""
        sizes, first = [width(choice.name) + 3 for choice in self.choices], 0
        while first < self._chosen and sum(sizes[first : self._chosen + 2]) > canvas.columns - 4:
            first += 1
        x = canvas.put(0, 0, "… ", "faint") if first else 0
        for choice, size in zip(self.choices[first:], sizes[first:], strict=True):
            if x + size > canvas.columns - 1:
                canvas.put(x, 0, "…", "faint")
                break
            place = Region(x, 0, size - 1, 1)
            if choice.chosen:
                canvas.fill(place, "cursor")
            canvas.put(x + 1, 0, choice.name, "cursor" if choice.chosen else "faint")
            canvas.spots.append((place, partial(self._choose, choice.key)))
            x += size
