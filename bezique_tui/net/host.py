"""The host's seat: it owns the table, and gives the other seat to whoever comes through the door with a right to it."""

from __future__ import annotations

import asyncio
import itertools
import secrets
from contextlib import suppress
from dataclasses import replace

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.record import Origin, Record

from ..store.database import Database
from ..store.saved_seat import ListenOptions, Role, SavedSeat, token_key
from ..store.saver import MatchSaver
from ..store.seats import settle
from ..store.tokens import host_id
from ..table.seat import Link, Said
from ..table.table import Table, new_record
from ..table.table_seat import TableSeat
from . import link
from . import protocol as p
from .addresses import Address, own_addresses
from .admission import Admission
from .attendant import GUEST, Attendant, send_owed
from .chat import chat
from .codes import new_code
from .door import Door, bound_socket
from .link import Line
from .telling import with_deal


class HostSeat(TableSeat):
    """No update comes until the guest has sat down. Make one with `new_table` or `reopen_table`."""

    def __init__(self, database: Database, record: Record, saved: SavedSeat) -> None:
        self._database, self._saver = database, MatchSaver(database)
        super().__init__(0, Table(record, saved, self._saver))
        place = saved.place or ListenOptions()
        self.link = Link.WAITING
        self.table.watch(self._show)
        try:
            self._door = Door(bound_socket(place))
        except Exception:
            self._saver.close()
            raise
        self.place = replace(place, code=place.code or new_code(), port=self._door.port)
        self.table.listen_with(self.place)
        self.addresses = [Address(host, self._door.port) for host in own_addresses(place.bind)]
        self.ahead: Record | None = None
        """While the link is `BEHIND`: the match as the guest has it."""
        self._id = host_id(database)
        self._admission = Admission(database, self.place.code)
        self._guest: Attendant | None = None
        self._playing = False
        self._arrivals = itertools.count()
        self._heard = asyncio.Event()
        self._announcing: asyncio.Task[None] | None = None

    async def listen(self) -> HostSeat:
        await self._door.open(self._meet)
        if self.place.announce and not self.addresses[0].on_this_machine:
            self._announcing = asyncio.create_task(self._announce())
        return self

    async def _announce(self) -> None:
        from .discovery import announce

        await announce(self._id, self.table.record, self._door.port, self.place.bind)

    @property
    def invitation(self) -> str:
        address = str(self.addresses[0])
        quoted = f'"{address}"' if "[" in address else address  # shells read brackets as a pattern
        return f"bezique join {quoted} --code {self.place.code}"

    def _show(self) -> None:
        if self._guest:
            self._guest.show()

    async def _meet(self, connection: ServerConnection) -> None:
        line, arrival, nonce, record = Line(connection), next(self._arrivals), secrets.token_hex(16), self.table.record
        taken = self.table.saved_seat.token is not None
        line.send(
            p.Greeting(self._id, record.id, record.players[0], record.rules, record.goal, record.aids, taken, nonce)
        )
        try:
            async with asyncio.timeout(link.seconds(link.HANDSHAKE)):
                hello = await line.receive()
                if not isinstance(hello, p.Hello):
                    raise p.Malformed("the first message is hello")
                token = self._admission.recognised(hello, nonce, self.table.saved_seat.token)
                if hello.match != self.table.record.id:
                    return await self._hand_over(line, token)
            if admitted := self._admit(line, hello, token, arrival):
                self._door.admit(connection)
                await self._attend(self._seat(line, hello, admitted, arrival), hello)
        except p.Malformed as fault:
            reason = p.Denial.OTHER_VERSION if isinstance(fault, p.OtherVersion) else p.Denial.MALFORMED
            line.send(p.Refused(reason), p.Error(str(fault)))
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            if self._guest and self._guest.line is line:
                self._part(Link.LOST if self._playing else Link.WAITING)
            await line.close()

    def _part(self, how: Link) -> None:
        self._guest = self.ahead = None
        self.table.withdraw_rematch(GUEST)  # a guest that comes back asks again
        self.linked(how)

    async def _hand_over(self, line: Line, token: str | None) -> None:
        """To a guest that wants another match than this table's: whatever it is still owed, and no seat."""
        owed = send_owed(self._database, line, token, but=None) if token else 0
        line.send(p.Refused(p.Denial.OTHER_MATCH))
        for _match in range(owed):
            if token and isinstance(stored := await line.receive(), p.Stored):
                settle(self._database, stored.match, token, stored.deals, stored.over)

    def _admit(self, line: Line, hello: p.Hello, token: str | None, arrival: int) -> str | None:
        if self._guest and self._guest.arrival > arrival and token == self.table.saved_seat.token:
            return None  # a delayed hello from a connection that the guest has since given up
        if self.table.saved_seat.token not in (None, token):
            line.send(p.Refused(p.Denial.TABLE_FULL))
            return None
        answer = token or self._admission.by_code(hello, (line.connection.remote_address or ["?"])[0])
        if isinstance(answer, p.Refused):
            line.send(answer)
            return None
        return answer

    def _seat(self, line: Line, hello: p.Hello, token: str, arrival: int) -> Attendant:
        table = self.table
        table.seat_guest(hello.name, token)
        if self._guest:
            self._guest.line.close_soon(p.REPLACED)
        line.send(p.Welcome(token_key(token)))
        send_owed(self._database, line, token, but=table.record.id)
        self._guest, self.ahead = Attendant(self._database, table, line, hello, arrival), None
        return self._guest

    async def _attend(self, guest: Attendant, hello: p.Hello) -> None:
        if self._playing:
            guest.show()
            self.linked(Link.HERE)
        elif hello.revision > self.table.revision > 0:
            await self._hear_out(guest, hello.deals)
        else:
            self._play()
            self.table.open()
        while self._guest is guest:
            revision = self.table.revision
            try:
                message = await guest.line.receive()
                if self._guest is guest:
                    self._heed(guest, message)
            except p.Malformed as fault:
                guest.line.send(p.Error(str(fault)))
                await guest.line.pace()
                continue
            self._heard.set()
            if self.table.revision == revision and not isinstance(message, p.Stored):
                await guest.line.pace()

    def _heed(self, guest: Attendant, message: p.Message) -> None:
        match message:
            case p.Chat():
                self.notices.put(Said(GUEST, message.text))
            case p.Leave():
                self._part(Link.LEFT)
            case _ if self._playing or isinstance(message, p.Stored):
                guest.serve(message)

    async def _hear_out(self, guest: Attendant, deals: int) -> None:
        """This save is older than the guest's: fetch the deals that it lacks, for the player to accept."""
        record = self.table.record.public()
        guest.line.send(p.Behind(len(record.rows)))
        async with asyncio.timeout(link.seconds(link.HANDSHAKE)):
            while len(record.rows) < deals:
                if isinstance(message := await guest.line.receive(), p.Deal):
                    record = with_deal(record, message)
        if self._guest is guest:
            self.ahead = record
            self.linked(Link.BEHIND)

    def deal_anew(self) -> None:
        if self.ahead and self._guest:
            ahead, self.ahead = self.ahead, None
            self._play()
            self.table.catch_up(ahead, self._guest.revision)

    def _play(self) -> None:
        self._playing = True
        self.linked(Link.HERE)

    def say(self, text: str) -> None:
        chat(self, self._guest.line if self._guest else None, text)

    async def settled(self) -> None:
        while self.table.saved_seat.owing and self.link is not Link.LEFT:
            self._heard.clear()
            await self._heard.wait()

    async def leave(self) -> None:
        if guest := self._guest:
            self._guest = None
            guest.line.send(p.Leave())
            await guest.line.close()
        await self._door.close()
        self._saver.close()
        if self._announcing:
            self._announcing.cancel()
            with suppress(asyncio.CancelledError):
                await self._announcing


async def new_table(
    database: Database, name: str, rules: Rules, goal: Goal, aids: bool, place: ListenOptions
) -> HostSeat:
    record = new_record(Origin.LAN, (name, ""), rules, goal, None, aids)
    return await reopen_table(database, record, SavedSeat(Role.HOST, place=place))


async def reopen_table(database: Database, record: Record, saved: SavedSeat) -> HostSeat:
    return await HostSeat(database, record, saved).listen()
