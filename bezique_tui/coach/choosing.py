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

from .reasons.choice import Choice
from .reasons.comparison import Comparison
from .reasons.hand import key_of, meld_made, points_broken_up, points_to_declare, promise_lost, ready
from .reasons.trick import should_win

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
    return replace(comparison, as_good=good_moves(view))


def is_good(view: View, move: Move, beyond: int = 0) -> bool:
    """Whether it is about equal to the best move, or to one that loses so much itself."""
    analysis = analysis_of(view)
    return analysis.loss(move) - beyond < (1 if analysis.exact else noise(view.spec))


@lru_cache(maxsize=4)
def _natural_moves(view: View) -> list[Move]:
    """What the gentler bots would play: `club`'s move, and then `casual`'s for each of its seeds."""
    return [make_bot("club").choose(view), *(make_bot("casual", seed).choose(view) for seed in range(CASUAL_VOTES))]


@lru_cache(maxsize=4)
def _good_by_nature(view: View) -> tuple[list[Move], OpenKind | None]:
    """The moves that are about equal to the best, and the declaration that the first one goes for.

    Declaring, or winning the trick to declare, goes before waiting, and a card that breaks up less before one
    that breaks up more. After that `club`'s move is first, and then the highest declaration.
    """
    club, *casual = _natural_moves(view)
    moves = [club, *sorted(casual, key=casual.count, reverse=True), *(each.move for each in analysis_of(view).worths)]
    good = [move for move in moves if is_good(view, move)]
    good.sort(key=lambda move: (move != club, -meld.points if (meld := meld_made(view, move)) else 0))
    good.sort(key=lambda move: (isinstance(move, Draw), points_broken_up(view, move)))
    tries = [move for move in good[1:] if points_to_declare(view, move)]
    first = max([good[0], *tries], key=lambda move: (points_to_declare(view, move), -promise_lost(view, move)))
    is_try = isinstance(first, Play) and should_win(view, first.card) and ready(view, first)
    if is_try and (aim := _to_declare(view, first)):
        return [first, *good], aim
    return good, None


def advised_move(view: View) -> Move:
    return _good_by_nature(view)[0][0]


def tempting_move(view: View) -> Move | None:
    """Of the gentler bots' moves that are clearly worse than the advice, the likeliest. A marked one goes first."""
    analysis, (club, *casual) = analysis_of(view), _natural_moves(view)
    votes, advised_loss = casual + [club] * CLUB_VOTES, analysis.loss(advised_move(view))
    worse = [move for move in votes if not is_good(view, move, beyond=advised_loss)]
    return max(worse, key=lambda move: (analysis.mark(move) is not None, votes.count(move)), default=None)


def questioned_move(view: View) -> Move | None:
    """What the hint answers: the best card to score with now, where the advice waits. Else the tempting move."""
    gain = points_to_declare(view, advised_move(view))
    scoring = [it for it in distinct_moves(view) if points_to_declare(view, it) > gain + points_broken_up(view, it)]
    best = min(scoring, key=analysis_of(view).loss, default=None)
    return best if best and not is_good(view, best) else tempting_move(view)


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
    return Choice(view, move, good_moves(view), _good_by_nature(view)[1])


def good_moves(view: View) -> tuple[Move, ...]:
    return tuple(move for move in view.legal_moves if is_good(view, move))


def forget() -> None:
    """Drop what has been worked out for the latest views, so that it can be timed."""
    for remembering in (analysis_of, compared, _natural_moves, _good_by_nature):
        remembering.cache_clear()
