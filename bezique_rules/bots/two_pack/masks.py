"""Sets of cards as 64-bit masks, with the suits renumbered so that trumps are suit 0."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...cards import Card, Rank, Suit

Array = NDArray[Any]

ONE = np.uint64(1)
NONE = np.uint64(0)
SUIT = np.arange(64) // 16
RANK = np.arange(64) // 2 % 8
BRISQUE = (RANK >= Rank.TEN).astype(np.int64)
BIT = ONE << np.arange(64, dtype=np.uint64)


def _masks(member: Array) -> Array:
    return np.asarray((member * BIT).sum(axis=-1, dtype=np.uint64))


_SAME_SUIT = SUIT[:, None] == SUIT
SUITS = _masks(np.arange(4)[:, None] == SUIT)
BRISQUES = _masks(BRISQUE == 1)
HIGHER = _masks(_SAME_SUIT & (RANK[:, None] < RANK))
LOWER = _masks(_SAME_SUIT & (RANK[:, None] > RANK))
TWIN = BIT[np.arange(64) ^ 1]
BEATEN_BY = np.where(SUIT == 0, HIGHER, HIGHER | SUITS[0])


def place(card: Card, trump: Suit | None) -> int:
    """The card's bit, once the trump suit and clubs have changed places."""
    assert trump is not None, "the two-pack game always has a trump"
    suit = 0 if card.suit is trump else trump if card.suit is Suit.CLUBS else card.suit
    return suit * 16 + card.index % 16


def mask(cards: Iterable[Card], trump: Suit | None) -> np.uint64:
    return np.uint64(sum(1 << place(card, trump) for card in set(cards)))


def flags(masks: Array) -> Array:
    """Each mask as 64 noughts and ones, along a new last axis."""
    octets = np.ascontiguousarray(masks, dtype="<u8").view(np.uint8)
    return np.unpackbits(octets.ravel(), bitorder="little").reshape(*masks.shape, 64)


def faces(masks: Array) -> Array:
    """How many copies each mask holds of the 32 faces."""
    held = flags(masks)
    return np.asarray(held[..., 0::2] + held[..., 1::2])


def cards_in(masks: Array) -> Array:
    """The cards of masks that all hold equally many, in rising order."""
    return (np.flatnonzero(flags(masks).view(np.bool_)) & 63).reshape(len(masks), -1)


def masks_of(cards: Array) -> Array:
    """The mask of each row of cards."""
    return np.asarray(BIT[cards].sum(axis=-1, dtype=np.uint64))
