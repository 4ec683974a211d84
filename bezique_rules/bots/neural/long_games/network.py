"""The learned value network, in NumPy."""

from collections.abc import Mapping
from functools import cache

from ....games import GameSpec
from ..weights import shipped_weights
from .features import features
from .outputs import forecasts
from .positions import Positions
from .tables import Array

HIDDEN_LAYERS = {"first": 640, "second": 448, "third": 256}


class ValueNetwork:
    def __init__(self, weights: Mapping[str, Array]) -> None:
        self._weights = weights

    def _linear(self, name: str, inputs: Array) -> Array:
        return inputs @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def forecasts(self, positions: Positions) -> Array:
        """A row for each position, with the columns that outputs.py names."""
        hidden = features(positions)
        for name in HIDDEN_LAYERS:
            hidden = self._linear(name, hidden).clip(0)
        return forecasts(positions, self._linear("last", hidden))


@cache
def shipped_value_network(spec: GameSpec) -> ValueNetwork:
    return ValueNetwork(shipped_weights(spec))
