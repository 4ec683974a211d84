"""From a view to a batch of deals that fit it, and from moves to the batch's terms."""

import numpy as np

from ...cards import Card
from ...events import Drew, Played, PlayedSeven, TrickWon
from ...games import TWO_PACK
from ...moves import Declare, Exchange, Move
from ...view import View
from .batch import EXCHANGE, NEVER, PASS, Batch
from .earlier_views import shown_cards
from .masks import NONE, SUIT, Array, mask, masks_of, place
from .prospects import BARS, GRADES, KINDS, PATTERNS


def unseen_cards(view: View) -> Array:
    return np.sort(np.array([place(card, view.trump) for card in view.unseen], np.int64))


def batch_for(view: View, orders: Array) -> Batch:
    """A deal for each order of the unseen cards: first the other's hidden cards, then the stock from the top."""
    assert view.turn_up is not None and view.trump is not None
    trump, count = view.trump, len(orders)
    stock = np.zeros((count, 2 * TWO_PACK.stock_tricks), np.int8)
    stock[:, -view.stock : -1] = orders[:, view.hidden :]
    stock[:, -1] = place(view.turn_up, trump)
    barred = np.zeros(len(GRADES), np.uint64)
    for meld in view.melds[0] + view.melds[1]:
        barred |= np.where(BARS[KINDS.index(meld.kind)], mask(meld.cards, trump), NONE)
    other = masks_of(orders[:, : view.hidden]) | mask(view.known, trump)
    played, passed, ducked = _past_play(view)
    return Batch(
        tricks=view.tricks,
        led=None if view.led is None else np.full(count, place(view.led, trump)),
        trump=np.full(count, int(trump)),
        seven_exchange=np.full(count, view.rules.seven_exchange),
        several_melds=np.full(count, view.rules.several_melds),
        early_bonus=np.full(count, view.rules.bonus_trick_number == TWO_PACK.stock_tricks),
        played_seven=np.full(count, view.rules.played_seven_scores),
        hands=np.column_stack([np.full(count, mask(view.hand, trump)), other]),
        stock=stock,
        face_down=masks_of(orders[:, view.hidden :]),
        shown=np.full(count, mask([*shown_cards(view), *view.known], trump)),
        barred=np.tile(barred, (count, 1)),
        sign=np.ones(count, np.int64),
        lead=np.full(count, view.scores[view.seat] - view.scores[1 - view.seat]),
        melded=np.zeros(count, np.int64),
        played=np.tile(played, (count, 1)),
        passed=np.tile(passed, (count, 1)),
        ducked=np.tile(ducked, (count, 1, 1)),
    )


def _past_play(view: View) -> tuple[Array, Array, Array]:
    """The batch's `played`, `passed` and `ducked`, read from the history."""
    played, passed, ducked = (list[Card](), list[Card]()), np.zeros(2, np.int8), np.full((2, 4), NEVER, np.int8)
    trick = view.tricks - sum(isinstance(event, TrickWon) for event in view.history)
    leader, previous = 0, None
    for event in view.history:
        if isinstance(event, PlayedSeven):
            continue
        side = 0 if event.seat == view.seat else 1
        match event:
            case Played(card=card):
                played[side].append(card)
                leader = leader if isinstance(previous, Played) else side
            case TrickWon(led=led):
                trick += 1
                if side == leader and led.is_brisque:
                    ducked[1 - side, SUIT[place(led, view.trump)]] = trick
            case Drew() if isinstance(previous, TrickWon):
                passed[side] = trick
        previous = event
    return np.array([mask(cards, view.trump) for cards in played]), passed, ducked


def choice_of(move: Move, view: View) -> int:
    """A move after a trick, as one of the batch's choices."""
    if not isinstance(move, Declare):
        return EXCHANGE if isinstance(move, Exchange) else PASS
    meld = view.meld_state.meld_of(move.cards)
    assert meld is not None and view.trump is not None
    return next(
        index
        for index, pattern in enumerate(PATTERNS[view.trump])
        if pattern.kind is meld.kind and any(move.cards[0] in group for group, _ in pattern.groups)
    )


def mask_of_move(move: Move, view: View) -> np.uint64:
    return mask(move.cards, view.trump)
