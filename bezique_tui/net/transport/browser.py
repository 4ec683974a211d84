"""Where a page plugs in: a host hands its plain HTTP requests and its browsers' connections to a `BrowserGuests`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from websockets.http11 import Request, Response

from ...table.table import Table
from ...table.table_seat import TableSeat
from ...table.updates import Link, Notice, Said, Update
from ..protocol import codec
from ..protocol.host import GUEST, HostMachine
from ..protocol.messages import Denial, Hello, Malformed, Refused
from .channel import Channel
from .chat import chat


class BrowserGuests(Protocol):
    def respond(self, request: Request) -> Response | None:
        """Answer a plain HTTP request; `None` for the line on how to join from a terminal."""

    async def serve(self, visit: BrowserVisit) -> None:
        """Talk to a page of this table's own. It is cancelled if the visit has not sat down in five seconds."""


class BrowserSeat(TableSeat):
    """Seat 1, for as long as one connection holds it."""

    def __init__(self, table: Table, token: str, tell_host: Callable[[Notice], None], left: Callable[[], None]) -> None:
        super().__init__(GUEST, table)
        self.token = token
        """The seat's, which the page keeps from now on."""
        self._tell_host, self._left = tell_host, left

    def confirm(self, update: Update) -> None:
        """The page has been sent this, and needs to be offered no more of it."""
        if update.record.id == self.table.record.id:
            self.table.settle(len(update.record.deals), update.record.over)

    def say(self, text: str) -> None:
        chat(self, text, lambda line: self._tell_host(Said(GUEST, line)))

    def part(self, how: Link) -> None:
        self._stop_watching()
        if self.link is Link.HERE:
            self.linked(how)

    async def leave(self) -> None:
        self._left()


class BrowserVisit:
    """One WebSocket from the table's own page, under the same limits as a terminal's."""

    def __init__(
        self,
        request: Request,
        channel: Channel,
        machine: HostMachine,
        take_seat: Callable[[Hello, str | None], BrowserSeat | Refused],
    ) -> None:
        self.request, self.greeting = request, machine.greeting()
        self._channel, self._take_seat = channel, take_seat
        self._asked = False

    def send(self, frame: bytes | str) -> None:
        self._channel.send(frame)

    async def receive(self) -> bytes | str:
        """May raise `ConnectionClosed`, which `serve` need not catch."""
        return await self._channel.receive()

    async def throttle(self) -> None:
        """Call after each message that did not move the game on."""
        await self._channel.throttle()

    def sit(
        self, name: str, token: str, code: str | None = None, return_key: str | None = None
    ) -> BrowserSeat | Refused:
        """Once for a connection. The arguments may be just as the page sent them."""
        asked, self._asked = self._asked, True
        try:
            hello = codec.decode(codec.encode(Hello(self.greeting.match, name, code=code or None, token=token)))
        except (Malformed, ValueError, TypeError, OverflowError):
            return Refused(Denial.MALFORMED)
        if asked or not isinstance(hello, Hello) or not isinstance(return_key, str | None):
            return Refused(Denial.MALFORMED)
        return self._take_seat(hello, return_key)
