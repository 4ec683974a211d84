"""`master`'s search: the policy names the moves worth trying, and they are compared in deals that fit the view."""

from dataclasses import dataclass

import numpy as np

from ...games import TWO_PACK
from ...moves import Move
from ...perspective.copies import alike
from ...view import View
from ..seeding import random_for
from .beliefs import likely_orders
from .masks import Array
from .match_value import match_worths
from .network import shipped_network
from .policy import preferences
from .search import Outcomes, look_ahead

FIRST_ROUND, WORLDS = 32, 512
TRUST = 0.2
"""Points for each logit by which the policy prefers a move."""


@dataclass(frozen=True, slots=True)
class Plan:
    depth: int
    """Tricks played out after the one in hand."""
    work: int
    """The most tricks to play out in all: this, and not the clock, bounds a move."""
    breadth: float
    """A move is tried if its logit is within so much of the best."""
    margin: float
    """The points by which a move must beat the policy's first choice."""
    tricks_back: int
    """Tricks past by which the other's hand is guessed."""


def plan_for(tricks_left: int) -> Plan:
    """Search pays most near the endgame, whose value the policy can only guess."""
    if tricks_left <= 3:
        return Plan(depth=tricks_left, work=7000, breadth=16, margin=0, tricks_back=3)
    if tricks_left <= 5:
        return Plan(depth=2, work=2400, breadth=9, margin=1, tricks_back=2)
    return Plan(depth=0, work=400, breadth=7, margin=3, tricks_back=0)


def searched_move(view: View, seed: int) -> Move:
    trick = view.tricks if view.declaring else view.tricks + 1
    plan, same = plan_for(TWO_PACK.stock_tricks - trick), alike(view, by_shown=True)
    logits = {move: logit for move, logit in preferences(view, shipped_network()).items() if same[move] == move}
    first, *others = logits
    behind = {move: logits[first] - logits[move] for move in others}
    handicaps = {move: plan.margin + TRUST * gap for move, gap in behind.items() if gap <= plan.breadth}
    return _race(view, seed, {first: 0} | handicaps, trick + plan.depth, plan) if handicaps else first


def _race(view: View, seed: int, handicaps: dict[Move, float], horizon: int, plan: Plan) -> Move:
    """Each round doubles the deals, and drops the moves that have clearly fallen behind."""
    network, rng = shipped_network(), np.random.default_rng(random_for(view, seed).getrandbits(64))
    orders = likely_orders(view, network, WORLDS, rng, plan.tricks_back)
    moves, tried, playouts = list(handicaps), 0, plan.work // (plan.depth + 1)
    outcomes: Outcomes | None = None
    while len(moves) > 1:
        count = min(max(tried, FIRST_ROUND), playouts // len(moves), WORLDS - tried)
        if count < FIRST_ROUND // 2:
            break
        more = look_ahead(view, moves, orders[tried : tried + count], horizon, network)
        outcomes = more if outcomes is None else outcomes.joined(more)
        tried, playouts = tried + count, playouts - count * len(moves)
        rows = _contenders(match_worths(view, outcomes) - outcomes.luck - [[handicaps[move]] for move in moves])
        moves, outcomes = [moves[row] for row in rows], outcomes.of(rows)
    return moves[0]


def _contenders(worths: Array) -> Array:
    """The rows that may yet prove better than the best by a margin that matters, the best first."""
    order = np.argsort(-worths.mean(axis=1), kind="stable")
    behind = worths[order[0]] - worths[order]
    alive = behind.mean(axis=1) + 0.1 < 2.3 * behind.std(axis=1) / np.sqrt(worths.shape[1])
    alive[0] = True
    return np.asarray(order[alive])
