"""A pad that is being written on: each entry is saved at once, and can be undone."""

from __future__ import annotations

from collections.abc import Callable

from bezique_rules.pad.entries import is_blank, without_last_entry
from bezique_rules.records.record import Origin, Record

from ...errors import UserError
from ...i18n.current import _
from ..database.connection import Database
from ..database.waiting import RetriedWrite
from .locks import SeatLock
from .rows import load_match, write_match


class OpenPad:
    def __init__(self, database: Database, record: Record) -> None:
        """`SeatOpen` if another window has it."""
        self.database, self.record = database, record
        self.on_save: Callable[[], object] = lambda: None
        """Called after each try at saving, also one in the background."""
        self._saving = RetriedWrite(self._write, lambda: self.on_save(), patient=False)
        self._earlier: list[Record] = []
        self.keep_blank = False
        """A pad with nothing written on it is otherwise not kept."""
        self._kept = not is_blank(record)
        """Whether the database may have it."""
        self._lock = SeatLock(database.home, record.id, 0)
        self._lock.acquire()

    @property
    def error(self) -> str | None:
        """Why the last write failed."""
        return self._saving.error

    @staticmethod
    def saved(database: Database, match: str) -> OpenPad:
        record = load_match(database, match)
        if record.origin is not Origin.PAD:
            raise UserError(_("That match was not played with real cards. 'bezique resume' goes on with it."))
        opened = OpenPad(database, record)
        opened.record = load_match(database, record.id)  # another window may have written until the lock was taken
        opened._kept = True
        return opened

    def write(self, record: Record) -> None:
        if record != self.record:
            self._earlier.append(self.record)
            self.record = record
            self.save()

    @property
    def before_last_entry(self) -> Record | None:
        """What was written before this sitting is undone too, from its end."""
        return self._earlier[-1] if self._earlier else without_last_entry(self.record)

    def undo(self) -> None:
        if before := self.before_last_entry:
            self.record = before
            del self._earlier[-1:]
            self.save()

    def save(self) -> None:
        """At once if it can be done, and else in the background as soon as it can."""
        self._saving.start()

    async def stored(self) -> None:
        """Save, and give a busy database its time. `error` says how it went."""
        await self._saving.wait()

    def close(self) -> None:
        if self.error:
            self._saving.last_try()
        self._lock.release()

    def _write(self) -> None:
        """The whole pad, so that a write that succeeds makes up for all that failed."""
        if (blank := is_blank(self.record) and not self.keep_blank) and not self._kept:
            return
        self._lock.acquire()  # the folder may have become writable since
        with self.database.writing() as connection:
            if blank:
                connection.execute("DELETE FROM matches WHERE id = ?", [self.record.id])
            else:
                write_match(connection, self.record)
        self._kept = not blank
