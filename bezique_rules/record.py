"""A match as a value: what is saved, shown on a sheet and exported."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass, replace
from enum import StrEnum

from .goal import Goal
from .match import Match, Transcript
from .rules import Rules
from .sheet import Row, added, leader

ID_LETTERS = "bcdfghjkmnpqrstvwxz"
"""No vowels and no digits: an id spells no word, and no spreadsheet takes it for a number."""
ID_LENGTH = 24
ID = re.compile(f"[{ID_LETTERS}]{{{ID_LENGTH}}}")


class Origin(StrEnum):
    SOLO = "solo"
    LAN = "lan"
    IMPORTED = "imported"


class State(StrEnum):
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    RESIGNED = "resigned"


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    date: str
    """When the match began, in ISO 8601 and UTC."""
    origin: Origin
    players: tuple[str, str]
    rules: Rules
    goal: Goal
    bot: str | None = None
    """The level of the bot in seat 1."""
    aids: bool = True
    """Whether hints and aids are allowed."""
    assisted: bool = False
    resigned: int | None = None
    transcripts: tuple[Transcript, ...] = ()
    """One for each row, and at the host also the deal in play."""
    rows: tuple[Row, ...] = ()

    @property
    def totals(self) -> tuple[int, int]:
        return added(row.scores for row in self.rows)

    @property
    def state(self) -> State:
        if self.resigned is not None:
            return State.RESIGNED
        # A bare record cannot be played on, so level totals there are a draw.
        ran_out = self.origin is Origin.IMPORTED and len(self.rows) == self.goal.deals
        return State.FINISHED if ran_out or self.goal.reached(len(self.rows), self.totals) else State.UNFINISHED

    @property
    def over(self) -> bool:
        return self.state is not State.UNFINISHED

    @property
    def winner(self) -> int | None:
        return winner_of(self.state, self.resigned, self.totals)

    def following(self, match: Match) -> Record:
        return replace(self, transcripts=tuple(match.transcripts), rows=tuple(match.rows))

    def public(self) -> Record:
        """Without the deal in play, whose pack would give away hidden cards."""
        return replace(self, transcripts=self.transcripts[: len(self.rows)])


def winner_of(state: State, resigned: int | None, totals: tuple[int, int]) -> int | None:
    if resigned is not None:
        return 1 - resigned
    return leader(totals) if state is State.FINISHED else None


def id_from(entropy: bytes) -> str:
    digest = hashlib.sha256(entropy).digest()
    return "".join(ID_LETTERS[byte % len(ID_LETTERS)] for byte in digest[:ID_LENGTH])
