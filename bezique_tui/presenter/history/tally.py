"""Reading the tally of two players for a period, and finding the deal behind a record."""

from __future__ import annotations

from dataclasses import replace

from bezique_rules.records.record import Record

from ...errors import UserError
from ...i18n import Translator
from ...reports.tally import tally_sheet
from ...store.database.connection import Database
from ...store.matches.history import EVERY_MATCH, Entry, Selection, entries
from ...store.matches.periods import period_named
from ...store.matches.tallies import Pairing, pairing_of, tally
from .periods import period_choices
from .shown import TallyShown


class PairHistory:
    """Two players' matches in a period, as the store had them when this was made."""

    def __init__(self, database: Database, pairing: Pairing, period: str, within: Selection = EVERY_MATCH) -> None:
        self._database, self._selection = database, replace(pairing.narrowed(within), period=period_named(period))
        self._tally = tally(pairing, entries(database, self._selection))

    @property
    def finished(self) -> tuple[Entry, ...]:
        """The newest first."""
        return self._tally.finished[::-1]

    def shown(self, tr: Translator) -> TallyShown:
        return TallyShown(period_choices(tr, self._database, self._selection), tally_sheet(tr, self._tally))


def saved_pairing(tr: Translator, database: Database, match_id: str, seat: int) -> Pairing:
    """A match's two players, with that seat's first. `UserError` if the match is not in the store."""
    if pairing := pairing_of(database, match_id, seat):
        return pairing
    raise UserError(tr("This match is not saved."))


def best_deal_index(record: Record, seat: int) -> int:
    return max(range(len(record.deals)), key=lambda index: record.deals[index].settlement[seat], default=0)
