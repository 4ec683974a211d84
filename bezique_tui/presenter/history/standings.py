"""The standings of a period, which follow the results as they come."""

from __future__ import annotations

from ...i18n import Translator
from ...reports.standings import standings_sheets
from ...store.database.connection import Database
from ...store.matches.history import Selection
from ...store.matches.periods import ALL, EVENING, period_named
from ...store.matches.standings import results_version, standings
from .periods import period_choices
from .shown import StandingsShown

LOOK_AGAIN = 2.0
"""Seconds between looks for what another program has stored, or for the turn of the evening."""


class StandingsPresenter:
    def __init__(self, database: Database, period: str = ALL) -> None:
        self._database = database
        self.period, self.bots = period, False
        self._kept: tuple[object, StandingsShown] | None = None

    def shown(self, tr: Translator) -> StandingsShown:
        """The matches are read again only if something has changed that could show."""
        selection = Selection(period=period_named(self.period))
        version = tr, selection, self.bots, results_version(self._database)
        if self._kept is None or self._kept[0] != version:
            self._kept = version, self._read(tr, selection)
        return self._kept[1]

    def _read(self, tr: Translator, selection: Selection) -> StandingsShown:
        sheets = standings_sheets(tr, standings(self._database, selection, self.bots), self.period == EVENING)
        nothing = tr("No match was finished in this period.")
        if not self.bots:
            nothing = tr("No match between two people was finished in this period.")
        return StandingsShown(
            periods=period_choices(tr, self._database, selection),
            sheets=sheets,
            nothing="" if sheets else nothing,
            bots=self.bots,
            bots_label=tr("Leave the bots out") if self.bots else tr("Count the bots too"),
        )
