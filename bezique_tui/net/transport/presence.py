"""Where a house can be reached, and its announcement there. Both follow the network as it comes, goes and changes."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable

from ...store.matches.saved_seat import ListenOptions
from . import addresses, timing
from .addresses import Address
from .announcement import Announcement


class Presence:
    def __init__(self, place: ListenOptions, announcement: Callable[[], Announcement]) -> None:
        self._place, self._port, self._announcement = place, place.port or 0, announcement
        self._hosts = addresses.own_addresses(place.bind)
        self._following: list[asyncio.Task[None]] = []

    @property
    def addresses(self) -> list[Address]:
        return [Address(host, self._port) for host in self._hosts]

    def start(self, look_again: float) -> None:
        self._following = [asyncio.create_task(self._follow(look_again))]

    def stop(self) -> Awaitable[object]:
        """Begins at once to withdraw the announcement. Await the result to see it done."""
        following, self._following = self._following, []
        for task in following:
            task.cancel()
        return asyncio.gather(*following, return_exceptions=True)

    async def _follow(self, look_again: float) -> None:
        while True:
            hosts, announced = self._hosts, self._announcement()
            announcing = asyncio.create_task(self._announce(announced, hosts))
            try:
                while (self._hosts, self._announcement()) == (hosts, announced):
                    await asyncio.sleep(timing.seconds(look_again))
                    self._hosts = await asyncio.to_thread(addresses.own_addresses, self._place.bind)
            finally:
                announcing.cancel()
                await asyncio.wait([announcing])

    async def _announce(self, announcement: Announcement, hosts: list[str]) -> None:
        if self._place.announce and not Address(hosts[0]).on_this_machine:
            from .discovery import announce

            await announce(announcement, hosts, self._port)
