"""Guessing where the unseen cards lie."""

import numpy as np

from ..view import View
from .bits import Array, members
from .features import seen
from .network import Network
from .worlds import imagined, unseen_cards


def likely_orders(view: View, network: Network, count: int, rng: np.random.Generator) -> Array:
    """Orders of the unseen cards for `imagined`, the other's hand drawn by the odds that the network gives."""
    unseen = unseen_cards(view)
    batch = imagined(view, unseen[None])
    position, _ = seen(batch, None if view.declaring else members(batch.hands[:, 0]))
    odds = network.beliefs(network.understand(position))[0, unseen // 2]
    orders = unseen[np.argsort(-odds - rng.logistic(size=(count, len(unseen))), axis=1)]
    orders[:, view.hidden :] = rng.permuted(orders[:, view.hidden :], axis=1)
    return np.asarray(orders)
