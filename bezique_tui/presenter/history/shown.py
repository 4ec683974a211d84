"""What is shown of saved matches. As at the table, these hold only text, numbers and each other.

Where two values go together, the reader's own comes first, and a `winner` is 0 for the reader.
"""

from __future__ import annotations

from msgspec import Struct

from ..key import Key
from ..table.shown import Ink


class FigureLine(Struct, frozen=True):
    label: str
    own: int | None
    other: int | None
    """`None` was not written down."""
    ink: Ink = ""
    ruled: bool = False
    """A rule is drawn above it."""


class DealLine(Struct, frozen=True):
    number: int
    label: str
    """`Deal 3`."""
    trump: Key | None
    """A suit, as in `Face`, if it is known."""
    scores: tuple[int, int] | None
    """Only in the games with a settlement. In the others they are the `points`."""
    points: tuple[int, int]
    """What the sheet adds up."""
    totals: tuple[int, int]
    winner: int | None


class MatchSheet(Struct, frozen=True):
    """It holds the finished deals, and nothing of the one in play."""

    names: tuple[str, str]
    terms: str
    columns: tuple[str, ...]
    """The titles of each player's columns: of `scores` if the game has them, of `points` and of `totals`."""
    deals: tuple[DealLine, ...]
    foot: tuple[FigureLine, ...]
    """The totals, and in a race how far there is to go."""
    winner: int | None
    over: bool
    goal: str
    result: str


class TallySheet(Struct, frozen=True):
    """Two players across their matches of one game."""

    title: str
    names: tuple[str, str]
    notes: tuple[str, ...]
    """How many matches it counts, and what it leaves out."""
    figures: tuple[FigureLine, ...] = ()
    """Empty until a match has been finished. Under the rule are the declarations that have been made."""
    leads_title: str = ""
    leads: tuple[int, ...] = ()
    """The first player's lead in points after each of the latest matches. Empty until there are two."""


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
    filtered: bool
    has_newer: bool
    has_older: bool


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
