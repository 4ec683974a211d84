"""The running score beside the table."""

from __future__ import annotations

from bezique_rules import View
from bezique_rules.sheet import Points, added

from ...i18n import Translator
from ...table.updates import Update
from .shown import Sheet, SheetLine


def sheet_of(tr: Translator, update: Update) -> Sheet:
    view, goal = update.view, update.record.goal
    me, other = view.seat, 1 - view.seat
    earlier = [deal.settlement for deal in update.record.deals[: update.deal]]
    deals = [
        SheetLine(tr("Deal {number}", number=number), points[me], points[other])
        for number, points in enumerate(earlier, 1)
    ]
    lines = deal_in_play(tr, view)
    totals = added([deal.settlement for deal in update.record.deals] if view.spec.stakes else [*earlier, view.scores])
    if not view.spec.stakes or goal.deals != 1 or earlier:
        lines.append(SheetLine(tr("Total"), totals[me], totals[other], "strong", ruled=True))
    if goal.target:
        to_go = [max(0, goal.target - total) for total in totals]
        lines.append(SheetLine(tr("To go"), to_go[me], to_go[other], "faint"))
    elif not view.spec.stakes:
        behind = [max(totals) - total for total in totals]
        lines.append(SheetLine(tr("Behind"), behind[me], behind[other], "faint", blank_zero=True))
    return Sheet(tuple(deals), tuple(lines), (totals[me], totals[other]), (view.scores[me], view.scores[other]))


def deal_in_play(tr: Translator, view: View) -> list[SheetLine]:
    return _towards_the_rubicon(tr, view) if view.spec.stakes else _declared_and_taken(tr, view)


def _declared_and_taken(tr: Translator, view: View) -> list[SheetLine]:
    mine, theirs = (Points.of(seat, view.history, view.spec) for seat in (view.seat, 1 - view.seat))
    return [
        SheetLine(tr("Declared"), mine.declarations, theirs.declarations, ruled=True),
        SheetLine(tr("Trick points"), mine.brisques + mine.last_trick, theirs.brisques + theirs.last_trick),
    ]


def _towards_the_rubicon(tr: Translator, view: View) -> list[SheetLine]:
    me, other = view.seat, 1 - view.seat
    lines = [SheetLine(tr("Score"), view.scores[me], view.scores[other], "strong", ruled=True)]
    if view.spec.stakes and (each := view.spec.stakes.brisque_points):
        lines.append(SheetLine(tr("Aces, tens"), each * view.brisques[me], each * view.brisques[other]))
    return [*lines, SheetLine(tr("To rubicon"), view.to_rubicon(me) or 0, view.to_rubicon(other) or 0)]
