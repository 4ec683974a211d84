"""Search: the policy names the moves worth trying, and they race each other through deals that fit the view."""

from dataclasses import dataclass

import numpy as np

from ..moves import Move
from ..rules import STOCK_TRICKS
from ..view import View
from .beliefs import likely_orders
from .bits import Array
from .expert import Expert, preferences
from .network import shipped
from .search import alike, look_ahead
from .seeding import random_for
from .stakes import match_worths

WORLDS = 512


@dataclass(frozen=True, slots=True)
class Plan:
    depth: int
    """Tricks played out after the one in hand."""
    work: int
    """The most tricks to play out in all: this, and not the clock, bounds a move."""
    breadth: float
    """A move is tried if its logit is within so much of the best."""
    trust: float
    """Points for each logit by which the policy prefers a move."""
    hindsight: int
    """Tricks past by which the other's hand is guessed."""


def plan_for(view: View) -> Plan:
    left = STOCK_TRICKS - view.tricks - (not view.declaring)
    if left <= 4:
        return Plan(depth=left, work=5000, breadth=14, trust=0.15, hindsight=3)
    return Plan(depth=1, work=1500, breadth=6, trust=0.4, hindsight=0)


@dataclass(frozen=True, slots=True)
class Master:
    seed: int

    def choose(self, view: View) -> Move:
        if view.endgame or len(view.legal_moves) == 1:
            return Expert().choose(view)
        plan, same = plan_for(view), alike(view)
        liking = {move: logit for move, logit in preferences(view, shipped()).items() if same[move] == move}
        least = max(liking.values()) - plan.breadth
        return self._race(view, {move: plan.trust * logit for move, logit in liking.items() if logit >= least}, plan)

    def _race(self, view: View, head_starts: dict[Move, float], plan: Plan) -> Move:
        """Each round doubles the deals, and drops the moves that have clearly fallen behind."""
        moves = list(head_starts)
        if len(moves) == 1:
            return moves[0]
        network, rng = shipped(), np.random.default_rng(random_for(view, self.seed).getrandbits(64))
        orders = likely_orders(view, network, WORLDS, rng, plan.hindsight)
        horizon, work = view.tricks + (not view.declaring) + plan.depth, plan.work
        tried, outcomes = 0, None
        while (
            len(moves) > 1
            and (count := min(max(tried, 32), work // (len(moves) * (plan.depth + 1)), WORLDS - tried)) >= 16
        ):
            more = look_ahead(view, moves, orders[tried : tried + count], horizon, network)
            outcomes = more if outcomes is None else outcomes.joined(more)
            tried, work = tried + count, work - count * len(moves) * (plan.depth + 1)
            worths = match_worths(view, outcomes) - outcomes.luck + [[head_starts[move]] for move in moves]
            rows = _contenders(worths)
            moves, outcomes = [moves[row] for row in rows], outcomes.of(rows)
        return moves[0]


def _contenders(worths: Array) -> Array:
    """The rows that may yet prove better than the best by a margin that matters, the best first."""
    order = np.argsort(-worths.mean(axis=1), kind="stable")
    behind = worths[order[0]] - worths[order]
    alive = behind.mean(axis=1) + 0.2 < 2 * behind.std(axis=1) / np.sqrt(worths.shape[1])
    alive[0] = True
    return np.asarray(order[alive])
