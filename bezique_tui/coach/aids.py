"""Which declarations are still possible, and which cards have not been seen."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from bezique_rules import Card, Rank, Suit, View
from bezique_rules.melds import Family, Kind, Pattern, may_serve, patterns
from bezique_rules.rules import STOCK_TRICKS

from ..i18n import Translator
from ..i18n.game import SUIT_SIGNS, cards_text, kind_name, rank_text


@dataclass(frozen=True, slots=True)
class Prospect:
    kind: Kind
    held: tuple[Card, ...]
    lacking: tuple[Card, ...]
    """One example of each card that is missing."""
    outs: int
    """How many unseen cards would help."""


def prospects(view: View, hand: Collection[Card] | None = None) -> list[Prospect]:
    """What the hand could yet declare in this deal, the nearest and then the richest first."""
    chance_now = view.declaring and view.turn == view.seat and (view.rules.several_melds or not view.declared)
    if view.tricks >= STOCK_TRICKS and not chance_now:
        return []
    draws = max(0, STOCK_TRICKS - 1 - view.tricks + view.declaring)
    hand = set(view.hand if hand is None else hand)
    found = [_prospect(view, pattern, hand) for pattern in patterns(view.trump)]
    possible = [each for each in found if each and len(each.lacking) <= draws]
    return sorted(possible, key=lambda each: len(each.lacking))


def _prospect(view: View, pattern: Pattern, hand: set[Card]) -> Prospect | None:
    served, unseen = view.served, set(view.unseen)
    held: list[Card] = []
    lacking: list[Card] = []
    outs = 0
    for group, count in reversed(pattern.groups) if pattern.kind is Kind.SEQUENCE else pattern.groups:
        have = sorted(card for card in group & hand if may_serve(card, pattern.kind, served))[:count]
        to_come = sorted(group & (unseen | _by_exchange(view, hand)))
        if len(have) + len(to_come) < count:
            return None
        held += have
        lacking += to_come[: count - len(have)]
        outs += len(group & unseen) * (len(have) < count)
    return Prospect(pattern.kind, tuple(held), tuple(lacking), outs)


def _by_exchange(view: View, hand: set[Card]) -> set[Card]:
    """The turn-up is drawn too late to be declared, unless a seven can fetch it first."""
    sevens = (card for card in (*hand, *view.unseen) if card.rank is Rank.SEVEN and card.suit is view.trump)
    may = view.rules.seven_exchange and any(card not in view.served for card in sevens)
    return {view.turn_up} if may and view.turn_up and view.turn_up.rank is not Rank.SEVEN else set()


def prospect_text(tr: Translator, prospect: Prospect) -> str:
    name = kind_name(tr, prospect.kind)
    if not prospect.lacking:
        suit = f" {SUIT_SIGNS[prospect.held[0].suit]}" if prospect.kind is Kind.MARRIAGE else ""
        return tr("{meld}: ready", meld=name + suit)
    if prospect.kind.family is Family.FOUR:
        return f"{name} +{len(prospect.lacking)}"
    return f"{name} +{cards_text(tr, prospect.lacking)}"


def unseen_lines(tr: Translator, view: View) -> list[str]:
    """A line for each suit, trumps first."""
    return [
        f"{SUIT_SIGNS[suit]}  "
        + " ".join(rank_text(tr, card.rank) for card in reversed(view.unseen) if card.suit is suit)
        for suit in sorted(Suit, key=lambda suit: (suit is not view.trump, -suit))
    ]
