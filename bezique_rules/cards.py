"""Ranks, suits, the 64 physical cards, and packs of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from functools import total_ordering
from random import Random
from typing import NoReturn

COPIES = "ab"
"""One letter for each 32-card pack in the game."""


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return "CDHS"[self]


class Rank(IntEnum):
    """From low to high: the ten stands between the king and the ace."""

    SEVEN = 0
    EIGHT = 1
    NINE = 2
    JACK = 3
    QUEEN = 4
    KING = 5
    TEN = 6
    ACE = 7

    @property
    def letter(self) -> str:
        return "789JQKTA"[self]


@total_ordering
class Card:
    """One physical card. Each exists once, so cards compare and hash by identity, at the speed of C."""

    __slots__ = ("_text", "copy", "face", "index", "is_brisque", "rank", "suit")
    rank: Rank
    suit: Suit
    copy: str
    face: int
    """0 to 31, shared by the copies of a card."""
    index: int
    """The card's place in `CARDS`: by suit, then rank, then copy."""
    is_brisque: bool
    _text: str

    def __new__(cls, rank: Rank, suit: Suit, copy: str = "a") -> Card:
        return cls.parse(rank.letter + suit.letter + copy)

    @staticmethod
    def parse(text: str) -> Card:
        """Read `KSa`, in any letter case, and with `10` for `T`."""
        if isinstance(text, str) and text.isascii():
            card = _BY_TEXT.get(text.strip().upper().replace("10", "T"))
            if card is not None:
                return card
        raise ValueError(f"{quoted(text)} is not a card: write rank, suit and copy, as in KSa")

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Card.parse({self._text!r})"

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[object, ...]:
        return Card.parse, (self._text,)


def quoted(text: object) -> str:
    """Unreadable input, made short and harmless enough to stand in an error."""
    if not isinstance(text, str):
        return f"a value of type {type(text).__name__}"
    return repr(text[:40] + "..." * (len(text) > 40))


def _print_card(suit: Suit, rank: Rank, copy: str) -> Card:
    card, face = object.__new__(Card), suit * len(Rank) + rank
    fields = {
        "rank": rank,
        "suit": suit,
        "copy": copy,
        "face": face,
        "index": face * len(COPIES) + COPIES.index(copy),
        "is_brisque": rank >= Rank.TEN,
        "_text": rank.letter + suit.letter + copy,
    }
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


CARDS = tuple(_print_card(suit, rank, copy) for suit in Suit for rank in Rank for copy in COPIES)
_BY_TEXT = {str(card).upper(): card for card in CARDS}
_ALL = frozenset(CARDS)


def checked_pack(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards as a pack; `ValueError` unless they are each card of the game, once."""
    pack = tuple(cards)
    if len(pack) != len(CARDS):
        raise ValueError(f"a pack has {len(CARDS)} cards, and this one has {len(pack)}")
    for card in pack:
        if not isinstance(card, Card):
            raise ValueError(f"a pack holds cards, and {quoted(card)} is not a Card")
    if missing := _ALL.difference(pack):
        repeated = Counter(pack).most_common(1)[0][0]
        raise ValueError(f"the pack holds {repeated} more than once, and lacks {min(missing)}")
    return pack


def shuffled(rng: Random) -> tuple[Card, ...]:
    return tuple(rng.sample(CARDS, len(CARDS)))
