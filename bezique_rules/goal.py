"""What a match is played for, and how it stands."""

from dataclasses import dataclass

MAX_DEALS = 100


@dataclass(frozen=True, slots=True)
class Goal:
    """Either a number of deals or a target in points."""

    deals: int | None = None
    target: int | None = None

    def __post_init__(self) -> None:
        if (self.deals is None) == (self.target is None):
            raise ValueError("a match has either a number of deals or a target")
        size = self.target if self.deals is None else self.deals
        if type(size) is not int or size < 1:
            raise ValueError("a number of deals or a target is a whole number, 1 or more")

    def reached(self, deals: int, totals: tuple[int, int]) -> bool:
        """Whether a match ends after so many counted deals. Level totals mean one more."""
        far_enough = max(totals) >= self.target if self.target else deals >= (self.deals or 0)
        return far_enough and totals[0] != totals[1]


@dataclass(frozen=True, slots=True)
class Standing:
    """The match as it stood when this deal began."""

    totals: tuple[int, int]
    """The settlements of the deals before, added up."""
    goal: Goal
    deals_played: int
