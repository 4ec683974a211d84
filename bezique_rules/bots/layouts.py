"""What the endgame network is told. Search meets too many endgames to solve, so that network estimates them."""

import numpy as np

from .bits import SUITS, Array, faces

_HELD = np.array([[own > 0, own > 1, other > 0, other > 1] for own in range(3) for other in range(3)], np.float32)
_CLOSED_UP = np.array([sorted(range(8), key=lambda rank: (not ranks >> rank & 1, -rank)) for ranks in range(256)])
_LENGTHS = np.array(
    [
        [*(own > np.arange(6)), *(other > np.arange(6)), *(own - other > np.arange(-4, 4))]
        for own in range(9)
        for other in range(9)
    ],
    np.float32,
)


def suit_layouts(hands: Array) -> Array:
    """For each deal and suit: who holds its cards from the top down, its brisques, and its lengths.

    Ranks that neither player holds are closed up, since only the order of the others matters.
    """
    held = faces(hands).reshape(-1, 2, 4, 8)
    holders = held[:, 0] * 3 + held[:, 1]
    ranks = np.packbits(holders > 0, axis=-1, bitorder="little")[..., 0]
    order = np.concatenate([np.take_along_axis(holders, _CLOSED_UP[ranks], axis=2), holders[..., 6:]], axis=2)
    lengths = np.bitwise_count(hands[..., None] & SUITS)
    parts = _HELD.take(order, axis=0).reshape(len(hands), 4, -1), _LENGTHS[lengths[:, 0] * 9 + lengths[:, 1]]
    return np.concatenate(parts, axis=2)
