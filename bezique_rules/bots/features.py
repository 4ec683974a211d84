"""What the networks are told. Points are in hundreds, and everything is seen from the player to move.

The policy is told only what its player can see. The critic sees both hands, but not the order of the stock.
"""

import numpy as np

from ..rules import HAND_SIZE, STOCK_TRICKS
from .batch import Batch
from .bits import BEATEN_BY, BIT, BRISQUE, BRISQUES, HIGHER, LOWER, RANK, SUIT, SUITS, TWIN, Array, faces
from .prospects import GROUP_OF, GROUPS, NO_GROUP, PATTERN_OF, POINTS, Prospects

HUNDREDS = (POINTS / 100).astype(np.float32)
_STAKES = np.sqrt(HUNDREDS)
_EYE = np.eye(8, dtype=np.float32)
_CARD = np.column_stack([_EYE[RANK], SUIT == 0, (SUIT == 0) * RANK / 7, (SUIT == 0) * BRISQUE]).astype(np.float32)
_PARTS_OF_SUITS = np.concatenate([SUITS, SUITS & BRISQUES])
_NEAR = np.stack([HIGHER, TWIN, LOWER], axis=1)
_HALF, _THIRD = np.float32(1 / 2), np.float32(1 / 3)


def _row(*parts: Array) -> Array:
    return np.concatenate([part.reshape(len(part), -1) for part in parts], axis=1, dtype=np.float32)


def _setting(batch: Batch, tricks: int) -> Array:
    """The rules, the turn-up, and the time left after so many tricks."""
    left = STOCK_TRICKS - tricks
    clock = np.array([left / 12 - 1, 0.8**left, 0.55**left, left == 0, left == 1, left == 2, left == 3], np.float32)
    return _row(
        np.broadcast_to(clock, (len(batch), len(clock))),
        _EYE[RANK[batch.stock[:, -1]]],
        batch.trump == 1,
        batch.trump == 3,
        batch.seven_exchange,
        batch.several_melds,
        batch.early_bonus,
    )


def _lengths(masks: Array) -> Array:
    return np.asarray(np.bitwise_count(masks[..., None] & _PARTS_OF_SUITS) * _THIRD)


def _outlook(prospects: Prospects) -> Array:
    is_ready = prospects.missing == 0
    return _row(
        prospects.chance * _STAKES * 2,
        is_ready,
        (prospects.missing == 1) & (prospects.chance > 1e-4),
        np.sqrt(prospects.chance @ HUNDREDS),
        np.sqrt(is_ready @ HUNDREDS),
        is_ready.any(axis=1),
    )


def seen(batch: Batch, cards: Array | None) -> tuple[Array, Array]:
    """The position, and each of the cards that may be played. No cards means that a declaration is to be chosen."""
    count, tricks = len(batch), batch.tricks - (cards is None)
    hand, other = batch.hands[:, 0], batch.hands[:, 1]
    known, hidden = other & batch.shown, other & ~batch.shown
    unseen, hiding = hidden | batch.face_down, np.bitwise_count(hidden).astype(np.int64)
    draws = STOCK_TRICKS - 1 - tricks
    own = Prospects.of(hand, batch.trump, batch.barred, unseen, draws)
    threat = Prospects.of(known, batch.trump, batch.barred, unseen, draws + hiding)
    led = np.zeros((count, _CARD.shape[1] + 5), np.float32)
    if batch.led is not None:
        led[:] = _row(_CARD[batch.led], _EYE[SUIT[batch.led], :4], BIT[batch.led] & batch.shown != 0)
    planes = np.column_stack([hand, known, unseen, hand & batch.shown, batch.played[:, 1]])
    ducked = np.float32(0.8) ** (batch.tricks - batch.ducked.astype(np.float32))
    position = _row(
        faces(planes) * np.array([1, 1, 0.5, 1, 0.5], np.float32)[:, None],
        _lengths(planes[:, :3]) * np.array([1, 1, 0.4], np.float32)[:, None],
        _outlook(own),
        threat.chance * _STAKES * 2,
        (threat.missing == 0) @ _STAKES,
        _setting(batch, tricks),
        led,
        ducked,
        np.float32(0.7) ** (batch.tricks - batch.passed.astype(np.float32)),
        hiding / HAND_SIZE,
        np.tile([batch.led is not None, cards is None], (count, 1)),
    )
    if cards is None:
        return position, np.empty((count, 0, 0), np.float32)
    return position, _each_card(batch, cards, own, planes[:, :3], ducked[:, 1])


