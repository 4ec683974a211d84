"""The policy playing a batch of deals."""

import numpy as np

from .batch import PASS, Batch
from .bits import Array, members
from .features import seen
from .network import Network


class Player:
    """Takes the policy's first choice, for both seats."""

    def __init__(self, network: Network) -> None:
        self.network = network

    def pick_cards(self, batch: Batch, cards: Array) -> Array:
        """For each deal, a column of `cards`."""
        position, each = seen(batch, cards)
        return np.asarray(self.network.card_logits(self.network.understand(position), each, cards).argmax(axis=1))

    def pick_choices(self, batch: Batch, rows: Array, offers: Array) -> Array:
        position, _ = seen(batch.take(rows), None)
        return np.asarray(self.network.choice_logits(self.network.understand(position), offers).argmax(axis=1))

    def play(self, batch: Batch) -> None:
        cards = members(batch.hands[:, 0])
        batch.play(cards[np.arange(len(batch)), self.pick_cards(batch, cards)])

    def declare(self, batch: Batch, may: Array | None = None) -> None:
        """Make the trick's declarations; `may` marks the deals where that is still allowed."""
        fresh = may is None
        may = np.ones(len(batch), np.bool_) if may is None else may
        while may.any():
            offers = batch.offers()
            rows = np.flatnonzero(may & offers[:, :PASS].any(axis=1))
            may = np.zeros(len(batch), np.bool_)
            choices = self.pick_choices(batch, rows, offers[rows]) if len(rows) else rows
            rows, choices = rows[choices != PASS], choices[choices != PASS]
            if fresh:
                silent = np.ones(len(batch), np.bool_)
                silent[rows] = fresh = False
                batch.passed[silent, 0] = batch.tricks
            if len(rows):
                batch.declare(rows, choices, batch.cards_for(rows, choices))
                may[rows] = batch.several_melds[rows]

    def finish_trick(self, batch: Batch) -> None:
        """Play on until the draw."""
        if batch.led is None:
            self.play(batch)
        self.play(batch)
        self.declare(batch)
