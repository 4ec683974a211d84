"""The two-pack game's `LearnedPlayer`."""

import numpy as np

from ...moves import DRAW, Move
from ...perspective.copies import alike
from ...view import View
from ..declaring import must_not_pass
from ..seeding import random_for
from .beliefs import likely_orders
from .causes import difference
from .master import searched_move
from .network import shipped_network
from .policy import preferences
from .search import look_ahead

__all__ = ["difference", "estimated_leads", "ranked_moves", "searched_move"]

WORLDS = 128
TRICKS_BACK = 2
LATE = 4
"""With so few tricks of the stock left, all of them are played out."""
TRUST, MOST_TRUST = 0.5, 3.0
"""Points for each logit by which the policy dislikes a move, and the limit: it only settles close calls."""


def ranked_moves(view: View) -> list[Move]:
    """The policy knows nothing of the endgame."""
    return list(view.legal_moves if view.endgame else preferences(view, shipped_network()))


def estimated_leads(view: View) -> dict[Move, float]:
    network, same = shipped_network(), alike(view, by_shown=True)
    liking = {move: logit for move, logit in preferences(view, network).items() if same[move] == move}
    rng = np.random.default_rng(random_for(view, 0).getrandbits(64))
    last = view.spec.stock_tricks
    horizon = last if last - view.tricks <= LATE else view.tricks + 2
    orders = likely_orders(view, network, WORLDS, rng, TRICKS_BACK)
    outcomes = look_ahead(view, list(liking), orders, horizon, network)
    leads = outcomes.leads - outcomes.luck
    doubts = np.minimum(TRUST * (max(liking.values()) - np.array(list(liking.values()))), MOST_TRUST)
    estimates = dict(zip(liking, (leads.mean(axis=1) - doubts).round(2).tolist(), strict=True))
    if must_not_pass(view):
        passing = estimates.pop(DRAW)
        estimates[DRAW] = min(passing, max(estimates.values()) - 1)
    return {move: estimates[same[move]] for move in view.legal_moves}
