"""The five levels of bot; see docs/development/bots.md. NumPy and the weights are loaded only when needed."""

from typing import Protocol

from ..cards import quoted
from ..moves import Move
from ..view import View

__all__ = ["LEVELS", "Bot", "make_bot"]

LEVELS = ("beginner", "casual", "club", "expert", "master")


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""


def make_bot(level: str, seed: int = 0) -> Bot:
    """A bot whose move depends on the seed and the view alone."""
    match level:
        case "beginner" | "casual":
            from .novices import beginner, casual

            return beginner(seed) if level == "beginner" else casual(seed)
        case "club":
            from .club import Club

            return Club()
        case "expert":
            from .learned import Expert

            return Expert()
        case "master":
            from .learned import Master

            return Master(seed)
    raise ValueError(f"{quoted(level)} is not a level: choose {', '.join(LEVELS[:-1])} or {LEVELS[-1]}")
