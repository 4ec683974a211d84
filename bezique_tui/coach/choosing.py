"""Which moves are good, which one is advised, and which worse one is tempting. `advice.py` puts them into words."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from bezique_rules import Deal, Move, View
from bezique_rules.bots.marks import noise
from bezique_rules.melds import OpenKind

from .first_sight import Gain, gain, most_natural
from .reasons.choice import Choice
from .reasons.comparison import Comparison
from .reasons.hand import key_of, meld_made

if TYPE_CHECKING:
    from bezique_rules.bots.analysis import Analysis


@lru_cache(maxsize=4)
def analysis_of(view: View) -> Analysis:
    """The one analysis behind hint, warning, review and practice."""
    from bezique_rules.bots.analysis import analyse

    return analyse(view)


@lru_cache(maxsize=16)  # a whole hand, since late in the stock every card is played out
def compared(view: View, better: Move, worse: Move, loss: int) -> Comparison:
    from bezique_rules.bots.causes import difference

    found = difference(view, better, worse, loss, exact=view.endgame and analysis_of(view).exact)
    return Comparison(view, better, worse, found)


def against_best(view: View, move: Move) -> Comparison:
    comparison = compared(view, analysis_of(view).best, move, analysis_of(view).loss(move))
    return replace(comparison, grades=losses(view))


def is_good(view: View, move: Move) -> bool:
    """Whether it is about equal to the best move."""
    analysis = analysis_of(view)
    return analysis.loss(move) < (1 if analysis.exact else noise(view.spec))


def _best_first(view: View) -> list[Choice]:
    return [Choice(view, each.move) for each in analysis_of(view).worths]


@lru_cache(maxsize=4)
def advised_move(view: View) -> Move:
    return most_natural([each for each in _best_first(view) if is_good(view, each.move)]).move


@lru_cache(maxsize=4)
def tempting_move(view: View) -> Move | None:
    """What looks best at first sight, unless it is good, or the advice goes for a declaration or brings the same."""
    tempting, advice = most_natural(_best_first(view), is_greedy=True), Choice(view, advised_move(view))
    brings_the_same = gain(tempting) == gain(advice) > Gain()
    return None if advice.points_to_declare or brings_the_same or is_good(view, tempting.move) else tempting.move


@lru_cache(maxsize=4)
def _aim(view: View) -> OpenKind | None:
    """What the hint will advise declaring once the advised card has won its trick."""
    move = advised_move(view)
    if view.declaring or not ((choice := Choice(view, move)).ready and choice.should_win):
        return None
    deal = Deal.imagine(view, Random(0))
    deal.apply(move)
    for reply in sorted(deal.legal_moves(), key=lambda each: each.cards[0].rank) if view.led is None else ():
        (answered := deal.copy()).apply(reply)
        if answered.turn == view.seat:
            deal = answered
            break
    if deal.turn != view.seat:
        return None
    won = deal.view(view.seat)
    meld = meld_made(won, advised_move(won))
    return key_of(meld) if meld else None


def good_choice(view: View, move: Move) -> Choice:
    """A good move, with what its reason needs to know of the analysis."""
    return Choice(view, move, good_moves(view), _aim(view))


def good_moves(view: View) -> tuple[Move, ...]:
    return tuple(move for move in view.legal_moves if is_good(view, move))


def losses(view: View) -> dict[Move, int]:
    """As they are graded, with nought for a good move."""
    return {move: 0 if is_good(view, move) else analysis_of(view).loss(move) for move in view.legal_moves}


def forget() -> None:
    """Drop what has been worked out for the latest views, so that it can be timed."""
    for remembering in (analysis_of, compared, advised_move, tempting_move, _aim):
        remembering.cache_clear()
