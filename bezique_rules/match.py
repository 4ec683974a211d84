"""A match is its options, its packs and its moves; all else is replayed from those."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from .cards import Card
from .deal import Deal
from .goal import DEFAULT_GOAL, Goal, Standing
from .moves import IllegalMove, Move, Reason
from .rules import PRESETS, Rules
from .sheet import Row, added, leader


@dataclass(frozen=True, slots=True)
class Transcript:
    """A deal written down: all that is needed to replay it."""

    dealer: int
    pack: tuple[Card, ...]
    moves: tuple[Move, ...] = ()

    def replay(self, rules: Rules) -> Deal:
        deal = Deal(self.pack, rules, self.dealer)
        for move in self.moves:
            deal.apply(move)
        return deal

    def positions(self, rules: Rules) -> Iterator[Deal]:
        """The deal before each move, and after the last."""
        deal = Deal(self.pack, rules, self.dealer)
        for move in self.moves:
            yield deal.copy()
            deal.apply(move)
        yield deal


def row_of(deal: Deal) -> Row:
    return Row.of(deal.dealer, deal.trump, deal.events)


class Match:
    def __init__(
        self, rules: Rules = PRESETS["swedish"], goal: Goal = DEFAULT_GOAL, transcripts: Iterable[Transcript] = ()
    ) -> None:
        self.rules, self.goal = rules, goal
        self.transcripts: list[Transcript] = []
        """The finished deals, and then the one in play."""
        self.rows: list[Row] = []
        """One for each finished deal."""
        self.deal: Deal | None = None
        """The deal in play, or between deals the one just finished."""
        for transcript in transcripts:
            self.start_deal(transcript.pack, transcript.dealer)
            for move in transcript.moves:
                self.apply(move)

    @property
    def totals(self) -> tuple[int, int]:
        """The points of the finished deals."""
        return added(row.scores for row in self.rows)

    @property
    def in_deal(self) -> bool:
        return len(self.transcripts) > len(self.rows)

    @property
    def over(self) -> bool:
        return not self.in_deal and self.goal.reached(len(self.rows), self.totals)

    @property
    def winner(self) -> int | None:
        return leader(self.totals) if self.over else None

    def start_deal(self, pack: Iterable[Card], dealer: int | None = None) -> None:
        """The deal alternates; for the first, pass the dealer that the lot chose."""
        if self.in_deal or self.over:
            raise ValueError("a deal is still being played" if self.in_deal else "the match is over")
        if dealer is None:
            dealer = 1 - self.transcripts[-1].dealer if self.transcripts else 1
        pack = tuple(pack)
        self._sit_at(Deal(pack, self.rules, dealer))
        self.transcripts.append(Transcript(dealer, pack))

    def apply(self, move: Move) -> None:
        if self.deal is None:
            raise IllegalMove(Reason.DEAL_OVER)
        self.deal.apply(move)
        last = self.transcripts[-1]
        self.transcripts[-1] = Transcript(last.dealer, last.pack, (*last.moves, move))
        if self.deal.turn is None:
            self.rows.append(row_of(self.deal))

    def rewind(self, moves: int) -> None:
        """Go back to when only so many moves of the deal in play had been made."""
        if not self.in_deal:
            raise ValueError("no deal is being played")
        self.transcripts[-1] = replace(self.transcripts[-1], moves=self.transcripts[-1].moves[:moves])
        self._sit_at(self.transcripts[-1].replay(self.rules))

    def _sit_at(self, deal: Deal) -> None:
        deal.standing = Standing(self.totals, self.goal, len(self.rows))
        self.deal = deal
