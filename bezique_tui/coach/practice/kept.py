"""A set of positions as it is stored, so that it goes on after a reload or a restart."""

from __future__ import annotations

from contextlib import suppress
from datetime import date

import msgspec

from bezique_rules import Card, IllegalMove, parse_move
from bezique_rules.transcript import Transcript

from ...store.coach.practice import MoveId, keep_set, saved_set
from ...store.database.connection import Database
from .fresh import RULES
from .puzzle import Mistake, Puzzle, Theme


class Outcome(msgspec.Struct, frozen=True):
    """Of one position."""

    title: str
    missed: str
    """The best move where the player first went wrong, in words; empty if they never did."""


class KeptPuzzle(msgspec.Struct, frozen=True):
    """A new position. One of the player's own goes by its move."""

    theme: str
    dealer: int
    pack: list[str]
    moves: list[str]

    def puzzle(self) -> Puzzle | None:
        """`None` if it is damaged."""
        with suppress(ValueError, KeyError, IndexError, IllegalMove):
            start = Transcript(self.dealer, tuple(map(Card.parse, self.pack)), tuple(map(parse_move, self.moves)))
            return Puzzle(RULES, start, Theme[self.theme]) if start.replay(RULES).turn == 0 else None
        return None


class KeptSet(msgspec.Struct):
    """The names of its fields are stored."""

    exercise: str
    day: date
    outcomes: list[Outcome] = []
    mistake: MoveId | None = None
    fresh: KeptPuzzle | None = None
    missed: str = ""
    """These three are of the position that is on the table."""

    def put_on_table(self, puzzle: Puzzle) -> None:
        if isinstance(source := puzzle.source, Mistake):
            self.mistake = source.move
        else:
            start = puzzle.start
            self.fresh = KeptPuzzle(source.name, start.dealer, [*map(str, start.pack)], [*map(str, start.moves)])

    def solved(self, title: str) -> None:
        self.outcomes.append(Outcome(title, self.missed))
        self.mistake, self.fresh, self.missed = None, None, ""

    def keep(self, database: Database, name: str) -> None:
        keep_set(database, name, msgspec.json.encode(self).decode())


def kept_set(database: Database, name: str, today: date) -> KeptSet | None:
    """The player's latest set, if it was begun today and can be read."""
    with suppress(msgspec.DecodeError):
        kept = msgspec.json.decode(saved_set(database, name) or "", type=KeptSet)
        return kept if kept.day == today else None
    return None
