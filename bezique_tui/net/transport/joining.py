"""The two ways to a guest's seat: a table that has just answered, and a seat that was saved."""

import asyncio

from bezique_rules.records.record import Record

from ...errors import UserError
from ...i18n.current import _
from ...store.database.connection import Database
from ...store.matches.locks import SeatOpen
from ...store.matches.saved_seat import SavedSeat
from ..protocol.messages import Greeting
from . import timing
from .addresses import Address
from .client import JoinError, Problem
from .guest_seat import GuestSeat
from .storage import GuestDatabase

LOOK_FURTHER = 3
"""Seconds for a table with a seat to answer, once a full one has."""


async def join(database: Database, name: str, address: Address, greeting: Greeting, code: str | None) -> GuestSeat:
    try:
        seat = GuestSeat(database, name, address, greeting.host, greeting.match)
    except SeatOpen:
        raise JoinError(Problem.TABLE_FULL, address) from None
    try:
        await seat.sit(code)
    except BaseException:
        await seat.leave()
        raise
    return seat


def has_seat_at(database: Database, greeting: Greeting) -> bool:
    """Whether that table is free, or its guest's seat is saved here."""
    return not greeting.taken or GuestDatabase(database).load(greeting.match)[1] is not None


def check_room(database: Database, address: Address, greeting: Greeting) -> None:
    """`JoinError` if the table is full, and not by anyone from this machine."""
    if greeting.taken and not GuestDatabase(database).tokens(greeting.host):
        raise JoinError(Problem.TABLE_FULL, address)


async def first_table(database: Database, wait: float) -> Address:
    """The first table on the network that has a seat; if none of those that answer has, one of them."""
    from .table_list import ListedTable, watch_tables

    found: asyncio.Queue[list[ListedTable]] = asyncio.Queue()
    watching = asyncio.create_task(watch_tables(found.put_nowait))
    other = None
    try:
        async with asyncio.timeout(wait) as limit:
            while True:
                for table in await found.get():
                    if table.greeting and has_seat_at(database, table.greeting):
                        return table.address
                    if other is None:
                        limit.reschedule(asyncio.get_running_loop().time() + timing.seconds(LOOK_FURTHER))
                    other = table.address
    except TimeoutError:
        if other:
            return other
        raise UserError(_("Nobody there: no table was found on the network. Give its address.")) from None
    finally:
        watching.cancel()
        await asyncio.wait([watching])


def rejoin(database: Database, record: Record, saved: SavedSeat) -> GuestSeat:
    seat = GuestSeat(database, record.players[1], Address.parse(saved.address or ""), saved.host or "", record.id)
    seat.seek()
    return seat
