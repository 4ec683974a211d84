"""A position to solve."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from bezique_rules import Rules
from bezique_rules.transcript import Transcript

from ...i18n import N_
from ...store.coach.practice import MoveId, Schedule


@dataclass(frozen=True, slots=True)
class ThemeWords:
    title: str
    explanation: str
    task: str


class Theme(Enum):
    KEEPING = ThemeWords(
        N_("Keeping a declaration"),
        N_("Every card seems needed for something. Which one can go?"),
        N_("Mind your declarations, and find the best card to play."),
    )
    ORDER = ThemeWords(
        N_("The order of declarations"),
        N_("Only one declaration a trick. Which comes first?"),
        N_("Find the declaration that should come first."),
    )
    LAST_CHANCE = ThemeWords(
        N_("The last chance"),
        N_("The stock is running out, and with it the chances to declare, for both of you."),
        N_("The stock is almost gone. Find the best move."),
    )
    ENDGAME = ThemeWords(
        N_("Exact endgames"),
        N_("Both hands are known, and the defence is perfect."),
        N_("Take all that can be taken."),
    )


@dataclass(frozen=True, slots=True)
class Mistake:
    """Where a position comes from, if that is one of the player's matches."""

    move: MoveId
    player: str
    date: str
    schedule: Schedule | None


@dataclass(frozen=True, slots=True)
class Puzzle:
    rules: Rules
    start: Transcript
    """Seat 0 is to move."""
    source: Theme | Mistake
