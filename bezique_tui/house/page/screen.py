"""What a tab can have open: a screen that gives values and takes choices, or a seat at a table."""

from __future__ import annotations

from typing import Any, ClassVar

from msgspec import Struct

from ...table.seat import Seat
from ...table.updates import Update
from .tab import PageTab


class Opened:
    """A `UserError` from any method is shown to the player. Unless it is from `choose`, they are sent back."""

    def __init__(self, tab: PageTab) -> None:
        self.tab = tab

    def open(self, words: list[str]) -> None:
        """With what follows the name in the place. Any of the house can send any words."""

    async def run(self) -> None:
        """Work in the background, from the first `open` until the screen is left. It may return sooner."""

    def house_changed(self) -> None:
        """Someone has come or gone, or a match has begun or ended."""

    async def leave(self) -> None:
        """The player has gone to another screen, which a lost link or a stopping server is not."""

    async def close(self) -> None:
        """Always called last, also if `open` has failed."""


class Screen(Opened):
    """`open` is called again on the same screen when only the place's later words change."""

    script: ClassVar[str]
    """Names the module and the style sheet in page/screens that draw it."""
    choices: ClassVar[Any] = None
    """The struct, or the union of tagged structs, that `choose` takes."""

    def title(self) -> str:
        raise NotImplementedError

    def shown(self) -> Struct:
        """Asked for after `open`, `choose`, a change of language and `tab.changed()`. It is sent if it differs."""
        raise NotImplementedError

    async def choose(self, choice: Any) -> None:
        """One may come a second time after a restart, so it should name what it answers."""


class SeatScreen(Opened):
    """A table, a lesson or a position to solve. The seat is left when the screen is."""

    async def seat(self) -> Seat:
        """Called once, after `open`."""
        raise NotImplementedError

    def confirm(self, update: Update) -> None:
        """The page has been sent this."""

    def ended(self) -> None:
        """The player has left the table, or a practice is over."""
        self.tab.back()
