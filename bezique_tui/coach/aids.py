"""The aids in words: the declarations within reach, and the cards that have not been seen."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from bezique_rules import Suit, View
from bezique_rules.melds import Kind

from ..i18n import Translator
from ..i18n.game import cards_text, kind_name, rank_text, suit_sign
from .prospects import Prospect, prospects
from .reasons.names import of_any_suit, percent


@dataclass(frozen=True, slots=True)
class AidRow:
    name: str
    points: str
    lacking: str
    chance: str


def aid_rows(tr: Translator, view: View) -> list[AidRow]:
    """The best prospects first, and the hopeless ones left out."""
    return [
        AidRow(
            name=_name(tr, view, each),
            points=str(each.points),
            lacking=of_any_suit(tr, each.kind, each.lacking) or cards_text(tr, each.lacking) or "–",
            chance=percent(tr, each.chance) if each.lacking else tr("ready"),
        )
        for each in prospects(view)
        if not each.hopeless
    ]


def _name(tr: Translator, view: View, prospect: Prospect) -> str:
    kind, suit = prospect.kind, prospect.key.suit
    if suit is None or suit is view.trump:
        return kind_name(tr, kind)
    name = kind_name(tr, kind)
    if view.trump is None:  # no suit is called trump before it is
        name = tr("Sequence") if kind is Kind.SEQUENCE else kind_name(tr, Kind.MARRIAGE)
    return f"{name} {suit_sign(tr, suit)}"


def unseen_lines(tr: Translator, view: View) -> list[str]:
    """A line for each suit, trumps first. With more than two packs, the copies of a card are counted."""
    suits = sorted(Suit, key=lambda suit: (suit is not view.trump, -suit))
    return [f"{suit_sign(tr, suit)}  {_unseen_of(tr, view, suit)}" for suit in suits]


def _unseen_of(tr: Translator, view: View, suit: Suit) -> str:
    ranks = [rank_text(tr, card.rank) for card in reversed(view.unseen) if card.suit is suit]
    if view.spec.packs <= 2:
        return " ".join(ranks)
    return " ".join(f"{rank}×{count}" if count > 1 else rank for rank, count in Counter(ranks).items())
