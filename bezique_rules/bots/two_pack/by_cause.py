"""Playing moves to the end of the stock, and keeping apart where the points come from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np

from ...moves import Move
from ...view import View
from .batch import EXCHANGE, SEVEN, Batch
from .features import critic_prospects
from .from_view import batch_for
from .masks import BIT, Array
from .network import Network
from .playout import PolicyPlayer
from .prospects import GROUPS, KINDS, PATTERN_OF, POINTS
from .search import ROWS, lead_to_come, make_moves

_GROUPS_TO_PATTERNS = (PATTERN_OF[:, None] == np.arange(len(KINDS))).astype(np.float32)
_RIDGE = 0.05
"""Keeps the weight of luck near nought where the draws hardly touched a declaration."""


@dataclass(frozen=True, slots=True)
class Playouts:
    """The first axis is the move and the second the deal. Seat 0 is the one that made the move."""

    declared: Array
    """By seat and pattern: how many times it was scored."""
    luck: Array
    """By seat and pattern: what the seat's own draws, and the other's, did to its chance. The mean is nought."""
    tricks: Array
    """The lead from the aces, tens and last trick still to come."""

    def joined(self, more: Playouts) -> Playouts:
        names = [field.name for field in fields(self)]
        return Playouts(**{name: np.hstack([getattr(self, name), getattr(more, name)]) for name in names})

    def less_luck(self, counts: Array) -> Array:
        """Counts shaped like `declared`, with what the luck of the draws explains taken off. The mean is kept."""
        luck = self.luck - self.luck.mean(axis=1, keepdims=True)
        spread = np.einsum("mdspi,mdspj->mspij", luck, luck) + _RIDGE * np.eye(2)
        together = np.einsum("mdspi,mdsp->mspi", luck, counts)
        weights = np.linalg.solve(spread, together[..., None])[..., 0]
        return np.asarray(counts - np.einsum("mdspi,mspi->mdsp", self.luck, weights))


@dataclass(slots=True)
class _CountingBatch(Batch):
    declared: Array

    def declare(self, rows: Array, choices: Array, cards: Array) -> None:
        seats = np.where(self.sign[rows] > 0, 0, 1)
        self.declared[rows, seats, np.where(choices == EXCHANGE, SEVEN, choices)] += 1
        Batch.declare(self, rows, choices, cards)

    def score_sevens(self, rows: Array) -> None:
        self.declared[rows, np.where(self.sign[rows] > 0, 0, 1), SEVEN] += 1
        Batch.score_sevens(self, rows)

    @property
    def lead_from_tricks(self) -> Array:
        return np.asarray(self.lead - (self.declared[:, 0] - self.declared[:, 1]) @ POINTS)


def play_out(view: View, moves: Sequence[Move], orders: Array, network: Network) -> Playouts:
    """Make each move in each of the deals, and let the policy play both hands until the stock is gone."""
    some_at_a_time = np.array_split(orders, -(-len(orders) * len(moves) // ROWS))
    playouts, *rest = (_play_out(view, moves, some, network) for some in some_at_a_time)
    for more in rest:
        playouts = playouts.joined(more)
    return playouts


def _play_out(view: View, moves: Sequence[Move], orders: Array, network: Network) -> Playouts:
    plain, player = batch_for(view, np.tile(orders, (len(moves), 1))), PolicyPlayer(network)
    declared = np.zeros((len(plain), 2, len(KINDS)), np.int64)
    batch = _CountingBatch(declared=declared, **{field.name: getattr(plain, field.name) for field in fields(plain)})
    luck = np.zeros((*declared.shape, 2))

    before = batch.lead_from_tricks
    make_moves(batch, view, moves, player)
    while batch.tricks < view.spec.stock_tricks:
        luck += _luck_of_the_draw(batch)
        batch.draw()
        player.finish_trick(batch)

    def by_move(values: Array) -> Array:
        return values.reshape(len(moves), len(orders), *values.shape[1:])

    tricks = batch.lead_from_tricks - before + batch.sign * lead_to_come(batch, network)
    return Playouts(by_move(declared), by_move(luck), by_move(tricks))


def _luck_of_the_draw(batch: Batch) -> Array:
    """By seat, pattern and who draws: how much more the coming cards do for the chance than the average ones."""
    drawn, groups = BIT[batch.next_cards()], GROUPS[batch.trump]
    expected = np.bitwise_count(batch.face_down[:, None] & groups) / np.bitwise_count(batch.face_down)[:, None]
    surprise = (drawn[:, :, None] & groups[:, None] != 0) - expected[:, None]
    winner, loser = (prospects.change(1)[:, None] for prospects in critic_prospects(batch, False))
    by_group = np.stack([winner * surprise, loser * surprise[:, ::-1]], axis=1)
    luck = (by_group @ _GROUPS_TO_PATTERNS).swapaxes(2, 3)
    return np.asarray(np.where(batch.sign[:, None, None, None] > 0, luck, luck[:, ::-1]))
