"""Who is let in: a browser that has been before, one with the code, or one with a link that moves seats to it."""

from __future__ import annotations

import time
from importlib.metadata import version

from ..errors import UserError
from ..i18n import Translator
from ..i18n.reader import reader
from ..i18n.text import clean_name
from ..net.protocol.codes import Guesses
from ..net.transport import timing
from ..store.house.browsers import Browser, admit, admitted_browser, browser_id, move_seats, moving_from
from ..web.link.visit import Visit
from . import limits
from . import messages as m
from .house import House
from .sentences import page_translator
from .tab import Tab

WHEN_FULL = 10
"""Seconds between a page's tries at a house that is full."""


class Doorkeeper:
    def __init__(self, house: House) -> None:
        self._house, self._database, self._guesses = house, house.database, Guesses(house.door.code)
        self._release = version("bezique")

    async def let_in(self, visit: Visit) -> Tab:
        """Waits for as many tries as it takes."""
        while True:
            if isinstance(enter := m.decode(await visit.receive()), m.Enter):
                answer = await self._answer(visit, enter)
                if isinstance(answer, Tab):
                    return answer
                visit.send(answer)
            await visit.throttle()

    async def _answer(self, visit: Visit, enter: m.Enter) -> Tab | m.AtTheDoor:
        tr = page_translator(enter.preferences.language)
        reader.set(lambda: tr)
        try:
            browser = await self._recognise(tr, visit, enter)
        except UserError:  # its words name the computer's folders, which are no stranger's business
            return _form(tr, tr("The computer cannot save just now. Trying again…"), wait=WHEN_FULL)
        if isinstance(browser, m.AtTheDoor):
            return browser
        if not visit.admit():
            full = tr("The computer already serves {count} pages. Trying again…", count=limits.MAX_TABS)
            return _form(tr, full, wait=WHEN_FULL)
        visit.send(m.Entered(browser.name, self._house.door.code, self._release))
        return Tab(self._house, visit, browser, enter.place, enter.preferences)

    async def _recognise(self, tr: Translator, visit: Visit, enter: m.Enter) -> Browser | m.AtTheDoor:
        database, address, this = self._database, visit.address, browser_id(enter.token)
        if enter.key and (moved := await database.when_free(lambda: self._move_seats(enter.key, this))):
            return moved
        spent = tr("That link has been used, or is too old. Ask for a new one.")
        if known := admitted_browser(database, this):
            if enter.key:
                visit.send(m.Told(spent))
            return known
        if enter.key and not enter.code:
            return _form(tr, spent, asks_code=True)
        if not (name := clean_name(enter.name)):
            return _form(tr, tr("A name cannot be empty.") if enter.name else "")
        if not enter.code:
            return _form(tr, tr("Type the code that the computer shows."), asks_code=True)
        if wait := self._guesses.wait(address, timing.now()):
            return _form(tr, tr("A wrong code was just tried. Trying again in {seconds} s…", seconds=wait), wait=wait)
        if not self._guesses.right(enter.code, address, timing.now()):
            return _form(tr, tr("That is not the code that the computer shows now."), asks_code=True)
        await database.when_free(lambda: admit(database, Browser(this, name)))
        return Browser(this, name)

    def _move_seats(self, key: str, to: str) -> Browser | None:
        old = moving_from(self._database, key, time.time())
        if old is None or old.id == to:
            return None
        move_seats(self._database, old, to)
        self._house.tables.follow_moved_seats()
        self._house.rename(moved := Browser(to, old.name))
        return moved


def _form(tr: Translator, refusal: str, asks_code: bool = False, wait: int = 0) -> m.AtTheDoor:
    text = tr("Play each other or the bot, keep score for real cards, or learn the game.")
    return m.AtTheDoor(tr("Welcome"), text, tr("Come in"), refusal, asks_code, wait)
