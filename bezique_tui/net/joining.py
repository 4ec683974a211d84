"""The two ways to a guest's seat: a table that has just answered, and a seat that was saved."""

import asyncio
from collections.abc import Sequence

from bezique_rules.record import Record

from ..errors import UserError
from ..i18n.current import _
from ..store.database import Database
from ..store.locks import SeatOpen
from ..store.saved_seat import SavedSeat
from .addresses import Address
from .dial import JoinError, Problem
from .guest import GuestSeat
from .protocol import Greeting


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


async def first_table(wait: float) -> Sequence[Address]:
    """The addresses of the first table that is found on the network."""
    from .discovery import Found, browse

    found: asyncio.Queue[list[Found]] = asyncio.Queue()
    browsing = asyncio.create_task(browse(found.put_nowait))
    try:
        async with asyncio.timeout(wait):
            while not (tables := await found.get()):
                pass
    except TimeoutError:
        raise UserError(_("Nobody there: no table was found on the network. Give its address.")) from None
    finally:
        browsing.cancel()
        await asyncio.wait([browsing])
    return tables[0].addresses


def rejoin(database: Database, record: Record, saved: SavedSeat) -> GuestSeat:
    seat = GuestSeat(database, record.players[1], Address.parse(saved.address or ""), saved.host or "", record.id)
    seat.seek()
    return seat
