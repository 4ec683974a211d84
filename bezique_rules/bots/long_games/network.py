"""Three small networks: what each pattern will bring, what the other and the tricks will, and how the game ends."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ...games import GameSpec, Stakes
from ..weights import shipped_weights
from . import outputs
from .features import Features, features
from .positions import Positions
from .tables import Array, Tables, tables_for


class Judgement(NamedTuple):
    forecasts: Array
    """With the columns that outputs.py names."""
    features: Features
    outlook: Array
    """What the last network was told."""


def stakes_of(spec: GameSpec) -> Stakes:
    assert spec.stakes is not None
    return spec.stakes


class ValueNetwork:
    def __init__(self, tables: Tables, weights: Mapping[str, Array]) -> None:
        self._tables, self._weights = tables, weights

    def _linear(self, name: str, inputs: Array) -> Array:
        return inputs @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _last_layers(self, name: str, first_layer: Array) -> Array:
        return self._linear(f"{name}_last", self._linear(f"{name}_second", first_layer.clip(0)).clip(0))

    def logits(self, told: Features) -> Array:
        """For the columns from `OTHER_SCORE` on: logs of amounts in their units, and log odds of chances."""
        xp = self._tables.xp
        rest = self._last_layers("rest", self._linear("rest", xp.concatenate([told.situation, told.other], axis=1)))
        first = self._linear("pattern", told.patterns) + self._linear("kind", self._tables.highest_kind)
        by_pattern = self._last_layers("pattern", first + self._linear("situation", told.situation)[:, None])
        return xp.concatenate([rest, by_pattern[:, :, 0] + told.reach, by_pattern[:, :, 1] + told.reach], axis=1)

    def ending_logits(self, outlook: Array) -> Array:
        """For `WINS`, `RUBICONS` and `RUBICONED`."""
        return self._last_layers("ending", self._linear("ending", outlook))

    def forecasts(self, positions: Positions) -> Array:
        return self.judge(positions).forecasts

    def judge(self, positions: Positions) -> Judgement:
        tables, xp, spec = self._tables, self._tables.xp, self._tables.spec
        told = features(positions)
        logits = self.logits(told)
        not_yet_known = xp.zeros_like(logits[:, : outputs.OTHER_SCORE])
        forecasts = from_logits(tables, xp.concatenate([not_yet_known, logits], axis=1)) * units(tables)

        bonus = spec.last_trick_points if positions.tricks < spec.tricks else 0
        last_trick = forecasts[:, outputs.LAST_TRICK]
        own_points = forecasts[:, outputs.points(tables)].sum(1) + bonus * last_trick
        other_points = forecasts[:, outputs.OTHER_SCORE] + bonus * (1 - last_trick)
        brisques = forecasts[:, outputs.BRISQUES]
        brisques_left = spec.brisques - positions.brisques - positions.other_brisques
        own = _Side(stakes_of(spec), positions.score, positions.brisques, own_points, brisques)
        other = _Side(
            own.stakes, positions.other_score, positions.other_brisques, other_points, brisques_left - brisques
        )
        outlook = _outlook(tables, own, other)

        forecasts[:, outputs.WINS : outputs.OTHER_SCORE] = _chance(tables, self.ending_logits(outlook))
        forecasts[:, outputs.OTHER_SCORE] = other.final_score
        forecasts[:, outputs.BRISQUES] += positions.brisques
        forecasts[:, outputs.MARGIN] = (
            own.final_score
            - other.final_score
            + own.stakes.game_bonus * (2 * forecasts[:, outputs.WINS] - 1)
            + forecasts[:, outputs.RUBICONS] * other.price_of_a_rubicon(tables)
            - forecasts[:, outputs.RUBICONED] * own.price_of_a_rubicon(tables)
        )
        return Judgement(forecasts, told, outlook)


class _Side(NamedTuple):
    stakes: Stakes
    score: Array
    brisques: Array
    points_to_come: Array
    brisques_to_come: Array

    @property
    def final_score(self) -> Array:
        return self.score + self.points_to_come

    @property
    def final_total(self) -> Array:
        return self.final_score + self.stakes.brisque_points * (self.brisques + self.brisques_to_come)

    @property
    def variance(self) -> Array:
        """Roughly that of the final total."""
        return self.points_to_come * self.stakes.rubicon / 4 + (self.stakes.rubicon / 40) ** 2

    def price_of_a_rubicon(self, tables: Tables) -> Array:
        """The higher bonus, and a score that is added instead of taken off. A rubiconed score stays short."""
        room = 0.85 * (self.stakes.rubicon - self.score).clip(1)
        score = self.score + room * (1 - tables.xp.exp(-self.points_to_come / room))
        return self.stakes.rubicon_bonus - self.stakes.game_bonus + 2 * score


def _outlook(tables: Tables, own: _Side, other: _Side) -> Array:
    """By how many standard deviations each side is expected to clear the rubicon, and to win."""
    xp, rubicon = tables.xp, own.stakes.rubicon
    margins = [(side.final_total - rubicon) / side.variance**0.5 for side in (own, other)]
    margins.append((own.final_total - other.final_total) / (own.variance + other.variance) ** 0.5)
    spreads = [side.variance**0.5 / rubicon for side in (own, other)]
    return xp.stack([*(2 * xp.tanh(margin / 4) for margin in margins), *spreads], axis=1)


def _chance(tables: Tables, logits: Array) -> Array:
    return 0.5 + 0.5 * tables.xp.tanh(logits / 2)


def from_logits(tables: Tables, logits: Array) -> Array:
    """What is still to come, in units. Amounts cannot be negative, and chances lie between nought and one."""
    to_come = _chance(tables, logits)
    for amounts in (outputs.OTHER_SCORE, outputs.BRISQUES, outputs.points(tables)):
        to_come[:, amounts] = tables.xp.exp(logits[:, amounts].clip(-30, 3))
    return to_come


@cache
def units(tables: Tables) -> Array:
    sizes = tables.xp.ones(outputs.chances(tables).stop, dtype=tables.xp.float32)
    sizes[outputs.OTHER_SCORE] = stakes_of(tables.spec).rubicon
    sizes[outputs.BRISQUES] = 16
    sizes[outputs.points(tables)] = tables.xp.amax(tables.points[:, : tables.passing], axis=0)
    return sizes


@cache
def shipped_value_network(spec: GameSpec) -> ValueNetwork:
    return ValueNetwork(tables_for(spec), shipped_weights(__package__, spec))
