"""The periods that can be chosen for a list, a tally or the standings."""

from __future__ import annotations

from ...i18n import N_, Translator
from ...store.database.connection import Database
from ...store.matches.history import Selection
from ...store.matches.periods import ALL, EVENING, MONTH, YEAR, earlier_years, whole_year
from .shown import PeriodChoice

_NAMES = {ALL: N_("All time"), EVENING: N_("This evening"), MONTH: N_("This month"), YEAR: N_("This year")}


def period_choices(tr: Translator, database: Database, selection: Selection) -> tuple[PeriodChoice, ...]:
    """An earlier year is offered if the selection has matches in it, or if it is the one chosen."""
    chosen = selection.period.key
    years = {whole_year(year).key for year in earlier_years(database, selection)} | ({chosen} - set(_NAMES))
    return (
        *(PeriodChoice(key, tr(name), key == chosen) for key, name in _NAMES.items()),
        *(PeriodChoice(key, key.removeprefix("in-"), key == chosen) for key in sorted(years, reverse=True)),
    )
