"""A deal as one seat knows it."""

from dataclasses import dataclass

from .cards import Card, Suit
from .events import Event
from .goal import Standing
from .melds import Meld, Served, served_in
from .moves import Move
from .rules import STOCK_TRICKS, Rules


@dataclass(frozen=True, slots=True)
class View:
    """Pairs are indexed by seat. Cards are sorted, so their order tells nothing."""

    seat: int
    rules: Rules
    dealer: int
    turn: int | None
    hand: tuple[Card, ...]
    """Tabled cards included."""
    trump: Suit
    turn_up: Card | None
    """`None` once it has been drawn."""
    led: Card | None
    tricks: int
    """How many have been completed."""
    declaring: bool
    """The seat to move has won a trick, and has yet to draw."""
    declared: bool
    """It has made a declaration for that trick."""
    melds: tuple[tuple[Meld, ...], tuple[Meld, ...]]
    """Every declaration of the deal so far, also those whose cards have since been played."""
    known: tuple[Card, ...]
    """The other's cards that this seat has seen: tabled, or taken from under the stock."""
    unseen: tuple[Card, ...]
    """The stock and the rest of the other's hand."""
    history: tuple[Event, ...]
    scores: tuple[int, int]
    legal_moves: tuple[Move, ...]
    """Empty unless it is this seat's turn."""
    standing: Standing | None = None

    @property
    def stock(self) -> int:
        """The cards left to draw, the turn-up included."""
        return max(0, 2 * (STOCK_TRICKS - self.tricks + self.declaring))

    @property
    def endgame(self) -> bool:
        return self.turn_up is None

    @property
    def hidden(self) -> int:
        """How many cards of the other's hand this seat has not seen."""
        return len(self.unseen) - max(0, self.stock - 1)

    @property
    def served(self) -> Served:
        return served_in(self.melds[0] + self.melds[1])
