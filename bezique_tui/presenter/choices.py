"""The moves that a seat may choose among, in words."""

from __future__ import annotations

from bezique_rules import Card, Declare, Exchange, Move, Play, View
from bezique_rules.copies import distinct_moves
from bezique_rules.melds import Kind, forfeited, meld_of

from ..i18n import Translator
from ..i18n.game import card_text, kind_name, move_text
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
        case Declare(cards) if meld := meld_of(cards, view.trump):
            forfeit = ""
            if lost := forfeited(meld, view.hand, view.trump, view.served):
                forfeit = tr("gives up {meld}, {points}", meld=kind_name(tr, lost).lower(), points=lost.points)
            return Choice(str(move), text, tuple(map(str, cards)), meld.points, forfeit=forfeit)
        case Exchange(card):
            return Choice(str(move), text, (str(card),), Kind.SEVEN.points)
        case Play(card):
            return Choice(str(move), text, (str(card),))
    return Choice(str(move), text)


def named(tr: Translator, view: View, move: Move) -> str:
    match move:
        case Play(card):
            return _card_in_hand(tr, view, card)
        case Declare(cards) if meld := meld_of(cards, view.trump):
            return " ".join([kind_name(tr, meld.kind), *(_card_in_hand(tr, view, card) for card in meld.cards)])
        case Exchange(card) if view.turn_up:
            return tr("Swap {seven} for {card}", seven=card_text(tr, card), card=card_text(tr, view.turn_up))
    return tr("Draw") if view.declared else move_text(tr, move, view.trump)


def _card_in_hand(tr: Translator, view: View, card: Card) -> str:
    """With its marks, where they are all that tells it from a twin."""
    own = marks(tr, view, card)
    if own and any(other.face == card.face and marks(tr, view, other) != own for other in view.hand):
        return f"{card_text(tr, card)}({own})"
    return card_text(tr, card)
