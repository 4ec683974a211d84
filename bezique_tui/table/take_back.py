"""Taking back a choice: where a deal can go back to."""

from bezique_rules import Deal
from bezique_rules.match import Match
from bezique_rules.perspective.copies import distinct_moves


class Choices:
    """Where in the deal in play each of some seats has had more than one move to choose from."""

    def __init__(self, match: Match, seats: tuple[int, ...]) -> None:
        self._made: dict[int, list[int]] = {seat: [] for seat in seats}
        if match.in_play:
            before_each_move = list(match.in_play.positions(match.rules))[:-1]
            for moves, deal in enumerate(before_each_move):
                self.add(self.chooser(deal), moves)

    def chooser(self, deal: Deal) -> int | None:
        """The seat to move, if it is one of these and has a real choice."""
        seat = deal.turn
        return seat if seat in self._made and len(distinct_moves(deal.view(seat))) > 1 else None

    def add(self, chooser: int | None, moves: int) -> None:
        if chooser is not None:
            self._made[chooser].append(moves)

    def last(self, seat: int) -> int | None:
        """How many moves had been made before that seat's last choice."""
        made = self._made.get(seat)
        return made[-1] if made else None

    def rewind(self, moves: int) -> None:
        self._made = {seat: [each for each in made if each < moves] for seat, made in self._made.items()}
