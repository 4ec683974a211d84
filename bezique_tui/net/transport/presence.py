"""Where a table can be reached, and its announcement there. Both follow the network as it comes, goes and changes."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable

from ...store.matches.saved_seat import ListenOptions
from ..protocol.messages import Greeting
from . import addresses
from .addresses import Address


class Presence:
    def __init__(self, greeting: Greeting, place: ListenOptions, port: int) -> None:
        self._greeting, self._place, self._port = greeting, place, port
        self._hosts = addresses.own_addresses(place.bind)
        self._following: list[asyncio.Task[None]] = []

    @property
    def addresses(self) -> list[Address]:
        return [Address(host, self._port) for host in self._hosts]

    def start(self) -> None:
        self._following = [asyncio.create_task(self._follow())]

    def stop(self) -> Awaitable[object]:
        """Begins at once to withdraw the announcement. Await the result to see it done."""
        following, self._following = self._following, []
        for task in following:
            task.cancel()
        return asyncio.gather(*following, return_exceptions=True)

    async def _follow(self) -> None:
        while True:
            announcing = asyncio.create_task(self._announce(self._hosts))
            try:
                self._hosts = await addresses.changed_from(self._hosts, self._place.bind)
            finally:
                announcing.cancel()
                await asyncio.wait([announcing])

    async def _announce(self, hosts: list[str]) -> None:
        if self._place.announce and not Address(hosts[0]).on_this_machine:
            from .discovery import announce

            await announce(self._greeting, hosts, self._port)
