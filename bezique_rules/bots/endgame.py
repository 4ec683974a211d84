"""The tricks after the stock, solved exactly: the other hand can then be deduced."""

from bisect import bisect_left
from collections.abc import Sequence
from math import inf
from random import Random

from ..cards import Card
from ..deal import Deal
from ..moves import Move
from ..settlement import settle
from ..tricks import beats, playable
from ..view import View
from .endgame_search import Search, SearchGoal, TooHard

__all__ = ["TooHard", "best_move", "line", "worths"]

WORK = 40_000
"""The most tricks that are tried for one move in Rubicon and six-pack: this, and not the clock, bounds it."""


class _Endgame:
    """What each move can make sure of. A worth is the lead still to come for the seat to move, on the sheet."""

    def __init__(self, view: View, work: float) -> None:
        self._view, self._other = view, view.known + view.unseen
        self._brisques = sum(card.is_brisque for card in (*view.hand, *self._other, view.led) if card)
        self._if_won, self._if_lost = (
            [self._lead_to_come(taken, last_trick) for taken in range(self._brisques + 1)]
            for last_trick in (True, False)
        )
        self._worths = sorted({*self._if_won, *self._if_lost})
        brisques_matter = len(set(self._if_won)) > 1 or len(set(self._if_lost)) > 1
        self._search = Search(view.trump, brisques_matter, work if view.spec.stakes else inf)

    def _lead_to_come(self, taken: int, last_trick: bool) -> int:
        view, spec, given = self._view, self._view.spec, self._brisques - taken
        bonus = spec.last_trick_points if view.rules.bonus_trick_number == spec.tricks else 0
        own_bonus, other_bonus = (bonus, 0) if last_trick else (0, bonus)
        if spec.stakes is None:
            return spec.brisque_points * (taken - given) + own_bonus - other_bonus
        own, other = view.scores[view.seat], view.scores[1 - view.seat]
        brisques = view.brisques[view.seat] + taken, view.brisques[1 - view.seat] + given
        won, lost = settle(spec, (own + own_bonus, other + other_bonus), brisques).points
        return won - lost - (own - other)

    def makes_sure_of(self, move: Move, worth: int) -> bool:
        view, (card,) = self._view, move.cards
        goal = SearchGoal(
            if_won=sum(1 << taken for taken, it in enumerate(self._if_won) if it >= worth),
            if_lost=sum(1 << taken for taken, it in enumerate(self._if_lost) if it >= worth),
        )
        rest = _without(view.hand, card)
        if view.led is not None:
            return self._search.reaches(goal, rest, self._other, (view.led, card), beats(card, view.led, view.trump))
        return all(
            self._search.reaches(
                goal, rest, _without(self._other, reply), (card, reply), not beats(reply, card, view.trump)
            )
            for reply in playable(self._other, card, view.trump)
        )

    def worth(self, move: Move) -> int:
        beyond = bisect_left(self._worths, True, lo=1, key=lambda worth: not self.makes_sure_of(move, worth))
        return self._worths[beyond - 1]

    def best(self, moves: Sequence[Move]) -> Move:
        best, *others = moves
        worth = self.worth(best)
        for move in others:
            better = next((it for it in self._worths if it > worth), None)
            if better is not None and self.makes_sure_of(move, better):
                best, worth = move, self.worth(move)
        return best


def _without(hand: Sequence[Card], card: Card) -> list[Card]:
    return [other for other in hand if other is not card]


def worths(view: View) -> dict[Move, int]:
    """For each legal move: the final lead on the sheet if both play perfectly, less the lead in the scores now.

    Raises `TooHard` if a long game's endgame takes too much work.
    """
    endgame = _Endgame(view, 2 * WORK)
    return {move: endgame.worth(move) for move in view.legal_moves}


def best_move(view: View, preferred: Sequence[Move] = ()) -> Move:
    """The first of the best, in the order of `preferred` or else of the legal moves; if too hard, the very first."""
    moves = preferred or view.legal_moves
    try:
        return _Endgame(view, WORK).best(moves)
    except TooHard:
        return moves[0]


def line(view: View, move: Move) -> list[Card]:
    """The move's card, and then all the others in an order that is perfect for both. For where `worths` succeeds."""
    deal, cards = Deal.imagine(view, Random(0)), list[Card]()
    while True:
        deal.apply(move)
        cards += move.cards
        if deal.turn is None:
            return cards
        view = deal.view(deal.turn)
        move = _Endgame(view, inf).best(view.legal_moves)
