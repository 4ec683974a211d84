"""The log: this deal in words, with the chat and the link's news where they came."""

from collections import deque

from bezique_rules.record import Origin

from ....i18n.current import translator
from ....i18n.events import told
from ....i18n.game import terms_text
from ....table.seat import Update

MAX_ASIDES = 100


class Journal:
    def __init__(self) -> None:
        self._asides: deque[tuple[int, str, str]] = deque(maxlen=MAX_ASIDES)
        self._told: list[str] = []
        self._deal: tuple[str, int] | None = None

    def follow(self, update: Update, other: str) -> None:
        record = update.record
        if self._deal is None and record.origin is Origin.LAN:  # a guest that came by command has not seen the terms
            self.add(terms_text(translator(), record.goal, record.rules, record.aids), "faint")
        if self._deal not in (None, deal := (update.record.id, update.deal)):
            self._asides = deque(((0, *aside[1:]) for aside in self._asides), maxlen=MAX_ASIDES)
        self._deal, self._told = deal, told(translator(), update.view, other)

    def add(self, words: str, ink: str) -> None:
        self._asides.append((len(self._told), words, ink))

    @property
    def entries(self) -> list[tuple[str, str]]:
        lines = [(at + 0.5, words, "") for at, words in enumerate(self._told)]
        return [line[1:] for line in sorted([*lines, *self._asides], key=lambda line: line[0])]
