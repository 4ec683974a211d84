"""Two moves in a position, and what each leaves the hand."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from bezique_rules import Card, Declare, Exchange, Move, Play, Suit, View
from bezique_rules.bots.difference import Cause, Chances, Difference
from bezique_rules.melds import Meld, MeldState, Pattern
from bezique_rules.tricks import beats


@dataclass(frozen=True, slots=True)
class Comparison:
    """Two moves in a position, and where the points go between them."""

    view: View
    better: Move
    worse: Move
    difference: Difference

    @property
    def loss(self) -> int:
        return sum(cause.points for cause in self.difference.causes)

    @property
    def wins(self) -> Chances | None:
        """Of taking the trick in play. For a reply that is certain."""
        view, better, worse = self.view, self.better, self.worse
        if view.led and isinstance(better, Play) and isinstance(worse, Play):
            return Chances(*(float(beats(move.card, view.led, view.trump)) for move in (better, worse)))
        return self.difference.wins

    @property
    def put_off(self) -> Meld | None:
        """What the better move declares, if the worse one leaves it for a later trick."""
        meld = meld_made(self.view, self.better)
        if meld is None or self.view.tricks == self.view.spec.stock_tricks:
            return None
        hand, state = after(self.view, self.worse)
        return meld if any(set(each.cards) == set(meld.cards) for each in state.declarable(hand)) else None

    def turned(self) -> Comparison:
        """From the other move's side, to say what the worse one does gain."""
        old = self.difference
        causes = tuple(turned(cause) for cause in reversed(old.causes))
        new = Difference(causes, _swapped(old.wins), -old.this_trick, -old.endgame, _swapped(old.turn_up))
        return Comparison(self.view, self.worse, self.better, new)


def turned(cause: Cause) -> Cause:
    return replace(cause, points=-cause.points, chances=_swapped(cause.chances))


def _swapped(chances: Chances | None) -> Chances | None:
    return chances and Chances(better=chances.worse, worse=chances.better)


def meld_made(view: View, move: Move) -> Meld | None:
    return view.meld_state.meld_of(move.cards) if isinstance(move, Declare | Exchange) else None


def trump_made(view: View, move: Move) -> Suit | None:
    meld = meld_made(view, move)
    return view.trump_made_by(meld) if meld else None


def is_of(meld: Meld | None, cause: Cause) -> bool:
    return meld is not None and meld.kind is cause.kind and cause.suit in (None, meld.cards[0].suit)


def after(view: View, move: Move) -> tuple[list[Card], MeldState]:
    """The hand that a move leaves, and what that hand may then declare."""
    hand, state = list(view.hand), view.meld_state
    match move:
        case Play(card):
            hand.remove(card)
            return hand, state.after_playing(card, hand)
        case Exchange(card) if view.turn_up:
            hand.remove(card)
            return [*hand, view.turn_up], state
        case Declare() if meld := meld_made(view, move):
            return hand, state.after_declaring(meld, hand)
    return hand, state


def cards_lacking(pattern: Pattern, hand: Collection[Card], state: MeldState) -> int:
    fit = {card for card in hand if state.may_serve(card, pattern.kind)}
    return sum(max(0, count - len(group & fit)) for group, count in pattern.groups)
