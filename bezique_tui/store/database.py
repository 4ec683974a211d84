"""Opening the database, migrating it, and telling its failures apart."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..errors import UserError
from ..i18n.causes import cause
from ..i18n.current import _
from . import schema

BUSY_SECONDS = 2.0
CHECKED_BYTES = 4_000_000
"""A file up to this size is checked whole before it is written to; a larger one would delay the start."""


class Unusable(UserError):
    """The database is damaged or from a newer release, and must be left as it is."""


class Busy(UserError):
    """Another program holds the database for now."""


class Database:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.path = home / "bezique.sqlite3"
        self._connection: sqlite3.Connection | None = None
        self._unusable: Unusable | None = None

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
                with _transaction(connection, "BEGIN"):
                    yield connection

    @contextmanager
    def writing(self, wait: bool = True) -> Iterator[sqlite3.Connection]:
        """All or nothing. While another program writes: `Busy`, after `BUSY_SECONDS` or, without `wait`, at once."""
        with self._explained(_("Nothing can be saved in {path}: {cause}")):
            connection = self._open()
            connection.execute(f"PRAGMA busy_timeout = {int(1000 * BUSY_SECONDS) if wait else 0}")
            with _transaction(connection, "BEGIN IMMEDIATE"):
                connection.execute(f"PRAGMA busy_timeout = {int(1000 * BUSY_SECONDS)}")
                yield connection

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
            if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                raise Busy(message.format(path=self.home, cause=cause(error))) from None
            self.close()  # opened afresh next time, in case the folder has been mended
            raise UserError(message.format(path=self.home, cause=cause(error))) from None
        except sqlite3.DatabaseError:
            raise self.damaged() from None

    def damaged(self) -> Unusable:
        message = _(
            "{path} is damaged and was left untouched. Restore it from a backup, or move it away to start anew."
        )
        self._unusable = Unusable(message.format(path=self.path))
        return self._unusable

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self.path.exists():
                with closing(self._read_only()) as look:
                    self._inspect(look)
            connection = sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
            try:
                _use_log(connection)
                _migrate(connection)
            except sqlite3.Error:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _read_only(self) -> sqlite3.Connection:
        """Merely opening a crashed database for writing would rewrite it."""
        look = sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True, timeout=BUSY_SECONDS, isolation_level=None)
        try:
            look.execute("PRAGMA user_version")
        except sqlite3.OperationalError:  # the log's index cannot be made in this folder
            look.close()
            look = sqlite3.connect(f"{self.path.as_uri()}?immutable=1", uri=True, isolation_level=None)
        return look

    def _inspect(self, look: sqlite3.Connection) -> None:
        with _transaction(look, "BEGIN"):
            version, ours = _pragma(look, "user_version"), _pragma(look, "application_id") == schema.APPLICATION_ID
            if version > len(schema.MIGRATIONS):
                message = _("{path} is from a newer release of Bezique and was left untouched. Upgrade Bezique.")
                self._unusable = Unusable(message.format(path=self.path))
                raise self._unusable
            if not ours and (version or look.execute("SELECT 1 FROM sqlite_master").fetchone()):
                raise self.damaged()
            if self.path.stat().st_size <= CHECKED_BYTES and look.execute("PRAGMA quick_check(1)").fetchone() != (
                "ok",
            ):
                raise self.damaged()

    def _snapshot(self) -> sqlite3.Connection:
        """The database as it is, in memory, where it can be migrated without a write to the disk."""
        snapshot = sqlite3.connect(":memory:", isolation_level=None)
        if self.path.is_file():
            with closing(self._read_only()) as look:
                self._inspect(look)
                look.backup(snapshot)
        _migrate(snapshot)
        return snapshot


@contextmanager
def _transaction(connection: sqlite3.Connection, begin: str) -> Iterator[None]:
    connection.execute(begin)
    try:
        yield
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])


def _use_log(connection: sqlite3.Connection) -> None:
    # Two copies that start on a new file together can each be refused at once; the winner's change then serves both.
    try:
        connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError:
        with _transaction(connection, "BEGIN IMMEDIATE"):
            pass
        connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _migrate(connection: sqlite3.Connection) -> None:
    if _pragma(connection, "user_version") == len(schema.MIGRATIONS):
        return
    with _transaction(connection, "BEGIN IMMEDIATE"):
        for step in schema.MIGRATIONS[_pragma(connection, "user_version") :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
