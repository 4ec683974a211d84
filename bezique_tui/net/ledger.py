"""The guest's own copy of a match, built from what the host sends and stored before it is shown."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from bezique_rules import View
from bezique_rules.record import Origin, Record

from ..errors import UserError
from ..i18n.text import name_key, told_apart
from ..store.database import Database
from ..store.matches import saved_match
from ..store.saved_seat import Role, SavedSeat
from ..store.saver import MatchSaver
from ..store.seats import saved_seat
from . import protocol as p
from .telling import record_of, view_of, with_deal


class Ledger:
    """Holds the guest's seat at one match. `SeatOpen` if another program holds it."""

    def __init__(self, database: Database, match_id: str, host: str, name: str) -> None:
        self.id, self._name, self._database = match_id, name, database
        self.record: Record | None = None
        self.seat = SavedSeat(Role.GUEST, host=host)
        self._running = 0, 0
        self._saver = MatchSaver(database)
        self._saver.claim(match_id, Role.GUEST.seat)
        self._load()

    def _load(self) -> None:
        with suppress(UserError):
            stored = saved_match(self._database, self.id)
            self.record = stored and stored.public()
            self.seat = saved_seat(self._database, self.id, Role.GUEST) or self.seat

    def begin(self, header: p.Match, host: str, token: str | None, address: str) -> None:
        if self.record is None:
            self._load()  # a host that shares this home has stored the match by now
        told = record_of(header)
        if name_key(told.players[0]) == name_key(self._name):
            # Each home knows its own player by the plain name, whoever hosts; else their wins would be mixed up.
            told = replace(told, players=told_apart(self._name, told.players[0])[::-1])
        record = self.record or told
        same_terms = (record.rules, record.goal, record.aids) == (told.rules, told.goal, told.aids)
        if not same_terms or record.origin is not Origin.LAN or self.seat.host != host:
            raise p.Malformed("the match is not the one stored under its id")
        self.record, self.seat = record, replace(self.seat, token=token or self.seat.token, address=address)

    @property
    def begun(self) -> Record:
        if self.record is None:
            raise p.Malformed("no match has begun")
        return self.record

    def add(self, deal: p.Deal) -> None:
        self.record = with_deal(self.begun, deal)

    def follow(self, update: p.Update) -> View:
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

    def standing_wishes(self) -> list[p.Resign | p.Assisted]:
        """What the player has asked for, maybe while the link was down, maybe days ago."""
        assisted, resigning = self.begun.assisted, self.seat.resigning and not self.begun.over
        return [*[p.Assisted(self.id)] * assisted, *[p.Resign(self.id)] * resigning]

    def store(self) -> p.Stored | None:
        """What to confirm to the host, if it could be stored."""
        record = self.begun
        stored = self._saver.save(record, self.seat, self._running)
        return p.Stored(record.id, len(record.rows), record.over) if stored else None

    @property
    def error(self) -> str | None:
        return self._saver.error

    def close(self) -> None:
        self._saver.close()
