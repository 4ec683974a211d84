"""The four moves, their notation, and the reasons for refusing one."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from .cards import EVERY_CARD, Card, quoted


@dataclass(frozen=True, slots=True)
class Play:
    card: Card

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self.card,)

    def __str__(self) -> str:
        return f"play {self.card}"


@dataclass(frozen=True, slots=True)
class Declare:
    cards: tuple[Card, ...]
    """Kept sorted as text, so that the order given makes no difference."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards, key=str)))

    def __str__(self) -> str:
        return " ".join(["declare", *map(str, self.cards)])


@dataclass(frozen=True, slots=True)
class Exchange:
    card: Card

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self.card,)

    def __str__(self) -> str:
        return f"exchange {self.card}"


@dataclass(frozen=True, slots=True)
class Draw:
    @property
    def cards(self) -> tuple[Card, ...]:
        return ()

    def __str__(self) -> str:
        return "draw"


Move = Play | Declare | Exchange | Draw
"""Each has `cards`: those that it names."""

DRAW = Draw()
PLAYS = {card: Play(card) for card in EVERY_CARD}


def parse_move(text: str) -> Move:
    """Read `play KSa`, `declare KSa QSb`, `exchange 7Ha` or `draw`."""
    verb, *cards = (text.split(maxsplit=len(EVERY_CARD)) if isinstance(text, str) else None) or [""]
    match verb.lower(), cards:
        case "play", [card]:
            return PLAYS[Card.parse(card)]
        case "declare", [_, *_]:
            return Declare(tuple(map(Card.parse, cards)))
        case "exchange", [card]:
            return Exchange(Card.parse(card))
        case "draw", []:
            return DRAW
    raise ValueError(f"{quoted(text)} is not a move: write play KSa, declare KSa QSb, exchange 7Ha or draw")


class Reason(Enum):
    """Why a move is refused. The value is the English sentence."""

    DEAL_OVER = "the deal is over"
    NOT_YOUR_TURN = "it is not your turn"
    NOT_HELD = "you do not hold {card}"
    MUST_DRAW = "the winner of the trick must draw first"
    MUST_PLAY = "a card must be played now: declaring and drawing come after winning a trick"
    MUST_FOLLOW = "{suit} were led, and you must follow suit"
    MUST_BEAT = "you hold a card of the suit that beats {card}, and must play one"
    MUST_TRUMP = "you have no {suit}, so you must play a trump"
    STOCK_GONE = "the stock is gone: nothing more is declared or drawn"
    ONE_DECLARATION = "one declaration a trick: the next must wait for another trick"
    NOT_A_MELD = "those cards are not a declaration"
    ALREADY_SERVED = "{card} has already served in a declaration of this family, as high or higher"
    NO_EXCHANGE = "these rules do not allow exchanging the seven"
    NOT_TRUMP_SEVEN = "only a seven of trumps can be exchanged"
    TURN_UP_IS_SEVEN = "the turn-up is already a seven"
    SEVEN_DECLARED = "a seven that has been declared cannot be exchanged"
    SERVED_HIGHER = "{card} has already scored in a higher declaration of this family"
    NOT_OPEN = "{card} has already scored in this declaration: play one of its cards first, and it can score again"

    def __str__(self) -> str:
        return self.value.format(card="that card", suit="cards of that suit")


class IllegalMove(Exception):
    """A move that can be read, but is not allowed here. `card` is the card that the reason speaks of."""

    def __init__(self, reason: Reason, card: Card | None = None) -> None:
        super().__init__(reason, card)
        self.reason = reason
        self.card = card

    def __str__(self) -> str:
        if self.card is None:
            return str(self.reason)
        return self.reason.value.format(card=self.card, suit=self.card.suit.name.lower())
