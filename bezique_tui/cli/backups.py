"""The commands that save and restore everything."""

from __future__ import annotations

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..errors import UserError
from ..home import home
from ..i18n.current import _, plural
from ..i18n.text import clean
from . import options
from .output import say

if TYPE_CHECKING:
    from ..store.backups.file import Contents


@click.command(
    help=_(
        "Save all matches, reviews and settings in one file, also while a game is open. "
        "FILE may be a folder; by default it is 'backups' in Bezique's own."
    ),
    short_help=_("Save everything in one file."),
)
@click.argument("file", required=False)
@options.language
def backup(file: str | None) -> None:
    from ..store.backups.file import back_up, backup_path

    path = backup_path(home(), file)
    contents = back_up(home(), path)
    say(_("Saved {what} in {path}", what=_described(contents), path=_shown(path)))
    _name_damage(contents)


@click.command(
    help=_(
        "Go back to the backup in FILE, or to the copy that was kept at an upgrade. "
        "What it replaces is saved first. With no FILE, list the copies that Bezique keeps."
    ),
    short_help=_("Go back to a backup."),
)
@click.argument("file", required=False)
@click.option("--anyway", is_flag=True, help=_("Restore what can be read of a damaged backup."))
@options.language
def restore(file: str | None, anyway: bool) -> None:
    from ..store.backups import restoring
    from ..store.backups.file import find_copy

    if file is None:
        _list_copies()
        return
    source = find_copy(home(), file)
    restored = restoring.restore(home(), source, anyway)
    say(_("Restored {what} from {path}", what=_described(restored.contents), path=_shown(source)))
    if restored.has_changed:
        say(_("The backup has changed since it was saved, so a name, a date or a score may be wrong."), error=True)
    _name_damage(restored.contents)
    if restored.damaged:
        say(_("The damaged database is kept as {path}", path=_shown(restored.damaged)))
    if restored.replaced:
        say(_("What was there before is saved. To undo this:") + f"\n  bezique restore {restored.replaced.name}")
    if restored.contents.is_older:
        say(_("This copy is from an earlier release. To use that release, install it now, before this one runs again."))


def _name_damage(contents: Contents) -> None:
    from ..store.backups.file import damage_text

    if contents.damaged_matches:
        advice = _("The rest can be read. A damaged match can be deleted under Score sheets.")
        say(f"{damage_text(contents)} {advice}", error=True)


def _list_copies() -> None:
    from ..reports.layout import columns
    from ..store.backups.file import contents_of, copies_kept

    rows = []
    for path in copies_kept(home()):
        try:
            described = _described(contents_of(path))
        except UserError:
            described = _("cannot be read")
        rows.append(
            [clean(path.name, 200), f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}", described]
        )
    if not rows:
        raise UserError(_("There is no backup in {path}. Name one: bezique restore FILE", path=home()))
    say("\n".join([*columns(rows, "<<<"), "", _("To go back to one, close Bezique and type: bezique restore NAME")]))


def _described(contents: Contents) -> str:
    matches = plural("{count} match", "{count} matches", contents.matches)
    return _("{matches} and the settings", matches=matches) if contents.has_settings else matches


def _shown(path: Path) -> str:
    return clean(str(path), 4096)


COMMANDS = backup, restore
