"""Asking for a file to write or to import."""

from collections.abc import Callable
from os.path import isfile
from pathlib import Path

from ....i18n.current import _
from ....i18n.text import clean
from ....store.files import is_own_file, refuse_folder, typed_path, write_file
from ....store.matches.importing import import_file, outcome_text
from ...base_app import BaseApp
from ..dialogs import Ask, Prompt

LONGEST_PATH = 4096


async def export(app: BaseApp, title: str, question: str, name: str, content: Callable[[str], bytes]) -> str:
    """`content` is given the ending of the name, such as `.csv`. Gives a line on what was done, if anything was."""
    chosen: list[Path] = []
    written = False

    def write(path: Path) -> None:
        write_file(path, content(path.suffix.lower()), app.home)

    def accept(typed: str) -> None:
        nonlocal written
        refuse_folder(typed.strip())
        path = typed_path(typed)
        if not isfile(path) or is_own_file(path.resolve(), app.home):  # noqa: PTH113 - it never raises
            write(path)
            written = True
        chosen.append(path)

    await app.push_screen_wait(Prompt(title, question, accept, name, LONGEST_PATH))
    if not chosen:
        return ""
    path, shown = chosen[0], clean(str(chosen[0]), LONGEST_PATH)
    if not written:
        asked = _("{path} is already there. Replace it?", path=shown)
        if not await app.push_screen_wait(Ask(title, asked, [_("Keep it"), _("Replace it")])):
            return ""
        write(path)
    return _("Exported to {path}", path=shown)


async def import_match(app: BaseApp, dragged: str = "") -> str:
    """Gives a line on what was imported, if anything was."""
    told = []

    def accept(typed: str) -> None:
        told.append(outcome_text(app.database, *import_file(app.database, typed_path(typed))))

    question = _("Import which file? Type its name, or drag it here.")
    await app.push_screen_wait(Prompt(_("Import"), question, accept, dragged, LONGEST_PATH))
    return "".join(told)
