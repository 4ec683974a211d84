"""One connection, as both ends keep it: watched for silence, and bounded in what it may cost."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

from . import protocol as p

SECOND = 1.0
"""Every wait on the network is counted in this, so that tests can shorten them all."""
HANDSHAKE = 5
MAX_BACKLOG = 1_000_000
"""Bytes waiting for a peer that does not read."""
MAX_QUEUED = 2000

# A stranger's garbage is not the player's business, and must not be printed over the game.
_SILENT = logging.Logger("bezique.net", logging.CRITICAL + 1)


def seconds(count: float) -> float:
    return count * SECOND


def options() -> dict[str, Any]:
    """For `serve` and `connect` alike. A silent link is given up within 1 + 3 + 0.5 seconds."""
    return {
        "compression": None,
        "max_size": p.MAX_BYTES,
        "max_queue": 8,
        "open_timeout": seconds(HANDSHAKE),
        "ping_interval": seconds(1),
        "ping_timeout": seconds(3),
        "close_timeout": seconds(0.5),
        "logger": _SILENT,
    }


class Bounded(Connection):
    """Counts what it receives, and hangs up on a peer that pings without reading the pongs."""

    received = 0

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        if self.transport.get_write_buffer_size() > MAX_BACKLOG:
            self.transport.abort()
        else:
            super().data_received(data)


class Line:
    """Messages in order, sent without waiting."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._sender = asyncio.create_task(self._send_all())
        self._allowance = 20.0
        self._spent_at = 0.0

    def send(self, *messages: p.Message) -> None:
        for message in messages:
            self._outbox.put_nowait(p.encode(message))
        if self._outbox.qsize() > MAX_QUEUED:
            self.cut()

    async def receive(self) -> p.Message:
        """May raise `Malformed` or `ConnectionClosed`."""
        await asyncio.sleep(0)  # a flood that is already buffered must not starve the screen
        return p.decode(await self.connection.recv())

    async def pace(self) -> None:
        """After a message that did not move the game on: past a burst of 20, read only 5 such a second."""
        now = asyncio.get_running_loop().time()
        self._allowance = min(20, self._allowance + 5 * (now - self._spent_at) / SECOND) - 1
        self._spent_at = now
        if self._allowance < 0:
            await asyncio.sleep(seconds(-self._allowance / 5))

    async def _send_all(self) -> None:
        with suppress(ConnectionClosed):
            while (data := await self._outbox.get()) is not None:
                await self.connection.send(data)

    async def close(self, code: int = 1000) -> None:
        """Send what is waiting, as far as the peer takes it promptly, and hang up."""
        self._outbox.put_nowait(None)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds(1)):
                    await asyncio.wait([self._sender])
                    await self.connection.close(code)
        finally:
            self.cut()

    def close_soon(self, code: int) -> None:
        self._closing = asyncio.create_task(self.close(code))

    def cut(self) -> None:
        self._sender.cancel()
        self.connection.transport.abort()
