"""Teaching the endgame network, from random endgames that the solver has valued."""

import numpy as np
import torch

from bezique_rules.bots.two_pack.endgame_features import endgame_features
from bezique_rules.bots.two_pack.masks import RANK, SUIT, Array, masks_of

from ..soap import Soap
from .model import Endgame
from .solver import solve

_KEPT = np.where(SUIT == 0, np.array([4, 3, 3, 8, 12, 12, 7, 12])[RANK], np.array([1, 1, 1, 2, 4, 4, 2, 7])[RANK])
"""Roughly the odds that self-play keeps each card for the endgame."""
MEMORY, FRESH, BATCH, STEPS = 1_000_000, 4096, 2048, 10


def random_endgames(rng: np.random.Generator, count: int) -> Array:
    """Some hold nothing like what good players keep, since the coach must judge those too."""
    keys = np.log(_KEPT) * rng.uniform(0.4, 1.3, (count, 1)) + rng.gumbel(size=(count, 64))
    cards = np.argsort(-keys, axis=1)[:, :16]
    # The loser of trick 24 draws the turn-up, and so tends to hold more trumps.
    order = np.argsort(rng.random((count, 16)) + np.where(SUIT[cards] == 0, 0.08, 0), axis=1)
    return masks_of(np.take_along_axis(cards, order, axis=1).reshape(count, 2, 8))


class EndgameTrainer:
    def __init__(self) -> None:
        self.model = Endgame()
        self.optimisers = (Soap(self.model.parameters()),)
        self._hands, self._early, self._values = np.empty((0, 2), np.uint64), np.empty(0, np.bool_), np.empty(0)

    def advance(self, rng: np.random.Generator, done: float) -> tuple[int, dict[str, float]]:
        """Solving costs more than learning, so each endgame is remembered and used several times."""
        hands, early = random_endgames(rng, FRESH), rng.random(FRESH) < 0.15
        values = solve(hands, ~early)
        self._hands = np.concatenate([self._hands, hands])[-MEMORY:]
        self._early = np.concatenate([self._early, early])[-MEMORY:]
        self._values = np.concatenate([self._values, values])[-MEMORY:]
        with torch.no_grad():
            error = self._loss(np.arange(-BATCH, 0)).item()
        for rows in rng.integers(len(self._values), size=(STEPS, BATCH)):
            self.optimisers[0].descend(self._loss(rows), 3e-3 * (1.003 - done))
        return FRESH, {"error": 100 * error**0.5}

    def _loss(self, rows: Array) -> torch.Tensor:
        layouts, early = torch.from_numpy(endgame_features(self._hands[rows])), torch.from_numpy(self._early[rows])
        return (self.model(layouts, early) - torch.from_numpy(self._values[rows] / 100).float()).square().mean()
