"""The matches that somebody is at. Each is loaded when the first sits down, and dropped when the last has gone."""

from __future__ import annotations

import asyncio
import secrets
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from sqlite3 import Connection

from bezique_rules.records.record import Origin, Record

from ..errors import UserError
from ..event_loop import in_background
from ..i18n import Translator
from ..i18n.text import MAX_CHAT, clean
from ..store.database.connection import Database
from ..store.house.chat import Line, saved_chat, write_chat
from ..store.house.seats import (
    NOBODY,
    device_seats,
    note_known,
    seats_of,
    was_called_off,
    write_called_off,
    write_device_seats,
)
from ..store.house.waiting import stop_waiting
from ..store.matches.rows import saved_match, sheets, write_match
from ..store.matches.saved_seat import Role, SavedSeat
from ..store.matches.saver import MatchSaver
from ..table.solo import oppose
from ..table.table import Table
from ..table.table_seat import TableSeat
from ..table.updates import CAUGHT_UP, CHAT_LINES, Link, Remark, Said
from . import limits


class NoSeat(UserError):
    pass


class CalledOff(NoSeat):
    pass


class NoRoom(UserError):
    def __init__(self, tr: Translator) -> None:
        told = tr("All {count} tables are taken. Try again when someone has finished.", count=limits.MAX_TABLES)
        super().__init__(told)


class Tables:
    def __init__(
        self,
        database: Database,
        changed: Callable[..., None],
        report: Callable[[Record], None],
        is_reviewing: Callable[[str, str], bool],
    ) -> None:
        """`changed` is given the devices that a change concerns, and `report` each match that starts or ends."""
        self.database, self.changed, self.report, self.is_reviewing = database, changed, report, is_reviewing
        self.in_step: set[tuple[str, int]] = set()
        """The seats whose devices cannot have seen more than is stored here: met or begun since the house opened."""
        self.caught_up: set[tuple[str, int]] = set()
        """The seats that have yet to be told that the match now follows a terminal's copy."""
        self.opening = asyncio.Lock()
        """Of two terminals that each open a table unless another waits, the second must see the first's."""
        self._open: list[HouseTable] = []

    def __iter__(self) -> Iterator[HouseTable]:
        return iter(self._open)

    def of(self, device: str) -> list[HouseTable]:
        return [table for table in self._open if device in table.devices]

    def find(self, match_id: str) -> HouseTable | None:
        """A table is also found by its earlier matches."""
        return next((table for table in self._open if match_id in table.matches), None)

    def start(self, tr: Translator, record: Record, devices: Sequence[str]) -> None:
        """Store a new match. The tables at which its players were waiting are closed."""
        self._check_room(tr)
        with self.database.writing() as connection:
            write_match(connection, record)
            write_device_seats(connection, record.id, devices)
            stop_waiting(connection, devices)
        self.begun(record)

    def begun(self, record: Record) -> None:
        self.in_step |= {(record.id, 0), (record.id, 1)}
        self.report(record)

    def latest(self, match_id: str) -> str:
        """The last of the rematches that have followed that match, or else the match itself."""
        passed = {match_id}
        while not self.find(match_id) and (seats := device_seats(self.database, match_id)):
            rematch = seats.asked.next_match
            if rematch in passed or not (self.find(rematch) or device_seats(self.database, rematch)):
                break
            passed.add(match_id := rematch)
        return match_id

    def seat_at(self, tr: Translator, match_id: str, device: str) -> tuple[HouseTable, int]:
        """That device's table and seat, at the latest rematch. The caller sits down, or calls `drop_if_idle`."""
        match_id = self.latest(match_id)
        if (table := self.find(match_id)) and device in table.devices:
            return table, table.devices.index(device)
        seats = None if table else device_seats(self.database, match_id)
        record = saved_match(self.database, match_id) if seats and device in seats.devices else None
        if not (seats and record) or record.origin is Origin.PAD:
            if was_called_off(self.database, match_id):
                raise CalledOff(tr("That match has been called off."))
            raise NoSeat(tr("You have no seat at that match. It is on another device, or the match is deleted."))
        self._check_room(tr)
        saved = SavedSeat(Role.SOLO if record.bot else Role.HOST, seats.revision, asked=seats.asked)
        return self.add(HouseTable(self, record, saved, seats.devices)), seats.devices.index(device)

    def add(self, table: HouseTable) -> HouseTable:
        self._open.append(table)
        return table

    def follow_moved_seats(self) -> None:
        for table in self._open:
            if seats := device_seats(self.database, table.table.record.id):
                table.devices = seats.devices

    def follow_names(self) -> None:
        for table in list(self._open):
            for record in list(sheets(self.database, [table.table.record.id])):  # the read ends before the write
                table.table.name_players(record.players)

    def drop(self, table: HouseTable) -> None:
        self._open.remove(table)
        self.changed(*table.devices)

    async def close(self) -> None:
        """A table that could not be saved gets one more try."""
        await asyncio.gather(*(table.saver.finish() for table in self._open))

    def _check_room(self, tr: Translator) -> None:
        if len(self._open) >= limits.MAX_TABLES:
            raise NoRoom(tr)


