"""Something between a guest and its house on the loopback, which sees every frame and may do as it likes with it."""

import asyncio
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from bezique_tui.net.transport.addresses import Address


@dataclass
class Relay:
    address: Address | None = None
    connections: list = field(default_factory=list)
    """For each, its frames in order, as (whether to the guest, the bytes)."""

    def meddle(self, to_guest, frame):
        """What is sent in that frame's place, and which way."""
        return [(to_guest, frame)]


@asynccontextmanager
async def listening(handler):
    async def until_closed(connection):
        with suppress(ConnectionClosed):
            await handler(connection)

    async with serve(until_closed, "127.0.0.1", 0, close_timeout=0.1) as server:
        yield Address(*server.sockets[0].getsockname())


@asynccontextmanager
async def relayed(address):
    async def carry(guest):
        relay.connections.append(frames := [])
        async with connect(f"ws://{address}", proxy=None, close_timeout=0.1) as house:

            async def pump(source, to_guest):
                with suppress(ConnectionClosed):
                    async for frame in source:
                        frames.append((to_guest, frame))
                        for way, sent in relay.meddle(to_guest, frame):
                            await (guest if way else house).send(sent)
                await (guest if to_guest else house).close()

            await asyncio.gather(pump(house, True), pump(guest, False))

    relay = Relay()
    async with listening(carry) as relay.address:
        yield relay
