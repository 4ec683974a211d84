"""A sound player: it counts cards, weighs the declarations it may still make, and solves the endgame."""

from math import sqrt

from ..cards import Card, Rank
from ..games import GameSpec
from ..moves import PLAYS, Move
from ..view import View
from . import endgame
from .club_weights import WEIGHTS
from .counting import Hopes, chance_to_win
from .declaring import best_ready, declaration, playing_scores, rubicon_is_lost

Reasons = dict[Card, dict[str, float]]
"""For each card, how far each of the considerations in `WEIGHTS` applies to playing it."""
SOON, LATER = 5, 16
"""The draws by which a long game's hand is judged: it cannot wait for everything."""


class Club:
    def __init__(self, weights: dict[GameSpec, dict[str, float]] = WEIGHTS) -> None:
        self._weights = weights

    def choose(self, view: View) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        if view.declaring:
            return declaration(view, patient=True)
        if view.endgame:
            return endgame.best_move(view, _low_cards_first(view) if view.spec.stakes else ())
        reasons, weights = reasons_to_play(view), self._weights[view.spec]
        return PLAYS[max(view.hand, key=lambda card: sum(weights[name] * it for name, it in reasons[card].items()))]


def reasons_to_play(view: View) -> Reasons:
    return _long_game_reasons(view) if view.spec.stakes else _two_pack_reasons(view)


def _low_cards_first(view: View) -> list[Move]:
    return sorted(view.legal_moves, key=lambda move: [(card.suit is view.trump, card.rank) for card in move.cards])


def _two_pack_reasons(view: View) -> Reasons:
    left = view.spec.stock_tricks - 1 - view.tricks
    late = 0.8**left
    state, hopes, sevens = view.meld_state, Hopes(view), playing_scores(view)
    hoped, waiting = hopes.of(view.hand, state, left), best_ready(view)
    threat = hopes.of(view.known, view.meld_state_of(1 - view.seat), left + view.hidden)
    brisque_led = view.led is not None and view.led.is_brisque
    may_exchange = view.rules.seven_exchange and view.turn_up is not None and view.turn_up.rank is not Rank.SEVEN
    reasons = {}
    for card in view.hand:
        at_stake = max(0.0, hoped - hopes.of(set(view.hand) - {card}, state, left))
        is_trump, is_ace = card.suit is view.trump, card.rank is Rank.ACE
        is_high_trump = is_trump and card.is_brisque
        wins = chance_to_win(card, view)
        reasons[card] = {
            "meld points at stake": at_stake,
            "root of points at stake": sqrt(at_stake),
            "trump": is_trump,
            "trump, late": late if is_trump else 0,
            "high trump": is_high_trump,
            "high trump, late": late if is_high_trump else 0,
            "rank": card.rank,
            "ace, late": late if is_ace else 0,
            "tabled": card in state.served,
            "brisque taken": wins if brisque_led else 0,
            "plain ace": is_ace and not is_trump,
            "brisque led": card.is_brisque and view.led is None,
            "brisques or seven scored": (2 * wins - 1) * _brisques_in_trick(card, view) + (PLAYS[card] in sevens),
            "trick": wins,
            "trick to declare": wins * sqrt(waiting),
            "last tricks to declare": wins * waiting * 0.5**left,
            "last tricks to deny": wins * sqrt(threat) * 0.6**left,
            "seven to exchange": may_exchange and is_trump and card.rank is Rank.SEVEN,
        }
    return reasons


def _long_game_reasons(view: View) -> Reasons:
    left = view.spec.stock_tricks - 1 - view.tricks
    late = 0.9**left
    state, hopes, given_up = view.meld_state, Hopes(view), rubicon_is_lost(view)
    hoped = {draws: hopes.of(view.hand, state, min(left, draws)) for draws in (SOON, LATER)}
    threat = hopes.of(view.known, view.meld_state_of(1 - view.seat), min(left, SOON) + view.hidden)
    reasons = {}
    for card in view.hand:
        rest = [other for other in view.hand if other is not card]
        after = state.after_playing(card, rest)
        # Playing a card of a scored declaration opens it, so the hopes can rise.
        soon, later = (hopes.of(rest, after, min(left, draws)) - hoped[draws] for draws in (SOON, LATER))
        waiting = 0 if given_up else max((meld.points for meld in after.declarable(rest)), default=0)
        is_trump, is_ace = card.suit is view.trump, card.rank is Rank.ACE
        wins = chance_to_win(card, view)
        reasons[card] = {
            "points soon": soon,
            "root of points soon": _signed_root(soon),
            "root of points later": _signed_root(later),
            "trump": is_trump,
            "trump, late": late if is_trump else 0,
            "rank of trump": card.rank if is_trump else 0,
            "rank": card.rank,
            "plain ace": is_ace and not is_trump,
            "court card": card.is_court,
            "tabled": card in state.served,
            "brisques won": (2 * wins - 1) * _brisques_in_trick(card, view),
            "trick": wins,
            "trick to declare": wins * sqrt(waiting),
            "last tricks to declare": wins * waiting * 0.5**left,
            "trick to deny": wins * sqrt(threat),
            "last tricks to deny": wins * sqrt(threat) * 0.6**left,
        }
    return reasons


def _signed_root(points: float) -> float:
    return sqrt(points) if points >= 0 else -sqrt(-points)


def _brisques_in_trick(card: Card, view: View) -> int:
    return sum(each.is_brisque for each in (card, view.led) if each)
