"""When two copies of a card differ in worth, and so are a real choice."""

from collections.abc import Hashable

from ..cards import Card
from ..moves import Move
from ..view import View


def card_keys(view: View, *, by_shown: bool = False) -> dict[Card, Card]:
    """For each card held, the first that is the same card: one of its face that remembers the same declarations.

    Once nothing more can be declared, all the copies of a face are the same. With `by_shown`, a copy that the other
    has seen also differs from one that is secret: a search can weigh that, but it is no choice to put to a player.
    """
    state, first = view.meld_state, dict[Hashable, Card]()

    def past(card: Card) -> Hashable:
        return None if view.endgame else (state.remembered(card), by_shown and card in view.shown)

    return {card: first.setdefault((card.face, past(card)), card) for card in view.hand}


def alike(view: View, *, by_shown: bool = False) -> dict[Move, Move]:
    """For each legal move, the one that stands for all that differ from it only in copies of the same card.

    That is the one that gives away the fewest secret cards.
    """
    keys, groups = card_keys(view, by_shown=by_shown), dict[object, list[Move]]()
    for move in view.legal_moves:
        groups.setdefault((type(move), *sorted(keys[card].order for card in move.cards)), []).append(move)
    secret = set() if view.endgame else set(view.hand).difference(view.shown)
    standing_for: dict[Move, Move] = {}
    for moves in groups.values():
        standing_for |= dict.fromkeys(moves, min(moves, key=lambda move: len(secret.intersection(move.cards))))
    return {move: standing_for[move] for move in view.legal_moves}


def distinct_moves(view: View) -> list[Move]:
    """The legal moves, with those that differ only in copies of the same card given once."""
    return list(dict.fromkeys(alike(view).values()))
