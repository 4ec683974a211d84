"""The guest's own copy of a match, built from what the host sends and stored before it is shown."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from bezique_rules import View
from bezique_rules.record import Origin, Record

from ..store.database import Database
from ..store.matches import saved_match
from ..store.seats import Keeper, Role, SavedSeat, saved_seat
from ..words import Trouble
from . import protocol as p
from .telling import record_of, view_of, with_deal


class Ledger:
    """Holds the guest's seat at one match. `SeatOpen` if another program holds it."""

    def __init__(self, database: Database, match_id: str, host: str) -> None:
        self.id = match_id
        self.record: Record | None = None
        self.seat = SavedSeat(Role.GUEST, host=host)
        self._keeper = Keeper(database)
        self._keeper.claim(match_id, Role.GUEST.seat)
        with suppress(Trouble):
            stored = saved_match(database, match_id)
            self.record = stored and stored.public()
            self.seat = saved_seat(database, match_id, Role.GUEST) or self.seat

    def begin(self, header: p.Match, host: str, token: str | None, address: str) -> None:
        told = record_of(header)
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
        self.conclude(update.resigned, update.assisted)
        self.seat = replace(self.seat, revision=update.revision)
        return view

    def conclude(self, resigned: int | None, assisted: bool) -> None:
        self.record = replace(self.begun, resigned=resigned, assisted=assisted)

    def store(self, running: tuple[int, int] = (0, 0)) -> p.Stored | None:
        """What to confirm to the host, if it could be stored."""
        record = self.begun
        stored = self._keeper.save(record, self.seat, running)
        return p.Stored(record.id, len(record.rows), record.over) if stored else None

    def close(self) -> None:
        self._keeper.close()
