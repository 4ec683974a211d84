"""What is shown of saved matches. As at the table, these hold only text, numbers and each other.

Where two values go together, the reader's own comes first, and a `winner` is 0 for the reader.
"""

from __future__ import annotations

from msgspec import Struct

from ...reports.standings import StandingsSheet
from ...reports.tally import TallySheet
from ..key import Key


class PeriodChoice(Struct, frozen=True):
    key: Key
    name: str
    chosen: bool


class TallyShown(Struct, frozen=True):
    periods: tuple[PeriodChoice, ...]
    sheet: TallySheet


class StandingsShown(Struct, frozen=True):
    periods: tuple[PeriodChoice, ...]
    sheets: tuple[StandingsSheet, ...]
    """One for each game that has been played."""
    nothing: str
    """Set if there is none."""
    bots: bool
    bots_label: str


class MatchLine(Struct, frozen=True):
    """A finished match in one player's list."""

    match: Key
    opponent: str
    figures: tuple[int, int]
    """The totals."""
    winner: int | None
    outcome: str
    facts: str


class MatchLines(Struct, frozen=True):
    """A part of one player's list."""

    heading: str
    lines: tuple[MatchLine, ...]
    part: int
    newer: str
    older: str
    """What the way to the next part is called. Empty if there is none."""


class TallyLine(MatchLine, frozen=True):
    """Its `figures` are matches won, its `winner` leads, and its `match` is the latest that it counts."""


class Listing(Struct, frozen=True):
    """A part of the list of all matches, in columns for a terminal."""

    facts: str
    """The filter, and which part it is."""
    heading: str
    lines: tuple[str, ...]
    note: str
    has_newer: bool
    has_older: bool
    periods: tuple[PeriodChoice, ...] = ()
    """Empty until there is a match."""
    has_standings: bool = False


class Menu(Struct, frozen=True):
    """A question. It is answered with an index, and where something can be lost the first is the safe one."""

    title: str
    question: str
    answers: tuple[str, ...]


class TextQuestion(Struct, frozen=True):
    title: str
    question: str
    value: str
    limit: int
