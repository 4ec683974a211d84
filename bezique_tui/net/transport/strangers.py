"""The limits in front of a port: how many strangers' connections it keeps, how long, and what they may send."""

from __future__ import annotations

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from . import timing

MAX_STRANGERS = 128
MAX_STRANGER_BYTES = 32_000


class Strangers:
    """When too many wait, the one that has waited longest is sent away."""

    def __init__(self) -> None:
        self._waiting: dict[Connection, None] = {}

    def __contains__(self, connection: Connection) -> bool:
        return connection in self._waiting

    def add(self, connection: Connection) -> None:
        self.remove(connection)
        self._waiting[connection] = None
        if len(self._waiting) > MAX_STRANGERS:
            del self._waiting[oldest := next(iter(self._waiting))]
            oldest.transport.abort()

    def remove(self, connection: Connection) -> None:
        self._waiting.pop(connection, None)

    def send_away(self) -> None:
        for connection in list(self._waiting):
            connection.transport.abort()


class Connection(asyncio.Protocol):
    """One connection to the port. It reads the first head, and passes everything on to the protocol for that."""

    transport: asyncio.Transport

    def __init__(self, strangers: Strangers, protocol_for: Callable[[Connection, bytes], asyncio.Protocol]) -> None:
        self._strangers, self._protocol_for = strangers, protocol_for
        self._inner: asyncio.Protocol | None = None
        self._head, self._received = b"", 0
        self._deadline: asyncio.TimerHandle | None = None

    def expect_request(self) -> None:
        """From now on it is a stranger, with a few seconds to make a request and read the answer."""
        if not self.transport.is_closing():
            self._received = 0
            self.lift_deadline()
            self._deadline = asyncio.get_running_loop().call_later(
                timing.seconds(timing.HANDSHAKE), self.transport.abort
            )
            self._strangers.add(self)

    def lift_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()

    def admit(self) -> None:
        self._strangers.remove(self)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        with suppress(OSError):  # it has already been reset
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.expect_request()

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > MAX_STRANGER_BYTES and self in self._strangers:
            self.transport.abort()
        elif self._inner:
            self._inner.data_received(data)
        else:
            self._head += data
            if b"\r\n\r\n" in self._head:
                self._inner = self._protocol_for(self, self._head)
                self._inner.connection_made(self.transport)
                self._inner.data_received(self._head)

    def eof_received(self) -> bool | None:
        return self._inner.eof_received() if self._inner else None

    def pause_writing(self) -> None:
        if self._inner:
            self._inner.pause_writing()

    def resume_writing(self) -> None:
        if self._inner:
            self._inner.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self.lift_deadline()
        self._strangers.remove(self)
        if self._inner:
            self._inner.connection_lost(exc)
