"""The policy playing a batch of deals."""

import numpy as np

from ...games import TWO_PACK
from .batch import PASS, Batch
from .features import policy_features
from .masks import BIT, Array, cards_in
from .network import Network

SEVEN_EARLY, SEVEN_LAST = 3.0, 6.0
"""The policy was trained without the English seven. One that would score gets so many logits more, rising late."""


def card_logits(batch: Batch, cards: Array, network: Network) -> Array:
    position, each = policy_features(batch, cards)
    logits = network.card_logits(network.encode(position), each, cards)
    if batch.played_seven.any():
        lateness = 0.6 ** (TWO_PACK.stock_tricks - 1 - batch.tricks)
        logits[BIT[cards] & batch.scoring_sevens()[:, None] != 0] += SEVEN_EARLY + (SEVEN_LAST - SEVEN_EARLY) * lateness
    return logits


class PolicyPlayer:
    """Takes the policy's first choice, for both seats."""

    def __init__(self, network: Network) -> None:
        self.network = network

    def pick_cards(self, batch: Batch, cards: Array) -> Array:
        """For each deal, a column of `cards`."""
        return np.asarray(card_logits(batch, cards, self.network).argmax(axis=1))

    def pick_choices(self, batch: Batch, rows: Array, offers: Array) -> Array:
        position, _ = policy_features(batch.take(rows), None)
        return np.asarray(self.network.choice_logits(self.network.encode(position), offers).argmax(axis=1))

    def play(self, batch: Batch) -> None:
        cards = cards_in(batch.hands[:, 0])
        batch.play(cards[np.arange(len(batch)), self.pick_cards(batch, cards)])

    def declare(self, batch: Batch, may: Array | None = None) -> None:
        """Make the trick's declarations; `may` marks the deals where that is still allowed."""
        if may is None:
            rows = self._declare_once(batch, np.arange(len(batch)))
            batch.passed[np.setdiff1d(np.arange(len(batch)), rows), 0] = batch.tricks
            rows = rows[batch.several_melds[rows]]
        else:
            rows = np.flatnonzero(may)
        while len(rows):
            rows = self._declare_once(batch, rows)
            rows = rows[batch.several_melds[rows]]

    def _declare_once(self, batch: Batch, rows: Array) -> Array:
        """Let the policy choose in those rows, and return the ones where it declared."""
        offers = batch.offers()
        rows = rows[offers[rows, :PASS].any(axis=1)]
        if not len(rows):
            return rows
        choices = self.pick_choices(batch, rows, offers[rows])
        rows, choices = rows[choices != PASS], choices[choices != PASS]
        if len(rows):
            batch.declare(rows, choices, batch.cards_for(rows, choices))
        return np.asarray(rows)

    def finish_trick(self, batch: Batch) -> None:
        """Play on until the draw."""
        if batch.led is None:
            self.play(batch)
        self.play(batch)
        self.declare(batch)
