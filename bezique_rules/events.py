"""What happens in a deal, as data."""

from dataclasses import dataclass

from .cards import Card
from .melds import Meld


@dataclass(frozen=True, slots=True)
class TurnedSeven:
    """The dealer scored for turning up a seven."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TrickWon:
    seat: int
    led: Card
    reply: Card
    brisques: int
    """In points, as is `bonus`."""
    bonus: int


@dataclass(frozen=True, slots=True)
class Declared:
    seat: int
    meld: Meld


@dataclass(frozen=True, slots=True)
class Exchanged:
    seat: int
    seven: Card
    taken: Card


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    card: Card | None
    """`None` in the other seat's view, unless the card was the turn-up."""


Event = TurnedSeven | Played | TrickWon | Declared | Exchanged | Drew
