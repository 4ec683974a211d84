"""Opens the house on its lasting port and code, and gives each page that is let in a tab."""

from __future__ import annotations

import socket
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass

from ..house import limits
from ..house.entering import Doorkeeper
from ..house.house import House
from ..house.navigation import Navigation
from ..i18n.reader import reader
from ..net.protocol.codes import LASTING_LENGTH, new_code
from ..net.transport.server import bound_socket
from ..store.database.connection import Database
from ..store.house.door import Door, keep_door, saved_door, serving_lock
from ..store.matches.saved_seat import ListenOptions
from ..table.thinking import thinker
from .files import Page
from .link.server import Limits, LinkServer
from .link.visit import Visit

FIRST_PORT = 24100
"""Clear of the twenty that `host` tries."""


@dataclass(frozen=True, slots=True)
class Asked:
    """What is to differ from last time."""

    port: int | None = None
    bind: str | None = None
    code: str | None = None
    new_code: bool = False


@asynccontextmanager
async def serving(database: Database, asked: Asked) -> AsyncIterator[House]:
    """`AlreadyServed` if another program serves this folder."""
    with ExitStack() as stack:
        stack.enter_context(serving_lock(database.home))
        saved = saved_door(database)
        listening = stack.enter_context(_listen(asked, saved))
        code = asked.code or (saved.code if saved and not asked.new_code else new_code(LASTING_LENGTH))
        door = Door(code, listening.getsockname()[1], asked.bind)
        await database.when_free(lambda: keep_door(database, door))
        house = House(database, door)
        stack.callback(house.pool.stop)
        stack.callback(house.pads.close)
        doorkeeper = Doorkeeper(house)

        async def serve(visit: Visit) -> None:
            await _attend(house, doorkeeper, visit)

        server = LinkServer(
            serve, Page(entry="frame/main.js"), Limits(limits.MAX_STRANGERS, limits.MAX_TABS, limits.KEEP_TAB)
        )
        await server.listen(listening)
        try:
            yield house
        finally:
            await server.close()
            await house.tables.close()


def _listen(asked: Asked, saved: Door | None) -> socket.socket:
    """Only the first time will any port do: later another would lose every bookmark, and every browser's token."""
    if asked.port is None and saved is None:
        return bound_socket(ListenOptions(port=FIRST_PORT, bind=asked.bind))
    port = saved.port if saved and asked.port is None else asked.port
    return bound_socket(ListenOptions(port=port, insist=True, bind=asked.bind))


async def _attend(house: House, doorkeeper: Doorkeeper, visit: Visit) -> None:
    tab = await doorkeeper.let_in(visit)
    reader.set(lambda: tab.tr)
    thinker.set(house.pool)
    visit.on_presence = lambda _present: house.changed()
    house.come(tab)
    try:
        await Navigation(tab).run()
    finally:
        house.go(tab)
