"""A match is its options, its packs and its moves; all else is replayed from those."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from .cards import Card
from .deal import Deal
from .goal import Goal, Standing
from .moves import IllegalMove, Move, Reason
from .rules import PRESETS, Rules
from .sheet import FinishedDeal, added, leader
from .transcript import Transcript

__all__ = ["Match", "Transcript"]


class Match:
    def __init__(
        self, rules: Rules = PRESETS["swedish"], goal: Goal | None = None, transcripts: Iterable[Transcript] = ()
    ) -> None:
        self.rules, self.goal = rules, goal or rules.spec.default_goal
        self.deals: list[FinishedDeal] = []
        self.totals = 0, 0
        """The settlements of the finished deals, added up."""
        self.in_play: Transcript | None = None
        self.deal: Deal | None = None
        """The deal in play, or between deals the one just finished."""
        for transcript in transcripts:
            self.start_deal(transcript.pack, transcript.dealer)
            for move in transcript.moves:
                self.apply(move)

    @property
    def transcripts(self) -> list[Transcript]:
        """Of the finished deals, and then of the one in play."""
        every = [*(deal.transcript for deal in self.deals), self.in_play]
        return [transcript for transcript in every if transcript]

    @property
    def in_deal(self) -> bool:
        return self.in_play is not None

    @property
    def over(self) -> bool:
        return not self.in_deal and self.goal.reached(len(self.deals), self.totals)

    @property
    def winner(self) -> int | None:
        return leader(self.totals) if self.over else None

    def start_deal(self, pack: Iterable[Card], dealer: int | None = None) -> None:
        """The deal alternates; for the first, pass the dealer that the lot chose."""
        if self.in_deal or self.over:
            raise ValueError("a deal is still being played" if self.in_deal else "the match is over")
        if dealer is None:
            dealer = 1 - self.deals[-1].dealer if self.deals else 1
        self._sit_at(Transcript(dealer, tuple(pack)))

    def apply(self, move: Move) -> None:
        if self.deal is None or self.in_play is None:
            raise IllegalMove(Reason.DEAL_OVER)
        self.deal.apply(move)
        self.in_play = Transcript(self.in_play.dealer, self.in_play.pack, (*self.in_play.moves, move))
        if self.deal.turn is None:
            finished, self.in_play = FinishedDeal.of(self.deal, self.in_play), None
            self.deals.append(finished)
            self.totals = added([self.totals, finished.settlement])

    def rewind(self, moves: int) -> None:
        """Go back to when only so many moves of the deal in play had been made."""
        if self.in_play is None:
            raise ValueError("no deal is being played")
        self._sit_at(replace(self.in_play, moves=self.in_play.moves[:moves]))

    def _sit_at(self, transcript: Transcript) -> None:
        self.deal = transcript.replay(self.rules)
        self.deal.standing = Standing(self.totals, self.goal, len(self.deals))
        self.in_play = transcript
