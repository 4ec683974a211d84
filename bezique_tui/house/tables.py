"""The matches that somebody is at. Each is loaded when the first sits down, and dropped when the last has gone."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from sqlite3 import Connection

from bezique_rules.records.record import Origin, Record

from ..errors import UserError
from ..event_loop import in_background
from ..i18n import Translator
from ..i18n.text import MAX_CHAT, clean
from ..store.database.connection import Database
from ..store.house.seats import ServedSeats, served_seats, write_served_seats
from ..store.matches.rows import saved_match
from ..store.matches.saved_seat import Role, SavedSeat
from ..store.matches.saver import MatchSaver
from ..table.solo import oppose
from ..table.table import Table
from ..table.table_seat import TableSeat
from ..table.updates import Link, Said
from . import limits

CHAT_LINES = 200


class Tables:
    """Calls `changed` when someone comes or goes or a deal ends, and `report` when a rematch starts or a match ends."""

    def __init__(
        self,
        database: Database,
        changed: Callable[[], None],
        report: Callable[[Record], None],
        is_reviewing: Callable[[str, str], bool],
    ) -> None:
        self.database, self.changed, self.report, self.is_reviewing = database, changed, report, is_reviewing
        self._open: list[HouseTable] = []

    def __iter__(self) -> Iterator[HouseTable]:
        return iter(self._open)

    def find(self, match_id: str) -> HouseTable | None:
        """A table is also found by its earlier matches, so that one who was away is led to the rematch."""
        return next((table for table in self._open if match_id in table.matches), None)

    def check_room(self, tr: Translator) -> None:
        if len(self._open) >= limits.MAX_TABLES:
            raise UserError(all_tables_taken(tr))

    def sit(self, tr: Translator, match_id: str, browser: str) -> HouseSeat:
        """`UserError` unless that browser has a seat there."""
        if (table := self.find(match_id)) and browser in table.browsers:
            return table.sit(table.browsers.index(browser))
        seats = None if table else served_seats(self.database, match_id)
        record = saved_match(self.database, match_id) if seats and browser in seats.browsers else None
        if not (seats and record) or record.origin is Origin.PAD:
            raise UserError(tr("You have no seat at that match. It is on another phone, or the match is deleted."))
        self.check_room(tr)
        self._open.append(table := HouseTable(self, record, seats))
        return table.sit(table.browsers.index(browser))

    def follow_moved_seats(self) -> None:
        for table in self._open:
            if seats := served_seats(self.database, table.table.record.id):
                table.browsers = seats.browsers

    def drop(self, table: HouseTable) -> None:
        self._open.remove(table)
        self.changed()

    async def close(self) -> None:
        """Only tables that could not be saved are left when everyone has gone. They get one more try."""
        await asyncio.gather(*(table.saver.finish() for table in self._open))


def all_tables_taken(tr: Translator) -> str:
    return tr("All {count} tables are taken. Try again when someone has finished.", count=limits.MAX_TABLES)


class HouseTable:
    def __init__(self, tables: Tables, record: Record, seats: ServedSeats) -> None:
        self._tables = tables
        self.browsers = seats.browsers
        self.matches = [record.id]
        self.seats: list[HouseSeat] = []
        """One for each tab, so a player with two tabs has two."""
        self.chat: deque[Said] = deque(maxlen=CHAT_LINES)
        self.saver = MatchSaver(tables.database, self._write_seats)
        self._reported = record
        self._bot: asyncio.Task[None] | None = None
        self._while_away = [Link.LEFT if record.over else Link.WAITING] * 2
        """What the other player is told. The tab that a reload has left behind must not make it `LOST`."""
        self.table = Table(record, SavedSeat(Role.SOLO if record.bot else Role.HOST, seats.revision), self.saver)
        self._stop_watching = self.table.watch(self._follow)

    def is_at(self, number: int) -> bool:
        return any(seat.present for seat in self.seats if seat.number == number)

    def rematch_offered_to(self, browser: str) -> int | None:
        """That browser's seat, if the other player has asked for one."""
        if browser in self.browsers and self.table.is_shown and not self.table.record.bot:
            seat = self.browsers.index(browser)
            return seat if self.table.update(seat).asked.rematch[1 - seat] else None
        return None

    def sit(self, number: int) -> HouseSeat:
        seat = (SeatAgainstBot if self.table.record.bot else SeatAgainstPerson)(number, self)
        self.seats.append(seat)
        self._while_away[number] = Link.LOST
        self.tell_links()
        if self.table.record.bot and not self._bot:
            self._bot = in_background(self._oppose(TableSeat(1, self.table)))
        if self.table.is_shown:
            seat.show(self.table.update(number))
        else:
            self.table.open()
        return seat

    def stand_up(self, seat: HouseSeat) -> None:
        self.seats.remove(seat)
        was_last = not any(other.number == seat.number for other in self.seats)
        if was_last or seat.present:
            self._while_away[seat.number] = Link.LEFT
        self.tell_links()
        self._drop_if_idle()

    def tell_links(self) -> None:
        for seat in self.seats:
            self.tell_link(seat)
        self._tables.changed()

    def tell_link(self, seat: HouseSeat) -> None:
        if not self.table.record.bot:
            seat.linked(self._link_to(1 - seat.number))

    def _link_to(self, number: int) -> Link:
        if self.is_at(number):
            return Link.HERE
        browser = self.browsers[number]
        if browser and self._tables.is_reviewing(browser, self.table.record.id):
            return Link.REVIEWING
        return self._while_away[number]

    async def _oppose(self, bot: TableSeat) -> None:
        try:
            await oppose(bot)
        except UserError as error:
            for seat in self.seats:
                seat.failure = error
                seat.linked(Link.CLOSED)

    def _write_seats(self, connection: Connection, match_id: str, seat: SavedSeat) -> None:
        write_served_seats(connection, match_id, self.browsers, seat.revision)

    def _follow(self) -> None:
        record, before = self.table.update(0).record, self._reported
        self._reported = record
        if record.id != before.id:
            self.matches.append(record.id)
        if (record.id, record.over) != (before.id, before.over):
            self._tables.report(record)
        elif record.over or len(record.deals) != len(before.deals):
            self._tables.changed()
        self._drop_if_idle()

    def _drop_if_idle(self) -> None:
        """A table that cannot be saved just now stays until it can."""
        shown = self.table.update(0) if self.table.is_shown else None
        stored = shown and shown.saved and shown.revision == self.table.revision
        if stored and not self.seats and self in self._tables:
            self._stop_watching()
            if self._bot:
                self._bot.cancel()
            self.saver.close()
            self._tables.drop(self)


class HouseSeat(TableSeat):
    """One tab's."""

    def __init__(self, number: int, at: HouseTable) -> None:
        super().__init__(number, at.table)
        self.at = at
        self.present = True

    def set_present(self, present: bool) -> None:
        if present != self.present:
            self.present = present
            self.at.tell_links()

    async def leave(self) -> None:
        self._stop_watching()
        self.at.stand_up(self)


class SeatAgainstBot(HouseSeat):
    def undo(self) -> bool:
        return self.table.undo()


class SeatAgainstPerson(HouseSeat):
    def say(self, text: str) -> None:
        """A line that comes as the other player's link drops is there when they are back."""
        if line := clean(text, MAX_CHAT):
            self.at.chat.append(said := Said(self.number, line))
            for seat in self.at.seats:
                seat.notices.put(said)
