"""A pad as it is shown, in its reader's language. As at the table, these hold only text, numbers and each other.

Where two values go together, the left player's comes first.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from ...reports.sheet import MatchSheet
from ..key import Key

INSTEAD = "?"


class PadSide(Struct, frozen=True):
    name: str
    title: str
    """The name, and whether that player deals or has won."""
    big: int
    """The figure to be read across the table."""
    facts: tuple[str, ...]
    declared: int
    """The points of this deal's declarations."""


class PadRow(Struct, frozen=True):
    """A row of the score table."""

    kind: Key
    name: str
    label: str
    """The name, unless it is too long for a button."""
    short_name: str
    points: int
    times: tuple[int, int]
    """How often each has scored it in this deal."""


class PadAnswer(Struct, frozen=True):
    label: str
    figure: str = ""
    player: str = ""


class PadQuestion(Struct, frozen=True):
    """A `list`, and `who` with its two players, are answered with an index, as text. The rest are typed."""

    kind: Literal["list", "who", "count", "totals", "day", "number"]
    title: str
    text: str = ""
    answers: tuple[PadAnswer, ...] = ()
    one_line: str = ""
    """How to type the two `totals` on one line."""
    caption: str = ""
    """What the two `totals` are, where each has a field."""
    value: Key = ""
    """What stands typed at first."""
    most: int = 0
    """The highest `count`."""
    switch: str = ""
    """What the other way to type the totals is called, where there is one."""
    instead: str = ""
    """What can be given in place of a `count` that nobody knows. It is asked for by the answer `INSTEAD`."""
    error: str = ""
    """Why the last answer was refused."""
    trail: tuple[Key, ...] = ()
    """How this question was come to. It goes back with the answer."""


class PadShown(Struct, frozen=True):
    state: Key
    """Stands for all that is written, also after a restart. An undo and a redo name it."""
    deal: int
    """The number of the deal in play."""
    earlier: Key
    """Stands for the deals before it. A declaration names both, since a deal that is struck out gives up its number."""
    facts: tuple[str, ...]
    """Which deal, the goal, the game, and the date if it is not today's."""
    sides: tuple[PadSide, PadSide]
    rows: tuple[PadRow, ...]
    note: str
    """What else scores."""
    sheet: MatchSheet
    over: bool
    status: str
    """Who deals, until something is declared; who has reached the target; in the end, the result."""
    copying: bool
    """An old sheet is being copied, so its totals are asked for deal after deal."""
    reached: bool
    """The deal in play has taken someone to the target, so the players may want to stop there."""
    news: str = ""
    refused: bool = False
    """The news is why an entry was not written."""
    unsaved: str = ""
    """Why the last save failed."""
    undo: str = ""
    """What Undo would take back, as part of a sentence. It is empty if there is nothing."""
    redo: str = ""
    """What Redo would put back."""
    question: PadQuestion | None = None
