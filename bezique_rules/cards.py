"""Ranks, suits, and the physical cards."""

from __future__ import annotations

from enum import IntEnum
from functools import total_ordering
from typing import NoReturn

COPIES = "abcdef"
"""One letter for each pack. A game uses the first so many."""
FACES = 32
"""The cards of one pack."""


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

    __slots__ = ("_text", "copy", "face", "index", "is_brisque", "is_court", "order", "rank", "suit")
    rank: Rank
    suit: Suit
    copy: str
    face: int
    """0 to 31, shared by the copies of a card."""
    index: int
    """Numbers the cards of any game without gaps: copies a and b are 0 to 63, c and d the next 64, and so on."""
    order: int
    """Cards sort by this: by suit, then rank, then copy."""
    is_brisque: bool
    is_court: bool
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
        return self.order < other.order

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[object, ...]:
        return Card.parse, (self._text,)


def quoted(text: object) -> str:
    """Unreadable input, made short and harmless enough to stand in an error."""
    if not isinstance(text, str):
        return f"a value of type {type(text).__name__}"
    return repr(text if len(text) <= 40 else text[:40] + "...")


def _print_card(suit: Suit, rank: Rank, copy: str) -> Card:
    card, face, pack = object.__new__(Card), suit * len(Rank) + rank, COPIES.index(copy)
    pair_of_packs, pack_in_pair = divmod(pack, 2)
    fields = {
        "rank": rank,
        "suit": suit,
        "copy": copy,
        "face": face,
        "index": 2 * (pair_of_packs * FACES + face) + pack_in_pair,
        "order": face * len(COPIES) + pack,
        "is_brisque": rank >= Rank.TEN,
        "is_court": Rank.JACK <= rank <= Rank.KING,
        "_text": rank.letter + suit.letter + copy,
    }
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


EVERY_CARD = tuple(_print_card(suit, rank, copy) for suit in Suit for rank in Rank for copy in COPIES)
"""All that the notation can name. The cards of one game are `GameSpec.cards`."""
_BY_TEXT = {str(card).upper(): card for card in EVERY_CARD}
