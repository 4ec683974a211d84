"""A house's port: opening it, and sorting terminals from browsers."""

from __future__ import annotations

import asyncio
import errno
import re
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, cast

from websockets.asyncio.server import Server as WebSocketServer
from websockets.asyncio.server import ServerConnection, serve

from ...errors import UserError
from ...event_loop import report_crash
from ...i18n.causes import cause
from ...i18n.current import _
from ...i18n.text import clean
from ...store.matches.saved_seat import ListenOptions
from . import timing
from .addresses import DEFAULT_PORT, forwarded_from
from .channel import BoundedConnection, Channel, websocket_options
from .strangers import Connection, Strangers

PORTS_TRIED = 20
_BUSY = (errno.EADDRINUSE, 10048, 10013)  # the last two are what Windows says
_UPGRADE = re.compile(rb"\A[^\r]* HTTP/1\.1(?=\r).*\r\nupgrade:[ \t]*websocket", re.IGNORECASE | re.DOTALL)
"""One that a proxy has made into HTTP/1.0 goes to the page's server, whose answer names the cause."""


def bound_socket(place: ListenOptions) -> socket.socket:
    """Listen on the place's port or, unless that very port was asked for, on the next that is free."""
    first = DEFAULT_PORT if place.port is None else place.port
    for port in range(first, min(65536, first + (1 if place.insist else PORTS_TRIED))):
        try:
            return _listen(place.bind, port)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) not in _BUSY:
                where = f"{clean(place.bind or '*', 60)}:{port}"
                raise UserError(
                    _("A table cannot be opened on {address}: {cause}", address=where, cause=cause(error))
                ) from None
    raise UserError(_("Port {port} is already in use. Choose another with --port.", port=first))


def _listen(bind: str | None, port: int) -> socket.socket:
    if bind in (None, "::") and socket.has_dualstack_ipv6():
        return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
    found = socket.getaddrinfo(bind or "0.0.0.0", port, type=socket.SOCK_STREAM)
    family, *_rest, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    return socket.create_server(address, family=family)


class _WebSocket(BoundedConnection, ServerConnection):
    at_port: Connection


class TerminalChannel(Channel):
    """The house's end of a terminal's connection. Until it is admitted, it has only a few seconds."""

    def __init__(self, socket: _WebSocket) -> None:
        super().__init__(socket)
        self.is_admitted, self._at_port = False, socket.at_port
        forwarded = socket.request.headers.get_all("X-Forwarded-For") if socket.request else []
        self.address = forwarded_from(str(socket.remote_address[0]) if socket.remote_address else "?", forwarded)
        self._at_port.expect_request()

    def admit(self) -> None:
        self.is_admitted = True
        self._at_port.lift_deadline()
        self._at_port.admit()


class Server:
    """Serves a listening socket: a WebSocket goes to `attend`, and every other request to `http`."""

    def __init__(
        self,
        listening: socket.socket,
        attend: Callable[[TerminalChannel], Awaitable[None]],
        http: Callable[[Connection], asyncio.Protocol],
    ) -> None:
        self._socket, self._attend, self._http = listening, attend, http
        self._server: WebSocketServer | None = None
        self._strangers = Strangers()
        self._terminals: dict[TerminalChannel, asyncio.Task[None]] = {}
        """Each with the task that attends it."""
        self._is_closing = False

    async def open(self) -> None:
        def new_connection(*arguments: Any, **options: Any) -> Connection:
            def protocol_for(connection: Connection, head: bytes) -> asyncio.Protocol:
                if not _UPGRADE.search(head):
                    return self._http(connection)
                websocket = _WebSocket(*arguments, **options)
                websocket.at_port = connection
                return websocket

            return Connection(self._strangers, protocol_for)

        self._server = await serve(
            self._meet,
            sock=self._socket,
            origins=[None],  # no web page may open one
            create_connection=cast(Any, new_connection),
            server_header=None,
            backlog=256,
            **websocket_options(),
        )

    async def _meet(self, websocket: ServerConnection) -> None:
        channel = TerminalChannel(cast(_WebSocket, websocket))
        self._terminals[channel] = cast(asyncio.Task[None], asyncio.current_task())
        try:
            if not self._is_closing:
                await self._attend(channel)
        except Exception as error:
            if channel.is_admitted:  # a stranger is only sent away, and can never end the game
                report_crash(error)
        finally:
            del self._terminals[channel]
            await channel.close()

    async def hang_up(self) -> None:
        """On every terminal, after what has been sent to it so far."""
        self._is_closing = True
        await asyncio.gather(*(channel.close() for channel in self._terminals))
        for attending in self._terminals.values():  # what is left of a flood is not read
            attending.cancel()

    async def close(self) -> None:
        self._strangers.send_away()
        if self._server:
            self._server.close()
            with suppress(TimeoutError):  # no peer may keep the player from leaving
                await asyncio.wait_for(self._server.wait_closed(), timing.seconds(2))
        self._socket.close()
