"""The running score beside the table."""

from __future__ import annotations

from bezique_rules import View
from bezique_rules.sheet import Points, added

from ...i18n import Translator
from ...reports.sheet import FigureLine, deal_lines, foot_lines, own_first
from ...table.updates import Update
from .shown import Sheet


def sheet_of(tr: Translator, update: Update) -> Sheet:
    """The match's sheet up to this deal, and then the deal as it stands."""
    record, view = update.record, update.view
    earlier, scores = deal_lines(tr, record, view.seat)[: update.deal], own_first(view.scores, view.seat)
    deals = tuple(FigureLine(deal.label, *deal.points) for deal in earlier)
    totals = own_first(record.totals, view.seat)
    if not view.spec.stakes:
        totals = added([earlier[-1].totals, scores]) if earlier else scores
    lines = deal_in_play(tr, view)
    if not view.spec.stakes or record.goal.deals != 1 or earlier:
        lines += foot_lines(tr, record, totals)
    return Sheet(deals, tuple(lines), totals, scores)


def deal_in_play(tr: Translator, view: View) -> list[FigureLine]:
    return _towards_the_rubicon(tr, view) if view.spec.stakes else _declared_and_taken(tr, view)


def _declared_and_taken(tr: Translator, view: View) -> list[FigureLine]:
    mine, theirs = (Points.of(seat, view.history, view.spec) for seat in (view.seat, 1 - view.seat))
    return [
        FigureLine(tr("Declared"), mine.declarations, theirs.declarations, ruled=True),
        FigureLine(tr("Trick points"), mine.brisques + mine.last_trick, theirs.brisques + theirs.last_trick),
    ]


def _towards_the_rubicon(tr: Translator, view: View) -> list[FigureLine]:
    me, other = view.seat, 1 - view.seat
    lines = [FigureLine(tr("Score"), view.scores[me], view.scores[other], "strong", ruled=True)]
    if view.spec.stakes and (each := view.spec.stakes.brisque_points):
        lines.append(FigureLine(tr("Aces, tens"), each * view.brisques[me], each * view.brisques[other]))
    return [*lines, FigureLine(tr("To rubicon"), view.to_rubicon(me) or 0, view.to_rubicon(other) or 0)]
