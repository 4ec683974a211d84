"""Rules of thumb for choosing a declaration."""

from ..cards import Rank
from ..melds import Kind, Meld
from ..moves import DRAW, Declare, Exchange, Move
from ..view import View

TIME_TO_SPARE = 6
"""With so many tricks of the stock left, a player can count on winning another."""
GREAT_MELD = 100
TRICKS_TO_A_RUBICON = 20
"""Only with great luck are the rubicon's points declared in fewer tricks."""


def best_ready(view: View) -> int:
    """The most that the hand could declare on winning a trick."""
    return max((meld.points for meld in view.meld_state.declarable(view.hand)), default=0)


def _offers(view: View) -> dict[Declare, Meld]:
    state = view.meld_state
    melds = {move: state.meld_of(move.cards) for move in view.legal_moves if isinstance(move, Declare)}
    return {move: meld for move, meld in melds.items() if meld}


def declaration(view: View, *, patient: bool) -> Move:
    """The highest. A patient player first scores the marriage or bezique that it would forfeit."""
    served, offers = view.served, _offers(view)
    if not offers or rubicon_is_lost(view):
        return DRAW
    meld = max(offers.values(), key=lambda meld: meld.points)
    if view.rules.several_melds or (patient and view.spec.stock_tricks - view.tricks >= TIME_TO_SPARE):
        meld = view.meld_state.forfeited(meld, view.hand) or meld
    kind = meld.kind
    exchange = next((move for move in view.legal_moves if isinstance(move, Exchange)), None)
    if (
        exchange
        and view.turn_up
        and (kind is Kind.SEVEN or (view.rules.several_melds and view.turn_up.rank > Rank.NINE))
    ):
        return exchange

    def liking(move: Declare) -> tuple[int, int]:
        """Trumps are made in the longest suit. Copies that have served already leave the others fresh, and hidden."""
        trump = view.trump_made_by(offers[move])
        pasts = [past for card in move.cards for past in served.get(card, ())]
        service = sum(2 if past.family is kind.family else 1 for past in pasts)
        return sum(card.suit is trump for card in view.hand), service

    return max((move for move, meld in offers.items() if meld.kind is kind), key=liking)


def rubicon_is_lost(view: View) -> bool:
    """The seat can hardly reach the rubicon or catch up, so whatever it declares is added to the winner's points."""
    spec, lacking = view.spec, view.to_rubicon(view.seat)
    if not lacking or spec.stakes is None:
        return False
    behind = view.scores[1 - view.seat] - view.scores[view.seat]
    behind += spec.stakes.brisque_points * (view.brisques[1 - view.seat] - view.brisques[view.seat])
    within_reach = (
        sum({meld.kind: meld.points for meld in view.meld_state.declarable(view.hand)}.values())
        + (spec.stock_tricks - view.tricks) * spec.stakes.rubicon / TRICKS_TO_A_RUBICON
        + spec.stakes.brisque_points * (spec.brisques - sum(view.brisques))
        + spec.last_trick_points
    )
    return within_reach < min(lacking, behind)


def must_not_pass(view: View) -> bool:
    """With two packs, great melds are too rare for the networks to be trusted with waiting for a later trick."""
    return any(meld.points >= GREAT_MELD for meld in _offers(view).values())


def playing_scores(view: View) -> set[Move]:
    """The plays that score as an English seven."""
    if not view.rules.played_seven_scores or view.endgame or view.declaring:
        return set()
    sevens = {card for card in view.hand if card.suit is view.trump and card.rank is Rank.SEVEN}
    return {move for move in view.legal_moves if sevens.difference(view.served).issuperset(move.cards)}
