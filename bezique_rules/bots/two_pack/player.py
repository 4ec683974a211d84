"""The two-pack game's `LearnedPlayer`."""

import numpy as np

from ...moves import DRAW, Move
from ...perspective.copies import alike
from ...view import View
from ..declaring import must_not_pass
from ..marks import NOISE
from ..seeding import random_for
from .beliefs import likely_orders
from .causes import difference
from .masks import Array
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
FIRST_WORLDS, BREADTH = 24, 14
"""A review first tries, in so many deals, the moves whose logit is within so much of the best."""
SURENESS, SLACK = 2.0, 1.0
"""It drops a move that is unlikely, by so many standard errors, to beat the leader by so many points."""


def ranked_moves(view: View) -> list[Move]:
    """The policy knows nothing of the endgame."""
    return list(view.legal_moves if view.endgame else preferences(view, shipped_network()))


def estimated_leads(view: View, played: Move | None = None) -> dict[Move, float]:
    network, same = shipped_network(), alike(view, by_shown=True)
    liking = {move: logit for move, logit in preferences(view, network).items() if same[move] == move}
    dislikes = {move: max(liking.values()) - logit for move, logit in liking.items()}
    estimates, is_plain = _first_look(view, dislikes, same[played]) if played else ({}, False)
    if not is_plain:
        tried = {move: dislikes[move] for move in estimates or dislikes}
        estimates = dict(
            zip(tried, _leads(view, tried, WORLDS, TRICKS_BACK).mean(axis=1).round(2).tolist(), strict=True)
        )
    if must_not_pass(view) and DRAW in estimates:
        passing = estimates.pop(DRAW)
        estimates[DRAW] = min(passing, max(estimates.values()) - 1)
    return {move: estimates[same[move]] for move in view.legal_moves if same[move] in estimates}


def _first_look(view: View, dislikes: dict[Move, float], played: Move) -> tuple[dict[Move, float], bool]:
    """The leads of the played move and of those that may be the best, and whether the played one is plainly good."""
    tried = {move: gap for move, gap in dislikes.items() if move == played or gap <= BREADTH or _is_late(view)}
    leads = _leads(view, tried, FIRST_WORLDS, tricks_back=0)
    means, own = leads.mean(axis=1), list(tried).index(played)

    def most_ahead_of(row: int) -> Array:
        gaps = leads - leads[row]
        return np.asarray(gaps.mean(axis=1) + SURENESS * gaps.std(axis=1) / np.sqrt(FIRST_WORLDS))

    leader = int(means.argmax())
    contends = (most_ahead_of(leader) > SLACK) | must_not_pass(view)
    contends[[leader, own]] = True
    found = zip(tried, means.round(2).tolist(), contends, strict=True)
    return {move: lead for move, lead, is_in in found if is_in}, bool(most_ahead_of(own).max() < NOISE)


def _is_late(view: View) -> bool:
    return view.spec.stock_tricks - view.tricks <= LATE


def _leads(view: View, dislikes: dict[Move, float], worlds: int, tricks_back: int) -> Array:
    """A row for each move, and a column for each deal."""
    network, rng = shipped_network(), np.random.default_rng(random_for(view, 0).getrandbits(64))
    horizon = view.spec.stock_tricks if _is_late(view) else view.tricks + 2
    orders = likely_orders(view, network, worlds, rng, tricks_back)
    outcomes = look_ahead(view, list(dislikes), orders, horizon, network)
    doubts = np.minimum(TRUST * np.array(list(dislikes.values())), MOST_TRUST)
    return np.asarray(outcomes.leads - outcomes.luck - doubts[:, None])
