"""Declarations, moves and figures as they are named in the middle of a sentence."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from bezique_rules import Card, Exchange, Move, Play, View
from bezique_rules.melds import Family, Kind, Meld, OpenKind
from bezique_rules.perspective.copies import card_keys

from ...i18n import N_, Translator
from ...i18n.game import card_text, cards_text, kind_name, suit_name
from .hand import key_of, meld_made

_WITH_ARTICLE = {
    Kind.SEQUENCE: N_("the trump sequence"),
    Kind.ROYAL_MARRIAGE: N_("the royal marriage"),
    Kind.MARRIAGE: N_("a marriage"),
    Kind.PLAIN_SEQUENCE: N_("a plain sequence"),
    Kind.SEVEN: N_("the seven of trumps"),
}
_SEQUENCES = Kind.SEQUENCE, Kind.PLAIN_SEQUENCE


def meld_words(tr: Translator, view: View, meld: OpenKind) -> str:
    """A declaration's name in the middle of a sentence. A suit is not called trump until it is."""
    kind, suit = meld.kind, meld.suit
    if suit is not None and suit is not view.trump and kind.family is Family.MARRIAGE:
        name = N_("the sequence in {suit}") if kind in _SEQUENCES else N_("the marriage in {suit}")
        return tr(name, suit=suit_name(tr, suit))
    return tr(_WITH_ARTICLE[kind]) if kind in _WITH_ARTICLE else kind_name(tr, kind).lower()


def of_any_suit(tr: Translator, kind: Kind, cards: Sequence[Card]) -> str:
    """So many cards for a four, whose suits do not matter. Empty for any other declaration."""
    count = len(cards)
    by_kind = {
        Kind.FOUR_ACES: tr.plural("one ace", "{count} aces", count),
        Kind.FOUR_KINGS: tr.plural("one king", "{count} kings", count),
        Kind.FOUR_QUEENS: tr.plural("one queen", "{count} queens", count),
        Kind.FOUR_JACKS: tr.plural("one jack", "{count} jacks", count),
    }
    return by_kind.get(kind, "") if cards else ""


def move_words(tr: Translator, view: View, move: Move, beside: Move | None = None) -> str:
    """A move as the subject of a sentence, with what it takes to tell it from the one `beside` it."""
    if isinstance(move, Play):
        is_twin = isinstance(beside, Play) and beside.card.face == move.card.face
        return _card_words(tr, view, move.card, briefly=not is_twin)
    if isinstance(move, Exchange):
        return tr("exchanging the seven")
    if (meld := meld_made(view, move)) is None:
        return tr("drawing") if view.tricks == view.spec.stock_tricks else tr("waiting")
    name = meld_words(tr, view, key_of(meld))
    other = None if beside is None or beside == move or isinstance(beside, Exchange) else meld_made(view, beside)
    if other is None or key_of(other) != key_of(meld):
        return tr("declaring {meld}", meld=name)
    if _faces(other) != _faces(meld):
        return tr("declaring {cards}", cards=cards_text(tr, meld.cards))
    copies = [_card_words(tr, view, card) for card in meld.cards if card not in other.cards]
    return tr("declaring {meld} with {card}", meld=name, card=copies[0])


def _faces(meld: Meld) -> list[int]:
    return sorted(card.face for card in meld.cards)


def _card_words(tr: Translator, view: View, card: Card, briefly: bool = False) -> str:
    """Where the hand holds copies that have served differently, it says which: `briefly`, not among tabled ones."""
    text, keys, past = card_text(tr, card), card_keys(view), view.meld_state.remembered
    twins = [each for each in view.hand if each.face == card.face and keys[each] != keys[card]]
    if not twins:
        return text
    if not past(card):
        return tr("the concealed {card}", card=text)
    if not any(map(past, twins)):
        return tr("the tabled {card}", card=text)
    if briefly:
        return text
    telling = past(card).difference(*map(past, twins))
    kinds = [kind for kind in view.spec.points if kind in (telling or past(card))]
    melds = listed(tr, [meld_words(tr, view, OpenKind(kind)) for kind in kinds])
    if any(past(card) < past(twin) for twin in twins):
        return tr("the {card} from just {melds}", card=text, melds=melds)
    return tr("the {card} from {melds}", card=text, melds=melds)


def counted(tr: Translator, cards: Sequence[Card]) -> list[str]:
    """The cards' names, with the number of copies where there are several."""
    copies = Counter(card_text(tr, card) for card in cards)
    return [card if count == 1 else f"{count} × {card}" for card, count in copies.items()]


def listed(tr: Translator, words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return tr("{most} and {last}", most=", ".join(words[:-1]), last=words[-1])


def percent(tr: Translator, chance: float) -> str:
    """A chance is never rounded to 0% or 100%."""
    share = round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
    return tr("{share}%", share=share)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
