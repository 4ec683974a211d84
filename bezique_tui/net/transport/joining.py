"""The ways to a guest's seat that ask the player nothing: by a name that is given, and back to a saved seat."""

import asyncio

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.records.record import Record

from ...errors import UserError
from ...i18n.current import _
from ...store.database.connection import Database
from ...store.matches.locks import SeatOpen
from ...store.matches.saved_seat import SavedSeat
from ...store.matches.seats import has_match_at
from ..protocol.messages import Offer, Terms
from ..protocol.to_messages import terms_of
from . import timing
from .addresses import Address
from .client import RETRY, JoinError, Problem, peek
from .guest_seat import GuestSeat
from .storage import GuestDatabase

LOOK_FURTHER = 3
"""Seconds for a table with a seat to answer, once a full one has."""
PEEK_TRIES, SITTING_TRIES = 3, 20


async def join(
    database: Database, name: str, address: Address, code: str | None, rules: Rules, goal: Goal
) -> GuestSeat:
    """As the player of that name: at a host's table, or else at the one that has waited longest, or else at its own."""
    seat = GuestSeat(database, name, address, await _house_at(address))
    try:
        await seat.enter(code, answer="same")
        await _sit_anywhere(seat, GuestDatabase(database), Terms.of(rules, goal, aids=False))
    except BaseException:
        await seat.leave()
        raise
    return seat


async def _house_at(address: Address) -> str:
    for _try in range(PEEK_TRIES - 1):
        try:
            return await peek(address)
        except JoinError as error:
            if error.problem is not Problem.CUT:
                raise
    return await peek(address)


async def _sit_anywhere(seat: GuestSeat, storage: GuestDatabase, terms: Terms) -> None:
    def is_to_be_taken(offer: Offer) -> bool:
        """A match of its own is for `resume`, unless it has no copy: the seat was moved here, or taken up unseen."""
        return offer.state != "yours" or storage.load(offer.match, offer.seat)[1] is None

    for tries_left in reversed(range(SITTING_TRIES)):
        served, offers = seat.tables.served, seat.tables.tables
        try:
            if offer := next((offer for offer in offers if not served or is_to_be_taken(offer)), None):
                await seat.sit(offer)
            elif served:
                await seat.open_table(terms, unless_others_wait=True)
            else:
                raise JoinError(Problem.TABLE_FULL, seat.address)
            return
        except JoinError as error:
            if not (served and tries_left and error.problem is Problem.TABLE_FULL):  # another has come first
                raise
            await asyncio.sleep(timing.seconds(RETRY / 10))


async def first_table(database: Database, wait: float) -> Address:
    """The first table on the network that may have a seat; if none of those that answer has, one of them."""
    from .table_list import ListedTable, watch_tables

    found: asyncio.Queue[list[ListedTable]] = asyncio.Queue()
    watching = asyncio.create_task(watch_tables(found.put_nowait))
    other = None
    try:
        async with asyncio.timeout(wait) as limit:
            while True:
                for table in await found.get():
                    announced = table.announcement
                    if not table.is_other_version and (not announced.taken or has_match_at(database, announced.house)):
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


def rejoin(database: Database, record: Record, saved: SavedSeat, code: str | None = None) -> GuestSeat:
    """`SeatOpen` if another program has that seat."""
    name, address = record.players[saved.number], Address.parse(saved.address or "")
    seat = GuestSeat(database, name, address, saved.host or "", saved.token)
    seat.number, seat.other = saved.number, record.players[1 - saved.number]
    if not seat.machine.sit(record.id, saved.number, terms_of(record)):
        raise SeatOpen
    seat.seek(code)
    return seat
