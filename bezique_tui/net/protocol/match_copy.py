"""The guest's own copy of a match, built from what the host sends."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from bezique_rules import View
from bezique_rules.records.record import Origin, Record

from ...i18n.text import name_key, told_apart
from ...store.matches.saved_seat import Role, SavedSeat
from ...table.table import Saver
from . import messages as m
from .from_messages import record_of, view_of, with_deal
from .storage import GuestStorage


class MatchCopy:
    def __init__(self, storage: GuestStorage, saver: Saver, match_id: str, host: str, name: str) -> None:
        self.id, self.saver, self._host, self._name, self._storage = match_id, saver, host, name, storage
        self.record: Record | None = None
        self.seat = SavedSeat(Role.GUEST, host=host)
        self._running = 0, 0
        self._load()

    @staticmethod
    def open(storage: GuestStorage, match_id: str, host: str, name: str) -> MatchCopy | None:
        """`None` if another program holds the guest's seat at that match."""
        saver = storage.claim(match_id)
        return MatchCopy(storage, saver, match_id, host, name) if saver else None

    def _load(self) -> None:
        record, seat = self._storage.load(self.id)
        self.record, self.seat = record and record.public(), seat or self.seat

    def begin(self, header: m.MatchHeader, token: str | None, address: str) -> None:
        if self.record is None:
            self._load()  # a host that shares this home has stored the match by now
        told = record_of(header)
        if name_key(told.players[0]) == name_key(self._name):
            # Each home knows its own player by the plain name, whoever hosts; else their wins would be mixed up.
            own_name, host_name = told_apart(self._name, told.players[0])
            told = replace(told, players=(host_name, own_name))
        record = self.record or told
        same_terms = (record.rules, record.goal, record.aids) == (told.rules, told.goal, told.aids)
        if not same_terms or record.origin is not Origin.LAN or self.seat.host != self._host:
            raise m.Malformed("the match is not the one stored under its id")
        self.record, self.seat = record, replace(self.seat, token=token or self.seat.token, address=address)

    @property
    def begun(self) -> Record:
        if self.record is None:
            raise m.Malformed("no match has begun")
        return self.record

    def add(self, deal: m.DealTranscript) -> None:
        self.record = with_deal(self.begun, deal)

    def follow(self, update: m.ViewUpdate) -> View:
        view = view_of(update, self.begun)
        self._running = (0, 0) if view.turn is None else view.scores
        self.conclude(update.resigned, update.assisted)
        self.seat = replace(self.seat, revision=update.revision)
        return view

    def conclude(self, resigned: int | None, assisted: bool) -> None:
        self.record = replace(self.begun, resigned=resigned, assisted=assisted or self.begun.assisted)

    def mark_assisted(self) -> None:
        self.record = replace(self.begun, assisted=True)
        self.store()

    def resign(self) -> None:
        self.seat = replace(self.seat, resigning=True)
        self.store()

    def standing_requests(self, known_as_assisted: bool) -> list[m.Resign | m.Assisted]:
        """What the player has done, maybe days ago, that the host may not have heard of."""
        requests: list[m.Resign | m.Assisted] = []
        if self.begun.assisted and not known_as_assisted:
            requests.append(m.Assisted(self.id))
        if self.seat.resigning and not self.begun.over:
            requests.append(m.Resign(self.id))
        return requests

    def store(self, then: Callable[[str | None], None] = lambda _error: None) -> None:
        self.saver.save_then(self.begun, self.seat, self._running, then)
