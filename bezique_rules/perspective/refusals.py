"""Why a move is not allowed, judged from the mover's view alone, so that no reason can leak a card."""

from ..cards import Card, Rank
from ..moves import Declare, Exchange, IllegalMove, Move, Play, Reason
from ..tricks import playable
from ..view import View


def refusal(view: View, move: Move) -> IllegalMove:
    """The reason against a move that is not among `view.legal_moves`."""
    if view.turn is None:
        return IllegalMove(Reason.DEAL_OVER)
    if view.turn != view.seat:
        return IllegalMove(Reason.NOT_YOUR_TURN)
    if isinstance(move, Play):
        return _against_playing(view, move.card)
    if not view.declaring:
        return IllegalMove(Reason.STOCK_GONE if view.endgame else Reason.MUST_PLAY)
    if view.declared and not view.rules.several_melds:
        return IllegalMove(Reason.ONE_DECLARATION)
    if isinstance(move, Declare):
        return _against_declaring(view, move.cards)
    assert isinstance(move, Exchange), "drawing is always allowed after a trick"
    return _against_exchanging(view, move.card)


def _against_playing(view: View, card: Card) -> IllegalMove:
    if view.declaring:
        return IllegalMove(Reason.MUST_DRAW)
    if card not in view.hand or view.led is None:
        return IllegalMove(Reason.NOT_HELD, card)
    if playable(view.hand, view.led, view.trump)[0].suit is not view.led.suit:
        return IllegalMove(Reason.MUST_TRUMP, view.led)
    return IllegalMove(Reason.MUST_BEAT if card.suit is view.led.suit else Reason.MUST_FOLLOW, view.led)


def _against_declaring(view: View, cards: tuple[Card, ...]) -> IllegalMove:
    for card in cards:
        if card not in view.hand:
            return IllegalMove(Reason.NOT_HELD, card)
    state = view.meld_state
    meld = state.meld_of(cards)
    if meld is None:
        return IllegalMove(Reason.NOT_A_MELD)
    worn = [card for card in meld.cards if not state.may_serve(card, meld.kind)]
    if not view.spec.scores_again:
        return IllegalMove(Reason.ALREADY_SERVED, worn[0])
    for card in worn:
        if meld.kind not in state.remembered(card):
            return IllegalMove(Reason.SERVED_HIGHER, card)
    return IllegalMove(Reason.NOT_OPEN, worn[0])


def _against_exchanging(view: View, card: Card) -> IllegalMove:
    if not view.rules.seven_exchange:
        return IllegalMove(Reason.NO_EXCHANGE)
    if card not in view.hand:
        return IllegalMove(Reason.NOT_HELD, card)
    if card.rank is not Rank.SEVEN or card.suit is not view.trump:
        return IllegalMove(Reason.NOT_TRUMP_SEVEN)
    return IllegalMove(Reason.SEVEN_DECLARED if card in view.served else Reason.TURN_UP_IS_SEVEN)
