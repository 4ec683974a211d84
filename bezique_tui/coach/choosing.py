"""Which moves are good, which one is advised, and which worse one is tempting. `advice.py` puts them into words."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from bezique_rules import Deal, Move, View
from bezique_rules.bots.declaring import rubicon_is_lost
from bezique_rules.bots.marks import noise
from bezique_rules.melds import OpenKind

from .reasons.choice import Choice
from .reasons.comparison import Comparison
from .reasons.facts import BRISQUE, worth_of_a_trick
from .reasons.hand import key_of, meld_made

if TYPE_CHECKING:
    from bezique_rules.bots.analysis import Analysis

NO_GAIN = 0, 0, 0


@lru_cache(maxsize=4)
def analysis_of(view: View) -> Analysis:
    """The one analysis behind hint, warning, review and practice."""
    from bezique_rules.bots.analysis import analyse

    return analyse(view)


@lru_cache(maxsize=4)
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


def _gain(it: Choice) -> tuple[int, int, int]:
    """What a move brings at once: points to declare, a surer trick, and aces and tens."""
    if it.view.declaring:
        points = it.meld.points if it.meld else 0
        return -points if rubicon_is_lost(it.view) else points, 0, 0
    if it.view.endgame:
        return 0, it.is_sure, it.is_brisque + it.takes_brisque if it.is_sure else -it.is_brisque
    points, brought_home = it.points_to_declare, it.is_brisque and it.wins and not it.is_trump
    brisques = brought_home + it.takes_brisque - (it.is_brisque and it.loses)
    return points - it.points_broken_up, points and it.is_sure + (not it.is_exposed), brisques


def _price(it: Choice) -> float:
    """What a card seems to give up, in points."""
    if it.view.declaring:
        return 0
    return it.promise_lost + worth_of_a_trick(it) * (it.is_trump / 2 + it.card.is_brisque / 4)


@lru_cache(maxsize=8)
def _most_natural(view: View, is_greedy: bool) -> Choice:
    """The good move that looks best at first sight, or with `is_greedy` any move. Of two alike, it is the better.

    A gain counts only if it pays for the hopes that the card gives up, except to a greedy player who can win the trick.
    """
    choices = [Choice(view, each.move) for each in analysis_of(view).worths if is_greedy or is_good(view, each.move)]
    lost_anyway = min(each.promise_lost for each in choices)

    def looks(it: Choice) -> tuple[tuple[int, int, int], float, int]:
        points, _surer, brisques = gain = _gain(it)
        pays = view.declaring or max(points, BRISQUE * brisques) >= it.promise_lost - lost_anyway
        gain = gain if pays or (is_greedy and it.wins) else min(gain, NO_GAIN)
        return gain, -_price(it), 0 if view.declaring else -it.card.rank

    return max(choices, key=looks)


def advised_move(view: View) -> Move:
    return _most_natural(view, is_greedy=False).move


def tempting_move(view: View) -> Move | None:
    """What looks best at first sight, unless it is good, or the advice goes for a declaration or brings the same."""
    tempting, advice = (_most_natural(view, is_greedy=each) for each in (True, False))
    brings_the_same = _gain(tempting) == _gain(advice) > NO_GAIN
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
    for remembering in (analysis_of, compared, _most_natural, _aim):
        remembering.cache_clear()
