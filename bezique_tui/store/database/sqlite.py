"""The few ways in which the store uses SQLite itself."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path, PurePath
from urllib.parse import quote

BUSY_SECONDS = 2.0
DAMAGE = sqlite3.DatabaseError, UnicodeDecodeError
"""What a damaged file raises. It is the second where SQLite's own message quotes the damaged bytes."""


def file_uri(path: PurePath) -> str:
    """With every separator escaped. `Path.as_uri` makes a host of a UNC path's server, which SQLite refuses."""
    return "file:" + quote(os.fsencode(path), safe="")


def connect(name: str | Path, timeout: float = BUSY_SECONDS) -> sqlite3.Connection:
    """To a file, a `file:` address or `:memory:`. A new file can be read only by its owner, and so can its log."""
    if isinstance(name, Path):
        with suppress(FileExistsError):
            name.touch(0o600, exist_ok=False)
    connection = sqlite3.connect(name, timeout=timeout, isolation_level=None, uri=isinstance(name, str))
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")  # one bad byte must not stop a list
    return connection


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def read_only(path: Path) -> sqlite3.Connection:
    """Merely opening a crashed database for writing would rewrite it."""
    look = connect(f"{file_uri(path)}?mode=ro")
    try:
        look.execute("PRAGMA user_version")
    except DAMAGE as error:
        look.close()
        if is_busy(error) or not isinstance(error, sqlite3.OperationalError):
            raise
        return _without_an_index(path)
    return look


def _without_an_index(path: Path) -> sqlite3.Connection:
    """The log's index cannot be made in that folder. SQLite would then pass over the log, so both are copied."""
    if not (log_of(path).is_file() and log_of(path).stat().st_size):
        return connect(f"{file_uri(path)}?immutable=1")
    import shutil
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as scratch:
        copied = shutil.copyfile(path, Path(scratch, "copy"))
        shutil.copyfile(log_of(path), log_of(copied))
        with closing(connect(copied)) as whole:
            whole.backup(look := connect(":memory:"))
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
