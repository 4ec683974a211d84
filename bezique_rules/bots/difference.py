"""Where the points go between a better move and a worse one. Stored reviews hold these fields by their names."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..cards import Card, Suit
from ..melds import Kind

TRICKS, OPPONENT, OTHER = "tricks", "opponent", "other"
"""The causes that are not one of the player's own declarations, which go by their kind's value."""


class Chances(NamedTuple):
    better: float
    worse: float


@dataclass(frozen=True, slots=True)
class Cause:
    name: str
    points: int
    """Of lead, that the worse move loses here. Negative where it does better."""
    kind: Kind | None = None
    """The player's declaration; or for `OPPONENT`, the other's that makes up most of the points, if one does."""
    suit: Suit | None = None
    """Of a plain marriage."""
    chances: Chances | None = None
    """That this declaration is scored."""


@dataclass(frozen=True, slots=True)
class Swing:
    """What changes hands in a solved endgame, between the perfect play after one move and after the other."""

    lost: tuple[Card, ...]
    """The aces and tens that the player takes only after the better move."""
    won: tuple[Card, ...]
    last_trick: int
    """1 if only the better move takes it, -1 if only the worse one does, and else 0."""
    reply: Card | None
    """The perfect answer to the worse move, if that is a lead."""
    line: tuple[Card, ...]
    """The better move, and both players' cards after it."""


@dataclass(frozen=True, slots=True)
class Difference:
    causes: tuple[Cause, ...]
    """The costliest first. They add up to the loss."""
    swing: Swing | None = None

    @staticmethod
    def without_causes(loss: int) -> "Difference":
        return Difference((Cause(OTHER, loss),) if loss else ())


def adding_up(causes: Iterable[Cause], loss: int, least: float) -> tuple[Cause, ...]:
    """The causes of at least so many points, and `OTHER` for what they leave of the loss."""
    named = [cause for cause in causes if abs(cause.points) >= least and cause.name != OTHER]
    rest = loss - sum(cause.points for cause in named)
    if named and abs(rest) <= 1:
        # That much is only the rounding.
        largest = max(named, key=lambda cause: cause.points)
        named[named.index(largest)] = replace(largest, points=largest.points + rest)
    elif rest:
        named.append(Cause(OTHER, rest))
    return tuple(sorted(named, key=lambda cause: -cause.points))
