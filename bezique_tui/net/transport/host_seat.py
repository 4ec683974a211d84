"""The host's seat: it owns the table and the port, and runs the host's state machine on what comes there."""

from __future__ import annotations

import asyncio
import itertools
from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin, Record

from ...event_loop import report_crash
from ...store.database.connection import Database
from ...store.matches.saved_seat import ListenOptions, Role, SavedSeat
from ...store.matches.saver import MatchSaver
from ...table.table import Table, new_record
from ...table.table_seat import TableSeat
from ...table.updates import Link, Said
from ..protocol import codec
from ..protocol.codes import new_code
from ..protocol.effects import REPLACED, HangUp, HostEffect, Send
from ..protocol.host import HostMachine, HostState
from ..protocol.messages import Greeting
from . import timing
from .addresses import Address
from .browser import BrowserDoor, BrowserGuests
from .channel import Channel
from .chat import chat
from .presence import Presence
from .server import TableServer, bound_socket
from .storage import HostDatabase

SETTLING = 0.02
"""Seconds between looks at whether the guest has stored the match's end."""


class HostSeat(TableSeat):
    """No update comes until the guest has sat down. Make one with `new_table` or `reopen_table`."""

    def __init__(self, database: Database, record: Record, saved: SavedSeat, browsers: BrowserGuests | None) -> None:
        saver, place = MatchSaver(database), saved.place or ListenOptions()
        super().__init__(0, Table(record, saved, saver))
        self.link = Link.WAITING
        try:
            self._server = TableServer(bound_socket(place), browsers.protocol_for if browsers else None)
        except Exception:
            saver.close()
            raise
        self.place = replace(place, code=place.code or new_code(), port=self._server.port)
        self.table.listen_with(self.place)
        self.machine = HostMachine(self.table, HostDatabase(database), self.place.code, self._carry_out)
        self._presence = Presence(self.greeting, self.place, self._server.port)
        self._browsers = browsers
        self._peers = itertools.count()
        self._channels: dict[int, Channel] = {}
        self._door = BrowserDoor(self.table, self.machine, self._peers, self.notices.put)
        if browsers:
            browsers.open(self._door)

    async def listen(self) -> HostSeat:
        await self._server.open(self._meet, codec.MAX_BYTES[self.greeting.protocol])
        self._presence.start()
        return self

    @property
    def addresses(self) -> list[Address]:
        """Where a guest can reach this table now, the likeliest first."""
        return self._presence.addresses

    @property
    def has_network(self) -> bool:
        """False while only this machine can reach the table, unless that is what was asked for."""
        return self.addresses[0].host == self.place.bind or not self.addresses[0].on_this_machine

    @property
    def greeting(self) -> Greeting:
        return self.machine.greeting()

    @property
    def return_key(self) -> str:
        return self.machine.return_key

    @property
    def invitation(self) -> str:
        address = str(self.addresses[0])
        quoted = f'"{address}"' if "[" in address else address  # shells read brackets as a pattern
        return f"bezique join {quoted} --code {self.place.code}"

    @property
    def page_link(self) -> str:
        secret = f"key={self.return_key}" if self.greeting.taken else quote(self.place.code or "")
        return f"http://{self.addresses[0]}/#{secret}"

    @property
    def ahead(self) -> Record | None:
        return self.machine.ahead if self.machine.state is HostState.BEHIND else None

    def deal_anew(self) -> None:
        self.machine.deal_anew()

    def say(self, text: str) -> None:
        chat(self, text, self._pass_on)

    async def settled(self) -> None:
        while self.table.saved_seat.owing and self.link is not Link.LEFT:
            await asyncio.sleep(SETTLING)

    async def leave(self) -> None:
        withdrawing = self._presence.stop()
        await super().leave()
        self.machine.leave()
        await asyncio.gather(*(channel.close() for channel in self._channels.values()))
        if self._browsers:
            await self._browsers.close()
        await self._server.close()
        await withdrawing

    def _carry_out(self, effect: HostEffect) -> None:
        match effect:
            case Send():
                self._channels[effect.peer].send(codec.encode(effect.message))
            case HangUp() if effect.peer in self._channels:
                self._channels[effect.peer].close_soon(effect.code)
            case HangUp():
                self._door.unseat(Link.CLOSED if effect.code == REPLACED else Link.LEFT)
            case Link():
                self.linked(effect)
            case Said():
                self.notices.put(effect)

    def _pass_on(self, line: str) -> None:
        self.machine.say(line)
        if seat := self._door.seat:
            seat.notices.put(Said(self.number, line))

    async def _meet(self, connection: ServerConnection) -> None:
        peer = next(self._peers)
        self._channels[peer] = channel = Channel(connection)
        try:
            with suppress(ConnectionClosed, TimeoutError):
                async with asyncio.timeout(timing.seconds(timing.HANDSHAKE)) as limit:
                    await self._serve_terminal(peer, connection, limit)
        except Exception as error:
            if self.machine.is_seated(peer):  # a stranger is only sent away, and can never end the game
                report_crash(error)
        finally:
            self.machine.disconnected(peer)
            del self._channels[peer]
            await channel.close()

    async def _serve_terminal(self, peer: int, connection: ServerConnection, limit: asyncio.Timeout) -> None:
        machine, channel = self.machine, self._channels[peer]
        machine.connected(peer, _address_of(connection))
        while machine.knows(peer):
            moved_on = machine.received(peer, await channel.receive(), timing.now())
            if machine.is_seated(peer):
                self._server.admit(connection)
                if machine.state is not HostState.FETCHING:
                    limit.reschedule(None)
                elif moved_on:
                    limit.reschedule(asyncio.get_running_loop().time() + timing.seconds(timing.HANDSHAKE))
                if not moved_on:
                    await channel.throttle()


def _address_of(connection: ServerConnection) -> str:
    return str(connection.remote_address[0]) if connection.remote_address else "?"


async def new_table(
    database: Database,
    name: str,
    rules: Rules,
    goal: Goal,
    aids: bool,
    place: ListenOptions,
    browsers: BrowserGuests | None = None,
) -> HostSeat:
    record = new_record(Origin.LAN, (name, ""), rules, goal, None, aids)
    return await reopen_table(database, record, SavedSeat(Role.HOST, place=place), browsers)


async def reopen_table(
    database: Database, record: Record, saved: SavedSeat, browsers: BrowserGuests | None = None
) -> HostSeat:
    return await HostSeat(database, record, saved, browsers).listen()
