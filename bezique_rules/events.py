"""What happens in a deal, as data."""

from dataclasses import dataclass

from .cards import Card, Suit
from .melds import Meld


@dataclass(frozen=True, slots=True)
class TurnedSeven:
    """The dealer scored for turning up a seven."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class CarteBlanche:
    """Cards were shown and scored: a hand dealt with no court card, or one more such card drawn."""

    seat: int
    cards: tuple[Card, ...]
    points: int


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class PlayedSeven:
    """The seven of trumps just played scored, by the house rule."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TrickWon:
    seat: int
    led: Card
    reply: Card
    brisques: int
    """In points that join the score at once, as is `bonus`."""
    bonus: int


@dataclass(frozen=True, slots=True)
class Declared:
    seat: int
    meld: Meld


@dataclass(frozen=True, slots=True)
class TrumpMade:
    """The marriage or sequence just declared made its suit trump."""

    seat: int
    suit: Suit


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


Event = TurnedSeven | CarteBlanche | Played | PlayedSeven | TrickWon | Declared | TrumpMade | Exchanged | Drew
