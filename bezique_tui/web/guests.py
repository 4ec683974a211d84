"""What a host hands its browsers to: it serves the page, greets each tab, and seats one."""

from __future__ import annotations

import asyncio
import time
from collections import deque

from bezique_rules.records.record import Record

from ..house.table import messages as m
from ..house.table.page_at_table import PageAtTable
from ..i18n import LANGUAGES, Translator
from ..i18n.game import terms_text
from ..net.protocol.host import GUEST
from ..net.protocol.messages import Denial, Greeting, Refused
from ..net.transport.browser import BrowserDoor, BrowserSeat
from ..net.transport.server import how_to_join
from ..net.transport.strangers import Gate
from ..presenter.table.log import MAX_CHAT_LINES
from ..reports.sheet import result_line
from ..store.database.connection import Database
from ..table.updates import Link, Said
from .files import Page
from .link.server import LinkServer
from .link.visit import Visit

TAKEN_OVER = m.Refused("TAKEN_OVER")


class PageGuests:
    """One for each table."""

    _door: BrowserDoor

    def __init__(self, database: Database) -> None:
        self._database = database
        self._link = LinkServer(self._serve, Page(for_others=how_to_join))
        self._chat: deque[Said] = deque(maxlen=MAX_CHAT_LINES)
        self._seated: Visit | None = None
        self._ticket = 0
        """Of the tab that sat down last. See `Sit.ticket`."""

    def open(self, door: BrowserDoor) -> None:
        self._door = door

    def protocol_for(self, gate: Gate) -> asyncio.Protocol:
        return self._link.protocol_for(gate)

    async def close(self) -> None:
        table = self._door.table
        if self._seated and table.record.over and table.saved_seat.owing:  # it may still be at a deal's summary
            self._seated.send(_ended(table.record))
        await self._link.close()

    async def _serve(self, visit: Visit) -> None:
        while True:
            match message := m.decode(await visit.receive()):
                case m.Hello():
                    await self._greet(visit, message)
                case m.Sit():
                    if isinstance(seat := self._sit(visit, message), BrowserSeat):
                        return await self._play(visit, seat, message)
                    visit.send(seat)
                case _:
                    visit.send(m.Refused(Denial.MALFORMED.name))
            await visit.throttle()

    async def _greet(self, visit: Visit, hello: m.Hello) -> None:
        machine = self._door.machine
        greeting, token = machine.greeting(), machine.browser_token(hello.token or "", hello.key)
        yours = token is not None and token == self._door.table.saved_seat.token
        offers = {language: _offer(Translator(language), greeting) for language in LANGUAGES}
        visit.send(m.Greeting(greeting.match, greeting.taken, yours, token is not None, offers))
        if token and (ended := next((record for record in machine.owed_to_browser(token) if record.over), None)):
            visit.send(_ended(ended))
            await visit.delivered()
            machine.told_browser(token, ended)

    def _sit(self, visit: Visit, sit: m.Sit) -> BrowserSeat | m.Refused:
        if sit.ticket is not None and sit.ticket < self._ticket:
            return TAKEN_OVER
        # A seat that is taken keeps its name, which a page that has lost its token has lost too.
        name = "?" if self._door.table.saved_seat.token else sit.name
        seat = self._door.sit(visit.address, name, sit.token, sit.code, sit.key)
        return m.Refused(seat.reason.name, seat.wait) if isinstance(seat, Refused) else seat

    async def _play(self, visit: Visit, seat: BrowserSeat, sit: m.Sit) -> None:
        self._seated, self._ticket = visit, sit.ticket or self._new_ticket()
        visit.admit()
        visit.on_presence = seat.set_present
        seat.set_present(visit.present)
        visit.send(m.Seated(seat.token, self._ticket))
        try:
            await PageAtTable(visit, seat, self._database, self._chat, sit.preferences, seat.confirm).run()
            if seat.link is not Link.CLOSED:
                await seat.leave()
            else:
                visit.send(TAKEN_OVER)
                if self._seated is visit:  # by a terminal
                    self._ticket = self._new_ticket()
        finally:
            seat.give_up()
            if self._seated is visit:
                self._seated = None

    def _new_ticket(self) -> int:
        """From the clock, so that tickets are in order from one run of the host to the next too."""
        return max(self._ticket + 1, int(1000 * time.time()))


def _offer(tr: Translator, greeting: Greeting) -> m.Offer:
    title = tr("Play with {name}", name=greeting.name)
    return m.Offer(title, terms_text(tr, greeting.goal, greeting.rules, greeting.aids))


def _ended(record: Record) -> m.Ended:
    lines = {language: result_line(Translator(language), record) for language in LANGUAGES}
    return m.Ended(record.id, record.winner == GUEST, lines)
