"""Rules of thumb for choosing a declaration."""

from ..cards import Rank
from ..melds import Kind, Meld, declarable, forfeited, meld_of
from ..moves import DRAW, Declare, Exchange, Move
from ..rules import STOCK_TRICKS
from ..view import View

TIME_TO_SPARE = 6
"""With so many tricks of the stock left, a player can count on winning another."""


def ready_melds(view: View) -> list[Meld]:
    """What the hand could declare on winning a trick, the most valuable first."""
    return declarable(view.hand, view.trump, view.served)


def _offers(view: View) -> dict[Declare, Meld]:
    melds = {move: meld_of(move.cards, view.trump) for move in view.legal_moves if isinstance(move, Declare)}
    return {move: meld for move, meld in melds.items() if meld}


def declaration(view: View, *, patient: bool) -> Move:
    """The highest. A patient player first scores the marriage or bezique that it would forfeit."""
    served, offers = view.served, _offers(view)
    if not offers:
        return DRAW
    kind = max((meld.kind for meld in offers.values()), key=lambda kind: kind.points)
    if view.rules.several_melds or (patient and STOCK_TRICKS - view.tricks >= TIME_TO_SPARE):
        highest = next(meld for meld in offers.values() if meld.kind is kind)
        kind = forfeited(highest, view.hand, view.trump, served) or kind
    exchange = next((move for move in view.legal_moves if isinstance(move, Exchange)), None)
    if (
        exchange
        and view.turn_up
        and (kind is Kind.SEVEN or (view.rules.several_melds and view.turn_up.rank > Rank.NINE))
    ):
        return exchange
    # Copies that have served already leave the others fresh, and hidden.
    return max(
        (move for move, meld in offers.items() if meld.kind is kind),
        key=lambda move: sum(1 + (past.family is kind.family) for card in move.cards for past in served.get(card, ())),
    )


def must_not_pass(view: View) -> bool:
    """A great meld is on offer. These are too rare for the networks to be trusted with waiting for a later trick."""
    return any(meld.points >= Kind.FOUR_ACES.points for meld in _offers(view).values())
