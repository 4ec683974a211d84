"""Counting cards: the chance of completing a declaration, and of winning a trick."""

from collections.abc import Callable, Collection
from functools import lru_cache
from math import comb

from ..cards import Card
from ..melds import MeldState
from ..tricks import beats
from ..view import View


class Hopes:
    """The points of every declaration, each times the chance of drawing what it lacks."""

    def __init__(self, view: View) -> None:
        unseen, self._pool = frozenset(view.unseen), len(view.unseen)
        self._patterns = [
            (pattern, [(group, count, len(unseen & group)) for group, count in pattern.groups])
            for pattern in view.spec.patterns(view.trump)
        ]

    def of(self, hand: Collection[Card], state: MeldState, draws: int) -> float:
        cards, total = frozenset(hand), 0.0
        served = cards.intersection(state.served)
        for pattern, groups in self._patterns:
            chance = 1.0
            for group, count, outs in groups:
                held = len(cards & group)
                for card in served & group:
                    if not state.may_serve(card, pattern.kind):
                        held -= 1
                chance *= chance_to_draw(count - held, outs, self._pool, draws)
            total += pattern.points * chance
        return total


@lru_cache(maxsize=10_000)
def chance_to_draw(lacking: int, outs: int, pool: int, draws: int) -> float:
    draws = min(draws, pool)
    hits = range(max(0, lacking), min(outs, draws) + 1)
    return sum(comb(outs, hit) * comb(pool - outs, draws - hit) for hit in hits) / comb(pool, draws)


def chance_to_win(card: Card, view: View) -> float:
    if view.led is not None:
        return beats(card, view.led, view.trump)

    def holds_none(wins: Callable[[Card], bool]) -> float:
        if any(map(wins, view.known)):
            return 0
        return 1 - chance_to_draw(1, sum(map(wins, view.unseen)), len(view.unseen), view.hidden)

    chance = holds_none(lambda other: other.suit is card.suit and other.rank > card.rank)
    if card.is_brisque and card.suit is not view.trump:
        # A trump is usually spent only on a brisque.
        chance *= 0.3 + 0.7 * holds_none(lambda other: other.suit is view.trump)
    return chance
