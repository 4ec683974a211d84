"""Two moves in a position, and where the points go between them."""

from __future__ import annotations

from dataclasses import dataclass

from bezique_rules import Move, View
from bezique_rules.bots.difference import OTHER, Cause, Difference


@dataclass(frozen=True, slots=True)
class Comparison:
    view: View
    better: Move
    worse: Move
    difference: Difference
    as_good: tuple[Move, ...] = ()
    """The moves that are graded good. A fault that one of them has too is no reason."""

    @property
    def loss(self) -> int:
        return sum(cause.points for cause in self.difference.causes)

    @property
    def checked_causes(self) -> list[Cause]:
        """Those that playouts found to make up much of the loss, the chief first. Only two packs have playouts."""
        if self.view.spec.stakes or self.view.endgame:
            return []
        return [cause for cause in self.difference.causes if cause.name != OTHER and cause.points >= self.loss / 4]
