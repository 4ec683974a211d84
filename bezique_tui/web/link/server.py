"""The HTTP server: the page's files and the link's one address, behind the limits on strangers."""

from __future__ import annotations

import asyncio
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
from ...net.transport.addresses import forwarded_from
from ...net.transport.strangers import Connection
from ..files import Page
from .channel import Caller, Poll
from .channels import Attend, Channels

COOKIE_SECONDS = 400 * 86_400
"""The longest that a browser keeps one. Each visit renews it."""
_polls = msgspec.json.Decoder(Poll)


class LinkServer:
    """It is handed connections through `protocol_for`, and answers under any path, which a proxy may or may not strip.

    It uses uvicorn's protocol without its `Server`, which takes over the signals and wakes ten times a second.
    """

    def __init__(self, attend: Attend, house_id: str) -> None:
        self._channels = Channels(attend)
        self._cookie = f"bezique-{house_id[:8]}"
        """A cookie goes to every port of an address, and so each house has a name of its own."""
        self._app = Starlette(
            routes=[
                Route("/{prefix:path}link", self._answer_poll, methods=["POST"]),
                Route("/{path:path}", Page().respond, middleware=[Middleware(GZipMiddleware, compresslevel=6)]),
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

    def protocol_for(self, connection: Connection) -> asyncio.Protocol:
        return H11Protocol(self._config, self._state, {"connection": connection})

    async def close(self) -> None:
        await self._channels.close()
        if self._state.tasks:  # the last answers
            await asyncio.wait(self._state.tasks, timeout=timing.seconds(0.2))
        for connection in list(self._state.connections):
            connection.transport.abort()
        await asyncio.sleep(0)

    async def _handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection: Connection = scope["state"]["connection"]
        if scope["http_version"] == "1.1" and (b"upgrade", b"websocket") in scope["headers"]:
            # A proxy has sent a terminal down a connection that it kept from a page. It now tries a new one.
            connection.transport.abort()
            return
        try:
            await self._app(scope, receive, send)
        finally:
            connection.expect_request()

    async def _answer_poll(self, request: Request) -> Response:
        # Another site's page must ask before it may send a header of ours, and is never allowed to.
        if request.headers.get("Bezique") != "page":
            told = "The header 'Bezique: page' is missing. Load the page again; a proxy must pass it on.\n"
            return PlainTextResponse(told, HTTPStatus.FORBIDDEN)
        try:
            poll = _polls.decode(await request.body())  # the connection has bounded its size
        except (msgspec.DecodeError, UnicodeError, RecursionError, ClientDisconnect):
            return PlainTextResponse("That is not what the page sends.\n", HTTPStatus.BAD_REQUEST)
        caller = self._caller(request)
        if not (channel := self._channels.find(poll, caller)) or channel.secure != caller.secure:
            return Response(status_code=HTTPStatus.NO_CONTENT)
        connection: Connection = request.state.connection
        connection.lift_deadline()
        if channel.is_admitted:
            connection.admit()
        answer = await self._channels.answer(channel, poll)
        connection.expect_request()
        response = Response(msgspec.json.encode(answer), media_type="application/json")
        if channel.is_admitted and channel.token and (channel.token != caller.cookie or poll.answer <= 1):
            # Safari deletes what a script has stored, but not this. With no path, it is for the page's own folder.
            name, secure = self._cookie_name(caller.secure), caller.secure
            response.set_cookie(name, channel.token, COOKIE_SECONDS, path=None, secure=secure, httponly=True)
        return response

    def _caller(self, request: Request) -> Caller:
        """The browser says itself whether it came by HTTPS, which a proxy need not."""
        secure = request.headers.get("Origin", "").lower().startswith("https://")
        address = forwarded_from(
            request.client.host if request.client else "?", request.headers.getlist("X-Forwarded-For")
        )
        return Caller(address, secure, request.cookies.get(self._cookie_name(secure)))

    def _cookie_name(self, secure: bool) -> str:
        return f"__Secure-{self._cookie}" if secure else self._cookie
