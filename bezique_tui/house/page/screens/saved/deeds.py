"""A screen of things to do, each of which may read a file, ask first, or give a file."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Awaitable, Callable

from msgspec import Struct

from .....errors import UserError
from .....presenter.history.shown import Menu, TextQuestion
from .....presenter.key import Key
from ...screen import Screen
from ...tab import PageTab
from ..home import Way


class Deed(Struct, frozen=True):
    """A button that does something on this screen."""

    key: Key
    title: str
    note: str = ""
    reads: int = 0
    """If not 0, it asks for a file, and sends at most so many bytes of it."""


class File(Struct, frozen=True):
    name: Key
    base64: Key


class Saved(Struct, frozen=True):
    text: str = ""
    renaming: TextQuestion | None = None
    deeds: tuple[Deed, ...] = ()
    ways: tuple[Way, ...] = ()
    question: Menu | None = None
    file: File | None = None
    choices: int = 0
    """How many have been handled, so that the page knows when a slow one is."""


class Do(Struct, tag="do"):
    key: Key
    text: Key = ""
    """What was typed, or the file's name."""
    data: bytes = b""


class Confirm(Struct, tag="confirm"):
    yes: bool


class DeedsScreen(Screen):
    """Only where there is no terminal. Under `serve`, none of this may be done from a phone."""

    script = "saved"
    choices = Do | Confirm

    def __init__(self, tab: PageTab) -> None:
        super().__init__(tab)
        if tab.house.link:
            raise UserError(tab.tr("There is no such page."))
        self._asked: tuple[Menu, Callable[[], Awaitable[None]]] | None = None
        self._file: File | None = None
        self._choices = 0
        self._news = ""

    def offered(self) -> Saved:
        raise NotImplementedError

    async def do(self, deed: Do) -> None:
        """It is one of those offered, or `rename`."""

    def shown(self) -> Saved:
        if self._asked:
            return Saved(question=self._asked[0], choices=self._choices)
        shown = self.offered()
        return Saved(self._news or shown.text, shown.renaming, shown.deeds, shown.ways, None, self._file, self._choices)

    async def choose(self, choice: Do | Confirm) -> None:
        asked, self._asked, self._file, self._news = self._asked, None, None, ""
        try:
            if isinstance(choice, Do):
                await self.do(choice)
            elif asked and choice.yes:
                await asked[1]()
        except UserError as error:
            self._news = str(error)  # it stays, since it may take a while to read
        finally:
            self._choices += 1

    def ask(self, question: Menu, deed: Callable[[], Awaitable[None]]) -> None:
        self._asked = question, deed

    def hand_over(self, name: str, data: bytes) -> None:
        self._file = File(name, b64encode(data).decode())
        self._news = self.tab.tr("{name} is among the browser's downloads.", name=name)
