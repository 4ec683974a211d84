"""The score table, and which declarations a hand holds."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import combinations, product

from .cards import CARDS, Card, Rank, Suit


class Family(Enum):
    MARRIAGE = "marriage"
    BEZIQUE = "bezique"
    FOUR = "four"
    SEVEN = "seven"


class Kind(Enum):
    """A declaration: its points, its family, and its height within the family."""

    SEQUENCE = "sequence", 250, Family.MARRIAGE, 2
    ROYAL_MARRIAGE = "royal_marriage", 40, Family.MARRIAGE, 1
    MARRIAGE = "marriage", 20, Family.MARRIAGE, 1
    SEVEN = "seven", 10, Family.SEVEN, 1
    BEZIQUE = "bezique", 40, Family.BEZIQUE, 1
    DOUBLE_BEZIQUE = "double_bezique", 500, Family.BEZIQUE, 2
    FOUR_ACES = "four_aces", 100, Family.FOUR, 1
    FOUR_KINGS = "four_kings", 80, Family.FOUR, 1
    FOUR_QUEENS = "four_queens", 60, Family.FOUR, 1
    FOUR_JACKS = "four_jacks", 40, Family.FOUR, 1

    points: int
    family: Family
    height: int

    def __new__(cls, value: str, *_: object) -> Kind:
        kind = object.__new__(cls)
        kind._value_ = value
        return kind

    def __init__(self, _: str, points: int, family: Family, height: int) -> None:
        self.points, self.family, self.height = points, family, height

    @staticmethod
    def parse(text: str) -> Kind:
        return Kind(text)  # type: ignore[call-arg]


@dataclass(frozen=True, slots=True)
class Meld:
    kind: Kind
    cards: tuple[Card, ...]
    """Highest first."""

    @property
    def points(self) -> int:
        return self.kind.points


@dataclass(frozen=True, slots=True)
class Pattern:
    """What a declaration takes: from each group of cards, so many."""

    kind: Kind
    groups: tuple[tuple[frozenset[Card], int], ...]


Served = Mapping[Card, tuple[Kind, ...]]
"""The declarations that each physical card has been part of."""

FOURS = {
    Rank.ACE: Kind.FOUR_ACES,
    Rank.KING: Kind.FOUR_KINGS,
    Rank.QUEEN: Kind.FOUR_QUEENS,
    Rank.JACK: Kind.FOUR_JACKS,
}
_BIT = {card: 1 << card.index for card in CARDS}.__getitem__


@cache
def patterns(trump: Suit) -> tuple[Pattern, ...]:
    """Every declaration there is under this trump, the most valuable first."""

    def any_of(rank: Rank, suit: Suit | None = None, count: int = 1) -> tuple[frozenset[Card], int]:
        return frozenset(card for card in CARDS if card.rank is rank and suit in (None, card.suit)), count

    def marriage(suit: Suit) -> Pattern:
        kind = Kind.ROYAL_MARRIAGE if suit is trump else Kind.MARRIAGE
        return Pattern(kind, (any_of(Rank.KING, suit), any_of(Rank.QUEEN, suit)))

    def bezique(kind: Kind, count: int) -> Pattern:
        return Pattern(kind, (any_of(Rank.QUEEN, Suit.SPADES, count), any_of(Rank.JACK, Suit.DIAMONDS, count)))

    every = [
        Pattern(Kind.SEQUENCE, tuple(any_of(rank, trump) for rank in Rank if rank >= Rank.JACK)),
        *map(marriage, Suit),
        Pattern(Kind.SEVEN, (any_of(Rank.SEVEN, trump),)),
        bezique(Kind.BEZIQUE, 1),
        bezique(Kind.DOUBLE_BEZIQUE, 2),
        *(Pattern(kind, (any_of(rank, count=4),)) for rank, kind in FOURS.items()),
    ]
    return tuple(sorted(every, key=lambda pattern: -pattern.kind.points))


def may_serve(card: Card, kind: Kind, served: Served) -> bool:
    """Within a family, a card serves again only in a higher declaration."""
    return all(past.family is not kind.family or past.height < kind.height for past in served.get(card, ()))


def served_in(melds: Iterable[Meld]) -> dict[Card, tuple[Kind, ...]]:
    served: dict[Card, tuple[Kind, ...]] = {}
    for meld in melds:
        for card in meld.cards:
            served[card] = (*served.get(card, ()), meld.kind)
    return served


def declarable(hand: Collection[Card], trump: Suit, served: Served) -> list[Meld]:
    """Every physical choice of declaration in a hand, the most valuable first."""
    held = sum(map(_BIT, hand))
    melds: list[Meld] = []
    for pattern, groups in _in_bits(trump):
        for group, count in groups:
            if (held & group).bit_count() < count:
                break
        else:
            melds += _choices(pattern, hand, served)
    return melds


@cache
def _in_bits(trump: Suit) -> tuple[tuple[Pattern, list[tuple[int, int]]], ...]:
    """The patterns with a bit for each card, since every trick asks after all of them."""
    return tuple((each, [(sum(map(_BIT, group)), count) for group, count in each.groups]) for each in patterns(trump))


def _choices(pattern: Pattern, hand: Collection[Card], served: Served) -> Iterator[Meld]:
    ways = []
    for group, count in pattern.groups:
        fit = [card for card in hand if card in group and (card not in served or may_serve(card, pattern.kind, served))]
        if len(fit) < count:
            return
        ways.append(combinations(sorted(fit), count))
    for parts in product(*ways):
        cards = sorted((card for part in parts for card in part), key=lambda card: -card.rank)
        yield Meld(pattern.kind, tuple(cards))


def meld_of(cards: Sequence[Card], trump: Suit) -> Meld | None:
    """The declaration that exactly these cards make, whatever they have served in."""
    return next((meld for meld in declarable(set(cards), trump, {}) if len(meld.cards) == len(cards)), None)


def forfeited(meld: Meld, hand: Sequence[Card], trump: Suit, served: Served) -> Kind | None:
    """The lower declaration of its family that could have been scored first, and is lost by making this one."""
    lower = (
        other.kind
        for other in declarable(hand, trump, served)
        if other.kind.family is meld.kind.family
        and other.kind.height < meld.kind.height
        and set(other.cards) <= set(meld.cards)
    )
    return next(lower, None)
