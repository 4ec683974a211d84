"""What the endgame network is told. Search meets too many endgames to solve, so that network estimates them."""

import numpy as np

from ...cards import Rank
from .masks import SUITS, Array, faces

_HELD = np.array([[own > 0, own > 1, other > 0, other > 1] for own in range(3) for other in range(3)], np.float32)
"""By the copies of a face that the two hold."""
_CLOSED_UP = np.array([sorted(range(8), key=lambda rank: (not ranks >> rank & 1, -rank)) for ranks in range(256)])
"""By the mask of the ranks that are held: those from the top down, and then the others."""
_LENGTHS = np.array(
    [
        [*(own > np.arange(6)), *(other > np.arange(6)), *(own - other > np.arange(-4, 4))]
        for own in range(9)
        for other in range(9)
    ],
    np.float32,
)


def endgame_features(hands: Array) -> Array:
    """For each deal and suit: who holds its cards from the top down, its brisques, and its lengths.

    Ranks that neither player holds are closed up, since only the order of the others matters.
    """
    own, other = faces(hands.T).reshape(2, -1, 4, 8)
    holders = own * 3 + other
    ranks = np.packbits(holders > 0, axis=-1, bitorder="little")[..., 0]
    order = np.concatenate([np.take_along_axis(holders, _CLOSED_UP[ranks], axis=2), holders[..., Rank.TEN :]], axis=2)
    own_length, other_length = np.bitwise_count(hands.T[..., None] & SUITS)
    parts = _HELD.take(order, axis=0).reshape(len(hands), 4, -1), _LENGTHS[own_length * 9 + other_length]
    return np.concatenate(parts, axis=2)
