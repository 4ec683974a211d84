"""Bringing a database up to this release's version, in one transaction and with a copy of the old file kept."""

import filecmp
import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from . import schema
from .sqlite import connect, pragma, read_only, write_transaction


def migrate(connection: sqlite3.Connection, path: Path | None) -> None:
    """`path` is the connection's file, or `None` for one in memory."""
    newest = len(schema.MIGRATIONS)
    if pragma(connection, "user_version") == newest:
        return
    with write_transaction(connection):
        version = pragma(connection, "user_version")
        if version >= newest:  # another copy of the program came first
            return
        if path and version:
            _keep_copy(path, version)
            _make_private(path)
        _take_steps(connection, version, newest)
        connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {newest}")


def _take_steps(connection: sqlite3.Connection, start: int, end: int) -> None:
    for step in schema.MIGRATIONS[start:end]:
        for statement in step:
            if isinstance(statement, str):
                connection.execute(statement)
            else:
                statement(connection)


def has_its_columns(connection: sqlite3.Connection) -> bool:
    """Whether it has every column of its version. SQLite's own checks pass a damaged name. A newer one passes."""
    version = pragma(connection, "user_version")
    if version > len(schema.MIGRATIONS):
        return True
    with closing(connect(":memory:")) as fresh:
        _take_steps(fresh, 0, version)
        return version >= 0 and _columns(fresh) <= _columns(connection)


def _columns(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    query = "SELECT t.name, c.name, c.pk FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    return set(connection.execute(query))


def _make_private(path: Path) -> None:
    """Up to 1.2.0, the database, its log and its copies were made readable by others."""
    for file in path.parent.glob(f"{path.name}*"):
        with suppress(OSError):
            file.chmod(0o600)


def _keep_copy(path: Path, version: int) -> None:
    """The caller holds the write lock, so the copy lacks nothing and nobody else is making one."""
    draft = path.with_name(f"{path.name}.copying")
    draft.unlink(missing_ok=True)
    try:
        with closing(read_only(path)) as old, closing(connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            old.backup(copy)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        for number in count(1):
            kept = path.with_name(f"{path.name}.version-{version}" + (f"-{number}" if number > 1 else ""))
            # An earlier copy that differs is of another database, or of this one before it was restored.
            if not kept.exists() or filecmp.cmp(kept, draft, shallow=False):
                draft.replace(kept)
                return
    finally:
        draft.unlink(missing_ok=True)
