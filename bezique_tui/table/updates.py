"""What a seat is told: the table after each change, how the other player is reached, chat and remarks."""

from dataclasses import dataclass, field, fields
from enum import Enum, StrEnum, auto

from bezique_rules import IllegalMove, View
from bezique_rules.events import Declared, Drew, Exchanged, Played
from bezique_rules.records.record import Origin, Record

from ..i18n import N_
from ..store.matches.asked import Asked

CAUGHT_UP = N_("The host's save was older than a player's copy, and now follows it. A deal in play is dealt anew.")


class Request(StrEnum):
    """What a player may ask of the other, or answer. `Asked` holds how these stand."""

    REMATCH = auto()
    TAKE_BACK = auto()
    ALLOW = auto()
    DECLINE = auto()
    """From the one who asked for the take-back, it withdraws the question."""
    REVIEW = auto()
    """Of the latest finished deal. The second to ask agrees."""
    NO_REVIEW = auto()
    """Declines or withdraws a review that both have not yet agreed to."""
    CALL_OFF = auto()


class Link(Enum):
    """How the other player is reached."""

    HERE = auto()
    WAITING = auto()
    """Not met since this program started."""
    LOST = auto()
    CUT_OFF = auto()
    """This terminal has lost its own connection, and so knows nothing of the other."""
    LEFT = auto()
    """The other has left for now, and said so."""
    REVIEWING = auto()
    """The other has gone from the table to the review of its match."""
    CLOSED = auto()
    """For good: the match has ended and its host has gone on, or see `Seat.failure`."""


@dataclass(frozen=True, slots=True)
class Said:
    seat: int
    text: str


@dataclass(frozen=True, slots=True)
class Remark:
    """Something for the player to read, already in their language."""

    text: str
    refuses: bool = False
    """It is the answer to a move that did not stand."""


CHAT_LINES = 200
"""The latest lines that a table, and each seat at it, keeps."""

Notice = Link | Said | Remark | IllegalMove


@dataclass(frozen=True, slots=True)
class Update:
    """Whole in itself, so that a seat that has missed some needs only the latest."""

    revision: int
    view: View
    record: Record
    """The match with its finished deals."""
    save_error: str | None = None
    """Why this could not be stored, in the language of the machine that stores it."""
    asked: Asked = field(default_factory=Asked)
    can_undo: bool = False
    """This seat has a choice that it may undo against a bot, or ask a person to have back."""

    @property
    def saved(self) -> bool:
        return self.save_error is None

    @property
    def deal(self) -> int:
        """Which deal the view is of, from 0."""
        finished = len(self.record.deals)
        return finished - 1 if self.view.turn is None else finished

    @property
    def move(self) -> int:
        """How many moves of that deal have been made. A draw is one move, and gives each player a card."""
        history = self.view.history
        draws = sum(isinstance(event, Drew) for event in history) // 2
        return draws + sum(isinstance(event, Played | Declared | Exchanged) for event in history)

    @property
    def my_turn(self) -> bool:
        return self.view.turn == self.view.seat and not (self.record.over or self.called_off)

    @property
    def called_off(self) -> bool:
        return self.asked.called_off_by is not None

    @property
    def can_call_off(self) -> bool:
        """Whether it is a match between two people, one of whom has made no move."""
        if self.called_off or self.record.origin is not Origin.LAN or self.record.deals or self.record.over:
            return False
        return len({event.seat for event in self.view.history if isinstance(event, Played)}) < 2


@dataclass(frozen=True, slots=True)
class Guidance:
    """What a lesson or a practice says over the table, in the player's language."""

    title: str = ""
    """Stands in place of the game's name and the deal's number."""
    text: str = ""
    go_on: str = ""
    """While this is set no move is asked for, and the text waits for a key that has this label."""
    hints: bool = True
    """A position to solve has the aids, but no hint."""
    closing: str = ""
    """The last words of the deal's summary."""
    aside: str = ""
    """With `go_on`: the label of a second key, for something that the player may ask to see first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class GuidedUpdate(Update):
    guidance: Guidance


_NO_GUIDANCE = Guidance()


def guided(update: Update, guidance: Guidance) -> GuidedUpdate:
    return GuidedUpdate(**{each.name: getattr(update, each.name) for each in fields(Update)}, guidance=guidance)


def guidance_of(update: Update) -> Guidance:
    """In a match it is empty."""
    return update.guidance if isinstance(update, GuidedUpdate) else _NO_GUIDANCE
