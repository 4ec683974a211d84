"""Which moves are good, which one is advised, and which worse one is tempting. `advice.py` puts them into words."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from bezique_rules import Deal, Move, View
from bezique_rules.bots.marks import noise
from bezique_rules.melds import OpenKind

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


def _gain(it: Choice) -> tuple[float, int]:
    """What a move brings at once, as anyone can see: the points to declare, and then the aces and tens."""
    if it.view.declaring:
        return it.meld.points if it.meld else 0, 0
    if it.view.endgame:
        return it.is_sure, it.is_brisque + it.takes_brisque if it.is_sure else -it.is_brisque
    points = it.points_to_declare if it.wins or it.points_to_declare > it.promise_lost else 0
    brought_home = it.is_brisque and it.wins and not it.is_trump  # a trump can come home at any time
    return points - it.points_broken_up, brought_home + it.takes_brisque - (it.is_brisque and it.loses)


def _thrift(it: Choice) -> tuple[float, ...]:
    """Higher for a card that seems easier to spare."""
    if it.view.declaring:
        return ()
    is_needed = bool(it.needed_for and it.needed_for.near)
    return not it.is_trump, not is_needed, not it.card.is_brisque, -it.promise_lost, -it.card.rank


@lru_cache(maxsize=4)
def _most_natural_first(view: View) -> list[Choice]:
    """The moves as they look without any analysis. Of two that look the same, the better is first."""
    choices = (Choice(view, each.move) for each in analysis_of(view).worths)
    return sorted(choices, key=lambda it: (_gain(it), _thrift(it)), reverse=True)


def advised_move(view: View) -> Move:
    """The most natural of the good moves."""
    return next(each.move for each in _most_natural_first(view) if is_good(view, each.move))


def tempting_move(view: View) -> Move | None:
    """The most natural of all the moves, unless it is the advice or the advice brings the same."""
    first, advice = _most_natural_first(view)[0], Choice(view, advised_move(view))
    return None if first.move == advice.move or _gain(first) == _gain(advice) > (0, 0) else first.move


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
    for remembering in (analysis_of, compared, _most_natural_first, _aim):
        remembering.cache_clear()
