"""The guest's own copy of a match, built from what the house sends."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from bezique_rules import View
from bezique_rules.records.record import Origin, Record

from ...i18n.text import told_apart
from ...store.matches.asked import Asked
from ...store.matches.saved_seat import Role, SavedSeat
from ...table.table import Saver
from ...table.updates import Request
from . import messages as m
from .from_messages import record_of, view_of, with_deal
from .storage import GuestStorage

MAX_UNSENT = 20
"""Requests, and again as many lines of chat, that wait for the house."""


class MatchCopy:
    def __init__(self, storage: GuestStorage, saver: Saver, match_id: str, seat: SavedSeat) -> None:
        self.id, self.saver, self.seat, self._storage = match_id, saver, seat, storage
        self.record: Record | None = None
        self._running = 0, 0
        self._load()

    @staticmethod
    def open(storage: GuestStorage, match_id: str, house: str, number: int) -> MatchCopy | None:
        """`None` if another program holds that seat."""
        saver = storage.claim(match_id, seat := SavedSeat(Role.GUEST, host=house, number=number))
        return MatchCopy(storage, saver, match_id, seat) if saver else None

    def _load(self) -> None:
        record, seat = self._storage.load(self.id, self.seat.number)
        self.record, self.seat = record and record.public(), seat or self.seat

    def begin(self, header: m.MatchHeader, house: str, name: str, token: str, address: str) -> None:
        if self.record is None:
            self._load()  # a house that shares this home has stored the match by now
        told = record_of(header)
        # Each home knows its own player by its own name, whoever hosts; else their wins would be mixed up.
        own, other = told_apart(name, told.players[1 - header.seat])
        record = self.record or replace(told, players=(other, own) if header.seat else (own, other))
        same_terms = (record.rules, record.goal, record.aids) == (told.rules, told.goal, told.aids)
        if not same_terms or (record.origin, self.seat.host, self.seat.number) != (Origin.LAN, house, header.seat):
            raise m.Malformed("the match is not the one stored under its id")
        self.record, self.seat = record, replace(self.seat, token=token, address=address)

    @property
    def begun(self) -> Record:
        if self.record is None:
            raise m.Malformed("no match has begun")
        return self.record

    @property
    def sit(self) -> m.Sit:
        """Asks for this seat, and says how much of the match is here."""
        if (record := self.record) is None:
            return m.Sit(self.id)
        return m.Sit(self.id, self.seat.revision, len(record.deals), record.resigned, record.assisted)

    def add(self, deal: m.DealTranscript) -> None:
        self.record = with_deal(self.begun, deal)

    def follow(self, update: m.ViewUpdate) -> View:
        view = view_of(update, self.begun, self.seat.number)
        self._running = (0, 0) if view.turn is None else view.scores
        self.conclude(update.resigned, update.assisted)
        self.seat = replace(self.seat, revision=update.revision, asked=update.asked)
        return view

    def conclude(self, resigned: int | None, assisted: bool) -> None:
        """Neither is ever undone, though a house with an older save may not know of it."""
        record = self.begun
        resigned = resigned if record.resigned is None else record.resigned
        self.record = replace(record, resigned=resigned, assisted=assisted or record.assisted)

    def take_over_from(self, before: MatchCopy) -> None:
        """This is its rematch. Lines that wait come along, and the offer is answered."""
        self.seat = replace(self.seat, lines=before.seat.lines)
        before.seat = replace(before.seat, asked=Asked(next_match=self.id), requests=(), lines=())
        before.store()

    def forget_rematch(self) -> None:
        """The host has gone on to another match, so Play again must no longer lead to this one."""
        if self.seat.has_rematch_asked:
            self.seat = replace(self.seat, asked=Asked(), requests=())
            self.store()

    def call_off(self) -> None:
        """Storing it now deletes it."""
        if self.record and not (self.record.deals or self.record.over):
            self.seat = replace(self.seat, asked=Asked(called_off_by=1 - self.seat.number))
            self.store()

    # What the player has done, maybe days ago, that the house may not have heard of.

    def mark_assisted(self) -> None:
        self.record = replace(self.begun, assisted=True)
        self.store()

    def resign(self) -> None:
        self.seat = replace(self.seat, resigning=True)
        self.store()

    def keep(self, unsent: m.Ask | m.Chat) -> None:
        """Until the house repeats it."""
        if isinstance(unsent, m.Ask):
            requests = (*self.seat.requests, (unsent.request.value, unsent.revision))
            self.seat = replace(self.seat, requests=requests[-MAX_UNSENT:])
        else:
            self.seat = replace(self.seat, lines=(*self.seat.lines, (unsent.id, unsent.text))[-MAX_UNSENT:])
        self.store()

    def heard(self, repeated: m.Ask | m.Chat) -> None:
        before = self.seat
        if isinstance(repeated, m.Ask):
            requests = tuple(each for each in before.requests if each != (repeated.request, repeated.revision))
            self.seat = replace(before, requests=requests)
        else:
            self.seat = replace(before, lines=tuple(line for line in before.lines if line[0] != repeated.id))
        if self.seat != before:
            self.store()

    def unheard(self) -> list[m.Message]:
        record, seat = self.begun, self.seat
        return [
            *([m.Assisted(self.id)] if record.assisted else []),
            *(m.Chat(*line) for line in seat.lines),
            *(m.Ask(Request(request), revision) for request, revision in seat.requests),
            *([m.Resign(self.id)] if seat.resigning and not record.over else []),
        ]

    def store(self, then: Callable[[str | None], None] = lambda _error: None) -> None:
        self.saver.save_then(self.begun, self.seat, self._running, then)
