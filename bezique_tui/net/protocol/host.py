"""The host's state machine: it gives the table's other seat to whoever has a right to it, and speaks for the table."""

from __future__ import annotations

import hmac
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from bezique_rules import IllegalMove
from bezique_rules.records.record import Record

from ...store.matches.saved_seat import token_key
from ...table.table import Table
from ...table.updates import Link, Request, Said
from . import codec
from . import messages as m
from .admission import Admission
from .effects import REPLACED, HangUp, HostEffect, Send
from .from_messages import with_deal
from .storage import HostStorage
from .to_messages import deals_of, handover_of, header_of, update_message

GUEST = 1
MAX_OWED = 5
"""Earlier matches handed over at one meeting; the rest wait for the next."""


class HostState(Enum):
    WAITING = auto()
    """Play has not begun since this program started."""
    FETCHING = auto()
    """This save is older than the guest's, who is sending the deals that it lacks."""
    BEHIND = auto()
    """Those have come, and the player is asked whether to go on from them."""
    PLAYING = auto()
    AWAY = auto()
    """Play has begun, and the guest is not connected."""


@dataclass(slots=True)
class _Visitor:
    """A connection that has been greeted, and has no seat."""

    address: str
    nonce: str
    token: str = ""
    receipts_due: int = 0
    """For earlier matches that it was handed before it was refused."""


@dataclass(slots=True)
class _Guest:
    peer: int
    hello: m.Hello
    in_browser: bool
    """Then it is sent no message of this protocol."""
    match: str
    deals: int
    """How many finished deals of that match it has."""


