"""Putting a backup in place of what is saved, and keeping what it replaces."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ...errors import UserError
from ...i18n.causes import cause
from ...i18n.current import _
from ..database.connection import FILE_NAME
from ..database.sqlite import BUSY_SECONDS, DAMAGE, connect, is_busy, log_of, make_durable, read_only
from ..files import SETTINGS_NAME, replace_whole
from .checking import has_sound_structure
from .file import Backup, Contents, Damaged, contents_in, folder, is_damage, new_name, read_backup, write_backup


@dataclass(frozen=True, slots=True)
class Restored:
    contents: Contents
    replaced: Path | None
    """A backup of what was there before, if anything was."""
    damaged: Path | None
    """Where a damaged database was put."""
    has_changed: bool
    """The backup, since it was saved."""


def restore(home: Path, source: Path, anyway: bool = False, keep_as: Path | None = None) -> Restored:
    """The database keeps the backup's version, so that the release which wrote it can open it.

    It changes in one transaction, so a kill leaves either all of the old or all of the new. Before that, the backup
    of what is replaced is moved to `keep_as`, for a browser in which only files of certain names last.
    """
    path = home / FILE_NAME
    with read_backup(source, anyway) as backup:
        try:
            if path.exists() and path.samefile(source):
                raise UserError(_("{path} is the database in use, and not a copy of it.", path=source))
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder(home).mkdir(mode=0o700, exist_ok=True)
            damaged = None if _is_sound(path) else _put_aside(home)
            return Restored(backup.contents, _replace(home, backup, keep_as), damaged, backup.has_changed)
        except (OSError, sqlite3.Error) as error:
            if is_busy(error):
                told = _("Bezique is open in another window, or as 'bezique serve'. Close it, and restore again.")
                raise UserError(told) from None
            raise UserError(_("Nothing can be saved in {path}: {cause}", path=home, cause=cause(error))) from None


def _replace(home: Path, backup: Backup, keep_as: Path | None) -> Path | None:
    settings, replaced = home / SETTINGS_NAME, None
    anything = settings.is_file() or (home / FILE_NAME).is_file()
    with closing(_alone_with(home / FILE_NAME)) as database:
        if anything:
            write_backup(database, home, replaced := new_name(folder(home), "before-restore"), read_matches=False)
            if keep_as:
                keep_as.write_bytes(replaced.read_bytes())
                replaced.unlink()
                replaced = keep_as
        backup.database.backup(database)
        if backup.settings is not None:
            replace_whole(settings, backup.settings)
        elif backup.contents.has_settings:
            settings.unlink(missing_ok=True)
    return replaced


def _alone_with(path: Path) -> sqlite3.Connection:
    """Refused as busy while any release has the database open: it would write its match back, or upgrade it again."""
    connection = connect(path, BUSY_SECONDS)
    try:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        connection.execute("BEGIN EXCLUSIVE")
        connection.execute("COMMIT")  # in this mode the lock stays
        make_durable(connection)
    except DAMAGE:
        connection.close()
        raise
    return connection


def _is_sound(path: Path) -> bool:
    """Whether a backup can be made of it. A log that has lost its database is worth keeping too."""
    if not path.exists():
        return not log_of(path).exists()
    try:
        with closing(read_only(path)) as look:
            if look.execute("SELECT 1 FROM sqlite_master").fetchone():
                contents_in(look, path)
            return has_sound_structure(look)
    except DAMAGE as error:
        if not is_damage(error):
            raise
    except Damaged:
        pass
    return False


def _put_aside(home: Path) -> Path:
    """Byte for byte, and before anything opens it for writing."""
    path, kept = home / FILE_NAME, new_name(folder(home), "damaged")
    for old, new in ((path, kept), (log_of(path), log_of(kept))):
        if old.exists():
            replace_whole(new, old.read_bytes(), private=True)
    try:
        _alone_with(path).close()
    except DAMAGE as error:
        if is_busy(error):
            for unused in (kept, log_of(kept)):
                unused.unlink(missing_ok=True)
            raise
    # The log goes first: left alone, it would be replayed onto the next database.
    for old in (log_of(path), path.with_name(f"{path.name}-shm"), path):
        old.unlink(missing_ok=True)
    return kept
