"""The learned policy, critic and endgame estimate, in NumPy."""

import sys
from collections.abc import Mapping
from functools import cache

import numpy as np

from ...games import TWO_PACK
from ..weights import shipped_weights
from .masks import Array

HAS_BLAS = sys.platform != "emscripten"
"""A browser's NumPy has none, and there `einsum` is faster than `@`."""


class Network:
    def __init__(self, weights: Mapping[str, Array]) -> None:
        self._weights = weights

    def _linear(self, name: str, inputs: Array) -> Array:
        weight = self._weights[f"{name}.weight"]
        outputs: Array = inputs @ weight.T if HAS_BLAS else np.einsum("...i,oi->...o", inputs, weight)
        outputs += self._weights[f"{name}.bias"]
        return outputs

    def _layers(self, inputs: Array, *names: str) -> Array:
        for name in names:
            inputs = self._linear(name, inputs)
            np.maximum(inputs, 0, out=inputs)
        return inputs

    def encode(self, position: Array) -> Array:
        return self._layers(position, "policy.first", "policy.second")

    def card_logits(self, encoded: Array, each: Array, cards: Array) -> Array:
        """Every card is scored by the same small network, in the light of the whole position."""
        count, size, width = each.shape
        hidden = self._linear("policy.card", each.reshape(-1, width)).reshape(count, size, -1)
        hidden += self._linear("policy.context", encoded)[:, None]
        np.maximum(hidden, 0, out=hidden)
        logits = self._linear("policy.score", self._layers(hidden.reshape(count * size, -1), "policy.mix"))
        by_face = np.take_along_axis(self._linear("policy.face", encoded), cards // 2, axis=1)
        return np.asarray(logits.reshape(count, size) + by_face)

    def choice_logits(self, encoded: Array, offers: Array) -> Array:
        return np.where(offers, self._linear("policy.choice", encoded), np.float32(-1e4))

    def beliefs(self, encoded: Array) -> Array:
        """By face: the log odds that an unseen card is in the other hand, over those of a blind guess."""
        return self._linear("policy.belief", encoded)

    def value(self, position: Array, terms: Array) -> Array:
        """The points of lead still to come, for the winner of the last trick."""
        return self._critic("critic.value", position, terms)

    def luck(self, position: Array, surprise: Array) -> Array:
        """The points by which the coming draw is better than the average one, for the same player."""
        return self._critic("critic.luck", position, surprise)

    def _critic(self, head: str, position: Array, terms: Array) -> Array:
        hidden = self._layers(position, "critic.first", "critic.second", "critic.third")
        return np.asarray(100 * (self._linear(head, hidden) * terms).sum(axis=1))

    def endgame_value(self, layouts: Array, early_bonus: Array) -> Array:
        """The points of lead in the last eight tricks, for the player who leads to the first of them."""
        count, _, width = layouts.shape
        trumps = self._layers(np.column_stack([layouts[:, 0], early_bonus]), "endgame.trumps", "endgame.trumps_again")
        plain = self._linear("endgame.plain", layouts[:, 1:].reshape(-1, width)).reshape(count, 3, -1)
        plain += self._linear("endgame.context", trumps)[:, None]
        plain = self._layers(np.maximum(plain, 0).reshape(count * 3, -1), "endgame.plain_again").reshape(count, 3, -1)
        hidden = self._layers(np.hstack([trumps, plain.sum(axis=1)]), "endgame.first", "endgame.second")
        return np.asarray(100 * self._linear("endgame.value", hidden)[:, 0])


@cache
def shipped_network() -> Network:
    return Network(shipped_weights(__package__, TWO_PACK))
