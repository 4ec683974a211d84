"""What the coach can say of a move. Each fact can be checked against the table.

A phrase follows the name of its move. None says "you", since a review speaks of both players.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from bezique_rules import Card, View
from bezique_rules.bots.difference import OPPONENT, TRICKS, Cause
from bezique_rules.bots.marks import NOISE, noise
from bezique_rules.melds import Kind, OpenKind

from ...i18n import Translator
from ...i18n.game import card_text, suit_name
from .choice import Choice
from .names import counted, listed, meld_words, of_any_suit, percent

OWN = "own"
"""Stands for all the player's declarations among a fault's causes."""
ANY_CAUSE = OWN, TRICKS, OPPONENT
BRISQUE = 20
"""The lead that is lost when an ace or a ten goes to the other player."""


def worth_of_a_trick(choice: Choice) -> float:
    """The most that a trick or a trump is taken to be worth: a brisque with two packs, and more as the scores grow.

    In the last two tricks of the stock it can turn the whole endgame.
    """
    return BRISQUE * noise(choice.view.spec) / NOISE * (1 if choice.left > 1 else 3)


@dataclass(frozen=True, slots=True)
class Fact:
    phrase: str
    meld: OpenKind | None = None
    cards: tuple[Card, ...] = ()
    """Those that it names, or that the declaration lacks."""
    count: int = 0
    chance: float = 0
    kept: tuple[OpenKind, ...] = ()
    """The declarations that a sacrifice is made for."""

    def words(self, tr: Translator, view: View) -> str:
        meld, cards = self.meld, counted(tr, self.cards)
        held = {card_text(tr, card) for card in view.hand}
        lacking = [tr("another {card}", card=card) if card in held else card for card in cards]
        return tr(
            self.phrase,
            meld=meld_words(tr, view, meld) if meld else "",
            kept=listed(tr, [meld_words(tr, view, each) for each in self.kept]),
            suit=suit_name(tr, meld.suit) if meld and meld.suit is not None else "",
            cards=listed(tr, cards),
            lacking=(meld and of_any_suit(tr, meld.kind, self.cards)) or listed(tr, lacking),
            count=self.count,
            chance=percent(tr, self.chance),
        )


@dataclass(frozen=True, slots=True)
class Fault:
    """What a worse move does that the better one does not, and how much of a loss that can explain."""

    fact: Fact
    most: float
    """In points of lead."""
    causes: tuple[str, ...] = ()
    """Where those points go, besides the declaration that the fact names."""
    promise: float = 0
    """Of the declaration that is hoped for, if the fault gives up such a hope."""

    def is_like(self, other: Fault) -> bool:
        return (self.fact.phrase, self.fact.meld) == (other.fact.phrase, other.fact.meld)

    def names_the_same(self, other: Fault) -> bool:
        return self.fact.meld is not None and self.fact.meld == other.fact.meld

    def covers(self, cause: Cause, set_back: Collection[OpenKind]) -> bool:
        """What is lost on a declaration that the card itself belongs to is no fault of its being a trump or an ace."""
        if cause.name in (TRICKS, OPPONENT):
            return cause.name in self.causes
        meld = self.fact.meld
        if meld is None and any(_is_about(cause, each) for each in set_back):
            return False
        return (meld is not None and _is_about(cause, meld)) or (OWN in self.causes and cause.kind is not None)


def _is_about(cause: Cause, meld: OpenKind) -> bool:
    """A bezique is also a step to the double."""
    kinds = (meld.kind, Kind.DOUBLE_BEZIQUE) if meld.kind is Kind.BEZIQUE else (meld.kind,)
    return cause.kind in kinds and cause.suit in (None, meld.suit)


Faults = Iterator[Fault]
