"""How a hand is laid out: the concealed cards sorted, then the tabled ones by declaration."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bezique_rules import Card, Suit, View
from bezique_rules.melds import Meld

from ...i18n.current import translator
from ...i18n.game import family_mark, kind_label, kind_name


@dataclass(frozen=True, slots=True)
class Group:
    cards: tuple[Card | None, ...]
    """`None` is a card face down."""
    meld: Meld | None = None

    def label(self, room: int) -> str:
        """The fullest that fits."""
        if self.meld is None:
            return ""
        points, word = self.meld.points, kind_label(translator(), self.meld.kind)
        labels = (
            f"{kind_name(translator(), self.meld.kind).lower()} {points}",
            f"{word} {points}",
            word,
            f"{word[: room - 1]}.",
        )
        return next(label for label in labels if len(label) <= room)


def in_order(cards: Iterable[Card], trump: Suit) -> tuple[Card, ...]:
    """Trumps first, then the suits with red and black alternating as far as they can; each from high to low."""
    ring = [Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS]
    return tuple(sorted(cards, key=lambda card: ((ring.index(card.suit) - ring.index(trump)) % 4, -card.rank, card)))


def groups(view: View, seat: int, hand: Sequence[Card], hidden: int = 0) -> list[Group]:
    """A tabled card lies once, with the latest declaration that it has served in."""
    rest = set(hand)
    tabled: list[Group] = []
    for meld in () if view.endgame else reversed(view.melds[seat]):
        if cards := tuple(card for card in meld.cards if card in rest):
            rest.difference_update(cards)
            tabled.insert(0, Group(cards, meld))
    return [Group((*[None] * hidden, *in_order(rest, view.trump))), *tabled]


def as_laid_out(view: View) -> list[Card]:
    """The seat's own cards, from left to right."""
    return [card for group in groups(view, view.seat, view.hand) for card in group.cards if card]


def marks(view: View, card: Card) -> str:
    served = () if view.endgame else view.served.get(card, ())
    return "".join(dict.fromkeys(family_mark(translator(), kind.family) for kind in served))
