"""Which moves are good, which one is advised, and which worse one is tempting. `advice.py` puts them into words."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from bezique_rules import Deal, Draw, Move, Play, View
from bezique_rules.bots import make_bot
from bezique_rules.bots.marks import noise
from bezique_rules.melds import OpenKind
from bezique_rules.perspective.copies import distinct_moves

from .reasons.choice import Choice, scores
from .reasons.comparison import Comparison
from .reasons.hand import key_of, meld_made

if TYPE_CHECKING:
    from bezique_rules.bots.analysis import Analysis

CASUAL_VOTES, CLUB_VOTES = 7, 3
"""For the tempting move. `casual` has whims, so it is asked with several seeds."""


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


def is_good(view: View, move: Move, beyond: int = 0) -> bool:
    """Whether it is about equal to the best move, or to one that loses so much itself."""
    analysis = analysis_of(view)
    return analysis.loss(move) - beyond < (1 if analysis.exact else noise(view.spec))


@lru_cache(maxsize=4)
def _natural_moves(view: View) -> list[Move]:
    """What the gentler bots would play: `club`'s move, and then `casual`'s for each of its seeds."""
    return [make_bot("club").choose(view), *(make_bot("casual", seed).choose(view) for seed in range(CASUAL_VOTES))]


@lru_cache(maxsize=4)
def _advice(view: View) -> tuple[Move, OpenKind | None]:
    """The most natural of the good moves, and the declaration that it goes for.

    Declaring, or winning the trick to declare, goes before waiting, and a card that breaks up less before one
    that breaks up more. After that `club`'s move is first, and then the highest declaration.
    """
    club, *casual = _natural_moves(view)
    moves = [club, *sorted(casual, key=casual.count, reverse=True), *(each.move for each in analysis_of(view).worths)]
    good = [Choice(view, move) for move in dict.fromkeys(moves) if is_good(view, move)]
    good.sort(key=lambda it: (it.move != club, -it.meld.points if it.meld else 0))
    good.sort(key=lambda it: (isinstance(it.move, Draw), it.points_broken_up))
    tries = [each for each in good[1:] if each.points_to_declare]
    first = max([good[0], *tries], key=lambda it: (it.points_to_declare, -sum(lost.promise for lost in it.set_back)))
    is_try = isinstance(first.move, Play) and first.should_win and first.ready
    return (first.move, aim) if is_try and (aim := _to_declare(view, first.move)) else (good[0].move, None)


def advised_move(view: View) -> Move:
    return _advice(view)[0]


def tempting_move(view: View) -> Move | None:
    """Of the gentler bots' moves that are clearly worse than the advice, the likeliest. A marked one goes first."""
    analysis, (club, *casual) = analysis_of(view), _natural_moves(view)
    votes, advised_loss = casual + [club] * CLUB_VOTES, analysis.loss(advised_move(view))
    worse = [move for move in votes if not is_good(view, move, beyond=advised_loss)]
    return max(worse, key=lambda move: (analysis.mark(move) is not None, votes.count(move)), default=None)


def natural_rival(view: View) -> Move | None:
    """Where the advice makes a sacrifice that anyone can see: the cheapest card that does not make it."""
    if view.declaring or view.endgame:
        return None
    advice, cards = Choice(view, advised_move(view)), [Choice(view, move) for move in distinct_moves(view)]
    rivals = [each for each in cards if each.points_to_declare > advice.points_to_declare + each.points_broken_up]
    if not rivals and advice.points_broken_up:
        rivals = [each for each in cards if not each.points_broken_up]
    if not rivals and advice.loses and (advice.ready or advice.is_brisque or (view.led and scores(view, view.led))):
        rivals = [each for each in cards if each.wins and not each.points_broken_up]

    def cost(it: Choice) -> tuple[int, bool, bool, int]:
        is_needed = bool(it.needed_for and it.needed_for.near)
        return it.points_broken_up, is_needed, it.is_trump, analysis_of(view).loss(it.move)

    return min(rivals, key=cost).move if rivals else None


def questioned_move(view: View) -> Move | None:
    """What the hint answers: the natural rival, or else the tempting move. A rival that is good needs no answer."""
    if rival := natural_rival(view):
        return None if is_good(view, rival) else rival
    return tempting_move(view)


def _to_declare(view: View, move: Move) -> OpenKind | None:
    """What the hint will advise once this card has won its trick."""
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
    return Choice(view, move, good_moves(view), _advice(view)[1])


def good_moves(view: View) -> tuple[Move, ...]:
    return tuple(move for move in view.legal_moves if is_good(view, move))


def losses(view: View) -> dict[Move, int]:
    """As they are graded, with nought for a good move."""
    return {move: 0 if is_good(view, move) else analysis_of(view).loss(move) for move in view.legal_moves}


def forget() -> None:
    """Drop what has been worked out for the latest views, so that it can be timed."""
    for remembering in (analysis_of, compared, _natural_moves, _advice):
        remembering.cache_clear()
