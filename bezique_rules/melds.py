"""Which declarations a hand holds, given what its cards have already served in."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import combinations, product
from operator import attrgetter

from .cards import EVERY_CARD, Card, Suit
from .games import GameSpec
from .kinds import Family, Kind, Pattern

__all__ = ["Family", "Kind", "Meld", "MeldState", "OpenKind", "Pattern", "Served", "served_in"]

_ORDER, _RANK = attrgetter("order"), attrgetter("rank")


@dataclass(frozen=True, slots=True)
class Meld:
    kind: Kind
    cards: tuple[Card, ...]
    """Highest first."""
    points: int
    repeat: bool = field(default=False, compare=False)
    """One of its cards has scored in this very kind before. The sheet does not keep that."""


@dataclass(frozen=True, slots=True)
class OpenKind:
    """A declaration that may score again, since a card of it has been played."""

    kind: Kind
    suit: Suit | None = None
    """Of a marriage or a sequence."""

    @staticmethod
    def of(kind: Kind, card: Card) -> OpenKind:
        return OpenKind(kind, card.suit if kind.family is Family.MARRIAGE else None)


Served = Mapping[Card, tuple[Kind, ...]]
"""The declarations that each physical card has been part of, in order."""


def served_in(melds: Iterable[Meld]) -> dict[Card, tuple[Kind, ...]]:
    served: dict[Card, tuple[Kind, ...]] = {}
    for meld in melds:
        for card in meld.cards:
            served[card] = (*served.get(card, ()), meld.kind)
    return served


@dataclass(frozen=True, slots=True)
class MeldState:
    """All that decides what one player may declare, besides the cards held."""

    spec: GameSpec
    trump: Suit | None
    served: Served = field(default_factory=dict, hash=False)
    open_kinds: frozenset[OpenKind] = frozenset()

    @property
    def patterns(self) -> tuple[Pattern, ...]:
        return self.spec.patterns(self.trump)

    def remembered(self, card: Card) -> frozenset[Kind]:
        """For each family, the kind that the card last scored in, which is also its highest."""
        return frozenset({kind.family: kind for kind in self.served.get(card, ())}.values())

    def may_serve(self, card: Card, kind: Kind) -> bool:
        """Within a family, a card serves again only in a higher declaration, or in the same one while it is open."""
        for past in reversed(self.served.get(card, ())):
            if past is kind:
                return bool(self.open_kinds) and OpenKind.of(kind, card) in self.open_kinds
            if past.family is kind.family:
                return past.height < kind.height
        return True

    def declarable(self, hand: Collection[Card]) -> list[Meld]:
        """Every physical choice of declaration in a hand, the most valuable first."""
        melds: list[Meld] = []
        for pattern in finder_for(self.spec, self.trump).held_in(hand):
            melds += self._choices(pattern, hand)
        return melds

    def meld_of(self, cards: Sequence[Card]) -> Meld | None:
        """The declaration that exactly these cards make, whether or not they may serve in it."""
        for pattern in finder_for(self.spec, self.trump).held_in(set(cards)):
            if len(cards) == sum(count for _, count in pattern.groups) and not pattern.not_only.issuperset(cards):
                return self._meld(pattern, sorted(cards))
        return None

    def forfeited(self, meld: Meld, hand: Collection[Card]) -> Meld | None:
        """The lower declaration of its family that could have been scored first, and is lost by making this one."""
        lower = (
            other
            for other in self.declarable([card for card in hand if card in meld.cards])
            if other.kind.family is meld.kind.family and other.kind.height < meld.kind.height
        )
        return next(lower, None)

    def trump_made_by(self, meld: Meld) -> Suit | None:
        """While there is no trump, a marriage or a sequence makes its suit trump."""
        return meld.cards[0].suit if self.trump is None and meld.kind.family is Family.MARRIAGE else None

    def after_playing(self, card: Card, hand: Iterable[Card]) -> MeldState:
        """Playing a card opens the kinds that it remembers. `hand` is what is left."""
        if not self.spec.scores_again or card not in self.served:
            return self
        opened = {OpenKind.of(kind, card) for kind in self.remembered(card)}
        return MeldState(self.spec, self.trump, self.served, self.open_kinds | opened)._closing_forgotten(hand)

    def after_declaring(self, meld: Meld, hand: Iterable[Card]) -> MeldState:
        """Its cards remember it, a repeat closes its kind, and it may have made trumps."""
        served = dict(self.served)
        for card in meld.cards:
            served[card] = (*served.get(card, ()), meld.kind)
        open_kinds = self.open_kinds
        if self._is_repeat(meld.kind, meld.cards):
            open_kinds -= {OpenKind.of(meld.kind, meld.cards[0])}
        trump = self.trump_made_by(meld) if self.trump is None else self.trump
        return MeldState(self.spec, trump, served, open_kinds)._closing_forgotten(hand)

    def _closing_forgotten(self, hand: Iterable[Card]) -> MeldState:
        """A kind that none of the player's cards remembers is closed."""
        if not self.open_kinds:
            return self
        held = {OpenKind.of(kind, card) for card in hand if card in self.served for kind in self.remembered(card)}
        return MeldState(self.spec, self.trump, self.served, self.open_kinds & held)

    def _is_repeat(self, kind: Kind, cards: Iterable[Card]) -> bool:
        return self.spec.scores_again and any(kind in self.served.get(card, ()) for card in cards)

    def _choices(self, pattern: Pattern, hand: Collection[Card]) -> Iterator[Meld]:
        ways, kind = [], pattern.kind
        for group, count in pattern.groups:
            fit = [card for card in group.intersection(hand) if card not in self.served or self.may_serve(card, kind)]
            if len(fit) < count:
                return
            ways.append(combinations(sorted(fit, key=_ORDER), count))
        for parts in product(*ways):
            cards = [card for part in parts for card in part]
            if not pattern.not_only.issuperset(cards):
                yield self._meld(pattern, cards)

    def _meld(self, pattern: Pattern, cards: list[Card]) -> Meld:
        highest_first = tuple(sorted(cards, key=_RANK, reverse=True))
        return Meld(pattern.kind, highest_first, pattern.points, self._is_repeat(pattern.kind, cards))


