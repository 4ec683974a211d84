"""When two copies of a card differ in worth, and so are a real choice."""

from collections.abc import Hashable

from .cards import Card
from .moves import Declare, Draw, Move
from .view import View


def worth_key(view: View, card: Card) -> Hashable:
    """Equal for two copies that are interchangeable. Once nothing more can be declared, all are."""
    if view.endgame:
        return card.face
    return card.face, frozenset(view.served.get(card, ()))


def move_key(view: View, move: Move) -> Hashable:
    if isinstance(move, Draw):
        return Draw
    keys = [worth_key(view, card) for card in (move.cards if isinstance(move, Declare) else [move.card])]
    return type(move).__name__, frozenset((key, keys.count(key)) for key in keys)


def distinct_moves(view: View) -> list[Move]:
    """The legal moves, with those that differ only in interchangeable copies given once."""
    first: dict[Hashable, Move] = {}
    for move in view.legal_moves:
        first.setdefault(move_key(view, move), move)
    return list(first.values())
