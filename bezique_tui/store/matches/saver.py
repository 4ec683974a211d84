"""Saving one seat as play goes on, without ever holding up the screen."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from bezique_rules.records.record import Record

from ...errors import UserError
from ...event_loop import report_crash
from ..database.connection import BUSY_SECONDS, WHILE_BUSY, Busy, Database
from .locks import SeatLock
from .rows import write_match
from .saved_seat import SavedSeat
from .seats import write_seat

WHILE_FAILING = 1.0
"""Seconds between tries."""

Then = Callable[[str | None], None]


class MatchSaver:
    """What a failed write leaves out, the next that succeeds puts in."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.error: str | None = None
        """Why the last write failed."""
        self._unsaved: dict[str, tuple[Record, SavedSeat, tuple[int, int]]] = {}
        self._lock: SeatLock | None = None
        self._waiting: list[Then] = []
        self._told_of_error: Then | None = None
        self._busy_since: float | None = None
        self._retry: asyncio.TimerHandle | None = None

    def claim(self, match_id: str, seat: int) -> None:
        """Take a seat's lock in place of the one held; `SeatOpen` if another program has it."""
        if self._lock is None or self._lock.match_id != match_id:
            lock = SeatLock(self.database.home, match_id, seat)
            lock.acquire()
            self._release()
            self._lock = lock

    def save(self, record: Record, seat: SavedSeat, running: tuple[int, int] = (0, 0)) -> bool:
        """For a caller with no screen to keep alive: waits while another program holds the database."""
        self._unsaved[record.id] = record, seat, running
        self._answer(self._write(wait=True))
        return self.error is None

    def save_then(self, record: Record, seat: SavedSeat, running: tuple[int, int], then: Then | None) -> None:
        """Call `then` once this is stored, or with the reason why it is not; as a rule before returning.

        While another program holds the database, the calls wait their turn in the event loop, for `BUSY_SECONDS` at
        most. The last to be given a reason is called once more when a later try succeeds.
        """
        self._unsaved[record.id] = record, seat, running
        if then:
            self._waiting.append(then)
        self._try()

    def damaged(self) -> Exception:
        """The error to raise when what was read turns out not to be a possible match."""
        return self.database.damaged()

    async def finish(self) -> None:
        """Give a busy database its time, and close."""
        try:
            while self._busy_since is not None and self._retry:
                await asyncio.sleep(WHILE_BUSY)
        finally:
            self.close()

    def close(self) -> None:
        if self._unsaved:
            self._answer(self._write(wait=False))
        self._stop_retrying()
        self._unsaved.clear()
        self._release()

    def _try(self) -> None:
        self._stop_retrying()
        failure = self._write(wait=False)
        # Only the first move waits: once the player has been told, play goes on at full speed.
        if isinstance(failure, Busy) and self.error is None:
            self._busy_since = self._busy_since or time.monotonic()
            if time.monotonic() - self._busy_since < BUSY_SECONDS and self._retry_in(WHILE_BUSY):
                return
        if failure:
            self._retry_in(WHILE_FAILING)
        self._answer(failure)

    def _try_again(self) -> None:
        try:
            self._try()
        except Exception as error:
            report_crash(error)

    def _answer(self, failure: UserError | None) -> None:
        self.error, self._busy_since = str(failure) if failure else None, None
        if not failure and not self._waiting and self._told_of_error:
            self._waiting.append(self._told_of_error)
        waiting, self._waiting = self._waiting, []
        if waiting:
            self._told_of_error = waiting[-1] if failure else None
        for then in waiting:
            then(self.error)

    def _write(self, wait: bool) -> UserError | None:
        try:
            if self._lock:
                self._lock.acquire()  # the folder may have become writable since the claim
            with self.database.writing(wait=wait) as connection:
                for record, seat, running in self._unsaved.values():
                    write_match(connection, record, running)
                    write_seat(connection, record.id, seat)
        except UserError as failure:
            return failure
        self._unsaved.clear()
        return None

    def _retry_in(self, seconds: float) -> bool:
        with suppress(RuntimeError):  # no event loop
            self._retry = asyncio.get_running_loop().call_later(seconds, self._try_again)
        return self._retry is not None

    def _stop_retrying(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = None

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None
