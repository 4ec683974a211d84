"""The one table of a house that `host` has opened. The host has seat 0, and no device."""

from __future__ import annotations

from contextlib import suppress
from sqlite3 import Connection

from bezique_rules.records.record import Record

from ..errors import UserError
from ..store.house.devices import Device, saved_device, write_device_if_new
from ..store.house.seats import NOBODY, device_seats
from ..store.house.tokens import house_id, write_host_id
from ..store.matches.saved_seat import SavedSeat
from ..store.matches.seats import write_seat
from .tables import HouseTable, Tables

HOST, GUEST = 0, 1


class HostedTable(HouseTable):
    """It plays on while nothing can be saved, so it holds all that the guest is known by, and saves that with it."""

    def __init__(self, tables: Tables, record: Record, saved: SavedSeat) -> None:
        self.house_id = house_id(tables.database, served=False)
        self.newcomer: Device | None = None
        """The guest, if it has taken the seat since the table was opened."""
        self.ends_known: set[str] = set()
        """The matches whose end the guest has confirmed."""
        seats = device_seats(tables.database, record.id) if saved.revision else None
        super().__init__(tables, record, saved, seats.devices if seats else (NOBODY, NOBODY))

    @property
    def is_taken(self) -> bool:
        return self.devices[GUEST] != NOBODY

    @property
    def guest(self) -> Device | None:
        if self.newcomer and self.newcomer.id == self.devices[GUEST]:
            return self.newcomer
        with suppress(UserError):
            return saved_device(self.tables.database, self.devices[GUEST])
        return None

    def give_seat(self, device: Device) -> None:
        self.newcomer, self.devices = device, (NOBODY, device.id)
        self.table.name_guest(device.name)
        self.tables.begun(self.table.record)

    def note_known(self, number: int, match_id: str, deals: int, over: bool) -> None:
        super().note_known(number, match_id, deals, over)
        if over:
            self.ends_known.add(match_id)

    def write_seats(self, connection: Connection, match_id: str, seat: SavedSeat) -> None:
        write_seat(connection, match_id, seat)
        super().write_seats(connection, match_id, seat)
        write_host_id(connection, self.house_id)
        if self.newcomer and self.newcomer.id == self.devices[GUEST]:
            write_device_if_new(connection, self.newcomer)

    def drop_if_idle(self) -> None:
        """It stays for as long as its house."""
