"""The review of a whole match: its deals, and what matters most in them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from bezique_rules.records.record import Record

from ...i18n import Translator
from ...i18n.game import move_text
from ...store.database.connection import Database
from ...table.thinking import think
from ..judge import JUDGE, Judge
from ..reasons.comparison import Comparison
from .deal import DealReview, check_reviewable, trick_number
from .habits import Habit, habit_of
from .verdict import Verdict, mark_name

COSTLIEST = 3


@dataclass(frozen=True)
class MarkedMove:
    deal: int
    verdict: Verdict
    comparison: Comparison

    @cached_property
    def habit(self) -> Habit | None:
        """Kept, since a review is drawn again after every move that is judged."""
        return habit_of(self.comparison)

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
    def __init__(
        self, database: Database, record: Record, first: int = 0, *, alone: bool = False, judge: Judge = JUDGE
    ) -> None:
        """Of the finished deals, or of the `first` one `alone`. `UserError` if the match has no moves to review."""
        check_reviewable(record)
        self.record, self.judge = record.public(), judge
        numbers = [first] if alone else range(len(record.deals))
        self.deals = [DealReview(database, self.record, number) for number in numbers]
        self.first = first
        """The number of the deal to work on before the others."""
        self._watchers: list[Callable[[], object]] = []
        self._analysing = asyncio.Lock()
        self._marked: dict[tuple[int, int], MarkedMove] = {}

    def deal(self, number: int) -> DealReview:
        return next(deal for deal in self.deals if deal.number == number)

    @property
    def done(self) -> float:
        return sum(deal.done for deal in self.deals) / len(self.deals)

    @contextmanager
    def watched(self, watcher: Callable[[], object]) -> Iterator[None]:
        """Have it called after each move that `analyse` has judged."""
        self._watchers.append(watcher)
        try:
            yield
        finally:
            self._watchers.remove(watcher)

    async def analyse(self) -> None:
        """Several may ask at once: one does the work, and if it is cancelled the next goes on."""
        async with self._analysing:
            while deal := self._next_deal():
                deal.add(await think(deal.next_work(self.judge), urgent=False))
                for watcher in list(self._watchers):
                    watcher()

    def analyse_now(self, report: Callable[[float], object] = lambda _done: None) -> None:
        """For a caller with no screen to keep alive."""
        while deal := self._next_deal():
            deal.add(deal.next_work(self.judge)())
            report(self.done)

    def _next_deal(self) -> DealReview | None:
        return next((deal for deal in (self.deal(self.first), *self.deals) if deal.done < 1), None)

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

    def _marked_move(self, deal: DealReview, verdict: Verdict) -> MarkedMove:
        if (key := (deal.number, verdict.index)) not in self._marked:
            comparison = verdict.comparison(deal.view(verdict.index))
            assert comparison
            self._marked[key] = MarkedMove(deal.number, verdict, comparison)
        return self._marked[key]
