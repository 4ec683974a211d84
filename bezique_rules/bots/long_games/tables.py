"""A long game's rules as arrays.

A hand is a count for each *state*: a face, with the height of what the card last scored in for each family.
A *pattern* is a declaration that can be opened and scored again, and takes so many cards from each of its *groups*.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from ...cards import Card, Rank, Suit
from ...games import GameSpec
from ...kinds import BEZIQUES, FOURS, TRUMP_FOURS, Family, Kind, patterns_of
from ...tricks import beats

Array = Any
"""A NumPy array or a Torch tensor."""

FACES = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
NO_TRUMP = len(Suit)
FAMILIES = (Family.MARRIAGE, Family.BEZIQUE, Family.FOUR)

KNOWN_KINDS = (
    Kind.MARRIAGE,
    Kind.ROYAL_MARRIAGE,
    Kind.PLAIN_SEQUENCE,
    Kind.SEQUENCE,
    *BEZIQUES,
    *FOURS.values(),
    *TRUMP_FOURS.values(),
)
"""The declarations that the networks were trained on, in the order of their outputs."""


class Group(NamedTuple):
    faces: frozenset[int]
    need: int


class Pattern(NamedTuple):
    """The same cards are one pattern here, whatever the trump makes of them."""

    groups: tuple[Group, ...]
    kinds: dict[Suit | None, Kind]
    """What it scores as, under each trump that lets it be declared."""

    @property
    def suit(self) -> Suit | None:
        """Where the trump matters to it, the suit of its cards."""
        same_for_all = len({self.kinds.get(trump) for trump in Suit}) == 1
        return None if same_for_all else FACES[min(self.groups[0].faces)].suit

    @property
    def kind(self) -> Kind:
        """As it scores in trumps."""
        return self.kinds[self.suit]

    def takes(self, face: int) -> bool:
        return any(face in group.faces for group in self.groups)


class State(NamedTuple):
    face: int
    heights: tuple[int, ...] = (0, 0, 0)
    """By family, or nought where the card has not scored."""

    def height(self, family: Family) -> int:
        return self.heights[FAMILIES.index(family)]

    def after(self, family: Family, height: int) -> State:
        return State(self.face, tuple(height if it is family else self.height(it) for it in FAMILIES))


@dataclass(frozen=True, eq=False)
class Tables:
    """Where a table is by pattern and has a row more, that row stands for passing."""

    xp: Any
    spec: GameSpec
    kinds: tuple[Kind, ...]
    states: tuple[State, ...]
    patterns: tuple[Pattern, ...]

    one_state: Array
    one_face: Array
    one_pattern: Array
    face: Array
    """By state."""
    fresh_state: Array
    """By face."""
    is_brisque: Array
    is_trump: Array
    """By trump and suit."""
    beats: Array
    """By trump, the face led and the reply."""
    faces_of_states: Array
    need: Array
    """By group."""
    faces_of_groups: Array
    pattern_of_group: Array
    groups_of_patterns: Array
    fresh: Array
    """By state and group: the card has scored in nothing as high."""
    used: Array
    """By state and group: the card last scored in this very pattern."""
    remembers: Array
    """By state and pattern."""
    points: Array
    """By trump and pattern; nought where it cannot be declared."""
    kind: Array
    """By trump and pattern: a one for the kind that it scores as."""
    highest_kind: Array
    """By pattern: a one for the kind that it scores as in trumps."""
    suit: Array
    """By pattern; -1 for none."""
    makes_trump: Array
    grade: Array
    """By pattern: its family and height, as a number."""
    promotions: Array
    """By state: for each grade, the state of the card after it has scored so."""

    @property
    def passing(self) -> int:
        return len(self.patterns)

    def scored(self, trump: Array, patterns: Array) -> Array:
        """For each declaration, its points in its pattern's column."""
        return self.one_pattern[patterns] * self.points[trump, : self.passing]

    def converted(self, xp: Any, convert: Callable[[Array], Array]) -> Tables:
        """The same tables in another library."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return replace(self, xp=xp, **{name: convert(it) for name, it in values.items() if isinstance(it, np.ndarray)})


def _patterns(spec: GameSpec) -> tuple[Pattern, ...]:
    kinds: dict[tuple[Group, ...], dict[Suit | None, Kind]] = {}
    for trump in (*Suit, None):
        for each in patterns_of(spec.cards, spec.points, trump):
            groups = tuple(Group(frozenset(card.face for card in cards), need) for cards, need in each.groups)
            kinds.setdefault(groups, {})[trump] = each.kind
    return tuple(Pattern(groups, by_trump) for groups, by_trump in kinds.items())


def _states(patterns: tuple[Pattern, ...]) -> tuple[State, ...]:
    states = []
    for face in range(len(FACES)):
        kinds = [pattern.kind for pattern in patterns if pattern.takes(face)]
        heights = [sorted({0, *(kind.height for kind in kinds if kind.family is family)}) for family in FAMILIES]
        states += [State(face, each) for each in product(*heights)]
    return tuple(states)


def _trump_made_by(pattern: Pattern) -> int:
    return pattern.suit if pattern.suit is not None and None in pattern.kinds else NO_TRUMP


def _floats(rows: Any) -> Array:
    return np.array(rows, np.float32)


@cache
def tables_for(spec: GameSpec) -> Tables:
    patterns = _patterns(spec)
    states, trumps = _states(patterns), (*Suit, None)
    kinds = tuple(kind for kind in KNOWN_KINDS if kind in spec.points)
    groups = [(pattern, group) for pattern in patterns for group in pattern.groups]
    grades = list(dict.fromkeys((pattern.kind.family, pattern.kind.height) for pattern in patterns))
    scored_as = [[*(pattern.kinds.get(trump) for pattern in patterns), None] for trump in trumps]

    face = np.array([state.face for state in states])
    pattern_of_group = np.array([patterns.index(pattern) for pattern, _ in groups])
    groups_of_patterns = np.eye(len(patterns), dtype=np.float32)[pattern_of_group]
    faces_of_groups = _floats([[card.face in group.faces for _, group in groups] for card in FACES])
    above = np.array([[it.height(each.kind.family) - each.kind.height for each, _ in groups] for it in states])
    used = np.where(above == 0, faces_of_groups[face], 0)

    numbers = {state: number for number, state in enumerate(states)}
    promotions = np.zeros((len(states), len(grades), len(states)), np.float32)
    for (grade, (family, height)), state in product(enumerate(grades), states):
        promotions[numbers[state], grade, numbers.get(state.after(family, height), numbers[state])] = 1

    return Tables(
        xp=np,
        spec=spec,
        kinds=kinds,
        states=states,
        patterns=patterns,
        one_state=np.eye(len(states), dtype=np.float32),
        one_face=np.eye(len(FACES), dtype=np.float32),
        one_pattern=np.eye(len(patterns) + 1, len(patterns), dtype=np.float32),
        face=face,
        fresh_state=np.array([numbers[State(card.face)] for card in FACES]),
        is_brisque=_floats([card.is_brisque for card in FACES]),
        is_trump=np.eye(len(trumps), len(Suit), dtype=np.float32),
        beats=np.array([[[beats(card, led, trump) for card in FACES] for led in FACES] for trump in trumps]),
        faces_of_states=np.eye(len(FACES), dtype=np.float32)[face],
        need=_floats([group.need for _, group in groups]),
        faces_of_groups=faces_of_groups,
        pattern_of_group=pattern_of_group,
        groups_of_patterns=groups_of_patterns,
        fresh=np.where(above < 0, faces_of_groups[face], 0),
        used=used,
        remembers=used @ groups_of_patterns,
        points=_floats([[spec.points[kind] if kind else 0 for kind in row] for row in scored_as]),
        kind=_floats([[[kind is each for each in kinds] for kind in row] for row in scored_as]),
        highest_kind=_floats([[pattern.kind is kind for kind in kinds] for pattern in patterns]),
        suit=np.array([-1 if pattern.suit is None else pattern.suit for pattern in patterns]),
        makes_trump=np.array([*map(_trump_made_by, patterns), NO_TRUMP]),
        grade=np.array([*(grades.index((pattern.kind.family, pattern.kind.height)) for pattern in patterns), 0]),
        promotions=promotions.reshape(len(states), -1),
    )
