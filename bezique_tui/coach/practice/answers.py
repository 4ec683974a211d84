"""What the coach makes of a move in practice. It takes a second, so it is called through `think`."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from bezique_rules import Deal, Move, View
from bezique_rules.bots import endgame

from ...i18n import Translator
from ..judge import Judge
from ..reasons.names import move_words


@dataclass(frozen=True, slots=True)
class Answer:
    right: bool
    verdict: str
    reason: str
    """About the move that was tried."""
    best: str
    """The best move, in words."""


def answer(judge: Judge, tr: Translator, view: View, move: Move, tries: int) -> Answer:
    """Any move that a review would not mark is right. The second wrong try gives the best away."""
    analysis = judge.analysis(view)
    right, best = analysis.mark(move) is None, move_words(tr, view, analysis.best, move)
    if right:
        verdict = tr("Right!") if not analysis.loss(move) else tr("Right! The coach's choice is {move}.", move=best)
    else:
        verdict = tr("No. The best is {move}.", move=best) if tries else tr("No, there is a better move.")
    return Answer(right, verdict, judge.explain(tr, view, move), best)


def is_decided(judge: Judge, view: View) -> bool:
    """In an endgame: whether perfect play from here on passes no move by which this seat could go wrong."""
    deal = Deal.imagine(view, Random(0))  # with the stock gone there is only one such deal
    while deal.turn is not None:
        now = deal.view(deal.turn)
        if deal.turn != view.seat or len(now.legal_moves) == 1:
            deal.apply(endgame.best_move(now))
            continue
        analysis = judge.analysis(now)
        if any(map(analysis.mark, now.legal_moves)):
            return False
        deal.apply(analysis.best)
    return True
