"""Declarations, moves and figures as they are named in the middle of a sentence."""

from __future__ import annotations

from collections.abc import Sequence

from bezique_rules import Card, Exchange, Move, Play, Suit, View
from bezique_rules.melds import Kind, Meld
from bezique_rules.perspective.copies import card_keys

from ...i18n import N_, Translator
from ...i18n.game import card_text, cards_text, kind_name, suit_name
from .comparison import meld_made

_WITH_ARTICLE = {
    Kind.SEQUENCE: N_("the trump sequence"),
    Kind.ROYAL_MARRIAGE: N_("the royal marriage"),
    Kind.MARRIAGE: N_("a marriage"),
    Kind.PLAIN_SEQUENCE: N_("a plain sequence"),
    Kind.SEVEN: N_("the seven of trumps"),
}
_OF_A_SUIT = {Kind.MARRIAGE: N_("the marriage in {suit}"), Kind.PLAIN_SEQUENCE: N_("the sequence in {suit}")}


def meld_words(tr: Translator, kind: Kind, suit: Suit | None = None) -> str:
    """A declaration's name in the middle of a sentence."""
    if suit is not None and kind in _OF_A_SUIT:
        return tr(_OF_A_SUIT[kind], suit=suit_name(tr, suit))
    return tr(_WITH_ARTICLE[kind]) if kind in _WITH_ARTICLE else kind_name(tr, kind).lower()


def move_words(tr: Translator, view: View, move: Move, beside: Move | None = None) -> str:
    """A move as the subject of a sentence, with what it takes to tell it from the one `beside` it."""
    if isinstance(move, Play):
        twin_beside = isinstance(beside, Play) and beside != move and beside.card.face == move.card.face
        return _card_words(tr, view, move.card, in_full=twin_beside)
    if isinstance(move, Exchange):
        return tr("exchanging the seven")
    if (meld := meld_made(view, move)) is None:
        return tr("drawing") if view.tricks == view.spec.stock_tricks else tr("waiting")
    name = meld_words(tr, meld.kind, meld.cards[0].suit)
    other = None if beside is None or beside == move or isinstance(beside, Exchange) else meld_made(view, beside)
    if other is None or other.kind is not meld.kind:
        return tr("declaring {meld}", meld=name)
    if _faces(other) != _faces(meld):
        return tr("declaring {cards}", cards=cards_text(tr, meld.cards))
    copies = [_card_words(tr, view, card, in_full=True) for card in meld.cards if card not in other.cards]
    return tr("declaring {meld} with {card}", meld=name, card=copies[0])


def _faces(meld: Meld) -> list[int]:
    return sorted(card.face for card in meld.cards)


def _card_words(tr: Translator, view: View, card: Card, in_full: bool) -> str:
    """Where the hand holds copies that have served differently, it says which; among tabled ones only `in_full`."""
    text, keys, state = card_text(tr, card), card_keys(view), view.meld_state
    twins = [each for each in view.hand if each.face == card.face and keys[each] != keys[card]]
    if not twins:
        return text
    if not state.remembered(card):
        return tr("the concealed {card}", card=text)
    if not any(map(state.remembered, twins)):
        return tr("the tabled {card}", card=text)
    if not in_full:
        return text
    kinds = sorted(state.remembered(card), key=lambda kind: -view.spec.points[kind])
    melds = listed(tr, [meld_words(tr, kind) for kind in kinds])
    return tr("the {card} from {melds}", card=text, melds=melds)


def listed(tr: Translator, words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return tr("{most} and {last}", most=", ".join(words[:-1]), last=words[-1])


def percent(tr: Translator, chance: float) -> str:
    """A chance is never rounded to 0% or 100%."""
    share = round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
    return tr("{share}%", share=share)


def how_often(tr: Translator, chance: float) -> str:
    return tr("every time") if chance == 1 else tr("{chance} of the time", chance=percent(tr, chance))


def roughly(points: int) -> int:
    """No more digits than an estimate has."""
    step = 1 if abs(points) < 20 else 5 if abs(points) < 200 else 10
    return step * round(points / step)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
