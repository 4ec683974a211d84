"""The guest's state machine: it follows the house's updates, and says again what a broken link may have lost."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bezique_rules import IllegalMove, Move
from bezique_rules.records.record import Record

from ...table.updates import Link, Request, Said, Update
from . import messages as m
from .from_messages import refusal_of
from .match_copy import MatchCopy
from .storage import GuestStorage
from .to_messages import deals_of

MAX_MATCHES = 200
"""How many matches one sitting takes from a house, so that none can fill the guest's disk."""
REMEMBERED_LINES = 1000

Told = m.Tables | m.Question | m.Refused | m.Waiting | m.CaughtUp | m.Error
News = Told | Link | Said | Update | IllegalMove


class GuestMachine:
    def __init__(self, storage: GuestStorage, house: str, name: str, tell: Callable[[News], None]) -> None:
        """`tell` is given all that is for the player."""
        self.copy: MatchCopy | None = None
        self.seated = False
        """On this connection."""
        self.is_in_play = False
        """An update has come on this connection."""
        self._storage, self._house, self._name, self._tell = storage, house, name, tell
        self._to_house: Callable[[m.Message], None] | None = None
        self._token = self._address = ""
        self._earlier: MatchCopy | None = None
        """Another match, while the house hands over what is missing of it."""
        self._opening: m.Open | None = None
        self.terms: m.Terms | None = None
        """Those that the player has agreed to."""
        self._shown: Update | None = None
        self._confirmed: m.Stored | None = None
        self._move: m.MoveRequest | None = None
        self._other = Link.WAITING
        self._lines: list[str] = []
        """The ids of those that the player has been shown."""
        self._matches = 0

    # The connection.

    def connected(self, send: Callable[[m.Message], None], token: str, address: str) -> None:
        """The guest has just sent `Enter` on a sealed connection."""
        self._to_house, self._token, self._address, self._confirmed = send, token, address, None
        self._ask_for_seat()

    def disconnected(self) -> None:
        was_seated, self.seated, self.is_in_play, self._to_house = self.seated, False, False, None
        if was_seated and self._other is not Link.LEFT:
            self._tell(Link.CUT_OFF if self._shown else Link.WAITING)

    def received(self, message: m.AnyMessage) -> None:
        """After `Malformed` the connection is to be given up."""
        match message:
            case m.MatchHeader():
                self._begin(message)
            case m.DealTranscript() | m.MatchEnd():
                self._take(message)
            case m.Behind() if self.copy and not self.seated:
                self._send(*deals_of(self.copy.begun, message.deals))
            case m.Refused():
                self._heed_refusal(message)
            case m.Tables() | m.Question() | m.Waiting() | m.CaughtUp() | m.Error():
                self._tell(message)
            case _ if self.copy and self.seated:
                self._at_the_table(self.copy, message)
            case _:
                raise m.Malformed("that message has no place here")

    # What the player does.

    def sit(self, match_id: str, number: int, terms: m.Terms) -> bool:
        """False if another program has that seat."""
        self._put_copy_down()
        self.copy, self._opening = MatchCopy.open(self._storage, match_id, self._house, number), None
        self.terms = terms
        self._ask_for_seat()
        return self.copy is not None

    def open_table(self, terms: m.Terms, unless_others_wait: bool) -> None:
        self._put_copy_down()
        self._opening, self.terms = m.Open(secrets.token_hex(8), terms, unless_others_wait), terms
        self._ask_for_seat()

    def give_up(self) -> None:
        """The seat or the table that was asked for has been refused, and is not asked for again."""
        self._put_copy_down()
        self._opening = None

    def submit(self, revision: int, move: Move) -> None:
        if self._move is None or self._move.revision < revision:
            self._move = m.MoveRequest(revision, str(move))
            self._send_if_seated(self._move)

    def resign(self) -> None:
        if self.copy and self.copy.record:
            self.copy.resign()
            self._send_if_seated(m.Resign(self.copy.id))

    def mark_assisted(self) -> None:
        if self.copy and (record := self.copy.record) and record.aids and not record.assisted:
            self.copy.mark_assisted()
            self._send_if_seated(m.Assisted(record.id))

    def ask(self, request: Request, revision: int) -> None:
        if self.copy and self.copy.record:
            self.copy.keep(asked := m.Ask(request, revision))
            self._send_if_seated(asked)

    def say(self, text: str) -> None:
        if self.copy and self.copy.record:
            self.copy.keep(line := m.Chat(secrets.token_hex(8), text, self.copy.seat.number))
            self._show_line(line)
            self._send_if_seated(line)

    def leave(self) -> None:
        self._close_earlier()
        if self.copy:
            self.copy.saver.close()
        self._send(m.Leave())
        self.seated, self._to_house = False, None

    # What the house says.

    def _ask_for_seat(self) -> None:
        if asking := self.copy.sit if self.copy else self._opening:
            self._send(asking)

    def _heed_refusal(self, refused: m.Refused) -> None:
        self.seated = False
        if self.copy and refused.reason is m.Denial.CALLED_OFF:
            self.copy.call_off()
        has_moved_on = refused.reason in (m.Denial.OTHER_MATCH, m.Denial.TABLE_FULL)
        if has_moved_on and self.copy and (record := self.copy.record) and record.over:
            self.copy.forget_rematch()
            self._show_missed_end(self.copy, record)
        self._tell(refused)

    def _show_missed_end(self, copy: MatchCopy, record: Record) -> None:
        """The match ended while this guest was away, and its host has gone on to another."""
        error = copy.saver.error
        if record.resigned is None and (last := record.deals[-1].transcript):
            self._tell(Update(copy.seat.revision + 1, last.replay(record.rules).view(copy.seat.number), record, error))
        elif self._shown and self._shown.deal == len(record.deals):
            self._tell(replace(self._shown, record=record, save_error=error))
        self._tell(Link.CLOSED)

    def _at_the_table(self, copy: MatchCopy, message: m.AnyMessage) -> None:
        match message:
            case m.ViewUpdate():
                view, self.is_in_play = copy.follow(message), True
                update = Update(message.revision, view, copy.begun, asked=message.asked, can_undo=message.can_undo)
                copy.store(partial(self._show, update))
            case m.Other(link):
                self._other = Link[link.upper()]
                self._tell(self._other)
            case m.Illegal():
                self._move = None
                self._tell(refusal_of(message))
            case m.Ask():
                copy.heard(message)
            case m.Chat():
                copy.heard(message)
                self._show_line(message)
            case _:
                raise m.Malformed("that message has no place here")

    def _begin(self, header: m.MatchHeader) -> None:
        if header.current and (self.terms is None or header.terms.read() != self.terms.read()):
            raise m.Malformed("the match is not the one that was offered")
        copy = self.copy if self.copy and header.match == self.copy.id else self._open_other(header)
        if copy is None:
            return  # the program that has that seat will fetch it
        copy.begin(header, self._house, self._name, self._token, self._address)
        if header.current:
            self.seated = True
            self._send(*copy.unheard(), *([self._move] if self._move else []))

    def _open_other(self, header: m.MatchHeader) -> MatchCopy | None:
        self._matches += 1
        if self._matches > MAX_MATCHES or (header.current and self.copy and not self.copy.begun.over):
            raise m.Malformed("no other match can begin now")
        self._close_earlier()
        copy = MatchCopy.open(self._storage, header.match, self._house, header.seat)
        if not header.current:
            self._earlier = copy
        elif copy is None:
            self._tell(Link.CLOSED)
        else:
            if self.copy:  # a rematch has begun
                copy.take_over_from(self.copy)
            self._put_copy_down()
            self.copy, self._opening = copy, None
        return copy

    def _take(self, message: m.DealTranscript | m.MatchEnd) -> None:
        copy = next((each for each in (self.copy, self._earlier) if each and each.id == message.match), None)
        if copy is None:
            return
        if isinstance(message, m.DealTranscript):
            copy.add(message)
            return
        copy.conclude(message.resigned, message.assisted)
        copy.store(partial(self._confirm, copy.begun))
        self._close_earlier()

    def _show(self, update: Update, error: str | None) -> None:
        self._confirm(update.record, error)
        self._shown = replace(update, save_error=error)
        self._tell(self._shown)

    def _confirm(self, record: Record, error: str | None) -> None:
        stored = m.Stored(record.id, len(record.deals), record.over)
        if error is None and stored != self._confirmed:
            self._confirmed = stored
            self._send(stored)

    def _show_line(self, line: m.Chat) -> None:
        if line.id not in self._lines:
            self._lines = [*self._lines[-REMEMBERED_LINES:], line.id]
            self._tell(Said(line.seat, line.text))

    def _put_copy_down(self) -> None:
        if self.copy:
            self.copy.saver.close()
        self.copy = self._move = None

    def _close_earlier(self) -> None:
        if self._earlier:
            self._earlier.saver.close()
        self._earlier = None

    def _send_if_seated(self, message: m.Message) -> None:
        if self.seated:
            self._send(message)

    def _send(self, *messages: m.Message) -> None:
        if self._to_house:
            for message in messages:
                self._to_house(message)
