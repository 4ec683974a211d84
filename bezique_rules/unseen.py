"""Dealing the cards that a seat has not seen, in a way that fits all that it knows."""

from random import Random

from .cards import Card
from .events import Played
from .kinds import Kind
from .view import View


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
