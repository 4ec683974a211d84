"""The worth of every legal move, in points: what the hint, the tutor and the review stand on."""

from dataclasses import dataclass

import numpy as np

from ..games import TWO_PACK, GameSpec
from ..moves import DRAW, Move
from ..perspective.copies import alike
from ..view import View
from . import endgame, long_games
from .declaring import must_not_pass
from .expert import preferences
from .marks import Mark, mark_of
from .neural.beliefs import likely_orders
from .neural.network import shipped_network
from .neural.search import look_ahead
from .seeding import random_for

__all__ = ["Analysis", "Mark", "Worth", "analyse"]


WORLDS = 128
TRICKS_BACK = 2
LATE = 4
"""With so few tricks of the stock left, all of them are played out."""
TRUST, MOST_TRUST = 0.5, 3.0
"""Points for each logit by which the policy dislikes a move, and the limit: it only settles close calls."""


@dataclass(frozen=True, slots=True)
class Worth:
    move: Move
    lead: float
    """The lead that this deal is expected to give the seat to move on the sheet, the points so far included."""


@dataclass(frozen=True, slots=True)
class Analysis:
    worths: tuple[Worth, ...]
    """One for each legal move, the best first."""
    exact: bool
    spec: GameSpec = TWO_PACK
    """The game, by whose points a loss is marked."""

    @property
    def best(self) -> Move:
        return self.worths[0].move

    def loss(self, move: Move) -> int:
        """The points of lead that a legal move gives up."""
        for worth in self.worths:
            if worth.move == move:
                return round(self.worths[0].lead - worth.lead)
        raise ValueError(f"{move} is not a legal move here")

    def mark(self, move: Move) -> Mark | None:
        return mark_of(self.spec, self.loss(move))


def analyse(view: View) -> Analysis:
    """Judge the moves of the seat to move on what it knows. The same view gives the same answer."""
    if not view.legal_moves:
        raise ValueError("there is nothing to analyse: it is not this seat's turn")
    if view.spec.stakes:
        found = long_games.estimates(view)
        worths = sorted((Worth(move, it.lead) for move, it in found.items()), key=lambda worth: -worth.lead)
        return Analysis(tuple(worths), exact=all(it.exact for it in found.values()), spec=view.spec)
    leads = _solved(view) if view.endgame else _estimated(view)
    worths = sorted((Worth(move, leads[move]) for move in view.legal_moves), key=lambda worth: -worth.lead)
    return Analysis(tuple(worths), exact=view.endgame)


def _solved(view: View) -> dict[Move, float]:
    so_far = view.scores[view.seat] - view.scores[1 - view.seat]
    return {move: float(so_far + to_come) for move, to_come in endgame.worths(view).items()}


def _estimated(view: View) -> dict[Move, float]:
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
