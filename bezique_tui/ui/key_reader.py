"""Turns the characters that a terminal sends into keys, clicks and pastes."""

from __future__ import annotations

from collections.abc import Iterator

from textual import events
from textual.message import Message

from .textual_internals import XTermParser

ESCAPE = "\x1b"
CODE_STARTS = "[O"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
CHORDS = "\x1bb", "\x1bf", "\x1b\x7f", "\x1b\t"
"""Alt with ←, → or Backspace on a Mac, and Shift+Tab on the Linux console. They count if they come alone."""


class KeyReader:
    """Textual's parser takes an Esc with a key close behind for Alt and that key, and a pasted Esc for typing."""

    def __init__(self) -> None:
        self._parser = XTermParser()
        self._after_escape = False
        self._latest = ""
        self._pasted: list[str] | None = None

    def read(self, text: str) -> Iterator[Message]:
        for character in text:
            self._latest = (self._latest + character)[-len(PASTE_START) :]
            if self._pasted is None:
                yield from self._typed(character, is_chord=text in CHORDS)
                self._pasted = [] if self._latest == PASTE_START else None
                continue
            self._pasted.append(character)
            if self._latest == PASTE_END:
                pasted, self._pasted = "".join(self._pasted).removesuffix(PASTE_END), None
                yield from self._parse(pasted.replace(ESCAPE, "") + PASTE_END)

    def _typed(self, character: str, is_chord: bool) -> Iterator[Message]:
        if self._after_escape:
            yield from self._parse(ESCAPE) if is_chord or character in CODE_STARTS else [events.Key("escape", ESCAPE)]
        self._after_escape = character == ESCAPE
        if not self._after_escape:
            yield from self._parse(character)

    def pause(self) -> Iterator[Message]:
        """Nothing has come for a while, so what was begun is all there is."""
        yield from self._parser.tick()
        if self._after_escape:
            self._after_escape = False
            yield events.Key("escape", ESCAPE)

    def _parse(self, text: str) -> Iterator[Message]:
        try:
            yield from self._parser.feed(text)
        except (ValueError, ArithmeticError):  # an escape code with impossible numbers in it
            self._parser = XTermParser()
