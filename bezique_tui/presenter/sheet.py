"""The running score beside the table."""

from __future__ import annotations

from bezique_rules.sheet import Points, added

from ..i18n import Translator
from ..table.seat import Update
from .shown import Sheet, SheetLine


def sheet_of(tr: Translator, update: Update) -> Sheet:
    view, target = update.view, update.record.goal.target
    me, other = view.seat, 1 - view.seat
    earlier = [row.scores for row in update.record.rows[: update.deal]]
    deals = [
        SheetLine(tr("Deal {number}", number=number), scores[me], scores[other])
        for number, scores in enumerate(earlier, 1)
    ]
    mine, theirs = Points.of(me, view.history), Points.of(other, view.history)
    totals = added([*earlier, view.scores])
    lines = [
        SheetLine(tr("Declared"), mine.declarations, theirs.declarations, ruled=True),
        SheetLine(tr("Tricks"), mine.brisques + mine.last_trick, theirs.brisques + theirs.last_trick),
        SheetLine(tr("Total"), totals[me], totals[other], "strong", ruled=True),
    ]
    if target:
        lines.append(SheetLine(tr("To go"), max(0, target - totals[me]), max(0, target - totals[other]), "faint"))
    else:
        lines.append(SheetLine(tr("Behind"), max(totals) - totals[me], max(totals) - totals[other], "faint"))
    return Sheet(tuple(deals), tuple(lines), (totals[me], totals[other]))
