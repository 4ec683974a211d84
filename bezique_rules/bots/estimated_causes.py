"""The difference between moves of Rubicon and six-pack, from what the value network expects after each."""

from collections.abc import Mapping

from ..melds import Kind
from ..moves import Declare, Move
from ..view import View
from .difference import OPPONENT, TRICKS, Cause, Chances, Difference, adding_up
from .long_games import Estimate, estimates
from .marks import noise


def differences(view: View, better: Move, losses: Mapping[Move, int]) -> list[Difference]:
    found = estimates(view)
    return [_difference(view, (better, move), found[better], found[move], loss) for move, loss in losses.items()]


def _difference(view: View, moves: tuple[Move, Move], better: Estimate, worse: Estimate, loss: int) -> Difference:
    points = {name: round(better.causes[name] - worse.causes[name]) for name in better.causes}
    melds = [_own(view, kind, points.get(kind.value, 0), better, worse) for kind in better.points]
    last_trick = _chances(better.last_trick, worse.last_trick)
    decides = (
        not view.spec.stakes or not view.spec.stakes.brisque_points or abs(last_trick.better - last_trick.worse) > 0.1
    )
    tricks = Cause(TRICKS, points[TRICKS], chances=last_trick if decides else None)
    causes = [*melds, tricks, _opponent(view, points.get(OPPONENT, 0), better, worse)]
    declared = (view.meld_state.meld_of(move.cards) for move in moves if isinstance(move, Declare))
    return Difference(
        causes=adding_up(causes, loss, least=noise(view.spec) / 5),
        on_offer=tuple(
            Cause(meld.kind.value, 0, meld.kind, chances=_chances(better.chances[meld.kind], worse.chances[meld.kind]))
            for meld in declared
            if meld
        ),
    )


def _own(view: View, kind: Kind, points: int, better: Estimate, worse: Estimate) -> Cause:
    """A declaration may score many times. Its chance is given only where that, and not how often, is what differs."""
    chances = _chances(better.chances[kind], worse.chances[kind])
    scored = better.points[kind] - worse.points[kind]
    tells = (chances.better - chances.worse) * view.spec.points[kind] / (scored or 1) >= 0.4
    return Cause(kind.value, points, kind, chances=chances if tells else None, backfires=points * scored < 0)


def _opponent(view: View, points: int, better: Estimate, worse: Estimate) -> Cause:
    def share(kind: Kind) -> float:
        return (worse.their_chances[kind] - better.their_chances[kind]) * view.spec.points[kind] / (points or 1)

    kind = max(better.their_chances, key=share)
    if share(kind) < 0.5:
        return Cause(OPPONENT, points)
    return Cause(OPPONENT, points, kind, chances=_chances(better.their_chances[kind], worse.their_chances[kind]))


def _chances(better: float, worse: float) -> Chances:
    return Chances(round(better, 3), round(worse, 3))
