"""The two gentlest levels. Neither counts cards, and their mistakes are habits, not dice."""

from dataclasses import dataclass
from random import Random

from ..cards import Card, Rank
from ..melds import may_serve, patterns
from ..moves import PLAYS, Move, Play
from ..tricks import beats
from ..view import View
from .declaring import declaration, ready_melds
from .seeding import random_for


@dataclass(frozen=True, slots=True)
class Novice:
    seed: int
    foresight: float
    """How much it minds the cards of a declaration that is not yet complete."""
    trump_care: float
    """What it thinks a trump is worth keeping."""
    eagerness: float
    """What it thinks any trick is worth."""
    whim: float
    """The most by which it misjudges a card."""

    def choose(self, view: View) -> Move:
        if view.declaring:
            return declaration(view, patient=False)
        rng = random_for(view, self.seed)
        cards = [move.card for move in view.legal_moves if isinstance(move, Play)]
        keep = dict.fromkeys(view.hand, 0.0) if view.endgame else self._meld_values(view)
        waiting = 0 if view.endgame else max((meld.points for meld in ready_melds(view)), default=0)
        return PLAYS[max(cards, key=lambda card: self._liking(card, view, waiting, rng) - keep[card])]

    def _liking(self, card: Card, view: View, waiting: int, rng: Random) -> float:
        is_trump = card.suit is view.trump
        liking = rng.uniform(0, self.whim) - card.rank - self.trump_care * is_trump
        trick = self.eagerness + min(waiting, 100) / 2
        if view.led is None:
            if card.rank is Rank.ACE and (view.endgame or waiting):
                return liking + 15
            return liking - 15 * card.is_brisque + trick * (card.rank + 8 * is_trump) / 30
        if beats(card, view.led, view.trump):
            return liking + trick + 25 * view.led.is_brisque + 5 * (card.rank is Rank.TEN and not is_trump)
        return liking - 25 * card.is_brisque

    def _meld_values(self, view: View) -> dict[Card, float]:
        """Judged by the cards held alone, however many of the missing ones are gone."""
        served, values = view.served, dict.fromkeys(view.hand, 0.0)
        for pattern in patterns(view.trump):
            held = [
                ([card for card in view.hand if card in group and may_serve(card, pattern.kind, served)], count)
                for group, count in pattern.groups
            ]
            missing = sum(max(0, count - len(cards)) for cards, count in held)
            value = pattern.kind.points * (self.foresight * 0.35**missing if missing else 1)
            for cards, count in held:
                for card in cards[:count]:
                    values[card] += value
        return values


def beginner(seed: int) -> Novice:
    """Sees a declaration only once it is complete, and spends trumps on empty tricks."""
    return Novice(seed, foresight=0, trump_care=3, eagerness=8, whim=4)


def casual(seed: int) -> Novice:
    """Keeps the cards that might make a declaration, and its trumps."""
    return Novice(seed, foresight=0.6, trump_care=9, eagerness=3, whim=4)
