"""The difference between moves of the two-pack game, from playing each to the end of the stock in the same deals."""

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


def difference(view: View, better: Move, worse: Move, loss: int) -> Difference:
    """Where the worse move's loss goes."""
    network, moves = shipped_network(), [better, worse]
    rng = np.random.default_rng(random_for(view, 1).getrandbits(64))
    work = WORK if loss >= LEAST_LOSS[Mark.MISTAKE] else WORK_FOR_LESS
    most = min(MOST_DEALS, work // (len(moves) * (view.spec.stock_tricks - view.tricks + 1)))

    def played(deals: int) -> Playouts:
        return play_out(view, moves, likely_orders(view, network, deals, rng, TRICKS_BACK), network)

    playouts = played(deals := min(DEALS, most))
    while (more := min(DEALS, most - deals)) >= DEALS // 4 and _Gap.of(playouts).in_doubt:
        playouts, deals = playouts.joined(played(more)), deals + more
    return _difference(view, playouts, loss)


def points_by_cause(playouts: Playouts, declared: Array) -> Array:
    """By move, deal and cause in `NAMES`: the lead that it brings."""
    return np.dstack([declared[:, :, 0] @ _POINTS_BY_KIND, playouts.tricks, -(declared[:, :, 1] @ POINTS)])


@dataclass(frozen=True, slots=True)
class _Gap:
    """By cause: how much more the first move brings than the second, and the variance of that estimate."""

    points: Array
    variance: Array

    @staticmethod
    def of(playouts: Playouts) -> "_Gap":
        points = points_by_cause(playouts, playouts.less_luck(playouts.declared))
        gaps = points[0] - points[1]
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


def _difference(view: View, playouts: Playouts, loss: int) -> Difference:
    points = dict(zip(NAMES, _Gap.of(playouts).given(loss).round().astype(int).tolist(), strict=True))
    chances = playouts.less_luck(np.minimum(playouts.declared, 1)).mean(axis=1).clip(0, 1).round(3)
    melds = [_own(view, kind, chances[:, 0], points[kind.value]) for kind in KNOWN_KINDS]
    causes = [*melds, Cause(TRICKS, points[TRICKS]), _opponent(chances[:, 1], points[OPPONENT])]
    return Difference(adding_up(causes, loss, LEAST_CAUSE))


def _own(view: View, kind: Kind, chances: Array, points: int) -> Cause:
    """Of the plain marriages, the one that differs most speaks for all."""
    of_kind = [at for at, each in enumerate(KINDS) if each is kind]
    at = max(of_kind, key=lambda at: np.sign(points) * (chances[0, at] - chances[1, at]))
    return Cause(kind.value, points, kind, _suit(view, at), Chances(*chances[:, at].tolist()))


def _suit(view: View, at: int) -> Suit | None:
    assert view.trump is not None, "the two-pack game always has a trump"
    cards, _ = PATTERNS[view.trump][at].groups[0]
    return min(cards).suit if KINDS[at] is Kind.MARRIAGE else None


def _opponent(chances: Array, points: int) -> Cause:
    by_pattern = (chances[1] - chances[0]) * POINTS * np.sign(points)
    at = int(by_pattern.argmax())
    if by_pattern[at] < 0.65 * abs(points):
        return Cause(OPPONENT, points)
    return Cause(OPPONENT, points, KINDS[at], None, Chances(*chances[:, at].tolist()))
