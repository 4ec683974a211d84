"""The tables that wait for a second player. They are stored, and kept in memory too, since every home screen asks."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from bezique_rules.records.record import Origin, Record

from ..errors import UserError
from ..i18n import Translator
from ..i18n.text import name_key
from ..launch import Terms
from ..store.database.connection import Database
from ..store.house.devices import Device
from ..store.house.seats import seat_of
from ..store.house.waiting import (
    WAITING_MINUTES,
    WaitingTable,
    keep_waiting,
    open_table,
    stop_waiting,
    waiting_tables,
)
from ..table.table import new_record
from . import limits
from .tables import NoRoom, Tables


class Taken(UserError):
    pass


class WaitingTables:
    def __init__(
        self, database: Database, tables: Tables, is_in: Callable[[str], bool], on_joined: Callable[[str, str], None]
    ) -> None:
        """`on_joined` is given the opener's device, and the name of the player who has sat down."""
        self._database, self._tables, self._is_in, self._on_joined = database, tables, is_in, on_joined
        self._by_opener: dict[str, WaitingTable] | None = None
        self._here: set[str] = set()
        """The openers who are in the house."""

    def __iter__(self) -> Iterator[WaitingTable]:
        """The one that has waited longest is first."""
        since = time.time() - 60 * WAITING_MINUTES
        return (table for table in self._stored().values() if table.opener in self._here or table.seen > since)

    def _stored(self) -> dict[str, WaitingTable]:
        if self._by_opener is None:
            self._by_opener = {table.opener: table for table in waiting_tables(self._database)}
            self._here = set(filter(self._is_in, self._by_opener))
        return self._by_opener

    def of(self, device: str) -> WaitingTable | None:
        """That device's own, if it is in the house."""
        return self._stored().get(device)

    def for_match(self, device: str, match_id: str) -> WaitingTable | None:
        """That device's own, if it is the one that waits to become that match."""
        table = self.of(device)
        return table if table and table.match == match_id else None

    def open_to(self, device: Device, here_first: bool = False) -> Iterator[WaitingTable]:
        """Nobody plays themselves, not from another device either."""
        own, tables = name_key(device.name), sorted(self, key=self.is_away) if here_first else self
        return (table for table in tables if table.opener != device.id and name_key(table.name) != own)

    def is_away(self, table: WaitingTable) -> bool:
        return table.opener not in self._here

    def note_presence(self, device: str) -> None:
        if self._by_opener and device in self._by_opener and self._is_in(device) != (device in self._here):
            self._here ^= {device}
            self._by_opener[device] = table = self._by_opener[device]._replace(seen=time.time())
            keep_waiting(self._database, table.match, table.seen)
            self._tables.changed()

    def read_again(self) -> None:
        """A player has been renamed, or a device's seats have moved."""
        self._by_opener = None
        with suppress(UserError):  # whoever asks for them is told
            self._stored()
        self._tables.changed()

    async def open(self, tr: Translator, device: Device, match_id: str, terms: Terms, aids: bool) -> None:
        """In place of that device's earlier one."""
        if sum(table.opener != device.id for table in self) >= limits.MAX_TABLES:
            raise NoRoom(tr)
        table = WaitingTable(match_id, device.id, device.name, time.time(), terms.rules, terms.goal, aids)
        await self._database.when_free(lambda: open_table(self._database, table))
        self._forget(device.id)
        self._stored()[device.id] = table
        self._here.add(device.id)
        self.note_presence(device.id)
        self._tables.changed()

    async def close(self, device: str) -> None:
        def write() -> None:
            with self._database.writing() as connection:
                stop_waiting(connection, [device])

        await self._database.when_free(write)
        self._forget(device)

    async def join(self, tr: Translator, device: Device, match_id: str) -> None:
        """Of two who choose the same table, the second is told that it is taken."""

        def sit_down() -> None:
            if table := next((table for table in self.open_to(device) if table.match == match_id), None):
                record = new_record(Origin.LAN, (table.name, device.name), table.rules, table.goal, None, table.aids)
                self.start(tr, replace(record, id=table.match), [table.opener, device.id])
                self._on_joined(table.opener, device.name)
            elif seat_of(self._database, match_id, device.id) is None:
                raise Taken(tr("That table is taken, or has been closed."))

        await self._database.when_free(sit_down)

    def start(self, tr: Translator, record: Record, devices: Sequence[str]) -> None:
        """Begin a match, whose players then wait no longer."""
        self._tables.start(tr, record, devices)
        self._forget(*devices)

    def _forget(self, *devices: str) -> None:
        for device in devices:
            if self._by_opener and self._by_opener.pop(device, None):
                self._here.discard(device)
                self._tables.changed()
