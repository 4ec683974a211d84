"""What a loss is called. The limits grow with the points that a game is played for."""

from enum import Enum

from ..games import GameSpec


class Mark(Enum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LEAST_LOSS = {Mark.BLUNDER: 60, Mark.MISTAKE: 25, Mark.INACCURACY: 10}
NOISE = 5
"""The analysis cannot tell apart two moves that lie closer than this."""
_SCALES = {"two-pack": 1, "rubicon": 10, "six-pack": 20}


def least_loss(spec: GameSpec, mark: Mark) -> int:
    return LEAST_LOSS[mark] * _SCALES[spec.name]


def noise(spec: GameSpec) -> int:
    return NOISE * _SCALES[spec.name]


def mark_of(spec: GameSpec, loss: int) -> Mark | None:
    return next((mark for mark in LEAST_LOSS if loss >= least_loss(spec, mark)), None)
