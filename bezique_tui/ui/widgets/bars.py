"""The top line that says where you are, and the bottom line with the keys that work now."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from textual.geometry import Region

from ...i18n.text import width
from .canvas import Canvas, Drawn

KEPT_LAST = 2
"""However full the footer is, it ends with the help and the way out."""


class TitleBar(Drawn):
    GROUND = "bar"
    _shown = "", "", ""

    def show(self, title: str, facts: str = "", warning: str = "") -> None:
        if (title, facts, warning) != self._shown:
            self._shown = title, facts, warning
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        title, facts, warning = self._shown
        end = canvas.write(1, 0, title, "accent") + 2
        taken = width(warning) + 1 if warning else 0
        canvas.write(end, 0, facts, room=max(0, canvas.columns - end - 1 - taken))
        canvas.right(canvas.columns - 1, 0, warning, "bad")


@dataclass(frozen=True, slots=True)
class Key:
    """What the bar shows is what the page obeys, by key and by click alike."""

    shown: str
    text: str
    action: Callable[[], object] | None = None
    """`None` for a key that a widget handles itself."""
    also: tuple[str, ...] = ()
    spare: bool = False
    """Left out of the bar where there is no room."""

    def answers(self, key: str, character: str | None) -> bool:
        return key in self.also or (character or "").lower() == self.shown


class KeyBar(Drawn):
    GROUND = "bar"
    _keys: Sequence[Key] = ()

    def show(self, keys: Sequence[Key]) -> None:
        changed = [(key.shown, key.text) for key in keys] != [(key.shown, key.text) for key in self._keys]
        self._keys = keys
        if changed:
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        keys = [key for key in self._keys if key.text]

        def needed(gap: int) -> int:
            return sum(width(key.shown) + 1 + width(key.text) + gap for key in keys) - gap + 2

        while needed(2) > canvas.columns and (spare := [key for key in keys if key.spare]):
            keys.remove(spare[0])
        while needed(1) > canvas.columns and len(keys) > KEPT_LAST:
            del keys[-KEPT_LAST - 1]
        x, gap = 1, 2 if needed(2) <= canvas.columns else 1
        for key in keys:
            end = canvas.put(canvas.put(x, 0, key.shown, "accent") + 1, 0, key.text)
            canvas.spots.append((Region(x, 0, end - x, 1), partial(self._press, key.shown)))
            x = end + gap

    def _press(self, shown: str) -> None:
        for key in self._keys:
            if key.shown == shown and key.action:
                key.action()
                return
