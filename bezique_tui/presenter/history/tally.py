"""The tally of two players, across their matches of one game."""

from __future__ import annotations

from ...errors import UserError
from ...i18n import Translator
from ...i18n.game import kind_name
from ...reports.history import lead_title, player_name, tally_figures, tally_notes, tally_title
from ...store.database.connection import Database
from ...store.matches.history import Tally, tally_of
from .shown import FigureLine, TallySheet

CHARTED_MATCHES = 60


def saved_tally(tr: Translator, database: Database, match_id: str, seat: int) -> Tally:
    """Of a match's two players, with that seat's first. `UserError` if the match is not in the store."""
    if tally := tally_of(database, match_id, seat):
        return tally
    raise UserError(tr("This match is not saved."))


def tally_sheet(tr: Translator, tally: Tally) -> TallySheet:
    own, other = tally.sides
    title, names = tally_title(tr, tally), (player_name(tr, own.player), player_name(tr, other.player))
    if not tally.matches:
        return TallySheet(title, names, (tr("You two have not finished a match yet."),))
    figures = [FigureLine(*figure) for figure in tally_figures(tr, tally)]
    declared = [kind for kind in own.melds if own.melds[kind] or other.melds[kind]]
    for kind in declared:
        times = tally.times_declared(0, kind), tally.times_declared(1, kind)
        figures.append(FigureLine(kind_name(tr, kind), *times, ruled=kind is declared[0]))
    leads = tally.leads[-CHARTED_MATCHES:] if len(tally.leads) > 1 else ()
    return TallySheet(title, names, tuple(tally_notes(tr, tally)), tuple(figures), lead_title(tr, tally), leads)
