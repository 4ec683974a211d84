"""Every deal of several matches, as one table of text."""

from collections.abc import Iterable

from bezique_rules.records.record import Record

from ..i18n import Translator
from ..i18n.game import player_names
from .dates import local_day
from .layout import columns, starred
from .sheet import deal_lines


def deals_text(tr: Translator, matches: Iterable[tuple[str, Record]]) -> str:
    """Each match is given with its short id."""
    player = ["  " + tr("Player"), tr("Points"), tr("Total")]
    rows = [[tr("Match"), tr("Date"), tr("Deal"), *player, *player]]
    for short_id, record in matches:
        day, names = local_day(record.date), player_names(tr, record)
        for deal in deal_lines(tr, record):
            rows.append([short_id, day, str(deal.number)])
            for seat in (0, 1):
                rows[-1] += [starred(names[seat], deal.winner == seat), str(deal.points[seat]), str(deal.totals[seat])]
    return "\n".join(columns(rows, "<<>~>>~>>", 79))
