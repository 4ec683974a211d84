"""What a review and the choice of practice show, in the reader's language.

These hold only text, numbers and each other, so they can be sent to a page as they are. Deals and moves count from 0.
"""

from __future__ import annotations

from msgspec import Struct

from ..key import Key
from ..table.shown import Layout, Paragraph


class Analysing(Struct, frozen=True):
    label: str
    percent: int


class ListedError(Struct, frozen=True):
    deal: int
    index: int
    heading: str
    reason: str
    """Only the costliest have one."""


class ErrorList(Struct, frozen=True):
    title: str
    errors: tuple[ListedError, ...]


class Overview(Struct, frozen=True):
    """What a review opens on."""

    title: str
    subject: str
    """Whose play it is, and in which deals."""
    analysing: Analysing | None
    standard: str
    """Empty until the analysis is done."""
    habit: str
    advice: str
    lists: tuple[ErrorList, ...]
    """The costliest errors, and then the others in the order of play."""


class LeadPoint(Struct, frozen=True):
    """The lead that a player could expect at one of their moves."""

    index: int
    lead: int
    loss: int
    sign: Key
    """Set if the move is marked."""


class Figure(Struct, frozen=True):
    label: str
    own: int
    other: int


class Share(Struct, frozen=True):
    label: str
    lead: int


class DealChart(Struct, frozen=True):
    title: str
    names: tuple[str, str]
    """The player at the bottom first."""
    points: tuple[LeadPoint, ...]
    cursor: int
    """The point that the table is at."""
    figures: tuple[Figure, ...]
    analysing: Analysing | None
    shares: tuple[Share, ...]
    """The deal's margin by play and by luck, once the analysis is done."""


class Ways(Struct, frozen=True):
    """Where one can go from a step."""

    back: bool
    forward: bool
    previous_error: bool
    next_error: bool
    try_again: bool
    next_deal: bool
    lines: bool
    """The best play and what was played can each be played out from here."""


class Step(Struct, frozen=True):
    """A reviewed deal, as it stood before one of its moves or after the last."""

    deal: int
    index: int
    title: str
    facts: tuple[str, ...]
    layout: Layout
    lit: tuple[Key, ...]
    """The cards of the move to come."""
    played: str
    judgement: Paragraph
    reason: str
    """Against a marked move."""
    hint: Paragraph | None
    """What the mover would have been told. It is faint while it is worked out."""
    line: Key
    """`best` or `played` while one of those is played out, and else empty."""
    chart: DealChart
    ways: Ways


class Exercise(Struct, frozen=True):
    """A lesson, or a kind of practice."""

    key: Key
    title: str
    explanation: str
    done: str = ""
    """Set for a lesson that the player has been through."""


class Bar(Struct, frozen=True):
    """What errors cost a deal in one match."""

    day: str
    cost: int
    assisted: bool


class Level(Struct, frozen=True):
    name: str
    cost: int


class ProgressChart(Struct, frozen=True):
    bars: tuple[Bar, ...]
    """The oldest first."""
    levels: tuple[Level, ...]
    """The weakest bot first."""
    assisted: str
    """What a faint bar means."""


class ShownProgress(Struct, frozen=True):
    title: str
    standard: str
    chart: ProgressChart | None = None
    next_game: str = ""
    """Its name, if the player has reviewed more than one."""


class SetLine(Struct, frozen=True):
    title: str
    right: bool
    text: str


class SetSummary(Struct, frozen=True):
    title: str
    lines: tuple[SetLine, ...]
    again: str
    """What the choice of another set is called."""


class PracticeChoice(Struct, frozen=True):
    title: str
    exercises: tuple[Exercise, ...]
    looking: str
    """Set while the first position is sought."""
    progress: ShownProgress
