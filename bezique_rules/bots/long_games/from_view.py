"""From a view and its moves to the positions that the value network judges."""

from collections.abc import Iterable, Sequence

import numpy as np

from ...cards import Card
from ...melds import Meld, MeldState
from ...moves import Move
from ...view import View
from .positions import Positions, Stage
from .tables import FACES, FAMILIES, NO_TRUMP, Array, State, Tables, tables_for


def state_of(card: Card, melds: MeldState, tables: Tables) -> int:
    heights = {kind.family: kind.height for kind in melds.remembered(card)}
    return tables.states.index(State(card.face, tuple(heights.get(family, 0) for family in FAMILIES)))


def _counts(cards: Iterable[Card], melds: MeldState, tables: Tables) -> Array:
    return tables.one_state[[state_of(card, melds, tables) for card in cards]].sum(0, keepdims=True)


def _opened(melds: MeldState, tables: Tables) -> Array:
    row = np.zeros((1, len(tables.patterns)), np.float32)
    for number, pattern in enumerate(tables.patterns):
        kind = pattern.kinds.get(melds.trump)
        row[0, number] = any(it.kind is kind and it.suit in (None, pattern.suit) for it in melds.open_kinds)
    return row


def position_of(view: View) -> Positions:
    """One row, for the seat to move."""
    tables, other = tables_for(view.spec), 1 - view.seat
    own_melds, other_melds = view.meld_state, view.meld_state_of(other)
    shown, known, unseen = view.shown, view.known, view.unseen
    if view.endgame:
        shown, known, unseen = view.hand, known + unseen, ()
    stage = Stage.TO_LEAD if view.led is None else Stage.LED
    return Positions(
        tables=tables,
        tricks=view.tricks,
        stage=Stage.TAKEN if view.declaring else stage,
        hand=_counts(view.hand, own_melds, tables),
        shown=_counts(shown, own_melds, tables),
        known=_counts(known, other_melds, tables),
        unseen=np.bincount([card.face for card in unseen], minlength=len(FACES))[None].astype(np.float32),
        opened=_opened(own_melds, tables),
        other_opened=_opened(other_melds, tables),
        score=np.array([view.scores[view.seat]], np.float32),
        other_score=np.array([view.scores[other]], np.float32),
        brisques=np.array([view.brisques[view.seat]], np.float32),
        other_brisques=np.array([view.brisques[other]], np.float32),
        trump=np.array([NO_TRUMP if view.trump is None else view.trump]),
        led=np.array([0 if view.led is None else view.led.face]),
        leads=np.array([view.led is None]),
    )


def _pattern_of(meld: Meld | None, view: View, tables: Tables) -> int:
    if meld is None:
        return tables.passing
    return next(
        number
        for number, pattern in enumerate(tables.patterns)
        if pattern.kinds.get(view.trump) is meld.kind and pattern.takes(meld.cards[0].face)
    )


def positions_after(view: View, moves: Sequence[Move]) -> tuple[Positions, Array]:
    """A row for each legal move, and what it scores for each pattern."""
    before, melds = position_of(view).take(np.zeros(len(moves), np.int64)), view.meld_state
    tables = before.tables
    if not view.declaring:
        states = np.array([state_of(card, melds, tables) for move in moves for card in move.cards])
        return before.after_playing(states), np.zeros_like(before.opened)
    patterns = np.array([_pattern_of(melds.meld_of(move.cards), view, tables) for move in moves])
    cards = np.concatenate([_counts(move.cards, melds, tables) for move in moves])
    return before.after_declaring(patterns, cards), tables.scored(before.trump, patterns)
