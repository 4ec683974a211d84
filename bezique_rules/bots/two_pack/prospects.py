"""The twelve declarations as arrays, and how near a hand is to each.

A declaration takes so many cards from each of its groups: a marriage has two groups, a sequence five.
"""

from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from ...cards import Suit
from ...games import TWO_PACK
from ...melds import Kind, Pattern
from .masks import Array, flags, mask

KNOWN_KINDS = (
    Kind.SEQUENCE,
    Kind.ROYAL_MARRIAGE,
    Kind.MARRIAGE,
    Kind.SEVEN,
    Kind.BEZIQUE,
    Kind.DOUBLE_BEZIQUE,
    Kind.FOUR_ACES,
    Kind.FOUR_KINGS,
    Kind.FOUR_QUEENS,
    Kind.FOUR_JACKS,
)
"""The declarations that the two-pack networks were trained on, in the order of their inputs."""
GRADES = tuple(dict.fromkeys((kind.family, kind.height) for kind in KNOWN_KINDS))
"""A card that has served is barred from its family's grades up to that height."""


def _ordered(trump: Suit) -> list[Pattern]:
    known = [pattern for pattern in TWO_PACK.patterns(trump) if pattern.kind in KNOWN_KINDS]
    return sorted(known, key=lambda it: (KNOWN_KINDS.index(it.kind), mask(it.groups[0][0], trump)))


PATTERNS = tuple(_ordered(trump) for trump in Suit)
KINDS = tuple(pattern.kind for pattern in PATTERNS[0])
POINTS = np.array([TWO_PACK.points[kind] for kind in KINDS])
GRADE = np.array([GRADES.index((kind.family, kind.height)) for kind in KINDS])
BARS = np.array([[family is kind.family and height <= kind.height for family, height in GRADES] for kind in KINDS])
GROUPS = np.array([[mask(cards, trump) for it in PATTERNS[trump] for cards, _ in it.groups] for trump in Suit])
NEED = np.array([count for pattern in PATTERNS[0] for _, count in pattern.groups], dtype=np.int8)
PATTERN_OF = np.array([index for index, pattern in enumerate(PATTERNS[0]) for _ in pattern.groups])
NO_GROUP = len(NEED)
_PARTS = (PATTERN_OF[:, None] == np.arange(len(KINDS))).astype(np.float32)


def _groups_by_card() -> Array:
    table = np.full((len(Suit), 64, len(GRADES)), NO_GROUP)
    trump, group, card = np.nonzero(flags(GROUPS))
    table[trump, card, GRADE[PATTERN_OF[group]]] = group
    return table


GROUP_OF = _groups_by_card()
"""By trump, card and grade: the one group there that the card belongs to."""


_DRAWS, _POOLS, _OUTS, _LACKING = 32, 57, 9, 6
"""The shape of the table of chances, which is kept flat since that is the fastest to look up."""


@cache
def _log_chances() -> Array:
    """By draws, pool, outs and cards lacking: the log of the chance of drawing at least so many outs."""
    ways = np.array([[comb(n, k) for k in range(64)] for n in range(64)], dtype=np.float64)
    draws, pool, outs, hits = np.ogrid[:_DRAWS, :_POOLS, :_OUTS, :_OUTS]
    draws = np.minimum(draws, pool)
    ways_to_miss = np.where(hits <= draws, ways[np.maximum(pool - outs, 0), draws - hits], 0)
    exactly = ways[outs, hits] * ways_to_miss / ways[pool, draws]
    at_least = np.flip(np.flip(exactly, -1).cumsum(axis=-1), -1)[..., :_LACKING]
    return np.asarray(np.log(at_least.clip(1e-9, 1)), dtype=np.float32).ravel()


def _lacking(hand: Array, groups: Array, barred: Array) -> Array:
    fit = hand[:, None] & groups & ~barred[:, GRADE[PATTERN_OF]]
    return np.asarray(NEED - np.bitwise_count(fit).view(np.int8))


def ready(hand: Array, trump: Array, barred: Array) -> Array:
    """Which declarations each hand holds."""
    return np.asarray((_lacking(hand, GROUPS[trump], barred) > 0).astype(np.float32) @ _PARTS == 0)


@dataclass(frozen=True, slots=True)
class Prospects:
    lacking: Array
    """By group; negative when the hand has cards to spare."""
    missing: Array
    """By declaration, as is `chance`."""
    chance: Array
    """Of drawing all that is missing in time, were the groups independent."""
    _cell: Array
    _logs: Array

    @classmethod
    def of(cls, hand: Array, trump: Array, barred: Array, pool: Array, draws: Array | int) -> "Prospects":
        groups = GROUPS[trump]
        lacking = _lacking(hand, groups, barred)
        short = np.maximum(lacking, 0)
        row = (draws * _POOLS + np.bitwise_count(pool).astype(np.int64)) * _OUTS * _LACKING
        cell = row[:, None] + np.bitwise_count(pool[:, None] & groups) * np.uint8(_LACKING)
        logs = _log_chances().take(cell + short)
        missing = short.astype(np.float32) @ _PARTS
        chance = np.exp(np.maximum(logs @ _PARTS, -15))
        return cls(lacking=lacking, missing=missing, chance=chance, _cell=cell, _logs=logs)

    def change(self, cards: int) -> Array:
        """By group: how the declaration's chance moves with one card more of that group, or one fewer."""
        logs = _log_chances().take(self._cell + np.maximum(self.lacking - cards, 0))
        others = (self._logs @ _PARTS)[:, PATTERN_OF] - self._logs
        return np.asarray(np.exp(np.maximum(others + logs, -15)) - self.chance[:, PATTERN_OF])
