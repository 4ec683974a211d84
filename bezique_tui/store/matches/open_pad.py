"""A pad that is being written on: each entry is saved at once, with the steps that undo it."""

from __future__ import annotations

from collections.abc import Callable

from bezique_rules.pad.entries import is_blank
from bezique_rules.records.record import Origin, Record

from ...errors import UserError
from ...i18n.current import _
from ..database.connection import Database
from ..database.waiting import RetriedWrite
from .locks import SeatLock
from .pad_steps import Steps, read_steps, write_steps
from .periods import note_ending
from .rows import load_match, write_match


class OpenPad:
    def __init__(self, database: Database, record: Record) -> None:
        """`SeatOpen` if another window has it."""
        self.database, self.record = database, record
        self.on_save: Callable[[], object] = lambda: None
        """Called after each try at saving, also one in the background."""
        self._saving = RetriedWrite(self._write, self._tried_saving, patient=False)
        self._steps = Steps()
        self.keep_blank = False
        """An empty pad is otherwise not kept."""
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
        try:
            opened.record = load_match(database, record.id)  # another window may have written until the lock was taken
            with database.reading() as connection:
                opened._steps = read_steps(connection, opened.record)
        except UserError:
            opened.close()
            raise
        opened._kept = True
        return opened

    @property
    def is_empty(self) -> bool:
        """Whether nothing is written on it, and no counted deal can be brought back."""
        return is_blank(self.record) and not self._steps.hold_a_deal

    @property
    def undone(self) -> Record | None:
        """The pad as `undo` would leave it, if there is anything to undo."""
        return self._steps.undone(self.record)

    @property
    def redone(self) -> Record | None:
        return self._steps.redone(self.record)

    def write(self, record: Record) -> None:
        if record != self.record:
            self._become(record, self._steps.after_writing(self.record, record))

    def undo(self) -> None:
        if record := self.undone:
            self._become(record, self._steps.after_undoing(self.record, record))

    def redo(self) -> None:
        if record := self.redone:
            self._become(record, self._steps.after_redoing(self.record, record))

    def forget_steps(self) -> None:
        self._become(self.record, Steps())

    def _become(self, record: Record, steps: Steps) -> None:
        self.record, self._steps = record, steps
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

    def _tried_saving(self) -> None:
        self.database.unsaved.note(self, [self.record], self.error)
        self.on_save()

    def _write(self) -> None:
        """The whole pad, so that a write that succeeds makes up for all that failed."""
        if (blank := self.is_empty and not self.keep_blank) and not self._kept:
            return
        self._lock.acquire()  # the folder may have become writable since
        with self.database.writing() as connection:
            if blank:
                connection.execute("DELETE FROM matches WHERE id = ?", [self.record.id])
            else:
                note_ending(connection, self.record)
                write_match(connection, self.record)
                write_steps(connection, self.record, self._steps)
        self._kept = not blank
