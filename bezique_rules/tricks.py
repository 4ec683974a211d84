"""Who wins a trick, and what may be played to one in the endgame."""

from collections.abc import Sequence

from .cards import Card, Suit


def beats(card: Card, led: Card, trump: Suit | None) -> bool:
    """The second card wins if it is higher in the suit led, or a trump on a plain suit."""
    return card.rank > led.rank if card.suit is led.suit else card.suit is trump


def playable(hand: Sequence[Card], led: Card, trump: Suit | None) -> Sequence[Card]:
    """The endgame's duties, strongest first: to beat in suit, to follow, to trump."""
    if same_suit := [card for card in hand if card.suit is led.suit]:
        return [card for card in same_suit if card.rank > led.rank] or same_suit
    return [card for card in hand if card.suit is trump] or hand
