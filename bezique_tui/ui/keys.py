"""Keys are declared once, with `bind`, in the `BINDINGS` of a screen or widget. The footer and the help list those."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from textual.binding import Binding
from textual.dom import DOMNode

from ..i18n import N_
from ..i18n.current import _

DIGITS = tuple("123456789")
PICK_KEYS = (*DIGITS, "0", "y", "z")
"""For the cards of a hand. The last two are letters, since the keys after 0 differ from one keyboard to the next."""
_NAMES = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "delete": "Del",
    "question_mark": "?",
    "space": N_("Space"),
}


@dataclass(frozen=True)
class KeyBinding(Binding):
    """`description` is its label in the footer and `tooltip` its sentence in the help, both still untranslated."""

    spare: bool = False

    @property
    def keys(self) -> list[str]:
        """Textual's names for them."""
        return [binding.key for binding in Binding.make_bindings([self])]


def bind(
    keys: str,
    action: str,
    label: str = "",
    help: str = "",
    *,
    shown: str | None = None,
    spare: bool = False,
    priority: bool = False,
) -> KeyBinding:
    """Bind `keys`, separated by commas, to the method `action_<action>`. A letter also works as a capital.

    With a `label` it is in the footer, under `shown` or its first key; a `spare` one is the first to be left out of a
    full footer. Bindings with the same `help` share a row in the help. `priority` takes it from the focused widget.
    """
    capitals = [key.upper() for key in keys.split(",") if len(key) == 1 and key.islower()]
    return KeyBinding(
        ",".join([keys, *capitals]), action, label, key_display=shown, priority=priority, tooltip=help, spare=spare
    )


def digits(action: str, help: str) -> list[KeyBinding]:
    """The keys 1 to 9, each passing its number to the action."""
    return [bind(digit, f"{action}({digit})", help=help) for digit in DIGITS]


def declared_keys(kind: type[DOMNode]) -> list[tuple[KeyBinding, list[str]]]:
    """A class's bindings and then its bases', each with those of its keys that no subclass has taken over."""
    declared = []
    taken: set[str] = set()
    for base in kind.__mro__:
        own = [binding for binding in vars(base).get("BINDINGS", ()) if isinstance(binding, KeyBinding)]
        declared += [(binding, keys) for binding in own if (keys := [key for key in binding.keys if key not in taken])]
        taken.update(key for binding in own for key in binding.keys)
    return declared


def key_name(key: str) -> str:
    """As it is printed on a keyboard."""
    *modifiers, last = key.split("+")
    printed = last.capitalize() if modifiers or len(last) > 1 else last
    name = _(_NAMES[last]) if last in _NAMES else printed
    return "+".join([*map(str.capitalize, modifiers), name])


def help_rows(*kinds: type[DOMNode]) -> list[tuple[str, str]]:
    """The names of the keys that these screens and widgets declare, and what they do."""
    rows: dict[str, list[str]] = {}
    for kind in kinds:
        for binding, keys in declared_keys(kind):
            rows.setdefault(binding.tooltip, []).extend(key for key in keys if not key.isupper())
    return [(_key_names(keys), _(sentence)) for sentence, keys in rows.items()]


def _key_names(keys: Iterable[str]) -> str:
    names = " ".join(dict.fromkeys(map(key_name, keys)))
    return names.replace(" ".join(DIGITS), "1–9")
