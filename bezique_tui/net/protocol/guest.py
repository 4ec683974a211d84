"""The guest's state machine: it follows the host's updates, and says again what a broken link may have lost."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from bezique_rules import IllegalMove, Move
from bezique_rules.records.record import Record

from ...store.matches.asked import Asked
from ...table.updates import Link, Said, Update
from . import codec
from . import messages as m
from .effects import Garbled, GuestEffect, HangUp, Send
from .match_copy import MatchCopy
from .storage import GuestStorage
from .to_messages import deals_of
from .tokens import GuestTokens

HOST, GUEST = 0, 1
MAX_MATCHES = 200
"""How many matches one sitting takes from a host, so that none can fill the guest's disk."""


class GuestState(Enum):
    OFFLINE = auto()
    JOINING = auto()
    """It has said hello, and awaits the answer."""
    SEATED = auto()


class GuestMachine:
    def __init__(
        self, storage: GuestStorage, copy: MatchCopy, host: str, name: str, emit: Callable[[GuestEffect], None]
    ) -> None:
        self.state, self.copy = GuestState.OFFLINE, copy
        self.tokens = GuestTokens(storage, host, copy.seat.token)
        self._storage, self._host, self._name, self._emit = storage, host, name, emit
        self._earlier: MatchCopy | None = None
        """Another match, while the host hands over what is missing of it."""
        self._greeting: m.Greeting | None = None
        self._address = ""
        self._shown: Update | None = None
        self._confirmed: m.Stored | None = None
        # These two are sent again after every reconnection; the host ignores what it has already done.
        self._move: m.MoveRequest | None = None
        self._rematch: m.Rematch | None = None
        self._last_offered: str | None = None
        self._matches = 0

    def wants(self, greeting: m.Greeting) -> bool:
        """Whether to answer this greeting, when seeking the host again."""
        if greeting.host != self._host:
            return False
        if greeting.match != self.copy.id and greeting.taken and self._rematch:
            self._turn_to(greeting.match)  # the rematch began while the link was down
        # A host that has gone on to another match is asked once, in case it holds the end of this one.
        unasked, self._last_offered = greeting.match != self._last_offered, greeting.match
        return greeting.match == self.copy.id or unasked

    def greeted(self, greeting: m.Greeting, address: str, code: str | None = None) -> None:
        self.state, self._greeting, self._address, self._confirmed = GuestState.JOINING, greeting, address, None
        record, token = self.copy.record, self.tokens.offer(new=bool(code))
        hello = m.Hello(
            match=self.copy.id,
            name=self._name,
            proofs=self.tokens.proofs(greeting.nonce),
            code=code,
            token=token,
            revision=self.copy.seat.revision,
            deals=len(record.deals) if record else 0,
            protocol=greeting.protocol,
            resigned=record.resigned if record else None,
            latest=m.LATEST_PROTOCOL,
        )
        self._send(hello)

    def received(self, frame: bytes | str) -> bool:
        """Whether the message moved things on. Those that do not are to be read slowly."""
        if self.state is GuestState.OFFLINE:
            return True
        try:
            message = codec.decode(frame)
            self._heed(message)
        except m.Malformed:
            self._emit(Garbled())
            self._hang_up(Link.LOST)
            return True
        return not isinstance(message, m.Chat | m.Illegal | m.Error)

    def disconnected(self, how: Link = Link.LOST) -> None:
        was_seated, self.state = self.state is GuestState.SEATED, GuestState.OFFLINE
        if was_seated:
            self._emit(how if self._shown or how is Link.CLOSED else Link.WAITING)

    def submit(self, revision: int, move: Move) -> None:
        if self._move is None or self._move.revision < revision:
            self._move = m.MoveRequest(revision, move)
            self._send(self._move)

    def resign(self) -> None:
        if self.copy.record:
            self.copy.resign()
            self._send(m.Resign(self.copy.id))

    def ask_rematch(self) -> None:
        if self._rematch is None:
            self._rematch = m.Rematch(self.copy.id)
            self._send(self._rematch)

    def mark_assisted(self) -> None:
        if (record := self.copy.record) and record.aids and not record.assisted:
            self.copy.mark_assisted()
            self._send(m.Assisted(self.copy.id))

    def say(self, text: str) -> None:
        self._send(m.Chat(text))

    def leave(self) -> None:
        self._close_earlier()
        self.copy.saver.close()
        self._send(m.Leave())
        self.state = GuestState.OFFLINE
        self._emit(HangUp())

    def _heed(self, message: m.Message) -> None:
        joining = self.state is GuestState.JOINING
        match message:
            case m.Welcome() if joining:
                self.tokens.accepted(message.key)
                self.state = GuestState.SEATED
            case m.Refused() if joining:
                self.tokens.refused()
                self._emit(message)
                self._hang_up(Link.LOST)
            case m.Leave() if not joining:
                self._hang_up(Link.LEFT)
            case m.MatchHeader():
                self._begin(message)
            case m.DealTranscript() | m.MatchEnd():
                self._take(message)
            case m.ViewUpdate():
                self._follow(message)
            case m.Behind():
                self._send(*deals_of(self.copy.begun, message.deals))
                self._emit(Link.BEHIND)
            case m.Illegal():
                self._move = None
                self._emit(IllegalMove(message.reason, message.card))
            case m.Chat():
                self._emit(Said(HOST, message.text))
            case m.Error():
                self._emit(message)
            case _:
                raise m.Malformed("that message has no place here")

    def _begin(self, header: m.MatchHeader) -> None:
        offered = self._greeting and (self._greeting.rules, self._greeting.goal, self._greeting.aids)
        if header.current and (header.rules, header.goal, header.aids) != offered:
            raise m.Malformed("the match is not the one that was offered")
        copy = self.copy if header.match == self.copy.id else self._open_other(header)
        if copy is None:
            return  # the program that has that seat will fetch it
        copy.begin(header, self.tokens.in_use, self._address)
        if header.current:
            self._send(*copy.standing_requests(known_as_assisted=False))
            for request in (self._move, self._rematch):
                if request:
                    self._send(request)

    def _open_other(self, header: m.MatchHeader) -> MatchCopy | None:
        self._matches += 1
        if self._matches > MAX_MATCHES or (header.current and not self.copy.begun.over):
            raise m.Malformed("no other match can begin now")
        self._close_earlier()
        if header.current:
            return self._turn_to(header.match)
        self._earlier = MatchCopy.open(self._storage, header.match, self._host, self._name)
        return self._earlier

    def _turn_to(self, match_id: str) -> MatchCopy | None:
        if copy := MatchCopy.open(self._storage, match_id, self._host, self._name):
            self.copy.saver.close()
            self.copy, self._move, self._rematch = copy, None, None
        return copy

    def _take(self, message: m.DealTranscript | m.MatchEnd) -> None:
        copy = next((each for each in (self.copy, self._earlier) if each and each.id == message.match), None)
        if copy is None:
            return
        if isinstance(message, m.DealTranscript):
            copy.add(message)
            return
        copy.conclude(message.resigned, message.assisted)
        copy.store(partial(self._handed_over, copy.begun))
        self._close_earlier()

    def _handed_over(self, record: Record, error: str | None) -> None:
        if error is None:
            self._confirmed = m.Stored(record.id, len(record.deals), record.over)
            self._send(self._confirmed)
        if record.id != self.copy.id or not record.over:
            return
        # The match ended while this guest was away, and its host has gone on to another.
        if record.resigned is None and (last := record.deals[-1].transcript):
            self._emit(Update(self.copy.seat.revision + 1, last.replay(record.rules).view(GUEST), record, error))
        elif self._shown and self._shown.deal == len(record.deals):
            self._emit(replace(self._shown, record=record, save_error=error))
        self._emit(Link.CLOSED)

    def _close_earlier(self) -> None:
        if self._earlier:
            self._earlier.saver.close()
        self._earlier = None

    def _follow(self, message: m.ViewUpdate) -> None:
        view = self.copy.follow(message)
        self._emit(Link.HERE)
        self.copy.store(
            partial(self._show, Update(message.revision, view, self.copy.begun, asked=Asked(message.rematch)))
        )
        # A host that was behind may have passed over these when they first came.
        self._send(*self.copy.standing_requests(message.assisted))

    def _show(self, update: Update, error: str | None) -> None:
        stored = m.Stored(update.record.id, len(update.record.deals), update.record.over)
        if error is None and stored != self._confirmed:
            self._confirmed = stored
            self._send(stored)
        self._shown = replace(update, save_error=error)
        self._emit(self._shown)

    def _send(self, *messages: m.Message) -> None:
        if self.state is not GuestState.OFFLINE:
            for message in messages:
                self._emit(Send(message))

    def _hang_up(self, how: Link) -> None:
        self._emit(HangUp())
        self.disconnected(how)
