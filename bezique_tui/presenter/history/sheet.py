"""One match's score sheet. What each of its deals was made of is `table.endings.deal_summary`."""

from __future__ import annotations

from typing import TypeVar

from bezique_rules.records.record import Origin, Record
from bezique_rules.sheet import leader

from ...i18n import Translator
from ...i18n.game import player_names
from ...reports.sheet import column_titles, goal_line, result_line, running_totals, terms_line
from .shown import DealLine, FigureLine, MatchSheet

T = TypeVar("T")


def own_first(pair: tuple[T, T], seat: int) -> tuple[T, T]:
    return pair[seat], pair[1 - seat]


def match_sheet(tr: Translator, record: Record, seat: int) -> MatchSheet:
    deals = [
        DealLine(
            number=number,
            label=tr("Deal {number}", number=number),
            trump=None if deal.trump is None else deal.trump.name.lower(),
            scores=own_first(deal.scores, seat) if record.rules.spec.stakes else None,
            points=own_first(deal.settlement, seat),
            totals=own_first(totals, seat),
            winner=leader(own_first(deal.settlement, seat)),
        )
        for number, (deal, totals) in enumerate(zip(record.deals, running_totals(record.deals), strict=True), 1)
    ]
    own, other = own_first(record.totals, seat)
    foot = [FigureLine(tr("Total"), own, other, "strong", ruled=True)]
    if (target := record.goal.target) and not record.over:
        foot.append(FigureLine(tr("To go"), max(0, target - own), max(0, target - other), "faint"))
    return MatchSheet(
        names=own_first(player_names(tr, record), seat),
        terms=terms_line(tr, record),
        columns=tuple(column_titles(tr, record.rules.spec)),
        deals=tuple(deals),
        foot=tuple(foot),
        winner=None if record.winner is None else int(record.winner != seat),
        over=record.over,
        goal=goal_line(tr, record),
        result=result_line(tr, record),
    )


def can_be_reviewed(record: Record) -> bool:
    """While a match goes on, the coach's verdicts are an aid like any other."""
    return bool(record.deals) and record.origin is not Origin.PAD and (record.over or record.aids)
