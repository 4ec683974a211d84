"""Counting cards: the chance of completing a declaration, and of winning a trick."""

from collections.abc import Collection
from functools import lru_cache
from math import comb, prod

from ..cards import Card
from ..melds import MeldState
from ..tricks import beats
from ..view import View


def hopes(hand: Collection[Card], state: MeldState, unseen: frozenset[Card], draws: int) -> float:
    """The points of every declaration, each times the chance of drawing what it lacks."""
    total = 0.0
    for pattern in state.patterns:
        fit = {card for card in hand if card not in state.served or state.may_serve(card, pattern.kind)}
        total += pattern.points * prod(
            chance_to_draw(count - len(fit & group), len(unseen & group), len(unseen), draws)
            for group, count in pattern.groups
        )
    return total


@lru_cache(maxsize=10_000)
def chance_to_draw(lacking: int, outs: int, pool: int, draws: int) -> float:
    draws = min(draws, pool)
    hits = range(max(0, lacking), min(outs, draws) + 1)
    return sum(comb(outs, hit) * comb(pool - outs, draws - hit) for hit in hits) / comb(pool, draws)


def chance_to_win(card: Card, view: View) -> float:
    if view.led is not None:
        return beats(card, view.led, view.trump)

    def holds_none(cards: Collection[Card]) -> float:
        if any(known in cards for known in view.known):
            return 0
        return 1 - chance_to_draw(1, sum(it in cards for it in view.unseen), len(view.unseen), view.hidden)

    winners = {other for other in view.known + view.unseen if beats(other, card, view.trump)}
    in_suit = {other for other in winners if other.suit is card.suit}
    # A trump is usually spent only on a brisque.
    return holds_none(in_suit) * (0.3 + 0.7 * holds_none(winners - in_suit) if card.is_brisque else 1)
