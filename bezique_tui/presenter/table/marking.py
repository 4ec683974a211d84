"""Choosing which cards a declaration is made with, by marking them in the hand."""

from __future__ import annotations

from bezique_rules import Card, Move, View

from ...i18n import Translator
from ...i18n.game import kind_name
from .choices import ways_to_make
from .layout import as_laid_out
from .shown import Marking, Paragraph


class MarkedCards:
    """It starts with the cards of the way that was on offer."""

    def __init__(self, view: View, start: Move) -> None:
        meld = view.meld_state.meld_of(start.cards)
        assert meld, "only a declaration can be made in several ways"
        self._view, self._kind, self._needed = view, meld.kind, len(start.cards)
        self._ways = {frozenset(move.cards): move for move in ways_to_make(view, start, view.legal_moves)}
        self._markable = frozenset[Card]().union(*self._ways)
        self._marked = frozenset(start.cards)

    @property
    def move(self) -> Move | None:
        """What the marked cards make, if they make the declaration."""
        return self._ways.get(self._marked)

    def toggle(self, card_id: str) -> None:
        self._marked ^= {card for card in self._markable if str(card) == card_id}

    def shown(self, by_rank: bool) -> Marking:
        cards = [card for card in as_laid_out(self._view, by_rank) if card in self._markable]
        return Marking(tuple(map(str, cards)), tuple(str(card) for card in cards if card in self._marked))

    def headline(self, tr: Translator) -> Paragraph:
        name, marked = kind_name(tr, self._kind), len(self._marked)
        if marked == self._needed and not self.move:
            return Paragraph(tr("{declaration} cannot be made with those cards. Mark others.", declaration=name), "bad")
        told = tr("{declaration}: mark the {count} cards to use ({marked} marked).")
        return Paragraph(told.format(declaration=name, count=self._needed, marked=marked), "accent")
