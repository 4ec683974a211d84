"""What the player can choose among just now, and where the cursor rests."""

from __future__ import annotations

from bezique_rules import Card, Declare, Exchange, Move, Play, View
from bezique_rules.copies import distinct_moves, move_key
from bezique_rules.melds import Kind, forfeited, meld_of

from ....i18n.current import _, translator
from ....i18n.game import card_text, kind_name, move_text
from ...widgets.melds import as_laid_out, marks
from ...widgets.panel import Choice


class Cursor:
    """It only ever rests on a legal move."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.moves: list[Move] = distinct_moves(view) if view.declaring else [Play(card) for card in as_laid_out(view)]
        """As they lie on screen; in the endgame some cards among them may not be played."""
        self.choices = [_choice(view, move) for move in self.moves] if view.declaring else []
        self._legal = [position for position, move in enumerate(self.moves) if move in view.legal_moves]
        self.position = self._legal[0]
        self.picked = False
        """A digit or a click put it here, so the same again confirms."""

    @property
    def move(self) -> Move:
        return self.moves[self.position]

    @property
    def cards(self) -> frozenset[Card]:
        move = self.move
        return frozenset(
            move.cards if isinstance(move, Declare) else [move.card] if isinstance(move, Play | Exchange) else []
        )

    def step(self, step: int) -> None:
        self.rest(self._legal[(self._legal.index(self.position) + step) % len(self._legal)])

    def rest(self, position: int, picked: bool = False) -> None:
        self.position, self.picked = position, picked

    def rest_on(self, move: Move) -> None:
        self.rest(next(at for at in self._legal if move_key(self.view, self.moves[at]) == move_key(self.view, move)))


def card_in_hand(view: View, card: Card) -> str:
    """With its marks, where they are all that tells it from its twin."""
    twins = [other for other in view.hand if other.face == card.face and marks(view, other) != marks(view, card)]
    return card_text(translator(), card) + f"({marks(view, card)})" * bool(twins and marks(view, card))


def named(view: View, move: Move) -> str:
    if isinstance(move, Play):
        return card_in_hand(view, move.card)
    if isinstance(move, Declare) and (meld := meld_of(move.cards, view.trump)):
        return " ".join([kind_name(translator(), meld.kind), *(card_in_hand(view, card) for card in meld.cards)])
    if isinstance(move, Exchange) and view.turn_up:
        return _(
            "Swap {seven} for {card}",
            seven=card_text(translator(), move.card),
            card=card_text(translator(), view.turn_up),
        )
    return _("Draw") if view.declared else move_text(translator(), move, view.trump)


def _choice(view: View, move: Move) -> Choice:
    if isinstance(move, Declare) and (meld := meld_of(move.cards, view.trump)):
        lost = forfeited(meld, view.hand, view.trump, view.served)
        remark = (
            _("gives up {meld}, {points}", meld=kind_name(translator(), lost).lower(), points=lost.points)
            if lost
            else ""
        )
        return Choice(named(view, move), meld.points, remark)
    return Choice(named(view, move), Kind.SEVEN.points if isinstance(move, Exchange) else None)
