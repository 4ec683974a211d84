"""The difference between moves of Rubicon and six-pack, from what the value network expects after each."""

from collections.abc import Mapping

from ..melds import Kind
from ..moves import Declare, Move
from ..view import View
from .difference import OPPONENT, OTHER, TRICKS, Cause, Chances, Difference, adding_up
from .long_games import Estimate, estimates
from .marks import noise

MOST_STRETCH = 2.0
"""What a point scored is worth in the settlement is itself an estimate, which may be out by this factor."""
MOST_DECISIVE = 8.0
"""Points that decide the game or the rubicon are worth up to so many times more than the next point is."""


def differences(view: View, better: Move, losses: Mapping[Move, int]) -> list[Difference]:
    found = estimates(view)
    return [_difference(view, (better, move), found[better], found[move], loss) for move, loss in losses.items()]


def _difference(view: View, moves: tuple[Move, Move], better: Estimate, worse: Estimate, loss: int) -> Difference:
    gaps = {name: better.causes[name] - worse.causes[name] for name in better.causes if name != OTHER}
    explained = sum(gaps.values())
    stretch = min(MOST_STRETCH, max(1 / MOST_STRETCH, loss / explained)) if explained > 0 else 1
    lost = sum(gap for gap in gaps.values() if gap > 0)
    decisive = min(MOST_DECISIVE, max(stretch, (loss - stretch * (explained - lost)) / lost)) if lost else 1
    points = {name: round(gap * (decisive if gap > 0 else stretch)) for name, gap in gaps.items()}
    causes = [_own(view, kind, points.get(kind.value, 0), better, worse) for kind in better.points]
    causes += [_tricks(view, points[TRICKS], better, worse), _opponent(view, points.get(OPPONENT, 0), better, worse)]
    melds = (view.meld_state.meld_of(move.cards) for move in moves if isinstance(move, Declare))
    return Difference(
        causes=adding_up(causes, loss, least=noise(view.spec) / 5),
        on_offer=tuple(
            Cause(kind.value, 0, kind, chances=_chances(better.chances[kind], worse.chances[kind]))
            for kind in dict.fromkeys(meld.kind for meld in melds if meld)
        ),
    )


def _own(view: View, kind: Kind, points: int, better: Estimate, worse: Estimate) -> Cause:
    """A declaration may score many times. Its chance is given only where that, and not how often, is what differs."""
    chances, scored = _chances(better.chances[kind], worse.chances[kind]), better.points[kind] - worse.points[kind]
    tells = (chances.better - chances.worse) * view.spec.points[kind] / (scored or 1) >= 0.4
    backfires = points * scored < 0 and better.rubiconed > 0.5
    return Cause(kind.value, points, kind, chances=chances if tells else None, backfires=backfires)


def _tricks(view: View, points: int, better: Estimate, worse: Estimate) -> Cause:
    brisques_count = view.spec.stakes is not None and view.spec.stakes.brisque_points > 0
    if brisques_count and abs(better.last_trick - worse.last_trick) < 0.1:
        return Cause(TRICKS, points)
    return Cause(TRICKS, points, chances=_chances(better.last_trick, worse.last_trick))


def _opponent(view: View, points: int, better: Estimate, worse: Estimate) -> Cause:
    def share(kind: Kind) -> float:
        return (worse.their_chances[kind] - better.their_chances[kind]) * view.spec.points[kind] / (points or 1)

    kind = max(better.their_chances, key=share)
    if share(kind) < 0.5:
        return Cause(OPPONENT, points)
    return Cause(OPPONENT, points, kind, chances=_chances(better.their_chances[kind], worse.their_chances[kind]))


def _chances(better: float, worse: float) -> Chances:
    return Chances(round(better, 3), round(worse, 3))
