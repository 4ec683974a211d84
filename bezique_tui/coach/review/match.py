"""The review of a whole match: its deals, and what matters most in them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from bezique_rules.records.record import Record

from ...i18n import Translator
from ...i18n.game import move_text
from ...store.database.connection import Database
from ...table.thinking import think
from ..reasons.comparison import Comparison
from .deal import DealReview, check_reviewable, trick_number
from .verdict import Verdict, mark_name

COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class MarkedMove:
    deal: int
    verdict: Verdict
    comparison: Comparison

    def heading(self, tr: Translator) -> str:
        view, verdict = self.comparison.view, self.verdict
        assert verdict.mark
        return tr(
            "Deal {deal}, trick {trick}: {played}, {mark} −{loss}",
            deal=self.deal + 1,
            trick=trick_number(view),
            played=move_text(tr, verdict.played, view),
            mark=mark_name(tr, verdict.mark),
            loss=verdict.loss,
        )


class MatchReview:
    def __init__(self, database: Database, record: Record, first: int = 0) -> None:
        """`UserError` if the match has no moves to review."""
        check_reviewable(record)
        self.record = record
        self.deals = [DealReview(database, record, number) for number in range(len(record.deals))]
        self.first = first
        """The deal to work on before the others."""
        self.watchers: list[Callable[[], object]] = []
        """Called after each move that `analyse` has judged."""
        self._marked: dict[tuple[int, int], MarkedMove] = {}

    @property
    def done(self) -> float:
        return sum(deal.done for deal in self.deals) / len(self.deals)

    def next_deal(self) -> DealReview | None:
        """The one to go on with, if any has work left."""
        return next((deal for deal in (self.deals[self.first], *self.deals) if deal.done < 1), None)

    async def analyse(self) -> None:
        while deal := self.next_deal():
            deal.add(await think(deal.next_verdict))
            for watcher in self.watchers:
                watcher()

    def marked_moves(self, seat: int | None = None) -> list[MarkedMove]:
        """Those explained so far, in the order of play: one player's, or both's."""
        return [
            self._marked_move(deal, verdict)
            for deal in self.deals
            for verdict in deal.verdicts.values()
            if verdict.difference and seat in (None, verdict.seat)
        ]

    def costliest(self, seat: int) -> list[MarkedMove]:
        return sorted(self.marked_moves(seat), key=lambda move: -move.verdict.loss)[:COSTLIEST]

    def lost_a_deal(self, seat: int) -> int:
        return round(sum(deal.points_lost(seat) for deal in self.deals) / len(self.deals))

    def _marked_move(self, deal: DealReview, verdict: Verdict) -> MarkedMove:
        if (key := (deal.number, verdict.index)) not in self._marked:
            comparison = verdict.comparison(deal.view(verdict.index))
            assert comparison
            self._marked[key] = MarkedMove(deal.number, verdict, comparison)
        return self._marked[key]
