"""The moves that a seat may choose among, in words."""

from __future__ import annotations

from bezique_rules import Card, Declare, Exchange, Move, Play, View
from bezique_rules.copies import distinct_moves
from bezique_rules.melds import Kind, Meld

from ..i18n import Translator
from ..i18n.game import card_text, kind_label, kind_name, move_text, suit_name
from .layout import as_laid_out, marks
from .shown import Choice


def offered(view: View) -> list[Move]:
    """The declarations that differ and the draw, or else the cards that may be played, from left to right."""
    if view.declaring:
        return distinct_moves(view)
    return [Play(card) for card in as_laid_out(view) if Play(card) in view.legal_moves]


def choice_of(tr: Translator, view: View, move: Move) -> Choice:
    text = named(tr, view, move)
    match move:
        case Declare(cards) if meld := view.meld_state.meld_of(cards):
            forfeit = ""
            if lost := view.meld_state.forfeited(meld, view.hand):
                forfeit = tr("gives up {meld}, {points}", meld=kind_name(tr, lost.kind).lower(), points=lost.points)
            return Choice(str(move), text, tuple(map(str, cards)), meld.points, _remark(tr, view, meld), forfeit)
        case Exchange(card):
            return Choice(str(move), text, (str(card),), view.spec.points[Kind.SEVEN])
        case Play(card):
            return Choice(str(move), text, (str(card),))
    return Choice(str(move), text)


def _remark(tr: Translator, view: View, meld: Meld) -> str:
    if (suit := view.trump_made_by(meld)) is not None:
        return tr("makes {suit} trump", suit=suit_name(tr, suit))
    return tr("scores again") if meld.repeat else ""


def named(tr: Translator, view: View, move: Move) -> str:
    match move:
        case Play(card):
            return _card_in_hand(tr, view, card)
        case Declare(cards) if meld := view.meld_state.meld_of(cards):
            return " ".join([kind_name(tr, meld.kind), *(_card_in_hand(tr, view, card) for card in meld.cards)])
        case Exchange(card) if view.turn_up:
            return tr("Swap {seven} for {card}", seven=card_text(tr, card), card=card_text(tr, view.turn_up))
    return tr("Draw") if view.declared else move_text(tr, move, view)


def _card_in_hand(tr: Translator, view: View, card: Card) -> str:
    """With what it has served in, where that is all that tells it from a twin."""
    past, own = view.meld_state.remembered, marks(tr, view, card)
    twins = [other for other in view.hand if other.face == card.face and past(other) != past(card)]
    if not (own and twins):
        return card_text(tr, card)
    if any(marks(tr, view, twin) == own for twin in twins):
        own = ", ".join(kind_label(tr, kind) for kind in view.spec.points if kind in past(card))
    return f"{card_text(tr, card)}({own})"
