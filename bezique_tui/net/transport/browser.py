"""Where a page plugs in: a host hands its plain HTTP connections to a `BrowserGuests`, which asks it for the seat."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator
from typing import Protocol

from ...table.table import Table
from ...table.table_seat import TableSeat
from ...table.updates import Link, Notice, Said, Update
from ..protocol import codec
from ..protocol.host import GUEST, HostMachine
from ..protocol.messages import Denial, Hello, Malformed, Refused
from . import timing
from .chat import chat
from .strangers import Gate


class BrowserGuests(Protocol):
    def open(self, door: BrowserDoor) -> None:
        """Called once, before any connection."""

    def protocol_for(self, gate: Gate) -> asyncio.Protocol:
        """What speaks HTTP on a connection that is not a terminal's."""

    async def close(self) -> None:
        """The host leaves."""


class BrowserDoor:
    """A browser's way to the guest's seat, under the same rules as a terminal's."""

    def __init__(
        self, table: Table, machine: HostMachine, peers: Iterator[int], tell_host: Callable[[Notice], None]
    ) -> None:
        self.table, self.machine, self.tell_host = table, machine, tell_host
        self.seat: BrowserSeat | None = None
        self._peers = peers

    def sit(
        self, address: str, name: str, token: str, code: str | None = None, return_key: str | None = None
    ) -> BrowserSeat | Refused:
        """The arguments may be just as the page sent them."""
        try:
            hello = codec.decode(codec.encode(Hello(self.table.record.id, name, code=code or None, token=token)))
        except Malformed:
            return Refused(Denial.MALFORMED)
        assert isinstance(hello, Hello)
        peer = next(self._peers)
        granted = self.machine.seat_browser(peer, address, hello, return_key, timing.now())
        if isinstance(granted, Refused):
            return granted
        self.seat = seat = BrowserSeat(self, peer, granted)
        if self.table.is_shown:
            seat.show(self.table.update(GUEST))
        self.machine.play()
        return seat

    def unseat(self, how: Link) -> None:
        if seat := self.seat:
            self.seat = None
            seat.part(how)


class BrowserSeat(TableSeat):
    """Seat 1, for as long as one tab holds it. Its link is `CLOSED` when another connection has taken it over."""

    def __init__(self, door: BrowserDoor, peer: int, token: str) -> None:
        super().__init__(GUEST, door.table)
        self.token = token
        """The seat's, which the page keeps from now on."""
        self._door, self._peer = door, peer

    def confirm(self, update: Update) -> None:
        """The page has acknowledged this, and needs to be offered no more of it."""
        if update.record.id == self.table.record.id:
            self.table.settle(len(update.record.deals), update.record.over)

    def say(self, text: str) -> None:
        chat(self, text, lambda line: self._door.tell_host(Said(GUEST, line)))

    def set_present(self, present: bool) -> None:
        self._door.machine.browser_present(self._peer, present)

    def part(self, how: Link) -> None:
        self._stop_watching()
        self.linked(how)

    def give_up(self, left: bool = False) -> None:
        """`left`: the player has said so. Else the tab has been silent for long."""
        if self._door.seat is self:
            self._door.unseat(Link.CLOSED)
            self._door.machine.disconnected(self._peer, left)

    async def leave(self) -> None:
        self.give_up(left=True)
