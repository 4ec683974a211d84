"""Exporting and deleting a match."""

from __future__ import annotations

from pathlib import Path

from bezique_rules.records.record import State

from .....errors import UserError
from .....i18n import Translator
from .....presenter.history.files import match_export
from .....presenter.history.listing import ChosenMatch, Filter, MatchList
from .....reports.dates import local_day
from .....reports.history import player_name
from .....reports.unfinished import progress_facts, score_so_far
from .....store.database.errors import DamagedMatch
from .....store.matches.history import Selection, entries
from ...sentences import UNBROKEN_HYPHEN
from ..home import Way
from .deeds import Deed, DeedsScreen, Do, Saved

AT_A_TIME = 30


class AllMatchesScreen(DeedsScreen):
    """Everybody's, finished or not. `all-matches/PART` has older ones."""

    def open(self, words: list[str]) -> None:
        self._part = int(words[0]) if words and words[0].isdecimal() and len(words[0]) < 9 else 0

    def title(self) -> str:
        return self.tab.tr("All matches")

    def offered(self) -> Saved:
        tr, ways = self.tab.tr, []
        listed = entries(self.tab.database, limit=AT_A_TIME + 1, offset=AT_A_TIME * self._part)
        for entry in listed[:AT_A_TIME]:
            names = " : ".join(player_name(tr, side.player) for side in entry.sides)
            note = progress_facts(tr, entry) if entry.state is State.UNFINISHED else local_day(entry.date)
            ways.append(
                Way(f"match/{entry.id}", names, note.replace("-", UNBROKEN_HYPHEN), figures=score_so_far(entry))
            )
        if listed[AT_A_TIME:]:
            ways.append(Way(f"all-matches/{self._part + 1}", tr("Older")))
        return Saved("" if ways else tr("No match has been played or imported yet."), ways=tuple(ways))


class MatchScreen(DeedsScreen):
    """`match/MATCH`. One that is damaged can only be deleted."""

    def open(self, words: list[str]) -> None:
        tr, self._id = self.tab.tr, "".join(words)
        self._list = MatchList(tr, self.tab.database)
        self._list.show_only(Filter(selection=Selection(among=[self._id])))
        if not self._list.shown(room=80).lines:
            raise UserError(tr("That match is not one of yours, or it has been deleted."))
        self._match: ChosenMatch | None = None
        try:
            self._match = self._list.choose(0)
            self._deleting = self._match.deleting
        except DamagedMatch as damaged:
            self._deleting = self._list.deleting_damaged(damaged)

    def title(self) -> str:
        return self._deleting.title

    def offered(self) -> Saved:
        tr = self.tab.tr
        exports = (
            Deed("export", tr("Export to a file"), tr("Its finished deals, for another phone or a computer.")),
            Deed("spreadsheet", tr("Spreadsheet"), tr("Its score sheet, as a CSV file.")),
        )
        return Saved(deeds=(*(exports if self._match else ()), Deed("delete", tr("Delete"))))

    async def do(self, deed: Do) -> None:
        if deed.key == "delete":
            self.ask(self._deleting, self._delete)
        elif self._match:
            export = match_export(Translator(self.tab.tr.language), self.tab.database.home, self._match)
            name = Path(export.question.value).with_suffix(".csv" if deed.key == "spreadsheet" else ".json")
            self.hand_over(name.name, export.content(name.suffix))

    async def _delete(self) -> None:
        await self._list.delete(self._id)
        self.tab.back()
