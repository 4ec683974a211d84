"""The guest's seat: it runs the guest's state machine on a connection, and dials again whenever that breaks."""

from __future__ import annotations

import asyncio

from websockets.exceptions import ConnectionClosed

from bezique_rules import Move

from ...event_loop import in_background
from ...i18n.current import _
from ...i18n.text import MAX_NAME, clean
from ...store.database.connection import Database
from ...store.matches.locks import SeatOpen
from ...table.seat import Seat
from ...table.updates import Link, Remark, Request, Update
from ..protocol import codec
from ..protocol.effects import REPLACED, Garbled, GuestEffect, HangUp, Send
from ..protocol.guest import GUEST, GuestMachine, GuestState
from ..protocol.match_copy import MatchCopy
from ..protocol.messages import Error, Refused
from . import timing
from .addresses import Address, parse_invitation
from .channel import Channel
from .chat import chat
from .client import RETRY, Call, JoinError, Problem, dial, dial_until
from .host_finder import HostFinder
from .storage import GuestDatabase

JOIN_TRIES = 8


class GuestSeat(Seat):
    """`await sit(code)` to join a table, or `seek()` to go back to a saved seat."""

    def __init__(self, database: Database, name: str, address: Address, host: str, match_id: str) -> None:
        """`SeatOpen` if another program has this seat."""
        super().__init__(GUEST)
        self.link, self.address, self._host = Link.WAITING, address, host
        storage = GuestDatabase(database)
        if (copy := MatchCopy.open(storage, match_id, host, name)) is None:
            raise SeatOpen
        self.machine = GuestMachine(storage, copy, host, name, self._carry_out)
        self._channel: Channel | None = None
        self._refused: Refused | None = None
        self._task: asyncio.Task[None] | None = None

    async def sit(self, code: str | None) -> None:
        """Raises `JoinError` if the host will not have it."""
        code, with_code = clean(code or "", MAX_NAME) or None, not self.machine.tokens.made
        for tries_left in reversed(range(JOIN_TRIES)):
            try:
                call = await dial(self.address)
                if call.greeting.host != self._host:
                    call.channel.cut()
                    raise JoinError(Problem.OTHER_MATCH, self.address)
                await self._enter(call, code if with_code else None)
                self.seek()
                return
            except JoinError as error:
                mendable = error.problem in (Problem.CUT, Problem.SLOW_DOWN)
                if not tries_left or not (mendable or (error.problem is Problem.NEEDS_CODE and code)):
                    raise
                with_code = error.problem is not Problem.CUT
                await asyncio.sleep(timing.seconds(min(error.wait, 20) if with_code else RETRY))

    def seek(self) -> None:
        self._task = in_background(self._stay())

    @property
    def whereabouts(self) -> str:
        return str(self.address)

    def redirect(self, address: str) -> None:
        self.address, _code = parse_invitation(address)

    @property
    def save_error(self) -> str | None:
        return self.machine.copy.saver.error

    def submit(self, revision: int, move: Move) -> None:
        self.machine.submit(revision, move)

    def resign(self) -> None:
        self.machine.resign()
        if self.link is not Link.HERE:
            self.notices.put(Remark(_("You have resigned. It takes effect when the host is back.")))

    def ask(self, request: Request, revision: int) -> None:
        if request is Request.REMATCH:
            self.machine.ask_rematch()

    def mark_assisted(self) -> None:
        self.machine.mark_assisted()

    def say(self, text: str) -> None:
        chat(self, text, self.machine.say)

    async def leave(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        await self.machine.copy.saver.finish()
        self.machine.leave()
        if self._channel:
            await self._channel.close()

    def _carry_out(self, effect: GuestEffect) -> None:
        match effect:
            case Send():
                assert self._channel
                self._channel.send(codec.encode(effect.message))
            case HangUp():
                if self._channel:
                    self._channel.close_soon()
            case Link():
                self.linked(effect)
            case Update():
                self.updates.put(effect)
            case Refused():
                self._refused = effect
            case Error():
                self.notices.put(Remark(_("The host did not understand a message: {text}", text=effect.text)))
            case Garbled():
                if self.machine.state is GuestState.SEATED:
                    self.notices.put(Remark(_("The host sent something that makes no sense. Connecting again…")))
            case _:
                self.notices.put(effect)

    async def _enter(self, call: Call, code: str | None = None) -> None:
        self._channel, self._refused = call.channel, None
        self.machine.greeted(call.greeting, str(call.address), code)
        problem = Problem.NOT_A_TABLE
        try:
            async with asyncio.timeout(timing.seconds(timing.HANDSHAKE)):
                while self.machine.state is GuestState.JOINING:
                    self.machine.received(await call.channel.receive())
        except (ConnectionClosed, TimeoutError):
            self.machine.disconnected()
            problem = Problem.CUT
        if self.machine.state is GuestState.SEATED:
            self.address = call.address
            return
        await call.channel.close()
        raise JoinError.of(self._refused, call.address) if self._refused else JoinError(problem, call.address)

    async def _stay(self) -> None:
        async with HostFinder(self._host) as finder:
            while self.link is not Link.CLOSED:
                if self._channel and self.machine.state is GuestState.SEATED:
                    await self._listen(self._channel)
                    await asyncio.sleep(timing.seconds(0.1))
                    continue
                try:
                    await self._enter(await dial_until(lambda: finder.places(self.address), self.machine.wants))
                    finder.rest()
                except JoinError as error:
                    if error.problem is not Problem.CUT:
                        self.notices.put(Remark(str(error)))
                        await asyncio.sleep(timing.seconds(2 * RETRY))

    async def _listen(self, channel: Channel) -> None:
        try:
            while self.machine.state is GuestState.SEATED:
                if not self.machine.received(await channel.receive()):
                    await channel.throttle()
        except ConnectionClosed as closed:
            self.machine.disconnected(Link.CLOSED if closed.rcvd and closed.rcvd.code == REPLACED else Link.LOST)
            channel.cut()
