"""What a match that has just ended has done to its two players' tally."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import NamedTuple

from ..i18n import N_, Translator
from ..i18n.text import shortened
from ..store.database.connection import Database
from ..store.matches.history import Selection, entries
from ..store.matches.periods import EVENING, period_named
from ..store.matches.tallies import Tally, TallySide, pairing_of, tally
from .history import player_name
from .tally import standing_line, tally_title

_RECORDS: list[tuple[Callable[[TallySide], int], int, str]] = [
    (lambda side: side.best_deal.points, 1, N_("A record deal for {name}: {now}. The record was {before}.")),
    (lambda side: side.largest_win.points, 1, N_("A record win for {name}: by {now}. The record was {before}.")),
    (lambda side: side.longest_run, 2, N_("A record run for {name}: {now} wins in a row.")),
]
"""Each with the least that counts as a record to be broken."""


class TalliesAfter(NamedTuple):
    evening: Tally | None
    """`None` if the match is from an earlier evening."""
    all_time: Tally
    without_it: Tally


def tallies_after(
    database: Database, match_id: str, seat: int, among: Collection[str] | None = None
) -> TalliesAfter | None:
    """With that seat's player first. `among` has the only matches to count. `None` if the match is not stored."""
    if not (pairing := pairing_of(database, match_id, seat)):
        return None
    selection = pairing.narrowed(Selection(among=among))
    met = entries(database, selection)
    tonight = entries(database, replace(selection, period=period_named(EVENING)))
    evening = tally(pairing, tonight) if any(entry.id == match_id for entry in tonight) else None
    return TalliesAfter(evening, tally(pairing, met), tally(pairing, [each for each in met if each.id != match_id]))


def standing_lines(tr: Translator, after: TalliesAfter) -> tuple[str, ...]:
    all_time = tr("All time: {tally}", tally=tally_title(tr, after.all_time))
    if after.evening is None:
        return (all_time,)
    return tr("This evening: {tally}", tally=standing_line(tr, after.evening)), all_time


def record_lines(tr: Translator, after: TalliesAfter) -> tuple[str, ...]:
    """A sentence for each of the pair's records that the match has broken, whichever of them held it."""
    lines = []
    for figure, least, told in _RECORDS:
        holder, before = max(after.all_time.sides, key=figure), max(map(figure, after.without_it.sides))
        if figure(holder) > before >= least:
            name = shortened(player_name(tr, holder.player), 16)
            lines.append(tr(told, name=name, now=figure(holder), before=before))
    return tuple(lines)
