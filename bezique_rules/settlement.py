"""What a deal of Rubicon or six-pack is worth on the sheet, and how that arose."""

from dataclasses import dataclass

from .games import GameSpec


@dataclass(frozen=True, slots=True)
class Settlement:
    """The winner gets `gain + bonus`. In a void game there is no winner, and all after `winner` is nought."""

    scores: tuple[int, int]
    """Declarations, carte blanche and the last trick."""
    brisques: tuple[int, int]
    """In points. They always count in deciding who has won and who is rubiconed."""
    winner: int | None
    rubiconed: bool = False
    with_brisques: bool = False
    """Whether they also count in `rounded`."""
    rounded: tuple[int, int] = (0, 0)
    """What counts for each seat, rounded down. A rubiconed loser's is at least one step of the rounding."""
    gain: int = 0
    """The sum of `rounded` against a rubiconed loser; else their difference, and at least one step."""
    bonus: int = 0

    @property
    def totals(self) -> tuple[int, int]:
        """The scores with the brisques."""
        return self.scores[0] + self.brisques[0], self.scores[1] + self.brisques[1]

    @property
    def points(self) -> tuple[int, int]:
        """What goes on the sheet."""
        won = self.gain + self.bonus
        return (won, 0) if self.winner == 0 else (0, won)


def settle(spec: GameSpec, scores: tuple[int, int], brisque_counts: tuple[int, int]) -> Settlement:
    """For a game with `stakes`; with two packs, the scores themselves go on the sheet."""
    stakes = spec.stakes
    if stakes is None:
        raise ValueError(f"the {spec.name} game has no settlement but its scores")
    brisques = brisque_counts[0] * stakes.brisque_points, brisque_counts[1] * stakes.brisque_points
    totals = scores[0] + brisques[0], scores[1] + brisques[1]
    if totals[0] == totals[1]:
        return Settlement(scores, brisques, winner=None)
    winner, loser = (0, 1) if totals[0] > totals[1] else (1, 0)

    rubiconed = totals[loser] < stakes.rubicon
    brisques_decided = scores[loser] < stakes.rubicon or scores[winner] <= scores[loser]
    with_brisques = brisques_decided and not rubiconed
    rounded = [points - points % stakes.rounding for points in (totals if with_brisques else scores)]
    if rubiconed:
        rounded[loser] = max(stakes.rounding, rounded[loser])
        gain, bonus = rounded[winner] + rounded[loser], stakes.rubicon_bonus
    else:
        gain, bonus = max(stakes.rounding, rounded[winner] - rounded[loser]), stakes.game_bonus
    return Settlement(scores, brisques, winner, rubiconed, with_brisques, (rounded[0], rounded[1]), gain, bonus)
