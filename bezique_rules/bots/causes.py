"""Why one move is worth more than another: its loss, split into causes that add up to it."""

from collections import Counter
from collections.abc import Sequence

from ..cards import Card
from ..moves import Move
from ..tricks import beats
from ..view import View
from . import endgame
from .difference import TRICKS, Cause, Difference, Swing
from .learned import learned_player


def difference(view: View, better: Move, worse: Move, loss: int, exact: bool = False) -> Difference:
    """Where the worse move's loss goes. `exact` says that the analysis solved the position.

    The same view and moves give the same answer.
    """
    if exact:
        return _solved(view, endgame.line(view, better), endgame.line(view, worse), loss)
    return learned_player(view.spec).difference(view, better, worse, loss)


def _solved(view: View, better: Sequence[Card], worse: Sequence[Card], loss: int) -> Difference:
    (with_better, last_with_better), (with_worse, last_with_worse) = _taken(view, better), _taken(view, worse)
    swing = Swing(
        lost=_less(with_better, with_worse),
        won=_less(with_worse, with_better),
        last_trick=int(last_with_better) - int(last_with_worse) if _last_trick_scores(view) else 0,
        reply=None if view.led else worse[1],
        line=tuple(better),
    )
    return Difference((Cause(TRICKS, loss),) if loss else (), swing=swing)


def _last_trick_scores(view: View) -> bool:
    return view.rules.bonus_trick_number == view.spec.tricks


def _taken(view: View, line: Sequence[Card]) -> tuple[list[Card], bool]:
    """The aces and tens that the seat to move takes in a line of play, and whether it takes the last trick."""
    cards, leading = ([view.led, *line], False) if view.led else (list(line), True)
    taken: list[Card] = []
    for led, reply in zip(cards[::2], cards[1::2], strict=True):
        leading = leading != beats(reply, led, view.trump)
        if leading:
            taken += [card for card in (led, reply) if card.is_brisque]
    return taken, leading


def _less(cards: Sequence[Card], others: Sequence[Card]) -> tuple[Card, ...]:
    """Those that `others` has no copy to match, the aces first."""
    by_face = {card.face: card for card in cards}
    faces = Counter(card.face for card in cards) - Counter(card.face for card in others)
    return tuple(sorted((by_face[face] for face in faces.elements()), key=lambda card: (-card.rank, card.face)))
