"""Which declarations are worth hoping for, and which cards have not been seen."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import product
from math import comb

from bezique_rules import Card, Rank, Suit, View
from bezique_rules.melds import Family, Kind, Pattern

from ..i18n import Translator
from ..i18n.game import cards_text, kind_name, rank_text, suit_sign
from .reasons.names import percent

HOPELESS = 0.03


@dataclass(frozen=True, slots=True)
class Prospect:
    kind: Kind
    points: int
    held: tuple[Card, ...]
    lacking: tuple[Card, ...]
    """One example of each card that is missing."""
    chance: float
    """Of drawing all that is lacking while it can still be declared."""

    @property
    def hopeless(self) -> bool:
        """Unlikely, or so far off that no hand has room to wait for it."""
        return self.chance < HOPELESS or len(self.lacking) > len(self.held) + 1


@dataclass(frozen=True, slots=True)
class AidRow:
    name: str
    points: str
    lacking: str
    chance: str


def prospects(view: View) -> list[Prospect]:
    """What the hand could yet declare in this deal, by its points times its chance."""
    may_declare_now = view.declaring and view.turn == view.seat and (view.rules.several_melds or not view.declared)
    if view.tricks >= view.spec.stock_tricks and not may_declare_now:
        return []
    found = (_prospect(view, pattern) for pattern in view.meld_state.patterns)
    return sorted((each for each in found if each and each.chance), key=lambda each: -each.points * each.chance)


def _prospect(view: View, pattern: Pattern) -> Prospect | None:
    state, unseen = view.meld_state, set(view.unseen)
    held: list[Card] = []
    lacking: list[Card] = []
    ways, spoken_for = Counter({0: 1}), 0
    for group, count in sorted(pattern.groups, key=lambda group: -min(group[0]).rank):
        fit = [card for card in view.hand if card in group and state.may_serve(card, pattern.kind)]
        have = sorted(fit, key=lambda card: card in pattern.not_only)[:count]
        outs, need = sorted(group & unseen), count - len(have)
        sevens = _sevens_to_exchange(view) if view.turn_up in group else []
        to_come = [*outs, view.turn_up] if sevens and view.turn_up else outs
        if len(to_come) < need:
            return None
        held += have
        lacking += to_come[:need]
        if set(sevens) & set(view.hand):
            need, sevens = need - 1, []
        ways = _both(ways, _ways_to_draw(need, len(outs), len(sevens)))
        spoken_for += len(outs) + len(sevens)
    if not lacking and pattern.not_only.issuperset(held):
        return None
    draws, rest = max(0, view.stock // 2 - 1), len(unseen) - spoken_for
    hands = sum(number * comb(rest, draws - cards) for cards, number in ways.items() if cards <= draws)
    return Prospect(pattern.kind, pattern.points, tuple(held), tuple(lacking), hands / comb(len(unseen), draws))


def _ways_to_draw(need: int, outs: int, sevens: int) -> Counter[int]:
    """By how many cards are drawn: the ways to get enough of them. Any one of the sevens fetches the turn-up."""
    ways = Counter[int]()
    for drawn, drawn_sevens in product(range(outs + 1), range(sevens + 1)):
        if drawn + min(drawn_sevens, 1) >= need:
            ways[drawn + drawn_sevens] += comb(outs, drawn) * comb(sevens, drawn_sevens)
    return ways


def _both(first: Counter[int], second: Counter[int]) -> Counter[int]:
    ways = Counter[int]()
    for one, other in product(first, second):
        ways[one + other] += first[one] * second[other]
    return ways


def _sevens_to_exchange(view: View) -> list[Card]:
    """The turn-up is drawn too late to be declared, unless a seven can fetch it first."""
    if not view.rules.seven_exchange or view.turn_up is None or view.turn_up.rank is Rank.SEVEN:
        return []
    if view.tricks == view.spec.stock_tricks and not view.rules.several_melds:
        return []
    trumps = (card for card in (*view.hand, *view.unseen) if card.suit is view.trump)
    return [card for card in trumps if card.rank is Rank.SEVEN and card not in view.served]


def aid_rows(tr: Translator, view: View) -> list[AidRow]:
    """The best prospects first, and the hopeless ones left out."""
    return [
        AidRow(
            name=_name(tr, view, each),
            points=str(each.points),
            lacking=_lacking(tr, each) if each.lacking else "–",
            chance=percent(tr, each.chance) if each.lacking else tr("ready"),
        )
        for each in prospects(view)
        if not each.hopeless
    ]


def _name(tr: Translator, view: View, prospect: Prospect) -> str:
    suit = (prospect.held or prospect.lacking)[0].suit
    if prospect.kind.family is Family.MARRIAGE and suit is not view.trump:
        return f"{kind_name(tr, prospect.kind)} {suit_sign(tr, suit)}"
    return kind_name(tr, prospect.kind)


def _lacking(tr: Translator, prospect: Prospect) -> str:
    count = len(prospect.lacking)
    any_suit = {
        Kind.FOUR_ACES: tr.plural("{count} ace", "{count} aces", count),
        Kind.FOUR_KINGS: tr.plural("{count} king", "{count} kings", count),
        Kind.FOUR_QUEENS: tr.plural("{count} queen", "{count} queens", count),
        Kind.FOUR_JACKS: tr.plural("{count} jack", "{count} jacks", count),
    }
    return any_suit.get(prospect.kind) or cards_text(tr, prospect.lacking)


def unseen_lines(tr: Translator, view: View) -> list[str]:
    """A line for each suit, trumps first. With more than two packs, the copies of a card are counted."""
    suits = sorted(Suit, key=lambda suit: (suit is not view.trump, -suit))
    return [f"{suit_sign(tr, suit)}  {_unseen_of(tr, view, suit)}" for suit in suits]


def _unseen_of(tr: Translator, view: View, suit: Suit) -> str:
    ranks = [rank_text(tr, card.rank) for card in reversed(view.unseen) if card.suit is suit]
    if view.spec.packs <= 2:
        return " ".join(ranks)
    return " ".join(f"{rank}×{count}" if count > 1 else rank for rank, count in Counter(ranks).items())
