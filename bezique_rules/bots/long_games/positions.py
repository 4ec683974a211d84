"""Many positions as one player knows them, and what that player's move makes of each."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from enum import Enum

from .tables import NO_TRUMP, Array, Tables


class Stage(Enum):
    TO_LEAD = "to lead"
    LED = "led"
    TAKEN = "taken"
    """The trick is complete, and its winner has yet to declare."""
    DECLARED = "declared"
    """Or passed. The draw comes next."""


@dataclass(frozen=True, slots=True)
class Positions:
    """A row for each position, all at the same stage of the same trick."""

    tables: Tables
    tricks: int
    """How many have been completed."""
    stage: Stage
    hand: Array
    """A count for each state, as are `shown` and `known`."""
    shown: Array
    """The cards of the hand that the other knows."""
    known: Array
    """In the endgame, the other's whole hand."""
    unseen: Array
    """A count for each face."""
    opened: Array
    """A one for each pattern that may be scored again."""
    other_opened: Array
    score: Array
    other_score: Array
    brisques: Array
    other_brisques: Array
    trump: Array
    led: Array
    """The face last led."""
    leads: Array
    """Whether this player led to the trick or, once it is complete, won it."""

    def take(self, rows: Array) -> Positions:
        return replace(self, **{name: getattr(self, name)[rows] for name in _BY_ROW})

    def after_playing(self, states: Array) -> Positions:
        tables, xp = self.tables, self.tables.xp
        card, face = tables.one_state[states], tables.face[states]
        hand = self.hand - card
        opened = self._still_remembered(self.opened + tables.remembers[states], hand)
        after = replace(self, hand=hand, shown=(self.shown - card).clip(0), opened=opened)
        if self.stage is Stage.TO_LEAD:
            return replace(after, stage=Stage.LED, led=face)

        wins = tables.beats[self.trump, self.led, face]
        brisques = tables.is_brisque[self.led] + tables.is_brisque[face]
        points = tables.spec.last_trick_points if self.tricks + 1 == tables.spec.tricks else 0
        return replace(
            after,
            stage=Stage.TAKEN,
            tricks=self.tricks + 1,
            leads=wins,
            brisques=xp.where(wins, self.brisques + brisques, self.brisques),
            other_brisques=xp.where(wins, self.other_brisques, self.other_brisques + brisques),
            score=xp.where(wins, self.score + points, self.score),
            other_score=xp.where(wins, self.other_score, self.other_score + points),
        )

    def after_declaring(self, patterns: Array, cards: Array) -> Positions:
        """`cards` has a count for each state. `Tables.passing`, with no cards, declares nothing."""
        tables, xp = self.tables, self.tables.xp
        by_grade = (cards @ tables.promotions).reshape(len(cards), -1, len(tables.states))
        scored = by_grade[xp.arange(len(cards)), tables.grade[patterns]]
        hand = self.hand - cards + scored
        repeated = (cards @ tables.remembers) * tables.one_pattern[patterns]
        return replace(
            self,
            stage=Stage.DECLARED,
            hand=hand,
            shown=(self.shown - cards).clip(0) + scored,
            opened=self._still_remembered(self.opened - repeated, hand),
            score=self.score + tables.points[self.trump, patterns],
            trump=xp.where(self.trump == NO_TRUMP, tables.makes_trump[patterns], self.trump),
        )

    def _still_remembered(self, opened: Array, hand: Array) -> Array:
        return opened.clip(0, 1) * (hand @ self.tables.remembers).clip(0, 1)


_BY_ROW = [field.name for field in fields(Positions) if field.name not in ("tables", "tricks", "stage")]


def ready(tables: Tables, hand: Array, opened: Array, trump: Array) -> Array:
    """By pattern: whether the hand could declare it."""
    usable = hand @ tables.fresh + (hand @ tables.used) * opened[:, tables.pattern_of_group]
    missing = (tables.need - usable).clip(0) @ tables.groups_of_patterns
    return (missing == 0) & (tables.points[trump, : tables.passing] > 0)
