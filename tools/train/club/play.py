"""Tuning the weights by the results of play: the network values cards for what only `expert` can make of them."""

from collections.abc import Iterator
from random import Random

import numpy as np

from bezique_rules import Deal, Rules
from bezique_rules.bots.club import Club
from bezique_rules.bots.club_weights import WEIGHTS
from bezique_rules.games import GameSpec
from bezique_rules.rules import PRESETS

NUDGE, RATE = 0.13, 70
"""A nudge alters about one choice in ten. The rate is for a whole run, with leads counted in `USUAL_LEAD`."""
USUAL_LEAD = {"two-pack": 50, "rubicon": 1000, "six-pack": 3000}


class _SameDraws(Deal):
    """Each seat draws the same cards whoever wins the tricks, so most luck cancels when the players change seats."""

    def _draw(self, winner: int) -> None:
        takes_turn_up = self.spec.turn_up and len(self._stock) == 2
        if winner and not takes_turn_up:
            self._stock[-2:] = self._stock[-1], self._stock[-2]
        super()._draw(winner)


def rules_for(spec: GameSpec, number: int) -> Rules:
    """The game's presets take turns, since only some of them give the seven a use."""
    presets = [rules for rules in PRESETS.values() if rules.spec is spec]
    return presets[number % len(presets)]


def lead(rules: Rules, weights: np.ndarray, other: np.ndarray, seed: str) -> float:
    """A deal's lead on the sheet, over one pack that is played from both seats."""
    pack, names, total = rules.spec.shuffled(Random(seed)), WEIGHTS[rules.spec], 0
    clubs = [Club({rules.spec: dict(zip(names, each.tolist(), strict=True))}) for each in (weights, other)]
    for seat in (0, 1):
        deal = _SameDraws(pack, rules)
        while deal.turn is not None:
            deal.apply(clubs[deal.turn != seat].choose(deal.view(deal.turn)))
        assert deal.settlement
        total += deal.settlement[seat] - deal.settlement[1 - seat]
    return total / 2


def tuning(spec: GameSpec, start: np.ndarray, directions: np.ndarray, packs: int) -> Iterator[np.ndarray]:
    """The weights after each pack, by SPSA: two opposite nudges play each other, and the weights follow the winner."""
    rng, weights, rate = np.random.default_rng(1), start, RATE / (packs * USUAL_LEAD[spec.name])
    for number in range(packs):
        nudge = NUDGE * rng.choice([-1, 1], len(directions)) @ directions
        gain = lead(rules_for(spec, number), weights + nudge, weights - nudge, f"tune {number}")
        weights = weights + rate * gain * nudge
        yield weights
