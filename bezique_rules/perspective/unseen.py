"""The cards that a seat has not seen: keeping them from it, and dealing them in a way that fits all it knows."""

from collections.abc import Iterable
from random import Random

from ..cards import Card
from ..events import Drew, Event, Played
from ..kinds import Kind
from ..view import View


def seen_by(seat: int, events: Iterable[Event], *, turn_up_drawn: bool) -> tuple[Event, ...]:
    """The events with the other's draws face down, but for the last of all if that was the turn-up."""
    history, face_down = list(events), Drew(1 - seat, None)
    draws = [at for at, event in enumerate(history) if type(event) is Drew]
    for at in draws[:-1] if turn_up_drawn else draws:
        if history[at].seat != seat:
            history[at] = face_down
    return tuple(history)


def hides_a_court_card(view: View) -> bool:
    """Whoever has no carte blanche to show holds a king, queen or jack, until one has been seen."""
    other = 1 - view.seat
    if Kind.CARTE_BLANCHE not in view.spec.points or view.carte_blanche[other]:
        return False
    played = [event.card for event in view.history if isinstance(event, Played) and event.seat == other]
    seen_one = any(card.is_court for card in (*view.known, *played))
    return not seen_one and view.hidden > 0 and any(card.is_court for card in view.unseen)


def deal_unseen(view: View, rng: Random) -> tuple[list[Card], list[Card]]:
    """The hidden part of the other's hand, and the face-down stock from the top."""
    needs_court = hides_a_court_card(view)
    while True:
        unseen = rng.sample(view.unseen, len(view.unseen))
        hidden, stock = unseen[: view.hidden], unseen[view.hidden :]
        if not needs_court or any(card.is_court for card in hidden):
            return hidden, stock
