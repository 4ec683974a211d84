"""The house rules, and the numbers that make this game two-pack Bezique."""

from __future__ import annotations

from dataclasses import dataclass

from .cards import CARDS, quoted

PACKETS = (3, 2, 3)
HAND_SIZE = sum(PACKETS)
TRICKS = len(CARDS) // 2
STOCK_TRICKS = TRICKS - HAND_SIZE
"""The tricks that are played while the stock lasts."""
BRISQUE_POINTS = 10
BONUS_POINTS = 10


@dataclass(frozen=True, slots=True)
class Rules:
    seven_exchange: bool = False
    """A trump seven may be swapped for the turn-up, as the trick's declaration."""
    turned_seven_scores: bool = False
    """A seven turned up at the deal scores for the dealer."""
    several_melds: bool = False
    """Any number of declarations may follow one trick."""
    bonus_trick: int = TRICKS
    """The trick that scores 10: the very last, or the last while the stock lasts."""

    def __post_init__(self) -> None:
        for name in ("seven_exchange", "turned_seven_scores", "several_melds"):
            if not isinstance(getattr(self, name), bool):
                raise ValueError(f"{name} must be true or false")
        if type(self.bonus_trick) is not int or self.bonus_trick not in (STOCK_TRICKS, TRICKS):
            raise ValueError(f"bonus_trick must be {TRICKS} or {STOCK_TRICKS}")

    @staticmethod
    def preset(name: str) -> Rules:
        if name not in PRESETS:
            raise ValueError(f"{quoted(name)} is not a set of rules: choose {' or '.join(PRESETS)}")
        return PRESETS[name]


PRESETS = {"swedish": Rules(), "classic": Rules(seven_exchange=True, turned_seven_scores=True)}
