"""A backup: the database as SQLite's own backup copies it, with the settings file in one more table."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from ...errors import UserError
from ...i18n.causes import cause
from ...i18n.current import _
from ...i18n.text import clean
from ..database import schema
from ..database.connection import FILE_NAME
from ..database.migration import migrate
from ..database.sqlite import file_uri, pragma, read_only
from ..files import SETTINGS_NAME, ending_of, named_path, promises_a_format, refuse_folder, write_file

ENDING = ".sqlite3"
_SETTINGS = "backed_up_settings"
"""It has one row, or none if there was no settings file. A copy made at an upgrade lacks the table."""


class Damaged(UserError):
    """The file is no sound database of ours."""


@dataclass(frozen=True, slots=True)
class Contents:
    matches: int
    version: int
    has_settings: bool
    """If not, a restore leaves the settings as they are."""

    @property
    def is_older(self) -> bool:
        """In the shape of an earlier release."""
        return self.version < len(schema.MIGRATIONS)


@dataclass(frozen=True, slots=True)
class Backup:
    contents: Contents
    database: sqlite3.Connection
    """A scratch copy, without the settings."""
    settings: bytes | None


def folder(home: Path) -> Path:
    return home / "backups"


def new_name(place: Path, beginning: str) -> Path:
    """With the time, and not yet taken in that folder."""
    stem = f"{beginning}-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (place / f"{stem}{f'-{number}' if number > 1 else ''}{ENDING}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def backup_path(home: Path, typed: str | None) -> Path:
    """Where a backup is to go. The only file that it may replace is an earlier backup."""
    if typed is None:
        return new_name(folder(home), "bezique")
    path = named_path(typed)
    if os.path.isdir(path):  # noqa: PTH112 - it never raises
        return new_name(path, "bezique")
    refuse_folder(typed)
    if typed == "-" or (ending_of(typed) not in (ENDING, ".sqlite", ".db") and promises_a_format(typed)):
        name = "bezique" if typed == "-" else clean(path.stem, 100)
        raise UserError(_("A backup is a SQLite database. Use a name such as {name}.", name=name + ENDING))
    if os.path.isfile(path) and path.stat().st_size:  # noqa: PTH113 - it never raises
        with suppress(UserError):
            if contents_of(path).has_settings:
                return path
        raise UserError(_("{path} is already there, and is not a backup. Choose another name.", path=path))
    return path


def find_copy(home: Path, typed: str) -> Path:
    """Any file, or by its name alone one of `copies_kept`."""
    path = named_path(typed)
    return path if os.path.lexists(path) else next((each for each in copies_kept(home) if each.name == typed), path)


def copies_kept(home: Path) -> list[Path]:
    """The backups in Bezique's own folder and the copies made at upgrades, the newest first."""
    found = [*folder(home).glob(f"*{ENDING}"), *home.glob(f"{FILE_NAME}.version-*[0-9]")]
    return sorted(filter(Path.is_file, found), key=lambda path: path.stat().st_mtime, reverse=True)


def back_up(home: Path, target: Path) -> Contents:
    """Only reads the database, so it may be open, left by a kill, or from another release."""
    path = home / FILE_NAME
    if not path.is_file() and not (home / SETTINGS_NAME).is_file():
        raise UserError(_("There is nothing to back up in {path}.", path=home))
    with _explained(path), closing(read_only(path) if path.is_file() else sqlite3.connect(":memory:")) as source:
        return write_backup(source, home, target)


def write_backup(source: sqlite3.Connection, home: Path, target: Path) -> Contents:
    """`Damaged` if the source is, since a backup that cannot be restored is worse than none."""
    with _checked_copy(source, home / FILE_NAME) as (copy, draft):
        if not copy.execute("SELECT 1 FROM sqlite_master").fetchone():
            migrate(copy, None)
        copy.execute(f"CREATE TABLE IF NOT EXISTS {_SETTINGS} (file BLOB NOT NULL)")
        copy.execute(f"DELETE FROM {_SETTINGS}")
        if (settings := home / SETTINGS_NAME).is_file():
            copy.execute(f"INSERT INTO {_SETTINGS} VALUES (?)", [settings.read_bytes()])
        contents = contents_in(copy, home / FILE_NAME)
        if target.parent == folder(home):
            target.parent.mkdir(mode=0o700, exist_ok=True)
        write_file(target, draft.read_bytes(), home, private=True)  # it holds tokens, and the packs of deals in play
        return contents


def contents_of(path: Path) -> Contents:
    """A quick look, which does not check the whole file."""
    with _explained(path), closing(_opened(path)) as source:
        return contents_in(source, path)


@contextmanager
def read_backup(path: Path) -> Iterator[Backup]:
    """Checked whole. The file itself is never written to."""
    contents = contents_of(path)
    if contents.version > len(schema.MIGRATIONS):
        raise UserError(
            _("{path} is from a newer release of Bezique and was left untouched. Upgrade Bezique.", path=path)
        )
    with _explained(path), closing(_opened(path)) as source, _checked_copy(source, path) as (copy, _draft):
        rows = copy.execute(f"SELECT CAST(file AS BLOB) FROM {_SETTINGS}").fetchall() if contents.has_settings else []
        copy.execute(f"DROP TABLE IF EXISTS {_SETTINGS}")
        yield Backup(contents, copy, rows[0][0] if rows else None)


def _opened(path: Path) -> sqlite3.Connection:
    """A database that was copied with its log, as after a kill, is whole only together with it."""
    if not path.exists():
        raise UserError(_("There is no such file as {path}. 'bezique restore' lists the backups.", path=path))
    if not path.is_file():
        raise _no_backup(path)
    if path.with_name(f"{path.name}-wal").exists():
        return read_only(path)
    return sqlite3.connect(f"{file_uri(path)}?immutable=1", uri=True, isolation_level=None)


def contents_in(source: sqlite3.Connection, path: Path) -> Contents:
    if pragma(source, "application_id") != schema.APPLICATION_ID:
        raise _no_backup(path)
    (matches,) = source.execute("SELECT count(*) FROM matches").fetchone()
    settings = source.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [_SETTINGS]).fetchone()
    return Contents(matches, pragma(source, "user_version"), bool(settings))


@contextmanager
def _checked_copy(source: sqlite3.Connection, path: Path) -> Iterator[tuple[sqlite3.Connection, Path]]:
    with TemporaryDirectory() as scratch:
        draft = Path(scratch, FILE_NAME)
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
            if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise _damaged(path)
            yield copy, draft


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        raise UserError(_("{path} cannot be copied: {cause}", path=path, cause=cause(error))) from None
    except sqlite3.DatabaseError as error:
        raise (_no_backup if error.sqlite_errorname == "SQLITE_NOTADB" else _damaged)(path) from None


def _damaged(path: Path) -> Damaged:
    return Damaged(_("{path} is damaged and was left untouched. 'bezique restore' lists the backups.", path=path))


def _no_backup(path: Path) -> Damaged:
    if path.suffix.lower() == ".json":
        return Damaged(_("{path} is not a backup. A match's record is read with 'bezique import'.", path=path))
    return Damaged(_("{path} is not a database or a backup of Bezique.", path=path))
