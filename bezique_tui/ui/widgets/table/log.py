"""The deal in words, and the chat, with the latest at the bottom."""

import re
from collections.abc import Sequence

from textual import events

from ....i18n.game import SUIT_SIGNS
from ....i18n.text import width, wrapped
from ....presenter.table.shown import Paragraph
from ..drawing.canvas import Canvas, Drawn

_AFTER_CARD = re.compile(f"(?<=[{SUIT_SIGNS}]) (?=[^a-z])")
"""A declaration's cards and points stay on one line, if one can hold them."""


class Log(Drawn):
    entries: Sequence[Paragraph] = ()
    _back = 0

    def show(self, entries: Sequence[Paragraph]) -> None:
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
        for paragraph in reversed(self.entries[: len(self.entries) - self._back]):
            first, *rest = _wrapped(paragraph.text, canvas.columns - 2)
            entry = [first, *(f" {line}" for line in rest)]
            if lines and len(lines) + len(entry) > canvas.rows:
                break
            lines[:0] = [(line, paragraph.ink or ("faint" if lines else "")) for line in entry]
        for y, (line, ink) in enumerate(lines):
            canvas.write(1, y, line, ink)
        if self._back:
            canvas.right(canvas.columns, canvas.rows - 1, "▼", "accent")


def _wrapped(text: str, cells: int) -> list[str]:
    joined = _AFTER_CARD.sub("\N{NO-BREAK SPACE}", text)
    return wrapped(joined if max(map(width, joined.split(" "))) <= cells else text, cells)
