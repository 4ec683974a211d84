"""The long games' `LearnedPlayer`: it judges the position after each move, and does not search."""

from ...moves import Move
from ...perspective.copies import alike, distinct_moves
from ...view import View
from ..difference import Difference
from ..marks import borne_out
from . import outputs
from .from_view import positions_after
from .network import shipped_value_network


def forecast_leads(view: View) -> dict[Move, float]:
    """For the moves that really differ, the best first: the settlement less the other's, as the network foresees it."""
    moves = distinct_moves(view)
    after, _ = positions_after(view, moves)
    margins = shipped_value_network(view.spec).forecasts(after)[:, outputs.MARGIN].tolist()
    return dict(sorted(zip(moves, margins, strict=True), key=lambda pair: -pair[1]))


def ranked_moves(view: View) -> list[Move]:
    return list(forecast_leads(view))


def searched_move(view: View, seed: int) -> Move:
    return ranked_moves(view)[0]


def estimated_leads(view: View, played: Move | None = None) -> dict[Move, float]:
    forecasts = forecast_leads(view)
    best = max(forecasts.values())
    leads = {move: round(best - borne_out(view.spec, best - lead), 2) for move, lead in forecasts.items()}
    return leads | {move: leads[same] for move, same in alike(view).items()}


def difference(view: View, better: Move, worse: Move, loss: int) -> Difference:
    """No cause is named, since the network's split of a loss has not been checked against playouts."""
    return Difference.without_causes(loss)
