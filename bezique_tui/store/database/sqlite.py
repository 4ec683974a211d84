"""The few ways in which the store uses SQLite itself."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

BUSY_SECONDS = 2.0


def file_uri(path: PurePath) -> str:
    """With every separator escaped. `Path.as_uri` makes a host of a UNC path's server, which SQLite refuses."""
    return "file:" + quote(os.fsencode(path), safe="")


def read_only(path: Path) -> sqlite3.Connection:
    """Merely opening a crashed database for writing would rewrite it."""
    look = sqlite3.connect(f"{file_uri(path)}?mode=ro", uri=True, timeout=BUSY_SECONDS, isolation_level=None)
    try:
        look.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        look.close()
        if is_busy(error) or not isinstance(error, sqlite3.OperationalError):
            raise
        # The log's index cannot be made in this folder.
        look = sqlite3.connect(f"{file_uri(path)}?immutable=1", uri=True, isolation_level=None)
    return look


@contextmanager
def transaction(connection: sqlite3.Connection, begin: str) -> Iterator[None]:
    connection.execute(begin)
    try:
        yield
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")


@contextmanager
def write_transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """While another program writes it is refused at once, since SQLite would wait by stopping the whole thread."""
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        with transaction(connection, "BEGIN IMMEDIATE"):
            yield
    finally:
        connection.execute(f"PRAGMA busy_timeout = {int(1000 * BUSY_SECONDS)}")


def is_busy(error: Exception) -> bool:
    return str(getattr(error, "sqlite_errorname", "")).startswith("SQLITE_BUSY")


def first_text(rows: sqlite3.Cursor) -> str | None:
    """Of a query for one column."""
    with closing(rows):
        return next((str(text) for (text,) in rows), None)


def pragma(connection: sqlite3.Connection, name: str) -> int:
    (value,) = connection.execute(f"PRAGMA {name}").fetchone()
    return int(value)


def make_durable(connection: sqlite3.Connection) -> None:
    """A commit survives a power cut, and readers never wait for a writer."""
    # Two copies that start on a new file together can each be refused at once; the winner's change then serves both.
    try:
        connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError:
        with transaction(connection, "BEGIN IMMEDIATE"):
            pass
        connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync leaves the data in the drive's cache
    connection.execute("PRAGMA foreign_keys = ON")
