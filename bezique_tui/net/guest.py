"""The guest's seat: it follows the host's updates, and finds its way back whenever the link breaks."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from websockets.exceptions import ConnectionClosed

from bezique_rules import IllegalMove, Move

from ..i18n.current import _
from ..i18n.text import MAX_NAME, clean
from ..store.database import Database
from ..store.locks import SeatOpen
from ..table.seat import Link, Remark, Said, Seat, Update
from . import link
from . import protocol as p
from .addresses import Address
from .chat import chat
from .dial import RETRY, Call, JoinError, Problem, dial, dial_until
from .keyring import Keyring
from .ledger import Ledger
from .lookout import Lookout
from .telling import deals_of

JOIN_TRIES = 8
MAX_MATCHES = 200
"""How many matches one sitting takes from a host, so that none can fill the guest's disk."""


class GuestSeat(Seat):
    """`await sit(code)` to join a table, or `seek()` to go back to a saved seat."""

    def __init__(self, database: Database, name: str, address: Address, host: str, match_id: str) -> None:
        super().__init__(1)
        self.link, self.address = Link.WAITING, address
        self.ledger = Ledger(database, match_id, host, name)
        self._database, self._name, self._host = database, name, host
        self._keys = Keyring(database, host, self.ledger.seat.token)
        self._earlier: Ledger | None = None
        """Another match, while the host hands over what is missing of it."""
        self._call: Call | None = None
        self._last: Update | None = None
        self._confirmed: p.Stored | None = None
        self._wishes: dict[type, p.Move | p.Rematch] = {}
        """Sent again after every reconnection; the host ignores what it has already done."""
        self._asked_at: str | None = None
        self._matches = 0
        self._task: asyncio.Task[None] | None = None

    async def sit(self, code: str | None) -> None:
        """Raises `JoinError` if the host will not have it."""
        with_code = not self._keys.tokens
        for tries_left in reversed(range(JOIN_TRIES)):
            try:
                call = await dial(self.address)
                if call.greeting.host != self._host:
                    call.line.cut()
                    raise JoinError(Problem.OTHER_MATCH, self.address)
                await self._enter(call, code if with_code else None)
                self.seek()
                return
            except JoinError as error:
                mendable = error.problem in (Problem.CUT, Problem.SLOW_DOWN)
                if not tries_left or not (mendable or (error.problem is Problem.NEEDS_CODE and code)):
                    raise
                with_code = error.problem is not Problem.CUT
                await asyncio.sleep(link.seconds(min(error.wait, 20) if with_code else RETRY))

    @property
    def whereabouts(self) -> str:
        return str(self.address)

    def redirect(self, address: str) -> None:
        self.address = Address.parse(address)

    def seek(self) -> None:
        self._task = asyncio.create_task(self._stay())

    async def _enter(self, call: Call, code: str | None = None) -> None:
        record, fresh = self.ledger.record, self._keys.fresh() if code else None
        have = self.ledger.seat.revision, len(record.rows) if record else 0
        code = code and clean(code, MAX_NAME)
        call.line.send(p.Hello(self.ledger.id, self._name, self._keys.proofs(call.greeting.nonce), code, fresh, *have))
        self._call, self._confirmed = call, None
        try:
            async with asyncio.timeout(link.seconds(link.HANDSHAKE)):
                while not isinstance(answer := await call.line.receive(), p.Welcome | p.Refused):
                    self._heed(call, answer)
            if isinstance(answer, p.Welcome):
                self._keys.accepted(answer.key, fresh)
                self.address = call.address
                return
            self._keys.refused(fresh)
            failure = JoinError.of(answer, call.address)
        except (ConnectionClosed, TimeoutError):
            failure = JoinError(Problem.CUT, call.address)
        except p.Malformed:
            failure = JoinError(Problem.NOT_A_TABLE, call.address)
        self._call = None
        await call.line.close()
        raise failure

    async def _stay(self) -> None:
        async with Lookout(self._host) as lookout:
            while self.link is not Link.CLOSED:
                if call := self._call:
                    await self._listen(call)
                    await asyncio.sleep(link.seconds(0.1))
                    continue

                def places() -> Iterable[Address]:
                    return lookout.places(self.address)

                try:
                    await self._enter(await dial_until(places, self._wanted))
                    lookout.rest()
                except JoinError as error:
                    if error.problem is not Problem.CUT:
                        self.notices.put(Remark(str(error)))
                        await asyncio.sleep(link.seconds(2 * RETRY))

    def _wanted(self, greeting: p.Greeting) -> bool:
        if greeting.host != self._host:
            return False
        if greeting.match != self.ledger.id and greeting.taken and p.Rematch in self._wishes:
            with suppress(SeatOpen):
                self._turn_to(greeting.match)  # the rematch began while the link was down
        # A host that has gone on to another match is asked once, in case it holds the end of this one.
        unasked, self._asked_at = greeting.match != self._asked_at, greeting.match
        return greeting.match == self.ledger.id or unasked

    async def _listen(self, call: Call) -> None:
        ending = Link.LOST
        try:
            while not isinstance(message := await call.line.receive(), p.Leave):
                self._heed(call, message)
                if isinstance(message, p.Chat | p.Illegal | p.Error):
                    await call.line.pace()
            ending = Link.LEFT
        except ConnectionClosed as closed:
            ending = Link.CLOSED if closed.rcvd and closed.rcvd.code == p.REPLACED else Link.LOST
        except p.Malformed:
            self.notices.put(Remark(_("The host sent something that makes no sense. Connecting again…")))
        self._call = None
        call.line.cut()
        self.linked(ending if self._last or ending is Link.CLOSED else Link.WAITING)

    def _heed(self, call: Call, message: p.Message) -> None:
        match message:
            case p.Match():
                self._begin(call, message)
            case p.Deal() | p.Result():
                self._take(call, message)
            case p.Update():
                self._follow(call, message)
            case p.Behind():
                call.line.send(*deals_of(self.ledger.begun, message.deals))
                self.linked(Link.BEHIND)
            case p.Illegal():
                self._wishes.pop(p.Move, None)
                self.notices.put(IllegalMove(message.reason, message.card))
            case p.Chat():
                self.notices.put(Said(0, message.text))
            case p.Error():
                self.notices.put(Remark(_("The host did not understand a message: {text}", text=message.text)))
            case _:
                raise p.Malformed("that message has no place here")

    def _begin(self, call: Call, header: p.Match) -> None:
        greeting = call.greeting
        if header.current and (header.rules, header.goal, header.aids) != (
            greeting.rules,
            greeting.goal,
            greeting.aids,
        ):
            raise p.Malformed("the match is not the one that was offered")
        ledger = self.ledger
        if header.match != ledger.id:
            self._matches += 1
            if self._matches > MAX_MATCHES or (header.current and not ledger.begun.over):
                raise p.Malformed("no other match can begin now")
            self._close_earlier()
            try:
                ledger = (
                    self._turn_to(header.match)
                    if header.current
                    else Ledger(self._database, header.match, self._host, self._name)
                )
            except SeatOpen:
                return  # the program that has that seat will fetch it
            self._earlier = None if header.current else ledger
        ledger.begin(header, self._host, self._keys.in_use, str(call.address))
        if header.current:
            call.line.send(*ledger.standing_wishes(), *self._wishes.values())

    def _turn_to(self, match_id: str) -> Ledger:
        ledger = Ledger(self._database, match_id, self._host, self._name)
        self.ledger.close()
        self.ledger = ledger
        self._wishes.clear()
        return ledger

    def _take(self, call: Call, message: p.Deal | p.Result) -> None:
        ledger = next((each for each in (self.ledger, self._earlier) if each and each.id == message.match), None)
        if ledger is None:
            return
        if isinstance(message, p.Deal):
            ledger.add(message)
            return
        ledger.conclude(message.resigned, message.assisted)
        if stored := ledger.store():
            call.line.send(stored)
        self._close_earlier()
        if ledger is self.ledger and ledger.begun.over:
            self._end_without_host(bool(stored))

    def _end_without_host(self, saved: bool) -> None:
        """The match ended while this guest was away, and its host has gone on to another."""
        record = self.ledger.begun
        if record.resigned is None:
            view = record.transcripts[-1].replay(record.rules).view(self.number)
            self.updates.put(Update(self.ledger.seat.revision + 1, view, record, None if saved else self.ledger.error))
        elif self._last and self._last.deal == len(record.rows):
            self.updates.put(replace(self._last, record=record, save_error=None if saved else self.ledger.error))
        self.linked(Link.CLOSED)

    def _close_earlier(self) -> None:
        if self._earlier:
            self._earlier.close()
        self._earlier = None

    def _follow(self, call: Call, message: p.Update) -> None:
        view = self.ledger.follow(message)
        stored = self.ledger.store()
        if stored and stored != self._confirmed:
            self._confirmed = stored
            call.line.send(stored)
        self._last = Update(
            message.revision, view, self.ledger.begun, None if stored else self.ledger.error, message.rematch
        )
        self.linked(Link.HERE)
        self.updates.put(self._last)

    def _wish(self, message: p.Move | p.Rematch) -> None:
        if self._wishes.get(type(message)) != message:
            self._wishes[type(message)] = message
            self._send(message)

    def _send(self, message: p.Message) -> None:
        if self._call:
            self._call.line.send(message)

    def submit(self, revision: int, move: Move) -> None:
        pending = self._wishes.get(p.Move)
        if not (isinstance(pending, p.Move) and pending.revision >= revision):
            self._wish(p.Move(revision, move))

    def resign(self) -> None:
        self.ledger.resign()
        self._send(p.Resign(self.ledger.id))
        if self.link is not Link.HERE:
            self.notices.put(Remark(_("You have resigned. It takes effect when the host is back.")))

    def ask_rematch(self) -> None:
        self._wish(p.Rematch(self.ledger.id))

    def mark_assisted(self) -> None:
        if self.ledger.begun.aids and not self.ledger.begun.assisted:
            self.ledger.mark_assisted()
            self._send(p.Assisted(self.ledger.id))

    def say(self, text: str) -> None:
        chat(self, self._call.line if self._call else None, text)

    async def leave(self) -> None:
        call = self._call
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        if call:
            call.line.send(p.Leave())
            await call.line.close()
        self._close_earlier()
        self.ledger.close()
