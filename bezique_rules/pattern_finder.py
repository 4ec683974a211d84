"""Which patterns a hand has the cards for. Every trick asks this, so all their groups are counted in one sum."""

from collections.abc import Iterable
from functools import cache, lru_cache

from .cards import EVERY_CARD, Card, Suit
from .games import GameSpec
from .kinds import Pattern

_COUNTER_BITS = 6
_FULL = 1 << _COUNTER_BITS - 1
"""A counter's top bit. No group has so many cards that a count could spill into the next counter."""


class PatternFinder:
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
