"""`bezique serve`: the house on its lasting port, with a code that opens everything."""

from __future__ import annotations

import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from ..net.protocol.codes import LASTING_LENGTH, MOVING, new_code
from ..net.transport import addresses
from ..net.transport.addresses import Address, link_to
from ..net.transport.server import bound_socket
from ..store.database.connection import Database
from ..store.house.devices import moving_key
from ..store.house.listening import keep_served, last_served, serving_lock
from ..store.matches.saved_seat import ListenOptions
from ..table.pool import Pool
from .listener import Listener

FIRST_PORT = 24100
"""Clear of the twenty that `host` tries."""
LOOK_AGAIN = 15
"""Seconds between looks at the computer's address."""


@dataclass(frozen=True, slots=True)
class Asked:
    """A port or a code is remembered for the next time, and the rest is not."""

    port: int | None = None
    bind: str | None = None
    code: str | None = None
    new_code: bool = False
    announce: bool = True
    url: str | None = None


@asynccontextmanager
async def serving(database: Database, asked: Asked) -> AsyncIterator[Listener]:
    """`AlreadyServed` if another program serves this folder."""
    async with AsyncExitStack() as stack:
        stack.enter_context(serving_lock(database.home))
        place = _place(asked, last_served(database))
        listener = Listener(database, stack.enter_context(bound_socket(place)), place, Pool())
        await database.when_free(lambda: keep_served(database, listener.place))
        await listener.open(LOOK_AGAIN)
        stack.push_async_callback(listener.close)
        listener.pages  # noqa: B018  (loaded now, so that the first page holds nobody up)
        yield listener


def served_link(place: ListenOptions, secret: str) -> str:
    """To a house that this program or another serves there."""
    return link_to(place.url or Address(addresses.own_addresses(place.bind)[0], place.port or 0), secret)


async def moving_link(database: Database, place: ListenOptions, device: str) -> str:
    """Gives that device's player and seats to the one that opens it."""
    return served_link(place, MOVING + await database.when_free(lambda: moving_key(database, device, time.time())))


def _place(asked: Asked, last: ListenOptions | None) -> ListenOptions:
    """Only the first time will any port do: later another would lose every bookmark, and every browser's token."""
    code = asked.code or (last.code if last and not asked.new_code else new_code(LASTING_LENGTH))
    port = last.port if last and asked.port is None else asked.port
    return ListenOptions(
        code, FIRST_PORT if port is None else port, port is not None, asked.bind, asked.announce, asked.url
    )
