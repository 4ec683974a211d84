"""A match as a value: what is saved, shown on a sheet and exported."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass, replace
from enum import StrEnum

from ..goal import Goal
from ..match import Match
from ..rules import Rules
from ..sheet import FinishedDeal, PadDeal, added, leader
from ..transcript import Transcript

ID_LETTERS = "bcdfghjkmnpqrstvwxz"
"""No vowels and no digits: an id spells no word, and no spreadsheet takes it for a number."""
ID_LENGTH = 24
ID = re.compile(f"[{ID_LETTERS}]{{{ID_LENGTH}}}")


class Origin(StrEnum):
    SOLO = "solo"
    LAN = "lan"
    IMPORTED = "imported"
    PAD = "pad"
    """Played with real cards."""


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
    deals: tuple[FinishedDeal, ...] = ()
    in_play: Transcript | None = None
    """The deal being played, which only the host has."""
    pad_in_play: PadDeal | None = None
    """What a pad has so far of the deal being played."""
    stopped: bool = False
    """The players of a pad ended the match as it stood, whatever its goal."""

    @property
    def transcripts(self) -> tuple[Transcript, ...]:
        """Those that there are: of the finished deals, and then of the one in play."""
        every = [*(deal.transcript for deal in self.deals), self.in_play]
        return tuple(transcript for transcript in every if transcript)

    @property
    def totals(self) -> tuple[int, int]:
        return added(deal.settlement for deal in self.deals)

    @property
    def state(self) -> State:
        if self.resigned is not None:
            return State.RESIGNED
        # A bare record cannot be played on, so level totals there are a draw.
        ran_out = self.stopped or (self.origin is Origin.IMPORTED and len(self.deals) == self.goal.deals)
        return State.FINISHED if ran_out or self.goal.reached(len(self.deals), self.totals) else State.UNFINISHED

    @property
    def over(self) -> bool:
        return self.state is not State.UNFINISHED

    @property
    def winner(self) -> int | None:
        return winner_of(self.state, self.resigned, self.totals)

    def match(self) -> Match:
        """Replayed, to be played on. `IllegalMove` or `ValueError` if the transcripts are not sound."""
        return Match(self.rules, self.goal, self.transcripts)

    def following(self, match: Match) -> Record:
        return replace(self, deals=tuple(match.deals), in_play=match.in_play)

    def public(self) -> Record:
        """Without the deal in play, whose pack would give away hidden cards."""
        return replace(self, in_play=None)


def winner_of(state: State, resigned: int | None, totals: tuple[int, int]) -> int | None:
    if resigned is not None:
        return 1 - resigned
    return leader(totals) if state is State.FINISHED else None


def id_from(entropy: bytes) -> str:
    digest = hashlib.sha256(entropy).digest()
    return "".join(ID_LETTERS[byte % len(ID_LETTERS)] for byte in digest[:ID_LENGTH])
