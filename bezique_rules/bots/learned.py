"""The two learned players behind one interface, and the two levels that they play."""

from dataclasses import dataclass
from typing import Protocol

from ..games import GameSpec
from ..moves import Move
from ..view import View
from . import endgame
from .difference import Difference


class LearnedPlayer(Protocol):
    """The module `player` in two_pack/ and in long_games/. Each function is for the seat to move."""

    def ranked_moves(self, view: View) -> list[Move]:
        """The moves, the networks' first choice first. In the endgame, the order in which to try them."""

    def searched_move(self, view: View, seed: int) -> Move:
        """The best move that it can find before the endgame, given time to search."""

    def estimated_leads(self, view: View, played: Move | None = None) -> dict[Move, float]:
        """For each legal move, the lead on the sheet that the deal is expected to end with.

        With `played`, any other move that is plainly not the best may be left out.
        """

    def difference(self, view: View, better: Move, worse: Move, loss: int) -> Difference:
        """Where the worse move's loss goes."""


def learned_player(spec: GameSpec) -> LearnedPlayer:
    """Only the one that is asked for is loaded."""
    if spec.stakes:
        from .long_games import player as long_games

        return long_games
    from .two_pack import player as two_pack

    return two_pack


class Expert:
    """The first choice of the networks, and the exact endgame."""

    def choose(self, view: View) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        moves = learned_player(view.spec).ranked_moves(view)
        return endgame.best_move(view, moves) if view.endgame else moves[0]


@dataclass(frozen=True, slots=True)
class Master:
    """As `Expert`, but it searches before the endgame too."""

    seed: int

    def choose(self, view: View) -> Move:
        if view.endgame or len(view.legal_moves) == 1:
            return Expert().choose(view)
        return learned_player(view.spec).searched_move(view, self.seed)
