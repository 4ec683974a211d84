"""The bottom line: the keys that work now, made from the screen's bindings. Each can be clicked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from textual.dom import DOMNode
from textual.geometry import Region
from textual.screen import Screen

from ...i18n.text import width
from ..keys import KeyBinding, declared_keys, key_name
from .drawing.canvas import Canvas, Drawn

KEPT_LAST = 2
"""However full the footer is, it ends with the help and the way out."""


class FooterKey(Struct, frozen=True):
    name: str
    label: str
    action: str
    owner: DOMNode
    spare: bool = False


def footer_keys(screen: Screen[Any], label_of: Callable[[KeyBinding], str]) -> list[FooterKey]:
    """The focused widget's, and then the screen's."""
    working = {(key, active.binding.action) for key, active in screen.active_bindings.items() if active.enabled}
    owners: list[DOMNode] = [screen.focused, screen] if screen.focused else [screen]
    found = []
    for owner in owners:
        for binding, keys in sorted(declared_keys(type(owner)), key=lambda declared: _rank(declared[0])):
            key = next((key for key in keys if (key, binding.action) in working), None)
            if key and binding.description:
                name = binding.key_display or key_name(key)
                found.append(FooterKey(name, label_of(binding), binding.action, owner, binding.spare))
    return found


def _rank(binding: KeyBinding) -> int:
    """The Enter that confirms comes first, then a screen's own keys, then the help and the way out."""
    first = binding.keys[0]
    if first in ("escape", "q"):
        return 3
    if first in ("question_mark", "f1"):
        return 2
    return 0 if binding.action == "confirm" else 1


class Footer(Drawn):
    DEFAULT_CSS = "Footer { dock: bottom; height: 1; }"
    GROUND = "bar"
    keys: Sequence[FooterKey] = ()

    def show(self, keys: Sequence[FooterKey]) -> None:
        changed, self.keys = keys != self.keys, keys
        if changed:
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        keys = list(self.keys)

        def needed(gap: int) -> int:
            return sum(width(key.name) + 1 + width(key.label) + gap for key in keys) - gap + 2

        while needed(2) > canvas.columns and (spare := [key for key in keys if key.spare]):
            keys.remove(spare[0])
        while needed(1) > canvas.columns and len(keys) > KEPT_LAST:
            del keys[-KEPT_LAST - 1]
        x, gap = 1, 2 if needed(2) <= canvas.columns else 1
        for key in keys:
            end = canvas.put(canvas.put(x, 0, key.name, "accent") + 1, 0, key.label)
            canvas.spots.append((Region(x, 0, end - x, 1), partial(self._press, key)))
            x = end + gap

    def _press(self, key: FooterKey) -> None:
        self.app.call_later(self.app.run_action, key.action, key.owner)
