"""A move in its position: what the rules that give reasons are asked about."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from bezique_rules import Card, Move, View
from bezique_rules.melds import Meld, OpenKind

from ..prospects import Prospect
from . import hand, trick


@dataclass(frozen=True)
class Choice:
    view: View
    move: Move
    good: tuple[Move, ...] = ()
    """The moves that are graded good. No reason may speak against one of them."""
    aim: OpenKind | None = None
    """What the hint will advise declaring once the trick is won."""

    @property
    def card(self) -> Card:
        return self.move.cards[0]

    @property
    def left(self) -> int:
        return trick.tricks_left(self.view)

    @property
    def is_trump(self) -> bool:
        return self.card.suit is self.view.trump

    @property
    def is_brisque(self) -> bool:
        """An ace or a ten, in a game where taking one counts."""
        return trick.scores(self.view, self.card)

    @property
    def wins(self) -> bool:
        return trick.wins(self.view, self.card)

    @property
    def loses(self) -> bool:
        return self.view.led is not None and not self.wins

    @cached_property
    def should_win(self) -> bool:
        return trick.should_win(self.view, self.card)

    @cached_property
    def meld(self) -> Meld | None:
        """The one that the move declares."""
        return hand.meld_made(self.view, self.move)

    @cached_property
    def ready(self) -> list[Meld]:
        """What could be declared after the move, the most valuable first."""
        return hand.ready(self.view, self.move)

    @cached_property
    def needed_for(self) -> Prospect | None:
        """The declaration within reach that suffers most by the move: a ready one, else a near one, else any."""
        within_reach = (each for each in hand.set_back(self.view, self.move) if not each.hopeless)
        return min(within_reach, key=lambda each: (bool(each.lacking), not each.near), default=None)

    @cached_property
    def worse(self) -> list[Choice]:
        """The moves that are not graded good."""
        return [Choice(self.view, move) for move in self.view.legal_moves if move not in (self.move, *self.good)]