class HouseTable:
    def __init__(self, tables: Tables, record: Record, saved: SavedSeat, devices: tuple[str, str]) -> None:
        self.tables, self.devices = tables, devices
        self.matches = [record.id]
        self.seats: list[HouseSeat] = []
        """One for each tab, so a player with two tabs has two."""
        self.chat: deque[Line] = deque(maxlen=CHAT_LINES)
        with suppress(UserError):  # a host's new table opens even so
            self.chat.extend(saved_chat(tables.database, record.id))
        self.saver = MatchSaver(tables.database, self.write_seats)
        self._reported = record, saved.asked
        self._have_sat: set[int] = set()
        self._bot: asyncio.Task[None] | None = None
        self._while_away = [Link.LEFT if record.over else Link.WAITING] * 2
        """What the other player is told. The tab that a reload has left behind must not make it `LOST`."""
        self.table = Table(record, saved, self.saver)
        self._stop_watching = self.table.watch(self._follow)

    def is_at(self, number: int) -> bool:
        return any(seat.present for seat in self.seats if seat.number == number)

    def sit(self, seat: HouseSeat) -> None:
        self.seats.append(seat)
        self._have_sat.add(seat.number)
        self._while_away[seat.number] = Link.LOST
        if self.table.record.bot and not self._bot:
            self._bot = in_background(self._oppose(TableSeat(1, self.table)))
        self.tell_links()
        if self.table.is_shown:
            seat.show(self.table.update(seat.number))
        elif self.devices[seat.number] != NOBODY:  # a host is shown nothing until its guest has come
            self.table.open()
        self.tell_of_new_deal()

    def tell_of_new_deal(self) -> None:
        for seat in self.seats:
            if (place := (self.table.record.id, seat.number)) in self.tables.caught_up:
                self.tables.caught_up.remove(place)
                seat.caught_up()

    def stand_up(self, seat: HouseSeat, on_purpose: bool) -> None:
        self.seats.remove(seat)
        was_last = not any(other.number == seat.number for other in self.seats)
        if on_purpose and (was_last or seat.present):
            self._while_away[seat.number] = Link.LEFT
        self.tell_links()
        self.drop_if_idle()

    def say(self, line: Line) -> None:
        """It waits for a player who is away. One that has been said before is not said again."""
        if all(said.id != line.id for said in self.chat):
            self.chat.append(line)
            self.table.store()
            for seat in self.seats:
                seat.hear(line)
            self.tables.changed(self.devices[1 - line.seat])

    def note_known(self, number: int, match_id: str, deals: int, over: bool) -> None:
        """That seat's device has stored, or been shown, so much of one of this table's matches."""
        note_known(self.tables.database, match_id, self.devices[number], deals, over)

    def tell_links(self) -> None:
        if not self.table.record.bot:
            for seat in self.seats:
                seat.linked(self.link_to(1 - seat.number))
        self.tables.changed(*self.devices)

    def has_left(self, number: int) -> bool:
        """Whether that player has been here since the table was loaded, and has left on purpose."""
        return number in self._have_sat and self.link_to(number) is Link.LEFT

    def link_to(self, number: int) -> Link:
        if self.is_at(number):
            return Link.HERE
        if self.tables.is_reviewing(self.devices[number], self.table.record.id):
            return Link.REVIEWING
        return self._while_away[number]

    def write_seats(self, connection: Connection, match_id: str, seat: SavedSeat) -> None:
        if seat.asked.called_off_by is not None:
            write_called_off(connection, match_id)
        else:
            write_device_seats(connection, match_id, self.devices, seat.revision, seat.asked)
            write_chat(connection, match_id, self.chat)

    def drop_if_idle(self) -> None:
        """A table that cannot be saved just now stays until it can."""
        if not self.seats and self.saver.is_saved and self in self.tables:
            self._stop_watching()
            if self._bot:
                self._bot.cancel()
            self.saver.close()
            self.tables.drop(self)

    async def _oppose(self, bot: TableSeat) -> None:
        try:
            await oppose(bot)
        except UserError as error:
            for seat in self.seats:
                seat.failure = error
                seat.linked(Link.CLOSED)

    def _follow(self) -> None:
        update, (before, asked_before) = self.table.update(0), self._reported
        record, self._reported = update.record, (update.record, update.asked)
        if record.id != before.id:
            self.matches.append(record.id)
            self.tables.begun(record)
        elif record.over != before.over:
            self.tables.report(record)
        elif len(record.deals) != len(before.deals) or update.asked != asked_before:
            self.tables.changed(*self.devices)
        self.drop_if_idle()


class HouseSeat(TableSeat):
    """One tab's. It is taken with `HouseTable.sit`."""

    def __init__(self, number: int, at: HouseTable, tr: Callable[[], Translator]) -> None:
        super().__init__(number, at.table)
        self.at, self.present, self._tr = at, True, tr
        self.chat = [Said(line.seat, line.text) for line in at.chat]

    def set_present(self, present: bool) -> None:
        if present != self.present:
            self.present = present
            self.at.tell_links()

    def hear(self, line: Line) -> None:
        self.notices.put(Said(line.seat, line.text))

    def caught_up(self) -> None:
        self.notices.put(Remark(self._tr()(CAUGHT_UP)))

    async def leave(self) -> None:
        self.stand_up(on_purpose=True)

    def stand_up(self, on_purpose: bool) -> None:
        if self in self.at.seats:
            self._stop_watching()
            self.at.stand_up(self, on_purpose)


class SeatAgainstBot(HouseSeat):
    def undo(self) -> bool:
        return self.table.undo()


class SeatAgainstPerson(HouseSeat):
    def say(self, text: str, line_id: str | None = None) -> None:
        if text := clean(text, MAX_CHAT):
            self.at.say(Line(line_id or secrets.token_hex(8), self.number, text))


class GuestsSeat(SeatAgainstPerson):
    """A page's at a host's table."""

    def visible_matches(self) -> Collection[str]:
        with suppress(UserError):  # a host plays on without its database
            return seats_of(self.at.tables.database, self.at.devices[self.number])
        return self.at.matches
