"""A finished deal, judged move by move on what each player knew then."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bezique_rules import Move, parse_move
from bezique_rules.record import Record

from ..i18n import N_
from ..i18n.current import _
from ..store.database import Database
from ..store.reviews import keep_review, saved_review
from .advice import analysis_of

VERSION = 1
"""Raised whenever the analysis changes, so that stored reviews are made again."""
MARKS = {"inaccuracy": N_("inaccuracy"), "mistake": N_("mistake"), "blunder": N_("blunder")}


@dataclass(frozen=True, slots=True)
class Verdict:
    index: int
    seat: int
    played: Move
    best: Move
    loss: int
    mark: str | None
    lead: int
    """What that seat could expect to lead the deal by, with the best move."""

    @property
    def mark_text(self) -> str:
        return _(MARKS[self.mark]) if self.mark else ""


def verdicts(record: Record, number: int) -> Iterator[Verdict]:
    """One for each move that had an alternative. Each step of the iteration is one analysis."""
    transcript = record.transcripts[number]
    for index, (deal, played) in enumerate(zip(transcript.positions(record.rules), transcript.moves, strict=False)):
        if deal.turn is not None and len(deal.legal_moves()) > 1:
            analysis = analysis_of(deal.view(deal.turn))
            loss, mark = analysis.loss(played), analysis.mark(played)
            best = analysis.best if loss else played
            yield Verdict(index, deal.turn, played, best, loss, mark and mark.value, round(analysis.worths[0].lead))


def stored_review(database: Database, record: Record, number: int) -> list[Verdict] | None:
    try:
        rows = json.loads(saved_review(database, record.id, number, VERSION) or "")
        return [
            Verdict(index, seat, parse_move(played), parse_move(best), *rest)
            for index, seat, played, best, *rest in rows
        ]
    except (ValueError, TypeError):
        return None


def store_review(database: Database, record: Record, number: int, review: list[Verdict]) -> None:
    rows = [
        [each.index, each.seat, str(each.played), str(each.best), each.loss, each.mark, each.lead] for each in review
    ]
    keep_review(database, record.id, number, VERSION, json.dumps(rows))


def points_lost(review: Sequence[Verdict], seat: int) -> int:
    return sum(verdict.loss for verdict in review if verdict.seat == seat)


def play_and_luck(review: Sequence[Verdict], scores: tuple[int, int], seat: int) -> tuple[int, int]:
    """That seat's lead, split into what the two players' errors explain and the rest."""
    play = points_lost(review, 1 - seat) - points_lost(review, seat)
    return play, scores[seat] - scores[1 - seat] - play
