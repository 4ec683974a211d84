"""The worth of every legal move, in points: what the hint, the warning and the review stand on."""

from contextlib import suppress
from dataclasses import dataclass

from ..games import TWO_PACK, GameSpec
from ..moves import Move
from ..view import View
from . import endgame
from .learned import learned_player
from .marks import Mark, mark_of

__all__ = ["Analysis", "Mark", "Worth", "analyse"]


@dataclass(frozen=True, slots=True)
class Worth:
    move: Move
    lead: float
    """The lead that this deal is expected to give the seat to move on the sheet, the points so far included."""


@dataclass(frozen=True, slots=True)
class Analysis:
    worths: tuple[Worth, ...]
    """One for each legal move, the best first."""
    exact: bool
    spec: GameSpec = TWO_PACK
    """The game, by whose points a loss is marked."""

    @property
    def best(self) -> Move:
        return self.worths[0].move

    def loss(self, move: Move) -> int:
        """The points of lead that a legal move gives up."""
        for worth in self.worths:
            if worth.move == move:
                return round(self.worths[0].lead - worth.lead)
        raise ValueError(f"{move} is not a legal move here")

    def mark(self, move: Move) -> Mark | None:
        return mark_of(self.spec, self.loss(move))


def analyse(view: View, played: Move | None = None) -> Analysis:
    """Judge the moves of the seat to move on what it knows. The same view gives the same answer.

    With `played` it is quicker, and answers only for that move and the best.
    """
    if not view.legal_moves:
        raise ValueError("there is nothing to analyse: it is not this seat's turn")
    solved = _solved(view)
    leads = solved or learned_player(view.spec).estimated_leads(view, played)
    worths = sorted((Worth(move, lead) for move, lead in leads.items()), key=lambda worth: -worth.lead)
    return Analysis(tuple(worths), exact=bool(solved), spec=view.spec)


def _solved(view: View) -> dict[Move, float] | None:
    """Among equals, the move that `expert` would make comes first."""
    if view.endgame:
        with suppress(endgame.TooHard):
            so_far, worths = view.scores[view.seat] - view.scores[1 - view.seat], endgame.worths(view)
            moves = [*learned_player(view.spec).ranked_moves(view), *view.legal_moves]
            return {move: float(so_far + worths[move]) for move in moves}
    return None
