"""Two moves in a position, and where the points go between them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from bezique_rules import Move, View
from bezique_rules.bots.difference import OTHER, Cause, Difference
from bezique_rules.bots.marks import LEAST_LOSS, Mark


@dataclass(frozen=True, slots=True)
class Comparison:
    view: View
    better: Move
    worse: Move
    difference: Difference
    grades: Mapping[Move, int] = field(default_factory=dict)
    """Each move's loss where the player sees them, with nought for a good move."""

    @property
    def loss(self) -> int:
        return sum(cause.points for cause in self.difference.causes)

    @property
    def is_close(self) -> bool:
        return not self.view.endgame and self.loss < LEAST_LOSS[Mark.INACCURACY]

    @property
    def is_played_out(self) -> bool:
        """Whether playouts have split the loss into causes."""
        return not self.view.endgame and any(cause.name != OTHER for cause in self.difference.causes)

    @property
    def chief_cause(self) -> Cause | None:
        """The one that playouts found to make up most of the loss, if any does."""
        causes = self.difference.causes if self.is_played_out else ()
        return next((cause for cause in causes if cause.name != OTHER and 2 * cause.points > self.loss), None)
