"""How moves look at first sight, with no analysis. The advice and the tempting move are both chosen so."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bezique_rules.bots.declaring import rubicon_is_lost

from .reasons.choice import Choice
from .reasons.facts import BRISQUE, worth_of_a_trick

TRUMP, HIGH_CARD = 0.5, 0.25
"""What it seems to cost to play one, in tricks."""


class Gain(NamedTuple):
    """What a move brings at once. The first field weighs most."""

    points: int = 0
    sureness: int = 0
    """Of winning the trick, where that is the aim."""
    brisques: int = 0


def gain(move: Choice) -> Gain:
    if move.view.declaring:
        return Gain(-move.points_declared if rubicon_is_lost(move.view) else move.points_declared)
    if move.view.endgame:
        return Gain(0, move.is_sure, move.is_brisque + move.takes_brisque if move.is_sure else -move.is_brisque)
    brought_home = move.is_brisque and move.wins and not move.is_trump  # a trump can come home at any time
    brisques = brought_home + move.takes_brisque - (move.is_brisque and move.loses)
    sureness = move.is_sure + (not move.is_exposed) if move.points_to_declare else 0
    return Gain(move.points_to_declare - move.points_broken_up, sureness, brisques)


def most_natural(moves: Sequence[Choice], is_greedy: bool = False) -> Choice:
    """The one with the greatest gain, then the lowest price, and then the lowest card.

    A gain must pay for the hopes that the card gives up, except to a greedy player who can win the trick.
    """
    if moves[0].view.declaring:
        return max(moves, key=gain)
    lost_anyway = min(move.promise_lost for move in moves)

    def looks(move: Choice) -> tuple[Gain, float, int]:
        gained = gain(move)
        pays = max(gained.points, BRISQUE * gained.brisques) >= move.promise_lost - lost_anyway
        price = move.promise_lost + worth_of_a_trick(move) * (TRUMP * move.is_trump + HIGH_CARD * move.card.is_brisque)
        return gained if pays or (is_greedy and move.wins) else min(gained, Gain()), -price, -move.card.rank

    return max(moves, key=looks)
