"""The host's port: opening it, and sorting terminals from browsers."""

from __future__ import annotations

import asyncio
import errno
import re
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any, cast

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
from .strangers import Gate, Strangers

PORTS_TRIED = 20
_BUSY = (errno.EADDRINUSE, 10048, 10013)  # the last two are what Windows says
_UPGRADE = re.compile(rb"\r\nupgrade:[ \t]*websocket", re.IGNORECASE)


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


class _Terminal(BoundedConnection, ServerConnection):
    gate: Gate


class TableServer:
    """Serves a listening socket: a WebSocket is a terminal's, and every other request is for `http`."""

    def __init__(self, listening: socket.socket, http: Callable[[Gate], asyncio.Protocol] | None) -> None:
        self.port: int = listening.getsockname()[1]
        self._socket, self._http = listening, http
        self._server: Server | None = None
        self._strangers = Strangers()

    async def open(self, meet: Callable[[ServerConnection], Awaitable[None]], max_bytes: int) -> None:
        def new_gate(*arguments: Any, **options: Any) -> Gate:
            def protocol_for(gate: Gate, head: bytes) -> asyncio.Protocol:
                if self._http and not _UPGRADE.search(head):
                    return self._http(gate)
                gate.lift_deadline()  # the handshake and the hello have their own
                terminal = _Terminal(*arguments, **options)
                terminal.gate = gate
                return terminal

            return Gate(self._strangers, protocol_for)

        self._server = await serve(
            meet,
            sock=self._socket,
            process_request=self._answer,
            create_connection=cast(Any, new_gate),
            server_header=None,
            backlog=256,
            **websocket_options(max_bytes),
        )

    def admit(self, connection: ServerConnection) -> None:
        cast(_Terminal, connection).gate.admit()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """`None` lets the WebSocket open."""
        if "Upgrade" not in request.headers:
            return connection.respond(HTTPStatus.OK, how_to_join(*connection.local_address[:2]))
        if "Origin" in request.headers:
            return connection.respond(HTTPStatus.FORBIDDEN, "A web page cannot open a WebSocket here.\n")
        return None

    async def close(self) -> None:
        self._strangers.send_away()
        if self._server:
            self._server.close()
            with suppress(TimeoutError):  # no peer may keep the player from leaving
                await asyncio.wait_for(self._server.wait_closed(), timing.seconds(2))
        self._socket.close()


def how_to_join(host: str, port: int) -> str:
    """The answer to a plain request that is not for the page."""
    address = Address(host.removeprefix("::ffff:"), port)
    line = _("This is a Bezique table. To sit down, type in a terminal: bezique join {address}", address=address)
    return line + "\n"
