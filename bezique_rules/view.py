"""A deal as one seat knows it."""

from dataclasses import dataclass, field

from .cards import Card, Suit
from .events import Event
from .games import GameSpec
from .goal import Standing
from .melds import Meld, MeldState, OpenKind, Served, served_in
from .moves import Move
from .rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    """Pairs are indexed by seat. Cards are sorted, so their order tells nothing."""

    seat: int
    rules: Rules
    dealer: int
    turn: int | None
    hand: tuple[Card, ...]
    """Tabled cards included."""
    trump: Suit | None
    """`None` until it is made, in a game with no turn-up."""
    turn_up: Card | None
    """`None` once it has been drawn, and in a game that has none."""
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
    """The other's cards that this seat has seen: tabled, taken from under the stock, or shown for carte blanche."""
    unseen: tuple[Card, ...]
    """The stock and the rest of the other's hand."""
    history: tuple[Event, ...] = field(hash=False)
    """Left out of the hash, since views are keys in caches and a long deal has hundreds of events."""
    scores: tuple[int, int]
    legal_moves: tuple[Move, ...]
    """Empty unless it is this seat's turn."""
    standing: Standing | None = None
    shown: tuple[Card, ...] = ()
    """This seat's cards that the other has seen."""
    brisques: tuple[int, int] = (0, 0)
    """How many aces and tens each has taken."""
    open_kinds: tuple[frozenset[OpenKind], frozenset[OpenKind]] = (frozenset(), frozenset())
    """The declarations that each may score again."""
    carte_blanche: tuple[bool, bool] = (False, False)
    """Whether each still scores for drawing no court card."""

    @property
    def spec(self) -> GameSpec:
        return self.rules.spec

    @property
    def stock(self) -> int:
        """The cards left to draw, the turn-up included."""
        draws_made = self.tricks - 1 if self.declaring else self.tricks
        return max(0, 2 * (self.spec.stock_tricks - draws_made))

    @property
    def endgame(self) -> bool:
        return self.stock == 0

    @property
    def hidden(self) -> int:
        """How many cards of the other's hand this seat has not seen."""
        face_down = self.stock - 1 if self.turn_up else self.stock
        return len(self.unseen) - face_down

    @property
    def served(self) -> Served:
        return served_in(self.melds[0] + self.melds[1])

    @property
    def meld_state(self) -> MeldState:
        """What this seat may declare."""
        return self.meld_state_of(self.seat)

    def meld_state_of(self, seat: int) -> MeldState:
        return MeldState(self.spec, self.trump, served_in(self.melds[seat]), self.open_kinds[seat])

    def trump_made_by(self, meld: Meld) -> Suit | None:
        """The suit that declaring this would make trump, if it would."""
        return MeldState(self.spec, self.trump).trump_made_by(meld)

    def to_rubicon(self, seat: int) -> int | None:
        """The points that a seat lacks to be safe, brisques counted; `None` in a game with no rubicon."""
        stakes = self.spec.stakes
        if stakes is None:
            return None
        return max(0, stakes.rubicon - self.scores[seat] - stakes.brisque_points * self.brisques[seat])
