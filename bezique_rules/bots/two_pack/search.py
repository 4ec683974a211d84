"""Trying moves in deals that fit the view. Every move meets the same deals, so that most of the luck cancels."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...games import TWO_PACK
from ...moves import Move, Play
from ...view import View
from .batch import PASS, Batch
from .endgame_features import endgame_features
from .features import critic_features, critic_prospects, luck_features
from .from_view import batch_for, choice_of, mask_of_move
from .masks import BIT, Array, cards_in
from .network import Network
from .playout import PolicyPlayer

ROWS = 384
"""Deals played at once: more would cost memory and gain no speed."""


@dataclass(frozen=True, slots=True)
class Outcomes:
    """A row for each move, and a column for each order of the unseen cards."""

    leads: Array
    """The final lead expected where the look-ahead stopped."""
    luck: Array
    """How much of that came from the draws on the way. Its mean is nought, so it can be taken off."""
    melded: Array
    """The points that the two declared on the way."""
    tricks: int
    """Where it stopped."""

    def of(self, rows: Array) -> "Outcomes":
        return Outcomes(self.leads[rows], self.luck[rows], self.melded[rows], self.tricks)

    def joined(self, more: "Outcomes") -> "Outcomes":
        leads, luck = np.hstack([self.leads, more.leads]), np.hstack([self.luck, more.luck])
        return Outcomes(leads, luck, np.hstack([self.melded, more.melded]), self.tricks)


def look_ahead(view: View, moves: Sequence[Move], orders: Array, tricks: int, network: Network) -> Outcomes:
    """Make each move, let the policy play both hands to the end of trick number `tricks`, and ask the critic."""
    player, parts = PolicyPlayer(network), []
    # Near the end of the stock there are few different deals, and each is played out once.
    tidy = np.hstack([np.sort(orders[:, : view.hidden], axis=1), orders[:, view.hidden :]])
    orders, back = np.unique(tidy, axis=0, return_inverse=True)
    for some in np.array_split(orders, -(-len(orders) * len(moves) // ROWS)):
        batch = batch_for(view, np.tile(some, (len(moves), 1)))
        luck = np.zeros(len(batch))
        make_moves(batch, view, moves, player)
        while batch.tricks < min(tricks, TWO_PACK.stock_tricks):
            prospects = critic_prospects(batch, False)
            position, _ = critic_features(batch, False, prospects)
            luck += batch.sign * network.luck(position, luck_features(batch, prospects))
            batch.draw()
            player.finish_trick(batch)
        leads = batch.lead + batch.sign * lead_to_come(batch, network)
        parts.append(np.reshape([leads, luck, batch.melded], (3, len(moves), -1)))
    leads, luck, melded = np.concatenate(parts, axis=2)[..., back.ravel()]
    return Outcomes(leads, luck, melded, batch.tricks)


def lead_to_come(batch: Batch, network: Network) -> Array:
    """For the winner of the trick, who is about to draw."""
    if batch.tricks < TWO_PACK.stock_tricks:
        return network.value(*critic_features(batch, False, critic_prospects(batch, False)))
    return network.endgame_value(endgame_features(batch.hands | BIT[batch.next_cards()]), batch.early_bonus)


def make_moves(batch: Batch, view: View, moves: Sequence[Move], player: PolicyPlayer) -> None:
    """Make the moves, each in its share of the rows, and play on until the draw."""
    share = len(batch) // len(moves)
    cards = np.repeat([mask_of_move(move, view) for move in moves], share)
    if isinstance(moves[0], Play):
        batch.play(cards_in(cards)[:, 0])
        if batch.led is not None:
            player.play(batch)
        player.declare(batch)
        return
    choices = np.repeat([choice_of(move, view) for move in moves], share)
    declaring = choices != PASS
    if not view.declared:
        batch.passed[~declaring, 0] = batch.tricks
    batch.declare(np.flatnonzero(declaring), choices[declaring], cards[declaring])
    player.declare(batch, declaring & batch.several_melds)
