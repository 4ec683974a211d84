"""Which game is played, and with which house rules."""

from __future__ import annotations

from dataclasses import dataclass

from .cards import quoted
from .games import GAMES, RUBICON, SIX_PACK, TWO_PACK, GameSpec, game_spec

SWITCHES = "seven_exchange", "turned_seven_scores", "several_melds", "played_seven_scores"
"""The house rules that are on or off. The only other is `bonus_trick`."""
BONUS_TRICKS = TWO_PACK.tricks, TWO_PACK.stock_tricks
"""What `bonus_trick` may be, the default first."""


@dataclass(frozen=True, slots=True)
class Rules:
    seven_exchange: bool = False
    """A trump seven may be swapped for the turn-up, as the trick's declaration."""
    turned_seven_scores: bool = False
    """A seven turned up at the deal scores for the dealer."""
    several_melds: bool = False
    """Any number of declarations may follow one trick."""
    bonus_trick: int = TWO_PACK.tricks
    """With two packs, the trick that scores 10: the very last, or the last while the stock lasts."""
    played_seven_scores: bool = False
    """A trump seven that has not been declared scores when it is played, while the stock lasts."""
    game: str = TWO_PACK.name

    def __post_init__(self) -> None:
        for name in SWITCHES:
            if not isinstance(getattr(self, name), bool):
                raise ValueError(f"{name} must be true or false")
        if type(self.bonus_trick) is not int or self.bonus_trick not in BONUS_TRICKS:
            raise ValueError(f"bonus_trick must be {TWO_PACK.tricks} or {TWO_PACK.stock_tricks}")
        if not game_spec(self.game).house_rules and (asked := self.house_rules):
            raise ValueError(f"{asked[0]} is a house rule of the two-pack game, and {self.game} has none")

    @staticmethod
    def preset(name: str) -> Rules:
        if name not in PRESETS:
            raise ValueError(f"{quoted(name)} is not a set of rules: choose {' or '.join(PRESETS)}")
        return PRESETS[name]

    @property
    def spec(self) -> GameSpec:
        """The game's numbers and score table."""
        return GAMES[self.game]

    @property
    def house_rules(self) -> list[str]:
        """The names of the house rules that differ from the default."""
        names = [name for name in SWITCHES if getattr(self, name)]
        return names if self.bonus_trick == TWO_PACK.tricks else [*names, "bonus_trick"]

    @property
    def bonus_trick_number(self) -> int:
        """The trick that scores `spec.last_trick_points`, in any game."""
        return self.bonus_trick if self.spec.house_rules else self.spec.tricks

    @property
    def fits_release_1(self) -> bool:
        """Whether record format 1 and the first protocol can hold these rules."""
        return self.spec is TWO_PACK and not self.played_seven_scores


PRESETS = {
    "swedish": Rules(),
    "classic": Rules(seven_exchange=True, turned_seven_scores=True),
    "english": Rules(seven_exchange=True, turned_seven_scores=True, played_seven_scores=True),
    "rubicon": Rules(game=RUBICON.name),
    "six-pack": Rules(game=SIX_PACK.name),
}
