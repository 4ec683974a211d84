"""Moments in a deal, to pick from the recorded ones."""

from bezique_rules import Declare
from bezique_rules.perspective.copies import distinct_moves


def declarations(view):
    return [move for move in distinct_moves(view) if isinstance(move, Declare)]


def mid_deal(view):
    return view.led and not view.endgame and len(set(view.hand) & set(view.served)) in (3, 4) and len(view.known) >= 2


def leading(view):
    return view.tricks == 4 and not view.led and not view.declaring


def sequence_or_marriage(view):
    return any(len(move.cards) == 5 for move in declarations(view)) and not view.melds[view.seat]


def many_declarations(view):
    return len(declarations(view)) >= 5


def double_bezique(view):
    return "declare JDa JDb QSa QSb" in map(str, view.legal_moves)


def last_chance(view):
    return view.tricks == 24 and declarations(view)


def must_follow(view):
    return (
        view.tricks in (24, 25)
        and view.endgame
        and len(view.legal_moves) == 2
        and view.legal_moves[0].card.suit is view.led.suit
    )


def last_choice(view):
    """The card after it plays itself."""
    return view.tricks == 30 and view.melds[0] and view.melds[1]


def last_card(view):
    return view.tricks == 31 and view.melds[0] and view.melds[1]
