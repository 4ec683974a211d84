"""The moves that a seat may choose among, in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from bezique_rules import Card, Declare, Exchange, Move, Play, View
from bezique_rules.melds import Kind, Meld, OpenKind
from bezique_rules.perspective.copies import distinct_moves

from ...i18n import Translator
from ...i18n.game import card_text, kind_name, move_text, suit_name
from .layout import as_laid_out, marks
from .shown import Choice


def offered(view: View, by_rank: bool = False, advised: str | None = None) -> list[Move]:
    """Each declaration once and then the draw, or else the cards that may be played, from left to right.

    Of the ways to make a declaration, the `advised` move stands for it, or else the one that spares the most cards.
    """
    if not view.declaring:
        return [Play(card) for card in as_laid_out(view, by_rank) if Play(card) in view.legal_moves]
    ways: dict[Hashable, list[Move]] = {}
    for move in distinct_moves(view):
        ways.setdefault(_declaration(view, move), []).append(move)
    return [min(each, key=lambda move: (str(move) != advised, _cards_spent(view, move))) for each in ways.values()]


def ways_to_make(view: View, move: Move, among: Iterable[Move]) -> list[Move]:
    """Those that make the same declaration as the move."""
    declaration = _declaration(view, move)
    return [each for each in among if _declaration(view, each) == declaration]


def _declaration(view: View, move: Move) -> Hashable:
    """Equal for two ways to make the same declaration."""
    meld = _meld(view, move)
    return OpenKind.of(meld.kind, meld.cards[0]) if meld else type(move).__name__


def _cards_spent(view: View, move: Move) -> tuple[int, int]:
    """How many of its cards have yet to serve in its family, and how many have yet to be seen."""
    meld, past = _meld(view, move), view.meld_state.remembered
    unused = [card for card in move.cards if meld and all(kind.family is not meld.kind.family for kind in past(card))]
    return len(unused), len(set(move.cards) - set(view.shown))


def _meld(view: View, move: Move) -> Meld | None:
    return view.meld_state.meld_of(move.cards) if isinstance(move, Declare) else None


def choices_of(tr: Translator, view: View, moves: Sequence[Move]) -> tuple[Choice, ...]:
    ways = Counter(_declaration(view, move) for move in distinct_moves(view))
    return tuple(choice_of(tr, view, move, ways[_declaration(view, move)] - 1) for move in moves)


def choice_of(tr: Translator, view: View, move: Move, other_ways: int = 0) -> Choice:
    text, cards = named(tr, view, move), tuple(map(str, move.cards))
    if meld := _meld(view, move):
        forfeit = ""
        if lost := view.meld_state.forfeited(meld, view.hand):
            forfeit = tr("gives up {meld}, {points}", meld=kind_name(tr, lost.kind).lower(), points=lost.points)
        remark, name = _remark(tr, view, meld), kind_name(tr, meld.kind)
        return Choice(str(move), text, cards, meld.points, remark, forfeit, name, other_ways)
    return Choice(str(move), text, cards, view.spec.points[Kind.SEVEN] if isinstance(move, Exchange) else None)


def _remark(tr: Translator, view: View, meld: Meld) -> str:
    if (suit := view.trump_made_by(meld)) is not None:
        return tr("makes {suit} trump", suit=suit_name(tr, suit))
    return tr("scores again") if meld.repeat else ""


def named(tr: Translator, view: View, move: Move) -> str:
    if meld := _meld(view, move):
        left_out = [card for card in view.hand if card not in meld.cards]
        return " ".join([kind_name(tr, meld.kind), *(_told_from(tr, view, card, left_out) for card in meld.cards)])
    match move:
        case Play(card):
            return _told_from(tr, view, card, view.hand)
        case Exchange(card) if view.turn_up:
            return tr("Swap {seven} for {card}", seven=card_text(tr, card), card=card_text(tr, view.turn_up))
    return tr("Draw") if view.declared else move_text(tr, move, view)


def _told_from(tr: Translator, view: View, card: Card, others: Sequence[Card]) -> str:
    """With what it has served in, where that is all that tells it from one of the others."""
    past, own = view.meld_state.remembered, marks(tr, view, card)
    twins = [other for other in others if other.face == card.face and past(other) != past(card)]
    if not (own and twins):
        return card_text(tr, card)
    if alike := [past(twin) for twin in twins if marks(tr, view, twin) == own]:
        telling = past(card) - frozenset.intersection(*alike)
        own = ", ".join(kind_name(tr, kind).lower() for kind in view.spec.points if kind in telling)
    return card_text(tr, card, own)
