"""Saving one seat as play goes on, without ever holding up the screen."""

from __future__ import annotations

from collections.abc import Callable
from sqlite3 import Connection

from bezique_rules.records.record import Record

from ..database.connection import Database
from ..database.errors import DamagedMatch
from ..database.waiting import RetriedWrite
from .locks import SeatLock
from .periods import note_ending
from .rows import short_id, write_match
from .saved_seat import SavedSeat
from .seats import write_seat

Then = Callable[[str | None], None]
WriteSeat = Callable[[Connection, str, SavedSeat], None]


class MatchSaver:
    """What a failed write leaves out, the next that succeeds puts in."""

    def __init__(self, database: Database, write_seat: WriteSeat = write_seat) -> None:
        self.database, self._write_seat = database, write_seat
        self._unsaved: dict[str, tuple[Record, SavedSeat, tuple[int, int]]] = {}
        self._lock: SeatLock | None = None
        self._waiting: list[Then] = []
        self._told_of_error: Then | None = None
        self._saving = RetriedWrite(self._write, self._answer)

    @property
    def error(self) -> str | None:
        """Why the last write failed."""
        return self._saving.error

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def claim(self, match_id: str, seat: int) -> None:
        """Take a seat's lock in place of the one held; `SeatOpen` if another program has it."""
        if self._lock is None or self._lock.match_id != match_id:
            lock = SeatLock(self.database.home, match_id, seat)
            lock.acquire()
            self._release()
            self._lock = lock

    def save(self, record: Record, seat: SavedSeat, running: tuple[int, int] = (0, 0)) -> bool:
        """One try, now. Whether it succeeded."""
        self._unsaved[record.id] = record, seat, running
        self._saving.last_try()
        return self.error is None

    def save_then(self, record: Record, seat: SavedSeat, running: tuple[int, int], then: Then | None) -> None:
        """Call `then` once this is stored, or with the reason why it is not; as a rule before returning.

        While another program holds the database, the calls wait their turn in the event loop, for `BUSY_SECONDS` at
        most. The last to be given a reason is called once more when a later try succeeds.
        """
        self._unsaved[record.id] = record, seat, running
        if then:
            self._waiting.append(then)
        self._saving.start()

    def damaged(self) -> Exception:
        """The error to raise when what was read turns out not to be a possible match."""
        match_id = self._lock.match_id if self._lock else ""
        return DamagedMatch(match_id, short_id(self.database, match_id))

    async def finish(self) -> None:
        """Give a busy database its time, and close."""
        try:
            if self._saving.waiting:
                await self._saving.wait()
        finally:
            self.close()

    def close(self) -> None:
        if self._unsaved:
            self._saving.last_try()
        self._unsaved.clear()
        self._release()

    def _answer(self) -> None:
        error = self.error
        self.database.unsaved.note(self, (record for record, _seat, _running in self._unsaved.values()), error)
        if not error and not self._waiting and self._told_of_error:
            self._waiting.append(self._told_of_error)
        waiting, self._waiting = self._waiting, []
        if waiting:
            self._told_of_error = waiting[-1] if error else None
        for then in waiting:
            then(self.error)

    def _write(self) -> None:
        if not self._unsaved:
            return
        if self._lock:
            self._lock.acquire()  # the folder may have become writable since the claim
        with self.database.writing() as connection:
            for record, seat, running in self._unsaved.values():
                note_ending(connection, record)
                write_match(connection, record, running)
                self._write_seat(connection, record.id, seat)
        self._unsaved.clear()

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None
