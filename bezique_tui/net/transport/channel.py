"""One connection, as both ends keep it: watched for silence, and bounded in what it may cost."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

from ...event_loop import in_background
from ..protocol.codec import MAX_BYTES
from . import timing
from .throttle import Throttle

MAX_BACKLOG = 1_000_000
"""Bytes waiting for a peer that does not read."""
MAX_QUEUED = 2000
"""Frames, likewise."""

# A stranger's garbage is not the player's business, and must not be printed over the game.
_SILENT = logging.Logger("bezique.net", logging.CRITICAL + 1)


def websocket_options() -> dict[str, Any]:
    """For `serve` and `connect` alike. A silent link is given up within 1 + 3 + 0.5 seconds."""
    return {
        "compression": None,
        "max_size": MAX_BYTES + 2048,  # with its padding and seal,
        "max_queue": 8,
        "open_timeout": timing.seconds(timing.HANDSHAKE),
        "ping_interval": timing.seconds(1),
        "ping_timeout": timing.seconds(3),
        "close_timeout": timing.seconds(0.5),
        "logger": _SILENT,
    }


class BoundedConnection(Connection):
    """Hangs up on a peer that pings without reading the pongs."""

    def data_received(self, data: bytes) -> None:
        if self.transport.get_write_buffer_size() > MAX_BACKLOG:
            self.transport.abort()
        else:
            super().data_received(data)


class Channel:
    """Frames in order, sent without waiting."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._sender = in_background(self._send_all())
        self._closing: asyncio.Task[None] | None = None
        self._throttle = Throttle()

    def send(self, frame: bytes) -> None:
        self._outbox.put_nowait(frame)
        if self._outbox.qsize() > MAX_QUEUED:
            self.cut()

    async def receive(self) -> bytes | str:
        """May raise `ConnectionClosed`."""
        await asyncio.sleep(0)  # a flood that is already buffered must not starve the screen
        return await self._connection.recv()

    async def throttle(self) -> None:
        """After a message that did not move the game on."""
        await self._throttle.spend()

    def close_soon(self) -> asyncio.Task[None]:
        """Send what is waiting, as far as the peer takes it promptly, and hang up."""
        if self._closing is None:
            self._outbox.put_nowait(None)
            self._closing = asyncio.create_task(self._close())
        return self._closing

    async def close(self) -> None:
        await asyncio.wait([self.close_soon()])

    def cut(self) -> None:
        self._sender.cancel()
        self._connection.transport.abort()

    async def _send_all(self) -> None:
        with suppress(ConnectionClosed):
            while (frame := await self._outbox.get()) is not None:
                await self._connection.send(frame)

    async def _close(self) -> None:
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(timing.seconds(1)):
                    await asyncio.wait([self._sender])
                    await self._connection.close()
        finally:
            self.cut()