def _each_card(batch: Batch, cards: Array, own: Prospects, planes: Array, ducked: Array) -> Array:
    count, bit = len(batch), BIT[cards]
    rows = np.arange(count)[:, None]
    by_group = np.zeros((count, NO_GROUP + 1, 3), np.float32)
    at_stake = np.maximum(-own.change(-1), 0) * HUNDREDS[PATTERN_OF]
    by_group[:, :-1, 0] = np.sqrt(at_stake) * 2
    by_group[:, :-1, 1] = ((own.chance > 1e-4) / (1 + own.missing))[:, PATTERN_OF]
    by_group[:, :-1, 2] = (own.missing == 0)[:, PATTERN_OF] & (own.lacking == 0)
    group = GROUP_OF.reshape(256, -1).take(batch.trump[:, None] * 64 + cards, axis=0)
    group[(bit[:, :, None] & batch.barred[:, None, :]) != 0] = NO_GROUP
    melds = (
        by_group.reshape(-1, 3).take(group + rows[:, :, None] * (NO_GROUP + 1), axis=0).reshape(count, HAND_SIZE, -1)
    )
    near = _NEAR.take(cards, axis=0)
    each = np.zeros((count, HAND_SIZE, 46), np.float32)
    each[..., :18] = melds
    each[..., 18:29] = _CARD.take(cards, axis=0)
    for index, scale in enumerate((_HALF, np.float32(1), _THIRD)):
        each[..., 29 + 3 * index : 32 + 3 * index] = np.bitwise_count(near & planes[:, index, None, None]) * scale
    each[..., 38] = bit & batch.shown[:, None] != 0
    each[..., 39] = ducked[rows, SUIT[cards]]
    each[..., 40] = (HIGHER[cards] & (planes[:, 1] | planes[:, 2])[:, None]) == 0
    each[..., 41] = np.sqrt(np.square(melds[..., ::3]) @ np.ones(6, np.float32))
    if batch.led is None:
        each[..., 42] = BEATEN_BY[cards] & planes[:, 1, None] != 0
    else:
        wins = BEATEN_BY[batch.led][:, None] & bit != 0
        each[..., 43] = wins
        each[..., 44] = (2 * wins - 1) * (BRISQUE[cards] + BRISQUE[batch.led][:, None])
        each[..., 45] = SUIT[cards] == SUIT[batch.led][:, None]
    return each


def open_prospects(batch: Batch, drawn: bool) -> list[Prospects]:
    draws = max(0, STOCK_TRICKS - batch.tricks - drawn)
    return [Prospects.of(hand, batch.trump, batch.barred, batch.face_down, draws) for hand in batch.hands.T]


def open_hands(batch: Batch, drawn: bool, prospects: list[Prospects]) -> tuple[Array, Array]:
    """The position between two tricks, and the terms that the critic weighs: a constant, and each likely meld."""
    count = len(batch)
    planes = np.column_stack([batch.hands, batch.face_down, batch.hands & batch.shown[:, None]])
    position = _row(
        faces(planes) * np.array([1, 1, 0.5, 1, 1], np.float32)[:, None],
        _lengths(planes[:, :3]) * np.array([1, 1, 0.4], np.float32)[:, None],
        *map(_outlook, prospects),
        _setting(batch, batch.tricks),
        np.full(count, drawn),
    )
    return position, _row(np.ones(count), prospects[0].chance * HUNDREDS, -prospects[1].chance * HUNDREDS)


def surprise(batch: Batch, prospects: list[Prospects]) -> Array:
    """How the coming draw differs from the average one.

    Every column has a mean of exactly nought, so any weighing of them can be taken off a return without bias.
    """
    drawn, groups = BIT[batch.next_cards()], GROUPS[batch.trump]
    share = np.float32(1) / np.bitwise_count(batch.face_down)[:, None]
    by_face = faces(drawn) - (faces(batch.face_down) * share)[:, None]
    expected = np.bitwise_count(batch.face_down[:, None] & groups) * share
    by_group = (drawn[:, :, None] & groups[:, None] != 0) - expected[:, None]
    gains = [it.change(1) * HUNDREDS[PATTERN_OF] for it in prospects]
    parts = [by_face * np.float32(0.3), by_group * gains[0][:, None], by_group * gains[1][:, None]]
    return np.concatenate(parts, axis=2, dtype=np.float32).reshape(len(batch), -1) * (batch.tricks < STOCK_TRICKS)
