"""Exporting to a file, and importing from one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from os.path import isfile
from pathlib import Path

from bezique_rules.formats.record import write_record

from ...i18n import Translator
from ...i18n.text import clean
from ...reports.as_csv import deals_csv, history_csv, sheet_csv
from ...reports.as_json import deals_json, history_json
from ...store.database.connection import Database
from ...store.database.errors import DamagedMatch
from ...store.files import is_own_file, refuse_folder, refuse_other_format, typed_path, write_file
from ...store.matches.history import Selection, entries
from ...store.matches.importing import import_file, outcome_text, read_file
from ...store.matches.rows import sheets
from .listing import ChosenMatch, Options
from .shown import Menu, TextQuestion

LONGEST_PATH = 4096


@dataclass(slots=True)
class Export:
    tr: Translator
    home: Path
    question: TextQuestion
    content: Callable[[str], bytes]
    """It is given the ending of the name, such as `.csv`."""
    left_out: list[DamagedMatch] = field(default_factory=list)
    """Filled by `content`."""
    replacing: Menu | None = None
    """Set by `name` if the file is already there. The second answer calls for `write`."""
    news: str = ""
    """Set once the file is written."""
    _path: Path = Path()

    def name(self, typed: str) -> None:
        """Write the file, unless that would replace one."""
        refuse_folder(typed.strip())
        self._path = path = typed_path(typed)
        refuse_other_format(str(path), ".csv", self.home)
        if isfile(path) and not is_own_file(path.resolve(), self.home):  # noqa: PTH113 - it never raises
            asked = self.tr("{path} is already there. Replace it?", path=clean(str(path), LONGEST_PATH))
            self.replacing = Menu(self.question.title, asked, (self.tr("Keep it"), self.tr("Replace it")))
        else:
            self.write()

    def write(self) -> None:
        self.left_out.clear()
        write_file(self._path, self.content(self._path.suffix.lower()), self.home)
        self.news = self.tr("Exported to {path}", path=clean(str(self._path), LONGEST_PATH))
        if damaged := ", ".join(error.short_id for error in self.left_out):
            self.news = self.tr("Left out, as damaged: {matches}.", matches=damaged) + f" {self.news}"


def match_export(tr: Translator, home: Path, match: ChosenMatch) -> Export:
    def content(ending: str) -> bytes:
        return sheet_csv(tr, match.record) if ending == ".csv" else write_record(match.record).encode()

    asked = tr("Export to which file? A name that ends in .csv gives a spreadsheet.")
    question = TextQuestion(match.actions.menu.title, asked, f"bezique-{match.short_id}.json", LONGEST_PATH)
    return Export(tr, home, question, content)


def spreadsheets(tr: Translator, database: Database, selection: Selection) -> Options[Export]:
    def by_match(ending: str) -> bytes:
        listed = entries(database, selection)
        return history_json(listed) if ending == ".json" else history_csv(tr, listed)

    def by_deal(ending: str) -> bytes:
        short_ids = {entry.id: entry.short for entry in entries(database, selection)}
        matches = ((short_ids[record.id], record) for record in sheets(database, short_ids, left_out))
        return deals_json(matches) if ending == ".json" else deals_csv(tr, matches)

    def export(name: str, content: Callable[[str], bytes]) -> Export:
        question = TextQuestion(title, tr("Export to which file?"), name, LONGEST_PATH)
        return Export(tr, database.home, question, content, left_out)

    left_out: list[DamagedMatch] = []
    title = tr("Spreadsheet")
    kinds = [
        (tr("A line for each match"), export(tr("bezique-matches.csv"), by_match)),
        (tr("A line for each deal"), export(tr("bezique-deals.csv"), by_deal)),
    ]
    return Options.of(title, kinds)


def import_question(tr: Translator, dragged: str) -> TextQuestion:
    return TextQuestion(tr("Import"), tr("Import which file? Type its name, or drag it here."), dragged, LONGEST_PATH)


async def import_typed(database: Database, typed: str) -> str:
    """Gives a line on what was imported."""
    return outcome_text(database, *await import_file(database, *read_file(typed_path(typed))))
