"""Stepping a view back through its own history."""

from collections.abc import Iterator
from dataclasses import replace

from ...cards import Card
from ...events import Declared, Drew, Event, Exchanged, Played, PlayedSeven, TrickWon
from ...view import View


def earlier_views(view: View) -> Iterator[tuple[Event, View]]:
    """Each event, the latest first, with the cards as the seat knew them just before it.

    For use while the stock lasts; it stops at an exchange. Scores and legal moves are not stepped back.
    """
    while view.history and isinstance(event := view.history[-1], Played | PlayedSeven | TrickWon | Declared | Drew):
        view = replace(view, history=view.history[:-1])
        if not isinstance(event, PlayedSeven):
            view = _undo(view, event)
            yield event, view


def _undo(view: View, event: Played | TrickWon | Declared | Drew) -> View:
    own = event.seat == view.seat
    match event:
        case TrickWon():
            return replace(view, tricks=view.tricks - 1, declaring=False, led=event.led)
        case Played(card=card):
            view = replace(view, led=None if card is view.led else view.led)
            return replace(view, hand=(*view.hand, card)) if own else _sorted_out(view, (*view.known, card))
        case Declared():
            first, second = (melds[:-1] if seat == event.seat else melds for seat, melds in enumerate(view.melds))
            return _sorted_out(replace(view, melds=(first, second)), view.known)
        case Drew(card=drawn):
            view = replace(view, declaring=True)
            if own and drawn:
                return replace(
                    view, hand=tuple(it for it in view.hand if it is not drawn), unseen=(*view.unseen, drawn)
                )
            return view


def _sorted_out(view: View, held: tuple[Card, ...]) -> View:
    """Of cards that the other is now known to have held, those not yet shown were unseen."""
    shown = shown_cards(view)
    known = tuple(card for card in held if card in shown)
    return replace(view, known=known, unseen=(*view.unseen, *(card for card in held if card not in shown)))


def shown_cards(view: View) -> set[Card]:
    """Every card that has been tabled, or taken from under the stock."""
    return {*view.served, *(event.taken for event in view.history if isinstance(event, Exchanged))}
