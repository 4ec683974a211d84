"""A sound player: it counts cards, weighs the declarations it may still make, and solves the endgame."""

from collections.abc import Collection
from functools import cache
from math import comb, prod, sqrt

from ..cards import Card, Rank
from ..melds import may_serve, patterns
from ..moves import PLAYS, Move
from ..rules import STOCK_TRICKS
from ..tricks import beats
from ..view import View
from . import endgame
from .declaring import declaration, ready_melds

WEIGHTS = {
    "meld points at stake": -0.38,
    "root of points at stake": -0.48,
    "trump": -7.3,
    "trump, late": 5.2,
    "high trump": -25,
    "high trump, late": 11,
    "rank": -0.5,
    "ace, late": 3.6,
    "tabled": 1.4,
    "brisque taken": 8.2,
    "plain ace": -10,
    "brisque led": 6.2,
    "brisques won": 10,
    "trick": -2.6,
    "trick to declare": 0.54,
    "last tricks to declare": 0.54,
    "last tricks to deny": 2.8,
}
"""Roughly in points. They were fitted to lose the fewest points in the eyes of the learned critic."""


class Club:
    def choose(self, view: View) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        if view.endgame:
            return endgame.best_move(view)
        if view.declaring:
            return declaration(view, patient=True)
        reasons = _reasons(view)
        return PLAYS[max(view.hand, key=lambda card: sum(WEIGHTS[name] * it for name, it in reasons[card].items()))]


def _reasons(view: View) -> dict[Card, dict[str, float]]:
    """For each card, how far each of the considerations in `WEIGHTS` applies to playing it."""
    left = STOCK_TRICKS - 1 - view.tricks
    late = 0.8**left
    hopes = _hopes(view.hand, view, left)
    waiting = max((meld.points for meld in ready_melds(view)), default=0)
    threat = _hopes(view.known, view, left + view.hidden)
    tabled, reasons = view.served, {}
    for card in view.hand:
        at_stake = max(0.0, hopes - _hopes(set(view.hand) - {card}, view, left))
        is_trump = card.suit is view.trump
        wins = _chance_to_win(card, view)
        brisques = card.is_brisque + (view.led is not None and view.led.is_brisque)
        reasons[card] = {
            "meld points at stake": at_stake,
            "root of points at stake": sqrt(at_stake),
            "trump": is_trump,
            "trump, late": is_trump * late,
            "high trump": is_trump * card.is_brisque,
            "high trump, late": is_trump * card.is_brisque * late,
            "rank": card.rank,
            "ace, late": (card.rank is Rank.ACE) * late,
            "tabled": card in tabled,
            "brisque taken": wins * (view.led is not None and view.led.is_brisque),
            "plain ace": card.rank is Rank.ACE and not is_trump,
            "brisque led": card.is_brisque and view.led is None,
            "brisques won": (2 * wins - 1) * brisques,
            "trick": wins,
            "trick to declare": wins * sqrt(waiting),
            "last tricks to declare": wins * waiting * 0.5**left,
            "last tricks to deny": wins * sqrt(threat) * 0.6**left,
        }
    return reasons


def _hopes(hand: Collection[Card], view: View, draws: int) -> float:
    """The points of every declaration, each times the chance of drawing what it lacks."""
    served, unseen, total = view.served, set(view.unseen), 0.0
    for pattern in patterns(view.trump):
        fit = {card for card in hand if may_serve(card, pattern.kind, served)}
        total += pattern.kind.points * prod(
            _chance_to_draw(count - len(fit & group), len(unseen & group), len(unseen), draws)
            for group, count in pattern.groups
        )
    return total


@cache
def _chance_to_draw(lacking: int, outs: int, pool: int, draws: int) -> float:
    draws = min(draws, pool)
    hits = range(max(0, lacking), min(outs, draws) + 1)
    return sum(comb(outs, hit) * comb(pool - outs, draws - hit) for hit in hits) / comb(pool, draws)


def _chance_to_win(card: Card, view: View) -> float:
    if view.led is not None:
        return beats(card, view.led, view.trump)

    def holds_none(cards: Collection[Card]) -> float:
        if any(known in cards for known in view.known):
            return 0
        return 1 - _chance_to_draw(1, sum(it in cards for it in view.unseen), len(view.unseen), view.hidden)

    winners = {other for other in view.known + view.unseen if beats(other, card, view.trump)}
    in_suit = {other for other in winners if other.suit is card.suit}
    # A trump is usually spent only on a brisque.
    return holds_none(in_suit) * (0.3 + 0.7 * holds_none(winners - in_suit) if card.is_brisque else 1)
