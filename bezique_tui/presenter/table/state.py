"""The player's preferences, the update on screen, and the question that is open."""

from __future__ import annotations

from dataclasses import dataclass, field

from bezique_rules import IllegalMove, Move, View
from bezique_rules.events import Event, TrickWon

from ...table.updates import Remark, Request, Said, Update, guidance_of
from .endings import PastMatches
from .log import DealLog
from .marking import MarkedCards
from .shown import Doubt, Hint


@dataclass(frozen=True, slots=True)
class Preferences:
    pace: float = 1.0
    """How long the pauses are, as a share of the normal."""
    aid: str = "none"
    """The one that was last open. It opens by itself only in a match that is assisted already."""
    warning: bool = False
    quick_play: bool = False
    by_rank: bool = False
    """The hand is sorted by rank, and not by suit."""


@dataclass(slots=True)
class Turn:
    """A question that is open, and what the coach has said about it."""

    number: int
    view: View
    marked: MarkedCards | None = None
    hint_wanted: bool = False
    hint: Hint | None = None
    weighed: Move | None = None
    """The move that the coach is weighing for a warning."""
    doubt: Doubt | None = None

    def dismiss_coach(self) -> None:
        self.hint_wanted = False
        self.hint = self.weighed = self.doubt = None


@dataclass(slots=True)
class State:
    """An update, and how far the showing of it has come."""

    update: Update
    trick: TrickWon | None = None
    """A finished trick that still lies on the table."""
    announced: Event | None = None
    """What a pause is being made for."""
    turn: Turn | None = None
    summing_up: bool = False
    past_matches: PastMatches | None = None
    """Set once the result is shown."""

    @property
    def move_pending(self) -> bool:
        """The player has moved, and the table has not answered."""
        reading = self.announced or self.summing_up or guidance_of(self.update).go_on
        return self.update.my_turn and not (self.turn or reading)


@dataclass(slots=True)
class Messages:
    """What the seat has been told besides the play."""

    log: DealLog = field(default_factory=DealLog)
    remark: Remark | IllegalMove | None = None
    heard: Said | None = None
    """The latest line of chat, until the player moves."""
    heard_earlier: bool = False
    """That line is from before the player sat down, and may have been read long ago."""
    outcome_read: int = 0
    """Names the last take-back that the player has moved since, as `Asked.outcome_at` does."""
    review_declined: bool = False
    sent: tuple[Request, int] | None = None
    """The player's last request and its revision. It may not have reached the table."""
