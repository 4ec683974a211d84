"""Where a screen can ask to go, with `Page.go`. `navigation` opens them, and also whatever a command can launch."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.dom import DOMNode
from textual.message import Message

from bezique_rules.rules import PRESETS, Rules

from ..launch import Launch

if TYPE_CHECKING:
    from bezique_rules.record import Record

    from ..coach.match_review import MatchReview
    from ..table.seat import Seat


@dataclass(frozen=True, slots=True)
class ToNewMatch:
    hosted: bool


@dataclass(frozen=True, slots=True)
class ToSavedMatch:
    match_id: str


@dataclass(frozen=True, slots=True)
class ToPlayAgain:
    match_id: str


@dataclass(frozen=True, slots=True)
class ToTable:
    seat: Seat


@dataclass(frozen=True, slots=True)
class ToTutorial:
    pass


@dataclass(frozen=True, slots=True)
class ToLessons:
    """A choice between the tutorial and the lesson on Rubicon."""


@dataclass(frozen=True, slots=True)
class ToHistory:
    pass


@dataclass(frozen=True, slots=True)
class ToSheet:
    record: Record
    seat: int = 0


@dataclass(frozen=True, slots=True)
class ToReview:
    record: Record
    deal: int = 0
    seat: int = 0


@dataclass(frozen=True, slots=True)
class ToReviewedDeal:
    review: MatchReview
    seat: int
    deal: int
    index: int = 0


@dataclass(frozen=True, slots=True)
class ToSettings:
    pass


@dataclass(frozen=True, slots=True)
class ToHelp:
    keys_of: tuple[type[DOMNode], ...]
    """The screen whose keys are listed first, and its widgets."""
    rules_first: bool = False
    rules: Rules = PRESETS["swedish"]


Destination = (
    Launch
    | ToNewMatch
    | ToSavedMatch
    | ToPlayAgain
    | ToTable
    | ToTutorial
    | ToLessons
    | ToHistory
    | ToSheet
    | ToReview
    | ToReviewedDeal
    | ToSettings
    | ToHelp
)


@dataclass
class Go(Message):
    """From a screen to the app."""

    origin: DOMNode
    destination: Destination
