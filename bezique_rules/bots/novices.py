"""The two gentlest levels. Neither counts cards, and their mistakes are habits, not dice."""

from dataclasses import dataclass
from random import Random

from ..cards import Card, Rank
from ..games import GameSpec
from ..melds import Kind
from ..moves import PLAYS, Move, Play
from ..tricks import beats
from ..view import View
from .declaring import best_ready, declaration, playing_scores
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
        for move in playing_scores(view):
            keep[move.cards[0]] = -view.spec.points[Kind.SEVEN]
        waiting = 0 if view.endgame else best_ready(view)
        return PLAYS[max(cards, key=lambda card: self._liking(card, view, waiting, rng) - keep[card])]

    def _liking(self, card: Card, view: View, waiting: int, rng: Random) -> float:
        is_trump, led = card.suit is view.trump, view.led
        liking = rng.uniform(0, self.whim) - card.rank - (self.trump_care if is_trump else 0)
        trick = self.eagerness + min(waiting, 100) / 2
        brisque = _brisque_worth(view.spec)
        at_risk = brisque if card.is_brisque else 0
        if led is None:
            if card.rank is Rank.ACE and (view.endgame or waiting):
                return liking + 15
            strength = card.rank + (8 if is_trump else 0)
            return liking - 1.5 * at_risk + trick * strength / 30
        if beats(card, led, view.trump):
            taken = brisque if led.is_brisque else 0
            saved = at_risk if card.rank is Rank.TEN and not is_trump else 0
            return liking + trick + 2.5 * taken + 0.5 * saved
        return liking - 2.5 * at_risk

    def _meld_values(self, view: View) -> dict[Card, float]:
        """Judged by the cards held alone, however many of the missing ones are gone."""
        state, values = view.meld_state, dict.fromkeys(view.hand, 0.0)
        for pattern in state.patterns:
            held = [
                ([card for card in view.hand if card in group and state.may_serve(card, pattern.kind)], count)
                for group, count in pattern.groups
            ]
            missing = sum(max(0, count - len(cards)) for cards, count in held)
            value = pattern.points * (self.foresight * 0.35**missing if missing else 1)
            for cards, count in held:
                for card in cards[:count]:
                    values[card] += value
        return values


def _brisque_worth(spec: GameSpec) -> float:
    """In a settlement brisques count only now and then, if at all."""
    return spec.stakes.brisque_points / 5 if spec.stakes else spec.brisque_points


def beginner(seed: int) -> Novice:
    """Sees a declaration only once it is complete, and spends trumps on empty tricks."""
    return Novice(seed, foresight=0, trump_care=3, eagerness=8, whim=4)


def casual(seed: int) -> Novice:
    """Keeps the cards that might make a declaration, and its trumps."""
    return Novice(seed, foresight=0.6, trump_care=9, eagerness=3, whim=4)
