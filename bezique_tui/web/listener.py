"""A house's port: it hands terminals and browsers to the house, and announces it on the network."""

from __future__ import annotations

import asyncio
import socket
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from websockets.exceptions import ConnectionClosed

from ..house.entrance import Entrance
from ..house.house import House, HouseThinker
from ..house.terminal.entering import Terminals
from ..net.protocol.messages import Broken
from ..net.protocol.to_messages import terms_of
from ..net.transport import timing
from ..net.transport.addresses import Address, join_command, link_to
from ..net.transport.announcement import Announcement
from ..net.transport.presence import Presence
from ..net.transport.server import Server, TerminalChannel
from ..store.database.connection import Database
from ..store.matches.saved_seat import ListenOptions

if TYPE_CHECKING:
    from .link.server import LinkServer


class Listener:
    """Give `house` its one table, if it is a host's, and then call `open`."""

    def __init__(
        self, database: Database, listening: socket.socket, place: ListenOptions, thinker: HouseThinker | None
    ) -> None:
        self.place = replace(place, port=listening.getsockname()[1])
        self.house = House(database, self.link, thinker)
        self.house.code = place.code
        self._server = Server(listening, self._attend_terminal, lambda connection: self.pages.protocol_for(connection))
        self._presence = Presence(self.place, self.announcement)

    async def open(self, look_again: float) -> None:
        """`look_again` is the seconds between looks for a new network."""
        self.entrance = Entrance(self.house, timing.now)
        self._terminals = Terminals(self.entrance)
        await self._server.open()
        self._presence.start(look_again)

    @cached_property
    def pages(self) -> LinkServer:
        """It is slow to load, and a table between two terminals does without."""
        from ..house.page.entering import attend_page
        from .link.server import LinkServer

        return LinkServer(partial(attend_page, self.entrance), self._terminals.house_id)

    @property
    def addresses(self) -> list[Address]:
        """Where this computer can be reached now, the likeliest first."""
        return self._presence.addresses

    @property
    def invitation(self) -> str:
        """The command that a terminal comes in by."""
        return join_command(self.place.url or self.addresses[0], self.place.code)

    def link(self, secret: str) -> str:
        return link_to(self.place.url or self.addresses[0], secret)

    async def close(self) -> None:
        withdrawing = self._presence.stop()
        await asyncio.gather(self._server.hang_up(), *([self.pages.close()] if "pages" in vars(self) else []))
        await self._server.close()
        await self.house.close()
        await withdrawing

    def announcement(self) -> Announcement:
        if not (hosted := self.house.hosted):
            return Announcement(self._terminals.house_id)
        record = hosted.table.record
        return Announcement(self._terminals.house_id, record.players[0], terms_of(record), hosted.is_taken)

    async def _attend_terminal(self, channel: TerminalChannel) -> None:
        with suppress(ConnectionClosed, Broken):
            await self._terminals.attend(channel)
