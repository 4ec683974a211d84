"""What a deal's result is worth in the match."""

import numpy as np

from ...games import TWO_PACK
from ...view import View
from .masks import Array
from .search import Outcomes

DEAL_SPREAD = 200
"""The standard deviation of one deal's lead."""
DEAL_POINTS = 300
"""About what a player scores in a deal."""
MELDED_A_TRICK = 15


def _points_in_play(view: View) -> int:
    """The brisques and the bonus that are yet to be taken."""
    cards = {*view.hand, *view.known, *view.unseen, view.led, view.turn_up}
    brisques = sum(card.is_brisque for card in cards if card)
    bonus = TWO_PACK.last_trick_points if view.tricks < view.rules.bonus_trick_number else 0
    return TWO_PACK.brisque_points * brisques + bonus


def match_worths(view: View, outcomes: Outcomes) -> Array:
    """The chance of winning the match after each outcome, scaled so that a small difference reads as points."""
    standing = view.standing
    if standing is None:
        return outcomes.leads
    tricks_left = TWO_PACK.stock_tricks - outcomes.tricks
    ahead = standing.totals[view.seat] - standing.totals[1 - view.seat] + outcomes.leads
    if standing.goal.target:
        to_come = _points_in_play(view) + outcomes.melded + MELDED_A_TRICK * tricks_left
        short = standing.goal.target - (sum(standing.totals) + sum(view.scores) + to_come + np.abs(ahead)) / 2
        # Falling short by a little still means a whole deal more.
        deals_left = np.clip(short / 20 + 0.5, 0, 1) * np.maximum(1, short / DEAL_POINTS + 0.5)
    else:
        deals_left = np.full(ahead.shape, max(0, (standing.goal.deals or 0) - standing.deals_played - 1))
    spread = np.sqrt(15**2 + DEAL_SPREAD**2 * (deals_left + tricks_left / TWO_PACK.stock_tricks))
    chance = 0.5 + 0.5 * np.tanh(0.85 * ahead / spread)
    slope = (1.7 * chance * (1 - chance) / spread).mean()
    # Once the match is as good as decided, the points are all that is left to play for.
    return np.asarray((chance + 1e-5 * outcomes.leads) / (slope + 1e-5))