class HostMachine:
    """Peers are numbered by the caller, in the order in which they connect. `now` is in seconds, from any start."""

    def __init__(self, table: Table, storage: HostStorage, code: str, emit: Callable[[HostEffect], None]) -> None:
        self.state = HostState.WAITING
        self.ahead: Record | None = None
        """While fetching or behind: the match as the guest has it."""
        self.return_key = secrets.token_hex(10)
        """Shown on the host's screen alone, it gives a browser that has lost its token the seat back."""
        self._table, self._storage, self._emit = table, storage, emit
        self._id, self._admission = storage.host_id(), Admission(storage, code)
        self._protocol = m.protocol_for(table.record.rules)
        self._visitors: dict[int, _Visitor] = {}
        self._guest: _Guest | None = None
        table.watch(self._send_view)

    def greeting(self) -> m.Greeting:
        record = self._table.record
        return m.Greeting(
            host=self._id,
            match=record.id,
            name=record.players[0],
            rules=record.rules,
            goal=record.goal,
            aids=record.aids,
            taken=self._table.saved_seat.token is not None,
            nonce=secrets.token_hex(16),
            protocol=self._protocol,
        )

    def is_seated(self, peer: int) -> bool:
        return self._guest is not None and self._guest.peer == peer

    def knows(self, peer: int) -> bool:
        return peer in self._visitors or self.is_seated(peer)

    def connected(self, peer: int, address: str) -> None:
        greeting = self.greeting()
        self._visitors[peer] = _Visitor(address, greeting.nonce)
        self._send(peer, greeting)

    def received(self, peer: int, frame: bytes | str, now: float) -> bool:
        """Whether the message moved things on. Those that do not are to be read slowly."""
        before = self._table.revision, self.state, self.ahead and len(self.ahead.deals)
        try:
            if self._guest and self.is_seated(peer):
                self._from_guest(self._guest, codec.decode(frame, self._protocol))
            elif peer in self._visitors:
                self._from_visitor(peer, codec.decode(frame, self._protocol), now)
        except m.Malformed as fault:
            if self.is_seated(peer) and self.state is not HostState.FETCHING:
                self._send(peer, m.Error(str(fault)))
            else:
                denial = m.Denial.OTHER_VERSION if isinstance(fault, m.OtherVersion) else m.Denial.MALFORMED
                self._send(peer, m.Refused(denial), m.Error(str(fault)))
                self._hang_up(peer)
        return before != (self._table.revision, self.state, self.ahead and len(self.ahead.deals))

    def disconnected(self, peer: int, left: bool = False) -> None:
        """`left`: the guest has said that it leaves."""
        self._visitors.pop(peer, None)
        if not self.is_seated(peer):
            return
        self._guest = self.ahead = None
        self.state = HostState.AWAY if self.state is HostState.PLAYING else HostState.WAITING
        self._emit(Link.LEFT if left else Link.LOST if self.state is HostState.AWAY else Link.WAITING)

    def browser_present(self, peer: int, present: bool) -> None:
        """A browser keeps its seat while its link is down."""
        if self.is_seated(peer):
            self._emit(Link.HERE if present else Link.LOST)

    def browser_token(self, token: str, return_key: str | None) -> str | None:
        """The token that this host knows a browser by, if any. The return key stands for the seat's."""
        seated = self._table.saved_seat.token
        if seated and return_key and hmac.compare_digest(return_key.lower().encode(), self.return_key.encode()):
            return seated
        known = seated if seated and token_key(seated) == token_key(token) else None
        known = known or self._storage.guest_token(token_key(token))
        return known if known and hmac.compare_digest(known.encode(), token.encode()) else None

    def seat_browser(
        self, peer: int, address: str, hello: m.Hello, return_key: str | None, now: float
    ) -> str | m.Refused:
        """The seat's token. A browser shows its own outright, and the host stores the match for it."""
        proved = self.browser_token(hello.token or "", return_key)
        token = self._admission.decide(hello, proved, self._table.saved_seat.token, address, now)
        if isinstance(token, str):
            self._give_seat(peer, hello, token, in_browser=True)
            for record in self.owed_to_browser(token):
                self.told_browser(token, record)
        return token

    def owed_to_browser(self, token: str) -> list[Record]:
        """The earlier matches that it has not been shown all of, the latest first."""
        return self._owed(token, m.LATEST_PROTOCOL, but=self._table.record.id)

    def told_browser(self, token: str, record: Record) -> None:
        self._storage.settle(record.id, token, len(record.deals), record.over)

    def play(self) -> None:
        """Begin, or go on, with the guest that has been seated."""
        begun = self.state in (HostState.PLAYING, HostState.AWAY)
        self.state, self.ahead = HostState.PLAYING, None
        self._emit(Link.HERE)
        if begun:
            self._send_view()
        else:
            self._table.open()

    def deal_anew(self) -> None:
        """The player's answer to being behind: go on from the guest's deals."""
        if self.state is HostState.BEHIND and self.ahead and self._guest:
            ahead, self.ahead, self.state = self.ahead, None, HostState.PLAYING
            self._emit(Link.HERE)
            self._table.catch_up(ahead, self._guest.hello.revision)

    def say(self, text: str) -> None:
        if self._guest and not self._guest.in_browser:
            self._send(self._guest.peer, m.Chat(text))

    def leave(self) -> None:
        if guest := self._guest:
            self._guest = self.ahead = None
            if not guest.in_browser:
                self._send(guest.peer, m.Leave())
            self._emit(HangUp(guest.peer))

    def _from_visitor(self, peer: int, message: m.Message, now: float) -> None:
        visitor = self._visitors[peer]
        if visitor.receipts_due:
            if isinstance(message, m.Stored):
                self._storage.settle(message.match, visitor.token, message.deals, message.over)
            visitor.receipts_due -= 1
            if not visitor.receipts_due:
                self._hang_up(peer)
        elif isinstance(message, m.Hello):
            self._answer_hello(peer, visitor, message, now)
        else:
            raise m.Malformed("the first message is hello")

    def _answer_hello(self, peer: int, visitor: _Visitor, hello: m.Hello, now: float) -> None:
        seated = self._table.saved_seat.token
        proved = self._admission.recognised(hello, visitor.nonce, seated)
        if hello.match != self._table.record.id:
            if proved:
                visitor.token, visitor.receipts_due = proved, self._hand_over(peer, hello, proved, but=None)
            self._send(peer, m.Refused(m.Denial.OTHER_MATCH))
            if not visitor.receipts_due:
                self._hang_up(peer)
        elif self._guest and self._guest.peer > peer and proved == seated:
            self._hang_up(peer)  # a delayed hello from a connection that the guest has since given up
        elif isinstance(token := self._admission.decide(hello, proved, seated, visitor.address, now), m.Refused):
            self._send(peer, token)
            self._hang_up(peer)
        else:
            self._welcome(peer, hello, token)

    def _welcome(self, peer: int, hello: m.Hello, token: str) -> None:
        table = self._table
        del self._visitors[peer]
        self._give_seat(peer, hello, token, in_browser=False)
        self._send(peer, m.Welcome(token_key(token)))
        self._hand_over(peer, hello, token, but=table.record.id)
        self._send(peer, header_of(table.record, current=True))
        further = hello.revision > table.revision or hello.deals > len(table.record.deals)
        if further and table.revision > 0 and self.state not in (HostState.PLAYING, HostState.AWAY):
            self.state, self.ahead = HostState.FETCHING, replace(table.record.public(), resigned=hello.resigned)
            self._send(peer, m.Behind(len(table.record.deals)))
            self._check_fetched(hello)
        else:
            self.play()

    def _give_seat(self, peer: int, hello: m.Hello, token: str, in_browser: bool) -> None:
        if self._guest:
            self._emit(HangUp(self._guest.peer, REPLACED))
        self._table.seat_guest(hello.name, token)
        self._storage.note_in_browser(token, in_browser)
        self._guest = _Guest(peer, hello, in_browser, self._table.record.id, hello.deals)

    def _owed(self, token: str, latest: int, but: str | None) -> list[Record]:
        owed = self._storage.owed(token, MAX_OWED)
        return [record for record in owed if record.id != but and m.protocol_for(record.rules) <= latest]

    def _hand_over(self, peer: int, hello: m.Hello, token: str, but: str | None) -> int:
        """Offer the earlier matches that this guest has not confirmed storing, and say how many."""
        owed = self._owed(token, hello.latest or hello.protocol, but)
        for record in owed:
            self._send(peer, *handover_of(record))
        return len(owed)

    def _from_guest(self, guest: _Guest, message: m.Message) -> None:
        table = self._table
        match message:
            case m.Chat():
                self._emit(Said(GUEST, message.text))
            case m.Leave():
                self._hang_up(guest.peer, left=True)
            case m.Stored() if message.match == table.record.id:
                table.settle(message.deals, message.over)
            case m.Stored():
                self._storage.settle(message.match, table.saved_seat.token or "", message.deals, message.over)
            case m.Resign() | m.Rematch() | m.Assisted() if message.match != table.record.id:
                pass  # it crossed the start of a rematch
            case _ if self.ahead:
                self._while_behind(guest, self.ahead, message)
            case m.MoveRequest():
                try:
                    table.submit(GUEST, message.revision, message.move)
                except IllegalMove as refused:
                    self._send(guest.peer, m.Illegal(refused.reason, refused.card, str(refused)))
            case m.Resign():
                table.resign(GUEST)
            case m.Rematch():
                table.ask(GUEST, Request.REMATCH, table.revision)
            case m.Assisted():
                table.mark_assisted()
            case _:
                raise m.Malformed("that message has no place here")

    def _while_behind(self, guest: _Guest, ahead: Record, message: m.Message) -> None:
        """What the guest did while the link was down counts from the moment that the host catches up."""
        match message:
            case m.DealTranscript() if self.state is HostState.FETCHING:
                self.ahead = with_deal(ahead, message)
                self._check_fetched(guest.hello)
            case m.Resign() if ahead.resigned is None:
                self.ahead = replace(ahead, resigned=GUEST)
            case m.Assisted() if ahead.aids:
                self.ahead = replace(ahead, assisted=True)

    def _check_fetched(self, hello: m.Hello) -> None:
        if self.ahead and len(self.ahead.deals) >= hello.deals:
            self.state = HostState.BEHIND
            self._emit(Link.BEHIND)

    def _send_view(self) -> None:
        """The finished deals that the guest lacks, and then its view."""
        guest, table = self._guest, self._table
        if guest is None or guest.in_browser or not table.is_shown:
            return
        update = table.update(GUEST)
        if update.record.id != guest.match:
            guest.match, guest.deals = update.record.id, 0
            self._send(guest.peer, header_of(update.record, current=True))
        self._send(guest.peer, *deals_of(update.record, guest.deals), update_message(update))
        guest.deals = len(update.record.deals)

    def _send(self, peer: int, *messages: m.Message) -> None:
        for message in messages:
            self._emit(Send(message, peer))

    def _hang_up(self, peer: int, left: bool = False) -> None:
        self._emit(HangUp(peer))
        self.disconnected(peer, left)
