"""Opening the database, and telling its failures apart."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ...errors import UserError
from ...i18n.causes import cause
from ...i18n.current import _
from . import schema
from .errors import Busy, Unusable
from .migration import has_its_columns, migrate
from .sqlite import (
    BUSY_SECONDS,
    DAMAGE,
    connect,
    is_busy,
    make_durable,
    pragma,
    read_only,
    transaction,
    write_transaction,
)
from .unsaved import Unsaved

if TYPE_CHECKING:
    from .waiting import RetriedWrite

__all__ = ["Busy", "Database", "Unusable"]

T = TypeVar("T")

FILE_NAME = "bezique.sqlite3"
CHECKED_BYTES = 4_000_000
"""A file up to this size is checked whole before it is written to; a larger one would delay the start."""


class Database:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.path = home / FILE_NAME
        self.unsaved = Unsaved()
        self._connection: sqlite3.Connection | None = None
        self._unusable: Unusable | None = None
        self._queued: list[tuple[str, tuple[object, ...]]] = []
        self._queued_write: RetriedWrite | None = None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent look. A folder that cannot be written to is read all the same."""
        with self._explained(_("The saved matches in {path} cannot be read: {cause}")):
            try:
                connection = self._open()
            except (OSError, sqlite3.OperationalError):
                with closing(self._snapshot()) as snapshot:
                    yield snapshot
            else:
                with transaction(connection, "BEGIN"):
                    yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. It never waits: while another program writes, it raises `Busy`. See `when_free`."""
        with self._explained(_("Nothing can be saved in {path}: {cause}")):
            connection = self._open()
            with write_transaction(connection):
                yield connection

    async def when_free(self, write: Callable[[], T]) -> T:
        """Call a function that uses `writing`, and give a busy database its time."""
        from .waiting import when_free  # the commands that only read start without asyncio

        return await when_free(write)

    def write_soon(self, statement: str, *values: object) -> None:
        """For what the game can do without: it is run in its turn once the database is free, and may fail unseen."""
        from .waiting import RetriedWrite

        self._queued.append((statement, values))
        self._queued_write = self._queued_write or RetriedWrite(self._write_queued, report=lambda: None)
        self._queued_write.start()

    def _write_queued(self) -> None:
        queued, self._queued = self._queued, []
        try:
            with self.writing() as connection:
                for statement, values in queued:
                    connection.execute(statement, values)
        except Busy:
            self._queued = queued
            raise
        except UserError:
            pass

    def check(self) -> None:
        """Raise `Unusable` if that is what the file is."""
        try:
            with self.reading():
                pass
        except Unusable:
            raise
        except UserError:
            pass  # a full disk or a locked folder may mend, and play goes on meanwhile

    def close(self) -> None:
        if self._queued_write:
            self._queued_write.stop()
        if self._connection and not self._unusable:  # closing would write the log into a damaged file
            self._connection.close()
            self._connection = None

    @contextmanager
    def _explained(self, message: str) -> Iterator[None]:
        if self._unusable:
            raise self._unusable
        try:
            yield
        except (OSError, sqlite3.OperationalError, sqlite3.IntegrityError) as error:
            if is_busy(error):
                raise Busy(message.format(path=self.home, cause=cause(error))) from None
            self.close()  # opened afresh next time, in case the folder has been mended
            raise UserError(message.format(path=self.home, cause=cause(error))) from None
        except sqlite3.ProgrammingError:
            raise  # a fault of ours, which must not stop all saving
        except DAMAGE:
            raise self.damaged() from None

    def damaged(self) -> Unusable:
        message = _(
            "{path} is damaged and was left untouched. "
            "Go back to a backup with 'bezique restore', or move it away to start anew."
        )
        self._unusable = Unusable(message.format(path=self.path))
        return self._unusable

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self.path.exists():
                with closing(read_only(self.path)) as look:
                    self._inspect(look)
            connection = connect(self.path, BUSY_SECONDS)
            try:
                make_durable(connection)
                migrate(connection, self.path)
            except (OSError, sqlite3.Error):
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _inspect(self, look: sqlite3.Connection) -> None:
        with transaction(look, "BEGIN"):
            version, ours = pragma(look, "user_version"), pragma(look, "application_id") == schema.APPLICATION_ID
            if version > len(schema.MIGRATIONS):
                message = _("{path} is from a newer release of Bezique and was left untouched. Upgrade Bezique.")
                self._unusable = Unusable(message.format(path=self.path))
                raise self._unusable
            if not ours and (version or look.execute("SELECT 1 FROM sqlite_master").fetchone()):
                raise self.damaged()
            small = self.path.stat().st_size <= CHECKED_BYTES
            if small and look.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self.damaged()
            if not has_its_columns(look):
                raise self.damaged()

    def _snapshot(self) -> sqlite3.Connection:
        """The database as it is, in memory, where it can be migrated without a write to the disk."""
        snapshot = connect(":memory:")
        if self.path.is_file():
            with closing(read_only(self.path)) as look:
                self._inspect(look)
                look.backup(snapshot)
        migrate(snapshot, None)
        return snapshot
