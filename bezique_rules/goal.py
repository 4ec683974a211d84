"""What a match is played for, and how it stands."""

from dataclasses import dataclass

MAX_DEALS = 100
MAX_TARGET = 20_000  # forwarding name: see `GameSpec.max_target`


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

    @property
    def within_limits(self) -> bool:
        """Forwarding name: see `GameSpec.allows`."""
        return (self.deals or 0) <= MAX_DEALS and (self.target or 0) <= MAX_TARGET

    def reached(self, deals: int, totals: tuple[int, int]) -> bool:
        """Whether a match ends after so many counted deals. Level totals mean one more."""
        far_enough = max(totals) >= self.target if self.target else deals >= (self.deals or 0)
        return far_enough and totals[0] != totals[1]


DEFAULT_GOAL = Goal(target=1000)  # forwarding name: see `GameSpec.default_goal`


@dataclass(frozen=True, slots=True)
class Standing:
    """The match as it stood when this deal began."""

    totals: tuple[int, int]
    """The settlements of the deals before, added up."""
    goal: Goal
    deals_played: int
