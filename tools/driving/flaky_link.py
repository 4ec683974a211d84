"""A proxy on the loopback that cuts, stalls and delays what passes through it, as bad Wi-Fi does."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random

from bezique_tui.net.transport import timing
from bezique_tui.net.transport.addresses import Address

Weather = Callable[[bool, bytes], Awaitable[bool]]
"""Told the direction (true: to the guest) and the bytes; may wait, and says whether to cut instead of passing them."""


async def fair(_to_guest: bool, _data: bytes) -> bool:
    return False


def deaf(*directions: bool) -> Weather:
    """A connection that carries anything that way hangs for good, as when a phone's Wi-Fi has gone."""

    async def weather(to_guest: bool, _data: bytes) -> bool:
        if to_guest in directions:
            await asyncio.Event().wait()
        return False

    return weather


TO_GUEST, TO_HOST = True, False
silent = deaf(TO_GUEST, TO_HOST)


async def dropping(_to_guest: bool, _data: bytes) -> bool:
    return True


def slow(seconds: float) -> Weather:
    async def weather(_to_guest: bool, _data: bytes) -> bool:
        await asyncio.sleep(seconds)
        return False

    return weather


def stormy(rng: Random) -> Weather:
    async def weather(_to_guest: bool, _data: bytes) -> bool:
        luck = rng.random()
        if luck < 0.004:
            await asyncio.sleep(timing.seconds(rng.uniform(1, 8)))  # often long enough to be given up
        elif luck < 0.2:
            await asyncio.sleep(timing.seconds(rng.uniform(0, 0.1)))
        return luck > 0.98

    return weather


class Proxy:
    def __init__(self, port: int, weather: Weather = fair) -> None:
        self.port, self.weather = port, weather
        self.opening = 0.0
        """Seconds that a new connection takes to open."""
        self.connections = 0
        self._pumps: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Proxy:
        self._server = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        self.address = Address("127.0.0.1", self._server.sockets[0].getsockname()[1])
        return self

    async def __aexit__(self, *_error: object) -> None:
        self._server.close()
        self.cut()
        await asyncio.sleep(0.01)

    def cut(self) -> None:
        for pump in self._pumps:
            pump.cancel()

    async def _carry(self, from_guest: asyncio.StreamReader, to_guest: asyncio.StreamWriter) -> None:
        self.connections += 1
        await asyncio.sleep(self.opening)
        try:
            from_host, to_host = await asyncio.open_connection("127.0.0.1", self.port)
        except OSError:
            to_guest.transport.abort()
            return
        pumps = {
            asyncio.create_task(self._pump(from_guest, to_host, False)),
            asyncio.create_task(self._pump(from_host, to_guest, True)),
        }
        self._pumps |= pumps
        with suppress(asyncio.CancelledError):
            await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
        for pump in pumps:
            pump.cancel()
        self._pumps -= pumps
        to_host.close()
        to_guest.close()

    async def _pump(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, to_guest: bool) -> None:
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                if await self.weather(to_guest, data):
                    writer.write(data[: len(data) // 2])  # cut in mid-frame
                    return
                writer.write(data)
