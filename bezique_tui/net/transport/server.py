"""The host's port: opening it, sorting who comes, and keeping those who are not seated from costing much."""

from __future__ import annotations

import asyncio
import errno
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response

from ...errors import UserError
from ...i18n.causes import cause
from ...i18n.current import _
from ...i18n.text import clean
from ...store.matches.saved_seat import ListenOptions
from . import timing
from .addresses import DEFAULT_PORT, Address
from .channel import BoundedConnection, websocket_options

PORTS_TRIED = 20
MAX_STRANGERS = 64
MAX_STRANGER_BYTES = 32_000
_BUSY = (errno.EADDRINUSE, 10048, 10013)  # the last two are what Windows says

Respond = Callable[[Request], Response | None]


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


class TableServer:
    """Serves a listening socket. When too many strangers wait, the one that has waited longest is sent away."""

    def __init__(self, listening: socket.socket, serve_page: Respond | None) -> None:
        """With no page to serve, no browser may connect either."""
        self.port: int = listening.getsockname()[1]
        self._socket, self._serve_page = listening, serve_page
        self._server: Server | None = None
        self._strangers: dict[ServerConnection, None] = {}

    async def open(self, meet: Callable[[ServerConnection], Awaitable[None]], max_bytes: int) -> None:
        strangers = self._strangers

        class Visitor(BoundedConnection, ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                with suppress(OSError):  # it has already been reset
                    transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                strangers[self] = None
                if len(strangers) > MAX_STRANGERS:
                    del strangers[oldest := next(iter(strangers))]
                    oldest.transport.abort()

            def data_received(self, data: bytes) -> None:
                if self in strangers and self.received + len(data) > MAX_STRANGER_BYTES:
                    self.transport.abort()
                else:
                    super().data_received(data)

            def connection_lost(self, exc: Exception | None) -> None:
                strangers.pop(self, None)
                super().connection_lost(exc)

        self._server = await serve(
            meet,
            sock=self._socket,
            process_request=self._answer,
            create_connection=Visitor,
            server_header=None,
            backlog=256,
            **websocket_options(max_bytes),
        )

    def admit(self, connection: ServerConnection) -> None:
        self._strangers.pop(connection, None)

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """`None` lets the WebSocket open."""
        if "Upgrade" in request.headers:
            if "Origin" in request.headers and not (self._serve_page and _from_own_page(request)):
                return connection.respond(HTTPStatus.FORBIDDEN, "Another site's page cannot connect.\n")
            return None
        if self._serve_page and (response := self._serve_page(request)):
            return response
        address = Address(connection.local_address[0].removeprefix("::ffff:"), self.port)
        line = _("This is a Bezique table. To sit down, type in a terminal: bezique join {address}", address=address)
        return connection.respond(HTTPStatus.OK, line + "\n")

    async def close(self) -> None:
        for stranger in list(self._strangers):
            stranger.transport.abort()
        if self._server:
            self._server.close()
            with suppress(TimeoutError):  # no peer may keep the player from leaving
                await asyncio.wait_for(self._server.wait_closed(), timing.seconds(2))
        self._socket.close()


def _from_own_page(request: Request) -> bool:
    origins, hosts = request.headers.get_all("Origin"), request.headers.get_all("Host")
    return len(origins) == len(hosts) == 1 and origins[0].lower() == f"http://{hosts[0].lower()}"
