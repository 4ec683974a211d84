"""Where a screen can ask to go, with `BaseScreen.go`. `navigation` opens them, and whatever a command launches."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec import Struct  # a dataclass takes a millisecond to define, and the menu waits for all of these
from textual.dom import DOMNode
from textual.message import Message

from bezique_rules.rules import PRESETS, Rules

from ..launch import Launch

if TYPE_CHECKING:
    from bezique_rules.records.record import Record

    from ..coach.review.match import MatchReview
    from ..table.seat import Seat


class ToNewMatch(Struct, frozen=True):
    hosted: bool


class ToSavedMatch(Struct, frozen=True):
    match_id: str


class ToPlayAgain(Struct, frozen=True):
    match_id: str


class ToTable(Struct, frozen=True):
    seat: Seat


class ToTutorial(Struct, frozen=True):
    pass


class ToLessons(Struct, frozen=True):
    """The choice of a lesson."""


class ToHouse(Struct, frozen=True):
    """Serving the phones in the house."""


class ToHistory(Struct, frozen=True):
    pass


class ToSheet(Struct, frozen=True):
    record: Record
    seat: int = 0
    deal: int = 0


class ToTally(Struct, frozen=True):
    """Of a match's two players, over all time."""

    match_id: str
    seat: int


class ToReview(Struct, frozen=True):
    record: Record
    deal: int = 0
    seat: int = 0
    alone: bool = False
    """Only that deal, and not the whole match."""


class ToReviewedDeal(Struct, frozen=True):
    review: MatchReview
    seat: int
    deal: int
    index: int = 0


class ToSettings(Struct, frozen=True):
    pass


class ToHelp(Struct, frozen=True):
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
    | ToHouse
    | ToHistory
    | ToSheet
    | ToTally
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
