"""The kinds of declaration, and the cards that each takes. What they score is in games.py."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from .cards import Card, Rank, Suit


class Family(Enum):
    MARRIAGE = "marriage"
    BEZIQUE = "bezique"
    FOUR = "four"
    SEVEN = "seven"
    CARTE_BLANCHE = "carte_blanche"


class Kind(Enum):
    """A declaration of any game: its family, and its height within the family. A game's own are `GameSpec.points`."""

    SEQUENCE = "sequence", Family.MARRIAGE, 2
    ROYAL_MARRIAGE = "royal_marriage", Family.MARRIAGE, 1
    MARRIAGE = "marriage", Family.MARRIAGE, 1
    SEVEN = "seven", Family.SEVEN, 1
    BEZIQUE = "bezique", Family.BEZIQUE, 1
    DOUBLE_BEZIQUE = "double_bezique", Family.BEZIQUE, 2
    FOUR_ACES = "four_aces", Family.FOUR, 1
    FOUR_KINGS = "four_kings", Family.FOUR, 1
    FOUR_QUEENS = "four_queens", Family.FOUR, 1
    FOUR_JACKS = "four_jacks", Family.FOUR, 1
    PLAIN_SEQUENCE = "plain_sequence", Family.MARRIAGE, 2
    TRIPLE_BEZIQUE = "triple_bezique", Family.BEZIQUE, 3
    QUADRUPLE_BEZIQUE = "quadruple_bezique", Family.BEZIQUE, 4
    FOUR_TRUMP_ACES = "four_trump_aces", Family.FOUR, 2
    FOUR_TRUMP_TENS = "four_trump_tens", Family.FOUR, 2
    FOUR_TRUMP_KINGS = "four_trump_kings", Family.FOUR, 2
    FOUR_TRUMP_QUEENS = "four_trump_queens", Family.FOUR, 2
    FOUR_TRUMP_JACKS = "four_trump_jacks", Family.FOUR, 2
    CARTE_BLANCHE = "carte_blanche", Family.CARTE_BLANCHE, 1

    family: Family
    height: int

    def __new__(cls, value: str, *_: object) -> Kind:
        kind = object.__new__(cls)
        kind._value_ = value
        return kind

    def __init__(self, _: str, family: Family, height: int) -> None:
        self.family, self.height = family, height

    @staticmethod
    def parse(text: str) -> Kind:
        return Kind(text)  # type: ignore[call-arg]


BEZIQUES = Kind.BEZIQUE, Kind.DOUBLE_BEZIQUE, Kind.TRIPLE_BEZIQUE, Kind.QUADRUPLE_BEZIQUE
FOURS = {
    Rank.ACE: Kind.FOUR_ACES,
    Rank.KING: Kind.FOUR_KINGS,
    Rank.QUEEN: Kind.FOUR_QUEENS,
    Rank.JACK: Kind.FOUR_JACKS,
}
TRUMP_FOURS = {
    Rank.ACE: Kind.FOUR_TRUMP_ACES,
    Rank.TEN: Kind.FOUR_TRUMP_TENS,
    Rank.KING: Kind.FOUR_TRUMP_KINGS,
    Rank.QUEEN: Kind.FOUR_TRUMP_QUEENS,
    Rank.JACK: Kind.FOUR_TRUMP_JACKS,
}

Group = tuple[frozenset[Card], int]
"""From these cards, so many."""


@dataclass(frozen=True, slots=True)
class Pattern:
    """What a declaration takes, and what it scores."""

    kind: Kind
    groups: tuple[Group, ...]
    points: int
    not_only: frozenset[Card] = frozenset()
    """It may not consist of these alone: where four trumps are a trump four, they are no ordinary one."""


def patterns_of(cards: Sequence[Card], points: Mapping[Kind, int], trump: Suit | None) -> tuple[Pattern, ...]:
    """Every declaration in a score table under this trump, the most valuable first."""
    trumps = frozenset(card for card in cards if card.suit is trump)
    patterns = []
    for kind, groups in _takes(cards, trump):
        if kind in points:
            has_trump_four = any(kind is four and TRUMP_FOURS[rank] in points for rank, four in FOURS.items())
            patterns.append(Pattern(kind, tuple(groups), points[kind], trumps if has_trump_four else frozenset()))
    return tuple(sorted(patterns, key=lambda pattern: -pattern.points))


def _takes(cards: Sequence[Card], trump: Suit | None) -> Iterator[tuple[Kind, Iterable[Group]]]:
    def any_of(rank: Rank, suit: Suit | None = None, count: int = 1) -> Group:
        return frozenset(card for card in cards if card.rank is rank and suit in (None, card.suit)), count

    for suit in Suit:
        royal = trump in (suit, None)  # the first marriage or sequence makes its own suit trump
        honours = [any_of(rank, suit) for rank in Rank if rank >= Rank.JACK]
        yield Kind.SEQUENCE if royal else Kind.PLAIN_SEQUENCE, honours
        yield Kind.ROYAL_MARRIAGE if royal else Kind.MARRIAGE, [any_of(Rank.KING, suit), any_of(Rank.QUEEN, suit)]
    for count, kind in enumerate(BEZIQUES, 1):
        yield kind, [any_of(Rank.QUEEN, Suit.SPADES, count), any_of(Rank.JACK, Suit.DIAMONDS, count)]
    for rank, kind in FOURS.items():
        yield kind, [any_of(rank, count=4)]
    if trump is not None:
        yield Kind.SEVEN, [any_of(Rank.SEVEN, trump)]
        for rank, kind in TRUMP_FOURS.items():
            yield kind, [any_of(rank, trump, 4)]
