"""The difference between moves of the two-pack game, from playing each to the end of the stock in the same deals."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ...cards import Suit
from ...melds import Kind
from ...moves import Move
from ...view import View
from ..difference import OPPONENT, TRICKS, Cause, Chances, Difference, adding_up
from ..marks import LEAST_LOSS, Mark
from ..seeding import random_for
from .beliefs import likely_orders
from .by_cause import Playouts, play_out
from .masks import Array
from .network import shipped_network
from .prospects import KINDS, KNOWN_KINDS, PATTERNS, POINTS

NAMES = (*(kind.value for kind in KNOWN_KINDS), TRICKS, OPPONENT)
DEALS = 256
"""At a time. More are played while the chief cause is in doubt, and there is work left."""
MOST_DEALS = 1024
WORK, WORK_FOR_LESS = 13_000, 6_500
"""Tricks played in all, for a mistake and for a smaller loss. That bounds the time without looking at a clock."""
TRICKS_BACK = 2
ANALYSIS_ERROR = 4.0
"""The standard error of a loss in the analysis."""
LEAST_CAUSE = 2
_POINTS_BY_KIND = np.array([[kind is known for known in KNOWN_KINDS] for kind in KINDS]) * POINTS[:, None]


def differences(view: View, better: Move, losses: Mapping[Move, int]) -> list[Difference]:
    """For each of the worse moves, where its loss against `better` goes."""
    network, moves = shipped_network(), [better, *losses]
    rng = np.random.default_rng(random_for(view, 1).getrandbits(64))
    work = WORK if len(losses) > 1 or max(losses.values()) >= LEAST_LOSS[Mark.MISTAKE] else WORK_FOR_LESS
    most = min(MOST_DEALS, work // (len(moves) * (view.spec.stock_tricks - view.tricks + 1)))

    def played(deals: int) -> Playouts:
        return play_out(view, moves, likely_orders(view, network, deals, rng, TRICKS_BACK), network)

    playouts = played(deals := min(DEALS, most))
    while (more := min(DEALS, most - deals)) >= DEALS // 4 and _Gap.of(playouts, 1).in_doubt:
        playouts, deals = playouts.joined(played(more)), deals + more
    return [_difference(view, playouts, row, losses[moves[row]]) for row in range(1, len(moves))]


def points_by_cause(playouts: Playouts, declared: Array) -> Array:
    """By move, deal and cause in `NAMES`: the lead that it brings."""
    return np.dstack([declared[:, :, 0] @ _POINTS_BY_KIND, playouts.tricks, -(declared[:, :, 1] @ POINTS)])


@dataclass(frozen=True, slots=True)
class _Gap:
    """By cause: how much more the first move brings than another, and the variance of that estimate."""

    points: Array
    variance: Array

    @staticmethod
    def of(playouts: Playouts, row: int) -> "_Gap":
        points = points_by_cause(playouts, playouts.less_luck(playouts.declared))
        gaps = points[0] - points[row]
        return _Gap(gaps.mean(axis=0), gaps.var(axis=0) / len(gaps))

    @property
    def in_doubt(self) -> bool:
        chief = int(self.points.argmax())
        behind, error = self.points[chief] - self.points, np.sqrt(self.variance[chief] + self.variance)
        return bool(np.delete(behind < 2.5 * error, chief).any())

    def given(self, loss: int) -> Array:
        """The analysis measures the sum a second time. Each cause moves towards it, as far as it is itself unsure."""
        shares = self.variance / (self.variance.sum() + ANALYSIS_ERROR**2)
        errors = 2 * np.sqrt(self.variance)
        return np.asarray(self.points + np.clip(shares * (loss - self.points.sum()), -errors, errors))


def _difference(view: View, playouts: Playouts, row: int, loss: int) -> Difference:
    gap, pair = _Gap.of(playouts, row), [0, row]
    points = dict(zip(NAMES, gap.given(loss).tolist(), strict=True))
    sampled = dict(zip(NAMES, gap.points.tolist(), strict=True))
    chances = playouts.less_luck(np.minimum(playouts.declared, 1))[pair].mean(axis=1).clip(0, 1)
    own, others = chances[:, 0], chances[:, 1]

    melds = [_own(view, kind, own, points[kind.value], sampled[kind.value]) for kind in KNOWN_KINDS]
    opponent = _opponent(others, points[OPPONENT], sampled[OPPONENT])
    causes = [*melds, Cause(TRICKS, round(points[TRICKS])), opponent]
    return Difference(adding_up(causes, loss, LEAST_CAUSE))


def _own(view: View, kind: Kind, chances: Array, points: float, sampled: float) -> Cause:
    """Of the plain marriages, the one that differs most speaks for all."""
    towards = 1 if points >= 0 else -1
    of_kind = [at for at, each in enumerate(KINDS) if each is kind]
    at = max(of_kind, key=lambda at: towards * (chances[0, at] - chances[1, at]))
    moved = _chances(chances[:, at], (points - sampled) / POINTS[at])
    return Cause(kind.value, round(points), kind, _suit(view, at), moved)


def _suit(view: View, at: int) -> Suit | None:
    assert view.trump is not None, "the two-pack game always has a trump"
    cards, _ = PATTERNS[view.trump][at].groups[0]
    return min(cards).suit if KINDS[at] is Kind.MARRIAGE else None


def _opponent(chances: Array, points: float, sampled: float) -> Cause:
    by_pattern = (chances[1] - chances[0]) * POINTS * (1 if points >= 0 else -1)
    at = int(by_pattern.argmax())
    if by_pattern[at] < 0.65 * abs(sampled):
        return Cause(OPPONENT, round(points))
    return Cause(OPPONENT, round(points), KINDS[at], None, _chances(chances[:, at], (sampled - points) / POINTS[at]))


def _chances(pair: Array, wider: float) -> Chances:
    """The two chances, moved apart by as much as their cause was moved, so that they still bear out its points."""
    unsure = pair * (1 - pair)
    shift = wider * unsure / max(float(unsure.sum()), 1e-9) * np.array([1, -1])
    better, worse = (pair + shift).clip(0, 1).round(3).tolist()
    return Chances(better, worse)
