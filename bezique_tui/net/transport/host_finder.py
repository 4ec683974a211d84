"""Where a guest should dial for its host: the known address, and after a while also wherever the host is announced."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from . import timing
from .addresses import Address

if TYPE_CHECKING:
    from .discovery import Announced

PATIENCE = 2
MAX_PLACES = 8


class HostFinder:
    def __init__(self, host: str) -> None:
        self._host = host
        self._tables: dict[str, Announced] = {}
        self._watching: asyncio.Task[None] | None = None

    def places(self, known: Address) -> list[Address]:
        # A house that was on this machine, or behind a proxy, is not searched for on the network.
        if self._watching is None and not (known.on_this_machine or known.secure):
            self._watching = asyncio.create_task(self._watch())
        ours = [table for table in self._tables.values() if table.announcement.house == self._host]
        found = [address for table in ours for address in table.addresses]
        return list(dict.fromkeys([known, *found]))[:MAX_PLACES]

    async def _watch(self) -> None:
        await asyncio.sleep(timing.seconds(PATIENCE))
        from .discovery import browse

        await browse(lambda tables: setattr(self, "_tables", tables))

    def rest(self) -> None:
        if self._watching:
            self._watching.cancel()
        self._watching, self._tables = None, {}

    async def __aenter__(self) -> HostFinder:
        return self

    async def __aexit__(self, *_error: object) -> None:
        if watching := self._watching:
            self.rest()
            await asyncio.wait([watching])
