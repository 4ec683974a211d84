"""The HTTP server: the page's files and the link's one address, behind the limits on strangers."""

from __future__ import annotations

import asyncio
import socket
from http import HTTPStatus

import msgspec
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send
from uvicorn import Config
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.server import ServerState

from ...net.transport import timing
from ...net.transport.strangers import Gate, Strangers
from ..files import Page
from .visit import Poll
from .visits import Limits, Serve, Visits

__all__ = ["Limits", "LinkServer"]

_polls = msgspec.json.Decoder(Poll)


class LinkServer:
    """Either `listen` on a socket of its own, or be handed connections through `protocol_for`.

    It uses uvicorn's protocol without its `Server`, which takes over the signals and wakes ten times a second.
    """

    def __init__(self, serve: Serve, page: Page, limits: Limits | None = None) -> None:
        limits = limits or Limits()
        self._visits, self._strangers = Visits(serve, limits), Strangers(limits.strangers)
        self._listener: asyncio.Server | None = None
        self._app = Starlette(
            routes=[
                Route("/link", self._answer_poll, methods=["POST"]),
                Route("/{path:path}", page.respond, middleware=[Middleware(GZipMiddleware, compresslevel=6)]),
            ]
        )
        self._state = ServerState()
        # A stranger's garbage is not the player's business, and must not be printed over the game.
        self._config = Config(
            self._handle,
            interface="asgi3",
            http="h11",
            ws="none",
            lifespan="off",
            proxy_headers=False,
            access_log=False,
            log_config=None,
            log_level="critical",
        )

    async def listen(self, listening: socket.socket) -> None:
        self._listener = await asyncio.get_running_loop().create_server(
            lambda: Gate(self._strangers, lambda gate, _head: self.protocol_for(gate)), sock=listening, backlog=256
        )

    def protocol_for(self, gate: Gate) -> asyncio.Protocol:
        return H11Protocol(self._config, self._state, {"gate": gate})

    async def close(self) -> None:
        await self._visits.close()
        if self._listener:
            self._listener.close()
        if self._state.tasks:  # the last answers
            await asyncio.wait(self._state.tasks, timeout=timing.seconds(0.2))
        for connection in list(self._state.connections):
            connection.transport.abort()
        self._strangers.send_away()
        await asyncio.sleep(0)

    async def _handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        finally:
            scope["state"]["gate"].expect_request()

    async def _answer_poll(self, request: Request) -> Response:
        if not _from_own_page(request):
            return PlainTextResponse("Another site's page cannot connect.\n", HTTPStatus.FORBIDDEN)
        try:
            poll = _polls.decode(await request.body())  # the gate has bounded its size
        except (msgspec.DecodeError, UnicodeError, RecursionError, ClientDisconnect):
            return PlainTextResponse("That is not what the page sends.\n", HTTPStatus.BAD_REQUEST)
        if not (visit := self._visits.find(poll, request.client.host if request.client else "?")):
            return Response(status_code=HTTPStatus.NO_CONTENT)
        gate: Gate = request.state.gate
        gate.lift_deadline()
        if self._visits.is_admitted(visit):
            gate.admit()
        answer = await self._visits.answer(visit, poll)
        gate.expect_request()
        return Response(msgspec.json.encode(answer), media_type="application/json")


def _from_own_page(request: Request) -> bool:
    origins, hosts = request.headers.getlist("Origin"), request.headers.getlist("Host")
    return len(origins) == len(hosts) == 1 and origins[0].lower().partition("://")[2] == hosts[0].lower()
