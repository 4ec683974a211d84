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
from ..judge import JUDGE, Judge
from ..reasons.comparison import Comparison
from .deal import DealReview, check_reviewable, shared_review, trick_number
from .habits import Habit, habit_of
from .verdict import Verdict, mark_name

COSTLIEST = 3
READ_AT_ONCE = 6
"""So many deals take no time to read that a player would notice."""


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
        self.deals = [shared_review(database, self.record, number) for number in numbers]
        self.first = first
        """The number of the deal to work on before the others."""
        self._read = self.deals[:READ_AT_ONCE]
        """The deals whose stored work has been read. `analyse` reads the rest."""
        self._marked: dict[int, dict[int, MarkedMove]] = {}
        self._finished: dict[int, list[MarkedMove]] = {}
        """The marked moves of each deal that is done."""

    def deal(self, number: int) -> DealReview:
        return next(deal for deal in self.deals if deal.number == number)

    @property
    def done(self) -> float:
        return sum(deal.number in self._finished or deal.done for deal in self._read) / len(self.deals)

    @contextmanager
    def watched(self, watcher: Callable[[], object]) -> Iterator[None]:
        """Have it called after each move that is judged."""
        for deal in self.deals:
            deal.watchers.append(watcher)
        try:
            yield
        finally:
            for deal in self.deals:
                deal.watchers.remove(watcher)

    async def analyse(self) -> None:
        for deal in self.deals[len(self._read) :]:
            await asyncio.sleep(0)  # a deal at a time, so that a long match holds up no table
            for move in self._marked_in(deal):
                move.habit  # noqa: B018 (it is kept)
        self._read = self.deals
        while unfinished := next((deal for deal in (self.deal(self.first), *self.deals) if deal.done < 1), None):
            await unfinished.analyse(self.judge)

    def marked_moves(self, seat: int | None = None) -> list[MarkedMove]:
        """Those explained so far, in the order of play: one player's, or both's."""
        return [move for deal in self._read for move in self._marked_in(deal) if seat in (None, move.verdict.seat)]

    def costliest(self, seat: int) -> list[MarkedMove]:
        return sorted(self.marked_moves(seat), key=lambda move: -move.verdict.loss)[:COSTLIEST]

    def _marked_in(self, deal: DealReview) -> list[MarkedMove]:
        if deal.number in self._finished:
            return self._finished[deal.number]
        known = self._marked.setdefault(deal.number, {})
        explained = {index: verdict for index, verdict in deal.verdicts.items() if verdict.difference}
        for index, view in deal.views(explained.keys() - known.keys()):
            comparison = explained[index].comparison(view)
            assert comparison
            known[index] = MarkedMove(deal.number, explained[index], comparison)
        marked = [known[index] for index in explained]
        if deal.done == 1:
            self._finished[deal.number] = marked
        return marked
