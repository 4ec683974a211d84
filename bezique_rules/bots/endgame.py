"""The last eight tricks, solved exactly: with the stock gone, the other hand can be deduced."""

from functools import cache

from ..cards import CARDS, Card, Suit
from ..moves import Move, Play
from ..rules import BONUS_POINTS, BRISQUE_POINTS, TRICKS
from ..tricks import beats, playable
from ..view import View

Hand = tuple[int, ...]
"""Sorted faces: the two copies of a card no longer differ."""

_CARD = {card.face: card for card in CARDS}
_POINTS = tuple(BRISQUE_POINTS * _CARD[face].is_brisque for face in sorted(_CARD))
_FAR = 1000


class _Solver:
    """Alpha-beta over whole tricks. A value is the lead still to come for the player who leads."""

    def __init__(self, trump: Suit, bonus: int) -> None:
        self._trump, self._bonus = trump, bonus
        self._bounds: dict[tuple[Hand, Hand], tuple[int, int]] = {}
        self._leads = cache(_without_each)
        self._replies = cache(self._find_replies)

    def _find_replies(self, hand: Hand, led: int) -> list[tuple[int, Hand, bool]]:
        """For each legal reply: the trick's points, the hand left, and whether the reply wins."""
        legal = playable([_CARD[face] for face in hand], _CARD[led], self._trump)
        bonus = self._bonus if len(hand) == 1 else 0
        return [
            (_POINTS[led] + _POINTS[face] + bonus, rest, beats(_CARD[face], _CARD[led], self._trump))
            for face, rest in reversed(self._leads(hand))
            if _CARD[face] in legal
        ]

    def lead(self, own: Hand, other: Hand, low: int = -_FAR, high: int = _FAR) -> int:
        if not own:
            return 0
        least, most = self._bounds.get((own, other), (-_FAR, _FAR))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        low, high, best = max(low, least), min(high, most), -_FAR
        for led, rest in self._leads(own):
            best = max(best, self.after_lead(led, rest, other, max(low, best), high))
            if best >= high:
                break
        self._bounds[own, other] = best if best > low else least, best if best < high else most
        return best

    def after_lead(self, led: int, own: Hand, other: Hand, low: int, high: int) -> int:
        worst = _FAR
        for points, rest, wins in self._replies(other, led):
            if wins:
                value = -points - self.lead(rest, own, -points - high, -points - low)
            else:
                value = points + self.lead(own, rest, low - points, high - points)
            if value < worst:
                worst, high = value, min(high, value)
                if worst <= low:
                    break
        return worst

    def worth(self, card: Card, rest: Hand, other: Hand, led: Card | None, low: int = -_FAR) -> int:
        """Exact if it is above `low`."""
        if led is None:
            return self.after_lead(card.face, rest, other, low, _FAR)
        points = _POINTS[led.face] + _POINTS[card.face] + (0 if rest else self._bonus)
        if beats(card, led, self._trump):
            return points + self.lead(rest, other, low - points)
        return -points - self.lead(other, rest, high=-points - low)

    def forget(self) -> None:
        # The cache of a bound method is a cycle, which would hold the tables until the collector came by.
        self._replies.cache_clear()
        self._leads.cache_clear()
        self._bounds.clear()


def _without_each(hand: Hand) -> list[tuple[int, Hand]]:
    """Each face, the highest first, with the hand that playing it leaves."""
    rests = {face: hand[:place] + hand[place + 1 :] for place, face in enumerate(hand)}
    return sorted(rests.items(), key=lambda pair: -_CARD[pair[0]].rank)


def _faces(cards: tuple[Card, ...], without: Card | None = None) -> Hand:
    return tuple(sorted(card.face for card in cards if card is not without))


def _solve(view: View, only_best: bool) -> dict[Move, int]:
    solver = _Solver(view.trump, BONUS_POINTS if view.rules.bonus_trick == TRICKS else 0)
    other, low = _faces(view.known + view.unseen), -_FAR
    worths: dict[Move, int] = {}
    for move in view.legal_moves:
        assert isinstance(move, Play)
        worths[move] = solver.worth(move.card, _faces(view.hand, without=move.card), other, view.led, low)
        low = max(worths.values()) if only_best else low
    solver.forget()
    return worths


def worths(view: View) -> dict[Move, int]:
    """For each legal move, the lead that is still to come if both play perfectly."""
    return _solve(view, only_best=False)


def best_move(view: View) -> Move:
    bounds = _solve(view, only_best=True)
    return max(bounds, key=bounds.__getitem__)
