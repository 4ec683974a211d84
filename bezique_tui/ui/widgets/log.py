"""The deal in words, and the chat, with the latest at the bottom."""

import re
from collections.abc import Sequence

from textual import events

from ...i18n.game import SUIT_SIGNS
from ...i18n.text import wrapped
from .canvas import Canvas, Drawn

_AFTER_CARD = re.compile(f"(?<=[{SUIT_SIGNS}]) (?=[^a-z])")
"""A declaration's cards and points stay on one line."""


class Log(Drawn):
    entries: Sequence[tuple[str, str]] = ()
    """Each with its ink."""
    _back = 0

    def show(self, entries: Sequence[tuple[str, str]]) -> None:
        if entries != self.entries:
            self.entries, self._back = entries, 0
            self.redraw()

    def turn(self, entries: int) -> None:
        """Scroll back by so many entries, or forward if negative."""
        self._back = max(0, min(len(self.entries) - 1, self._back + entries))
        self.redraw()

    def on_mouse_scroll_up(self, _event: events.MouseScrollUp) -> None:
        self.turn(1)

    def on_mouse_scroll_down(self, _event: events.MouseScrollDown) -> None:
        self.turn(-1)

    def paint(self, canvas: Canvas) -> None:
        lines: list[tuple[str, str]] = []
        for text, ink in reversed(self.entries[: len(self.entries) - self._back]):
            first, *rest = wrapped(_AFTER_CARD.sub("\N{NO-BREAK SPACE}", text), canvas.columns - 2)
            entry = [first, *(f" {line}" for line in rest)]
            if lines and len(lines) + len(entry) > canvas.rows:
                break
            lines[:0] = [(line, ink or ("faint" if lines else "")) for line in entry]
        for y, (line, ink) in enumerate(lines):
            canvas.write(1, y, line, ink)
        if self._back:
            canvas.right(canvas.columns, canvas.rows - 1, "▼", "accent")
