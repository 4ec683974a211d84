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
    """Textual's parser takes an Esc with another key close behind for Alt and that key. Here they stay two keys."""

    def __init__(self) -> None:
        self._parser = XTermParser()
        self._after_escape = self._pasting = False
        self._latest = ""

    def read(self, text: str) -> Iterator[Message]:
        for character in text:
            if self._after_escape:
                self._after_escape = False
                in_code = character in CODE_STARTS or text in CHORDS
                yield from self._parse(ESCAPE) if in_code else [events.Key("escape", ESCAPE)]
            if character == ESCAPE and not self._pasting:
                self._after_escape = True
            else:
                yield from self._parse(character)

    def pause(self) -> Iterator[Message]:
        """Nothing has come for a while, so what was begun is all there is."""
        yield from self._parser.tick()
        if self._after_escape:
            self._after_escape = False
            yield events.Key("escape", ESCAPE)

    def _parse(self, character: str) -> Iterator[Message]:
        self._latest = (self._latest + character)[-len(PASTE_START) :]
        if self._latest in (PASTE_START, PASTE_END):
            self._pasting = self._latest == PASTE_START
        try:
            yield from self._parser.feed(character)
        except (ValueError, ArithmeticError):  # an escape code with impossible numbers in it
            self._parser, self._pasting = XTermParser(), False
