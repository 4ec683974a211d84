"""A backup: the database as SQLite's own backup copies it, with a table for the settings and one for a checksum."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from ...errors import UserError
from ...i18n.causes import cause
from ...i18n.current import _, plural
from ...i18n.text import clean
from ..database import schema
from ..database.connection import FILE_NAME
from ..database.migration import migrate
from ..database.sqlite import DAMAGE, connect, file_uri, log_of, pragma, read_only
from ..files import SETTINGS_NAME, ending_of, named_path, promises_a_format, refuse_folder, write_file
from . import checksum
from .checking import damaged_matches, has_sound_structure

ENDING = ".sqlite3"
MOST_NAMED = 10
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
    damaged_matches: tuple[str, ...] = ()
    """Their short ids, once the matches have been read."""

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
    has_changed: bool
    """Since it was saved, by its checksum."""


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
    with _explained(path), closing(read_only(path) if path.is_file() else connect(":memory:")) as source:
        return write_backup(source, home, target)


def write_backup(source: sqlite3.Connection, home: Path, target: Path, read_matches: bool = True) -> Contents:
    """`Damaged` if the source's structure is, since a backup that cannot be restored is worse than none.

    A damaged match is kept as it is, but never written over an earlier backup, which may have it whole.
    """
    with _checked_copy(source, home / FILE_NAME) as (copy, draft):
        if not copy.execute("SELECT 1 FROM sqlite_master").fetchone():
            migrate(copy, None)
        copy.execute(f"CREATE TABLE IF NOT EXISTS {_SETTINGS} (file BLOB NOT NULL)")
        copy.execute(f"DELETE FROM {_SETTINGS}")
        if (settings := home / SETTINGS_NAME).is_file():
            copy.execute(f"INSERT INTO {_SETTINGS} VALUES (?)", [settings.read_bytes()])
        contents = contents_in(copy, home / FILE_NAME)
        if read_matches:
            contents = replace(contents, damaged_matches=damaged_matches(copy))
        if contents.damaged_matches and target.is_file() and target.stat().st_size:
            told = _("{path} was left untouched, since it may hold what is lost. Back up the rest to a new file.")
            raise UserError(f"{damage_text(contents)} {told.format(path=target)}")
        if target.parent == folder(home):
            target.parent.mkdir(mode=0o700, exist_ok=True)
        data = checksum.with_checksum(copy, draft)
        write_file(target, data, home, private=True)  # it holds tokens, and the packs of deals in play
        return contents


def damage_text(contents: Contents) -> str:
    damaged = contents.damaged_matches
    names = ", ".join(clean(short, 40) for short in damaged[:MOST_NAMED]) + (" …" if damaged[MOST_NAMED:] else "")
    return plural(
        "{count} match is damaged: {names}.", "{count} matches are damaged: {names}.", len(damaged), names=names
    )


def contents_of(path: Path) -> Contents:
    """A quick look, which does not check the whole file."""
    with _explained(path), closing(_opened(path)) as source:
        return contents_in(source, path)


@contextmanager
def read_backup(path: Path, anyway: bool = False) -> Iterator[Backup]:
    """Checked whole, and never written to. With `anyway`, only its structure has to be sound."""
    contents = contents_of(path)
    if contents.version > len(schema.MIGRATIONS):
        raise UserError(
            _("{path} is from a newer release of Bezique and was left untouched. Upgrade Bezique.", path=path)
        )
    with _explained(path), closing(_opened(path)) as source, _checked_copy(source, path) as (copy, _draft):
        has_checksum = checksum.has_checksum(source)
        if (has_changed := has_checksum and not checksum.is_unchanged(source, path)) and not anyway:
            raise _doubtful(path, _("It has changed since it was saved."))
        contents = replace(contents, damaged_matches=damaged_matches(copy))
        if contents.damaged_matches and not (has_checksum or anyway):  # with a checksum, they were saved so
            raise _doubtful(path, damage_text(contents))
        rows = copy.execute(f"SELECT CAST(file AS BLOB) FROM {_SETTINGS}").fetchall() if contents.has_settings else []
        for table in (_SETTINGS, checksum.TABLE):
            copy.execute(f"DROP TABLE IF EXISTS {table}")
        yield Backup(contents, copy, rows[0][0] if rows else None, has_changed)


def _opened(path: Path) -> sqlite3.Connection:
    """A database that was copied with its log, as after a kill, is whole only together with it."""
    if not path.exists():
        raise UserError(_("There is no such file as {path}. 'bezique restore' lists the backups.", path=path))
    if not path.is_file():
        raise _no_backup(path)
    if log_of(path).exists():
        return read_only(path)
    return connect(f"{file_uri(path)}?immutable=1")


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
        with closing(connect(draft)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
            if not has_sound_structure(copy):
                raise _damaged(path)
            yield copy, draft


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, *DAMAGE) as error:
        if not is_damage(error):
            raise UserError(_("{path} cannot be copied: {cause}", path=path, cause=cause(error))) from None
        is_foreign = getattr(error, "sqlite_errorname", "") == "SQLITE_NOTADB"
        raise (_no_backup if is_foreign else _damaged)(path) from None


def is_damage(error: Exception) -> bool:
    """As against a disk or a lock that is in the way. SQLite's plain error means a missing table or column."""
    if isinstance(error, sqlite3.OperationalError):
        return getattr(error, "sqlite_errorname", "") == "SQLITE_ERROR"
    return isinstance(error, DAMAGE)


def _doubtful(path: Path, fault: str) -> Damaged:
    told = _("{path} is damaged, so nothing was restored.", path=path)
    return Damaged(f"{told} {fault} " + _("If you have no better backup, add --anyway."))


def _damaged(path: Path) -> Damaged:
    return Damaged(_("{path} is damaged and was left untouched. 'bezique restore' lists the backups.", path=path))


def _no_backup(path: Path) -> Damaged:
    if path.suffix.lower() == ".json":
        return Damaged(_("{path} is not a backup. A match's record is read with 'bezique import'.", path=path))
    return Damaged(_("{path} is not a database or a backup of Bezique.", path=path))
