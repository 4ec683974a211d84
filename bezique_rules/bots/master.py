"""Search, guided by the policy."""

from dataclasses import dataclass

import numpy as np

from ..moves import Move
from ..rules import STOCK_TRICKS
from ..view import View
from .beliefs import likely_orders
from .expert import Expert, preferences
from .network import shipped
from .search import alike, look_ahead
from .seeding import random_for
from .stakes import match_worths


@dataclass(frozen=True, slots=True)
class Master:
    seed: int

    def choose(self, view: View) -> Move:
        if view.endgame or len(view.legal_moves) == 1 or view.tricks < 18:
            return Expert().choose(view)
        network, same = shipped(), alike(view)
        liking = {move: logit for move, logit in preferences(view, network).items() if same[move] == move}
        moves = list(liking)[:4]
        rng = np.random.default_rng(random_for(view, self.seed).getrandbits(64))
        outcomes = look_ahead(view, moves, likely_orders(view, network, 256, rng), STOCK_TRICKS, network)
        worths = match_worths(view, outcomes).mean(axis=1) + [0.3 * liking[move] for move in moves]
        return moves[int(worths.argmax())]
