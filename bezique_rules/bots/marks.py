"""How large a loss really is, and what it is called. The limits grow with the points that a game is played for."""

from enum import Enum

from ..games import GameSpec


class Mark(Enum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LEAST_LOSS = {Mark.BLUNDER: 60, Mark.MISTAKE: 25, Mark.INACCURACY: 10}
NOISE = 5
"""The analysis cannot tell apart two moves that lie closer than this."""
_SCALES = {"two-pack": 1, "rubicon": 6, "six-pack": 12}
"""In the long games, an inaccuracy begins where playouts first show a clear loss."""
_HALF_BORNE_OUT = {"rubicon": 700, "six-pack": 1400}
"""The gap between two forecasts of which playouts bear out half. `python -m tools.bench.losses` checks it."""


def borne_out(spec: GameSpec, gap: float) -> float:
    """The loss that playouts show for a gap between two forecasts of a long game's network.

    The best of several noisy forecasts is too high, so a small gap is nearly all noise, and only a large one holds.
    """
    return gap * gap / (gap + _HALF_BORNE_OUT[spec.name])


def least_loss(spec: GameSpec, mark: Mark) -> int:
    return LEAST_LOSS[mark] * _SCALES[spec.name]


def noise(spec: GameSpec) -> int:
    return NOISE * _SCALES[spec.name]


def mark_of(spec: GameSpec, loss: int) -> Mark | None:
    return next((mark for mark in LEAST_LOSS if loss >= least_loss(spec, mark)), None)