_COUNTER_BITS = 6
_FULL = 1 << _COUNTER_BITS - 1
"""A counter's top bit. No group has so many cards that a count could spill into the next counter."""


class PatternFinder:
    """Which patterns a hand has the cards for. Every trick asks this, so all their groups are counted in one sum."""

    """One large number holds a counter for each group. Each starts short of full by the cards that its group needs."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self._start = 0
        self._adds = dict.fromkeys(EVERY_CARD, 0)
        """For each card, one in the counter of every group that it belongs to."""
        self._full: list[tuple[Pattern, int]] = []
        """For each pattern, the top bits of its groups' counters."""
        shift = 0
        for pattern in patterns:
            full = 0
            for cards, needed in pattern.groups:
                self._start += (_FULL - needed) << shift
                for card in cards:
                    self._adds[card] += 1 << shift
                full |= _FULL << shift
                shift += _COUNTER_BITS
            self._full.append((pattern, full))
        self._top_bits = sum(full for _, full in self._full)
        self._complete = lru_cache(maxsize=4096)(self._complete_patterns)

    def held_in(self, hand: Iterable[Card]) -> tuple[Pattern, ...]:
        counters = sum(map(self._adds.__getitem__, hand), self._start)
        return self._complete(counters & self._top_bits)

    def _complete_patterns(self, top_bits: int) -> tuple[Pattern, ...]:
        return tuple(pattern for pattern, full in self._full if top_bits & full == full)


@cache
def finder_for(spec: GameSpec, trump: Suit | None) -> PatternFinder:
    return PatternFinder(spec.patterns(trump))
