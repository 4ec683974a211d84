"""Keeps a key that was typed ahead, or is held down, from answering a question that the player has not seen."""

from __future__ import annotations

import math
from enum import Enum, auto

from msgspec import Struct
from textual.message import Message

SECOND = 1.0
"""Tests that press keys faster than any player set this to 0."""
REACTION = 0.15
"""Nobody answers what they see sooner than this."""
REPEAT = 0.1
"""A held key repeats at least this often..."""
FIRST_REPEAT = 0.75
"""...once it has been down for at most this long."""
DOUBLE_CLICK = 0.5
REMEMBERED = 64


def now() -> float:
    """By the clock that Textual stamps its keys with, which on Windows is not `time.monotonic`."""
    return Message().time


def just_after(press: float) -> float:
    """A time to count a question as shown from, so that any new press answers it, but not this one held down."""
    return press + 1e-6 - REACTION * SECOND


class Ruling(Enum):
    MEANT = auto()
    STALE = auto()
    UNCLEAR = auto()
    """It may be the first repeat of a held key; then another follows within `REPEAT`."""


class _Press(Struct, frozen=True):
    key: str
    time: float
    previous: float
    """When the same key last came, if no other has come since."""
    held_since: float


class TypeaheadGuard:
    def __init__(self) -> None:
        self._presses: list[_Press] = []

    def press(self, key: str, time: float) -> None:
        last = self._presses[-1] if self._presses and self._presses[-1].key == key else None
        held_since = time
        if last and time - last.time < REPEAT * SECOND:
            after_delay = last.held_since == last.time and last.time - last.previous < FIRST_REPEAT * SECOND
            held_since = last.previous if after_delay else last.held_since
        self._presses = [*self._presses[-REMEMBERED:], _Press(key, time, last.time if last else -math.inf, held_since)]

    def judge(self, time: float, asked_at: float) -> Ruling:
        """Of the key that came at `time`, as an answer to what has been on screen since `asked_at`."""
        press = next((press for press in reversed(self._presses) if press.time == time), None)
        seen = asked_at + REACTION * SECOND
        if press is None or press.held_since < seen:
            return Ruling.STALE
        if press.previous < seen and time - press.previous < FIRST_REPEAT * SECOND:
            return Ruling.UNCLEAR
        return Ruling.MEANT

    def repeated(self, time: float) -> bool:
        return any(press.previous == time and press.time - time < REPEAT * SECOND for press in self._presses)
