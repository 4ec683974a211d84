"""A finished deal, judged move by move on what each player knew then."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cached_property, partial
from weakref import WeakValueDictionary

from bezique_rules import Deal, Move, Rules, View
from bezique_rules.bots.difference import Difference
from bezique_rules.bots.marks import borne_out, mark_of
from bezique_rules.records.record import Record
from bezique_rules.transcript import Transcript

from ...errors import UserError
from ...i18n.current import _
from ...store.coach.hinted import hinted_moves
from ...store.coach.reviews import keep_review, saved_review
from ...store.database.connection import Database
from ...table.thinking import think_of_each
from ..judge import Judge
from .as_played import verdicts_so_far
from .codec import decode_review, encode_review
from .verdict import Verdict

VERSION = 2
"""Raised whenever the analysis changes. Version 1 differs only in overstating the losses of the long games."""


def check_reviewable(record: Record) -> None:
    if not record.deals:
        raise UserError(_("That match has no finished deal to review."))
    if not all(deal.transcript for deal in record.deals):
        raise UserError(_("That match was played with real cards. Only its score was kept, so it cannot be reviewed."))


class DealReview:
    """Begins with what is stored, which is read when it is first asked for. `analyse` works out the rest."""

    def __init__(self, database: Database, record: Record, number: int) -> None:
        transcript = record.deals[number].transcript
        assert transcript, "only a deal with its moves is reviewed"
        self.record, self.number, self.moves = record, number, transcript.moves
        self._database, self.transcript = database, transcript
        self.watchers: list[Callable[[], object]] = []
        """Each is called after every move that is judged."""
        self._analysing = asyncio.Lock()

    @cached_property
    def hinted(self) -> frozenset[int]:
        return hinted_moves(self._database, self.record.id, self.number)

    @cached_property
    def verdicts(self) -> dict[int, Verdict]:
        """In the order of play."""
        return {verdict.index: verdict for verdict in self._stored()}

    @cached_property
    def positions(self) -> list[Deal]:
        """Before each move, and after the last."""
        return list(self.transcript.positions(self.record.rules))

    def view(self, index: int) -> View:
        """As the player who made that move saw it."""
        return _movers_view(self.positions[index])

    def views(self, indices: Collection[int]) -> Iterator[tuple[int, View]]:
        return views_of(self.transcript, self.record.rules, indices)

    @cached_property
    def _pending(self) -> set[int]:
        """A stored review lacks at most its causes."""
        if self.verdicts:
            return {index for index, each in self.verdicts.items() if each.mark and each.difference is None}
        return {index for index, view in self.views(range(len(self.moves))) if len(view.legal_moves) > 1}

    @property
    def done(self) -> float:
        """How far the work has come, from 0 to 1."""
        if not self.verdicts:
            return 0  # without replaying the deal
        return 1 - len(self._pending) / len(self._pending | self.verdicts.keys())

    async def analyse(self, judge: Judge) -> None:
        """Several may ask at once: one does the work, and if it is cancelled the next goes on."""
        async with self._analysing:
            for index, verdict in verdicts_so_far(self.record.id, self.number, self.transcript).items():
                if index in self._pending:
                    self.add(verdict)
            await think_of_each(self.work(judge), self.add)

    def work(self, judge: Judge) -> Iterator[Callable[[], Verdict]]:
        """A piece for each move that is left. It may be done in another thread or process, and goes to `add`."""
        for index, view in self.views(frozenset(self._pending)):
            yield partial(judged, judge, view, index, self.moves[index], self.verdicts.get(index))

    def add(self, verdict: Verdict) -> None:
        self._pending.discard(verdict.index)
        self.verdicts = dict(sorted((self.verdicts | {verdict.index: verdict}).items()))
        if not self._pending:
            keep_review(self._database, self.record.id, self.number, VERSION, encode_review(self.verdicts.values()))
        for watcher in list(self.watchers):
            watcher()

    def _stored(self) -> list[Verdict]:
        """A review that is damaged, or is not of these moves, is made again."""
        try:
            version, text = saved_review(self._database, self.record.id, self.number, VERSION) or (VERSION, "[]")
            stored = decode_review(text)
        except ValueError:
            return []
        moves = dict(enumerate(self.moves))
        if not all(moves.get(each.index) == each.played for each in stored):
            return []
        return [self._corrected(each) for each in stored] if version == 1 and self.record.rules.spec.stakes else stored

    def _corrected(self, verdict: Verdict) -> Verdict:
        if (view := self.view(verdict.index)).endgame:
            return replace(verdict, mark=mark_of(view.spec, verdict.loss))
        loss = round(borne_out(view.spec, max(0, verdict.loss)))
        mark, difference = mark_of(view.spec, loss), Difference.without_causes(loss)
        return replace(verdict, loss=loss, mark=mark, difference=difference if mark else None)

    def points_lost(self, seat: int) -> int:
        return sum(verdict.loss for verdict in self.verdicts.values() if verdict.seat == seat)

    def play_and_luck(self, seat: int) -> tuple[int, int]:
        """That seat's lead, split into what the two players' errors explain and the rest."""
        play = self.points_lost(1 - seat) - self.points_lost(seat)
        result = self.record.deals[self.number].settlement
        return play, result[seat] - result[1 - seat] - play


_in_use: WeakValueDictionary[tuple[Database, str, int], DealReview] = WeakValueDictionary()


def shared_review(database: Database, record: Record, number: int) -> DealReview:
    """The same for all who want that deal just now, so that no move is judged twice."""
    review = _in_use.get(key := (database, record.id, number))
    if review is None or review.transcript != record.deals[number].transcript:
        review = _in_use[key] = DealReview(database, record, number)
    return review


def views_of(transcript: Transcript, rules: Rules, indices: Collection[int]) -> Iterator[tuple[int, View]]:
    """As the makers of those moves saw the deal, in one replay that keeps nothing."""
    deal = Deal(transcript.pack, rules, transcript.dealer)
    for index, move in enumerate(transcript.moves[: max(indices, default=-1) + 1]):
        if index in indices:
            yield index, _movers_view(deal)
        deal.apply(move)


def _movers_view(deal: Deal) -> View:
    assert deal.turn is not None
    return deal.view(deal.turn)


def judged(judge: Judge, view: View, index: int, played: Move, verdict: Verdict | None = None) -> Verdict:
    """A verdict that is already stored only gains its causes."""
    if verdict is None:
        analysis = judge.analysis(view, played)
        loss, lead = analysis.loss(played), round(analysis.worths[0].lead)
        verdict = Verdict(
            index, view.seat, played, analysis.best if loss else played, loss, analysis.mark(played), lead
        )
    if not verdict.mark:
        return verdict
    return replace(verdict, difference=judge.comparison(view, verdict.best, played, verdict.loss).difference)


def trick_number(view: View) -> int:
    """From 1. A declaration belongs to the trick that was just won."""
    return view.tricks if view.declaring else view.tricks + 1
