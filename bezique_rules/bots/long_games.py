"""What each move is worth in Rubicon and six-pack, and where its points come from."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from ..melds import Kind
from ..moves import Move
from ..perspective.copies import alike, distinct_moves
from ..view import View
from . import endgame
from .neural.long_games import outputs
from .neural.long_games.from_view import positions_after
from .neural.long_games.network import shipped_value_network, stakes_of
from .neural.long_games.positions import Positions
from .neural.long_games.tables import NO_TRUMP, Array, tables_for

__all__ = ["Estimate", "estimates", "ranked_moves"]


@dataclass(frozen=True, slots=True)
class Estimate:
    """What to expect after a move, for the seat that makes it. Only `lead` is ever exact."""

    lead: float
    """The settlement less the other's."""
    exact: bool
    causes: dict[str, float]
    """`lead` in parts, by `kind.value`, `tricks`, `opponent` and `other`. Compare them between moves.

    A point scored counts as what it adds to the settlement here: more while the game is open, and less than nothing
    when the rubicon is lost.
    """
    points: dict[Kind, float]
    """The score still to come from each kind, this move included."""
    chances: dict[Kind, float]
    """Of declaring each kind at least once more, this move included."""
    their_chances: dict[Kind, float]
    last_trick: float
    """A chance, as are the rest."""
    wins: float
    rubicons: float
    rubiconed: float


@dataclass(frozen=True, slots=True)
class _Rates:
    """What one more of each adds to the settlement."""

    own_point: float
    other_point: float
    brisque: float


def ranked_moves(view: View) -> list[Move]:
    """The moves that really differ, the network's choice first."""
    moves = distinct_moves(view)
    after, _ = positions_after(view, moves)
    margins = shipped_value_network(view.spec).forecasts(after)[:, outputs.MARGIN]
    return [moves[row] for row in np.argsort(-margins, kind="stable")]


def estimates(view: View) -> dict[Move, Estimate]:
    """For each legal move, the network's choice first. The endgame is solved, unless that takes too much work."""
    moves = ranked_moves(view)
    after, scored = positions_after(view, moves)
    forecasts = outputs.with_declaration(after.tables, shipped_value_network(view.spec).forecasts(after), scored)
    solved = _solved(view, moves)
    rates = _rates(after.take(np.zeros(1, np.int64)))
    by_move = {
        move: _estimate(view, trump, forecast, rates, solved.get(move))
        for move, trump, forecast in zip(moves, after.trump, forecasts, strict=True)
    }
    return by_move | {move: by_move[same] for move, same in alike(view).items()}


def _solved(view: View, moves: Sequence[Move]) -> dict[Move, int]:
    if view.endgame:
        with suppress(endgame.TooHard):
            so_far, worths = view.scores[view.seat] - view.scores[1 - view.seat], endgame.worths(view)
            return {move: so_far + worths[move] for move in moves}
    return {}


def _rates(position: Positions) -> _Rates:
    """Found by asking the network about a little more and a little less."""
    spec, step = position.tables.spec, stakes_of(position.tables.spec).rubicon // 10
    network = shipped_value_network(spec)

    def margin(own: int = 0, other: int = 0, brisques: int = 0) -> float:
        changed = replace(
            position,
            score=position.score + own,
            other_score=position.other_score + other,
            brisques=position.brisques + brisques,
            other_brisques=position.other_brisques - brisques,
        )
        return float(network.forecasts(changed)[0, outputs.MARGIN])

    return _Rates(
        own_point=(margin(own=step) - margin(own=-step)) / (2 * step),
        other_point=(margin(other=step) - margin(other=-step)) / (2 * step),
        brisque=(margin(brisques=2) - margin(brisques=-2)) / 4,
    )


def _estimate(view: View, trump: int, forecast: Array, rates: _Rates, solved: int | None) -> Estimate:
    spec, tables = view.spec, tables_for(view.spec)
    kinds = tables.highest_kind if trump == NO_TRUMP else tables.kind[trump, : tables.passing]

    def by_kind(values: Array) -> dict[Kind, float]:
        return dict(zip(tables.kinds, values.tolist(), strict=True))

    lead = round(float(forecast[outputs.MARGIN]), 2) if solved is None else float(solved)
    points = by_kind(forecast[outputs.points(tables)] @ kinds)
    never = (1 - forecast[outputs.chances(tables), None] * kinds).prod(axis=0)
    last_trick = float(forecast[outputs.LAST_TRICK])
    own_bonus, other_bonus = last_trick * spec.last_trick_points, (1 - last_trick) * spec.last_trick_points
    other_declares = float(forecast[outputs.OTHER_SCORE]) - view.scores[1 - view.seat] - other_bonus
    brisques = float(forecast[outputs.BRISQUES]) - view.brisques[view.seat]

    causes = {kind.value: rates.own_point * it for kind, it in points.items()}
    causes["opponent"] = rates.other_point * other_declares
    causes["tricks"] = rates.own_point * own_bonus + rates.other_point * other_bonus + rates.brisque * brisques
    if view.endgame:
        causes = {"tricks": lead}
    causes["other"] = lead - sum(causes.values())
    return Estimate(
        lead=lead,
        exact=solved is not None,
        causes=causes,
        points=points,
        chances=by_kind(1 - never),
        their_chances=by_kind(forecast[outputs.other_chances(tables)]),
        last_trick=last_trick,
        wins=float(forecast[outputs.WINS]),
        rubicons=float(forecast[outputs.RUBICONS]),
        rubiconed=float(forecast[outputs.RUBICONED]),
    )
