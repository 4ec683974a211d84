"""What lies on the table: each hand with its concealed cards sorted and its tabled ones by declaration."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bezique_rules import Card, Play, Suit, View
from bezique_rules.events import Drew, Played, TrickWon
from bezique_rules.kinds import BEZIQUES
from bezique_rules.melds import Family, Kind, Meld, OpenKind
from bezique_rules.perspective.refusals import refusal

from ...i18n import N_, Translator
from ...i18n.game import family_mark, kind_label, kind_name, rank_text, refusal_text, sentence, suit_name
from .shown import Face, Group, Hand, Layout, Plaque, Stock, Trick

_RANKS = N_("seven"), N_("eight"), N_("nine"), N_("jack"), N_("queen"), N_("king"), N_("ten"), N_("ace")
_FAMILY_NAMES = {Kind.ROYAL_MARRIAGE: Kind.MARRIAGE} | dict.fromkeys(BEZIQUES, Kind.BEZIQUE)
"""Where a name is too long, the plainer one with the points says the same."""
AGAIN = "*"
"""Marks a declaration that can score again, over its cards and in the note that says so."""
_SUITS_IN_TURN = [Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS]


def layout_of(
    tr: Translator,
    view: View,
    names: tuple[str, str],
    *,
    trick: TrickWon | None = None,
    other_hand: Sequence[Card] | None = None,
    other_in_full: str = "",
    plaque: Plaque | None = None,
    fresh: Card | None = None,
    playing: bool = False,
    by_rank: bool = False,
) -> Layout:
    """`names` are by seat. `trick` is a finished one that still lies there, and `other_hand` is for a review with
    both hands open. While the seat is `playing`, each of its cards has its move or the reason against it."""
    me, other = view.seat, 1 - view.seat

    def own_face(card: Card) -> Face:
        face = replace(_held_face(tr, view, me, card), fresh=card is fresh)
        if not playing:
            return face
        if Play(card) in view.legal_moves:
            return replace(face, move=str(Play(card)))
        return replace(face, refusal=sentence(refusal_text(tr, refusal(view, Play(card)))))

    def hand(seat: int, cards: Sequence[Card], hidden: int, full_name: str) -> Hand:
        groups = []
        for meld, lying in grouped(view, seat, cards, by_rank):
            faces = [own_face(card) if seat == me else _held_face(tr, view, seat, card) for card in lying]
            if meld:
                again = OpenKind.of(meld.kind, meld.cards[0]) in view.open_kinds[seat]
                groups.append(Group(tuple(faces), _labels(tr, meld, len(lying) == len(meld.cards), again), again))
            else:
                groups.append(Group((*[None] * hidden, *faces)))
        return Hand(names[seat], full_name, view.dealer == seat, view.turn == seat, view.spec.hand_size, tuple(groups))

    # In the endgame tabled cards have been taken back into the hand.
    seen = other_hand or (() if view.endgame else view.known)
    earlier = (event for event in reversed(view.history) if isinstance(event, TrickWon) and event != trick)
    last = next(earlier, None)
    trump = None if view.trump is None else view.trump.name.lower()
    return Layout(
        own=hand(me, view.hand, 0, names[me]),
        other=hand(other, seen, view.hidden + len(view.known) - len(seen), other_in_full or names[other]),
        stock=Stock(view.stock, face_of(tr, view.turn_up) if view.turn_up else None, trump),
        trick=_finished(tr, view, names, trick) if trick else _begun(tr, view),
        last_trick=_finished(tr, view, names, last) if last else None,
        plaque=plaque,
    )


def face_of(tr: Translator, card: Card) -> Face:
    name = tr("{rank} of {suit}", rank=tr(_RANKS[card.rank]), suit=suit_name(tr, card.suit))
    return Face(str(card), rank_text(tr, card.rank), card.suit.name.lower(), name)


def _held_face(tr: Translator, view: View, seat: int, card: Card) -> Face:
    face = face_of(tr, card)
    served = [] if view.endgame else [meld.kind for meld in view.melds[seat] if card in meld.cards]
    if not served:
        return face
    melds = ", ".join(kind_name(tr, kind).lower() for kind in dict.fromkeys(served))
    return replace(face, name=tr("{card}, tabled in {melds}", card=face.name, melds=melds), marks=marks(tr, view, card))


def marks(tr: Translator, view: View, card: Card) -> str:
    """A letter for each family that the card has served in, always in one order."""
    families = set() if view.endgame else {kind.family for kind in view.served.get(card, ())}
    return "".join(family_mark(tr, family) for family in Family if family in families)


def _labels(tr: Translator, meld: Meld, whole: bool, again: bool) -> tuple[str, ...]:
    """What is only left from a declaration is captioned with no points, unless it can score them again."""
    name, word = kind_name(tr, meld.kind).lower(), kind_label(tr, _FAMILY_NAMES.get(meld.kind, meld.kind))
    if whole or again:
        labels = [f"{name} {meld.points}", f"{word} {meld.points}", word, str(meld.points)]
    else:
        labels = [tr("from {meld}", meld=name), tr("from {meld}", meld=word), tr("rest")]
    return tuple(AGAIN + label if again else label for label in labels)


def grouped(
    view: View, seat: int, hand: Sequence[Card], by_rank: bool = False
) -> list[tuple[Meld | None, tuple[Card, ...]]]:
    """The concealed cards, and then the tabled ones, each once, with the latest declaration that it has served in."""
    rest = set(hand)
    tabled: list[tuple[Meld | None, tuple[Card, ...]]] = []
    for meld in () if view.endgame else reversed(view.melds[seat]):
        if cards := tuple(card for card in meld.cards if card in rest):
            rest.difference_update(cards)
            tabled.insert(0, (meld, cards))
    by_suit = _in_order(rest, view.trump)
    return [(None, tuple(sorted(by_suit, key=lambda card: -card.rank)) if by_rank else by_suit), *tabled]


def _in_order(cards: Iterable[Card], trump: Suit | None) -> tuple[Card, ...]:
    """Trumps first, then the suits with red and black alternating as far as they can; each from high to low."""
    first = 0 if trump is None else _SUITS_IN_TURN.index(trump)
    return tuple(sorted(cards, key=lambda card: ((_SUITS_IN_TURN.index(card.suit) - first) % 4, -card.rank, card)))


def as_laid_out(view: View, by_rank: bool = False) -> list[Card]:
    """The seat's own cards, from left to right."""
    return [card for _meld, cards in grouped(view, view.seat, view.hand, by_rank) for card in cards]


def just_drawn(view: View) -> Card | None:
    """The seat's newest card, until it plays."""
    own = (event for event in reversed(view.history) if event.seat == view.seat and isinstance(event, Drew | Played))
    event = next(own, None)
    return event.card if isinstance(event, Drew) else None


def _begun(tr: Translator, view: View) -> Trick:
    return Trick(face_of(tr, view.led), led_by_me=view.turn != view.seat) if view.led else Trick()


def _finished(tr: Translator, view: View, names: tuple[str, str], trick: TrickWon) -> Trick:
    return Trick(
        led=face_of(tr, trick.led),
        reply=face_of(tr, trick.reply),
        led_by_me=Played(view.seat, trick.led) in view.history,
        taker=names[trick.seat],
        taken_by_me=trick.seat == view.seat,
        points=trick.brisques + trick.bonus,
    )
