"""A seat's view in the least that tells it, for the wire: the cards that it has seen dealt, and the moves.

The moves are all public. A view is decoded by replaying them on any pack that fits, so the rules themselves check it.
"""

from __future__ import annotations

from dataclasses import dataclass

from ..cards import Card
from ..deal import Deal
from ..events import CarteBlanche, Declared, Drew, Exchanged, Played
from ..games import GameSpec
from ..goal import Standing
from ..melds import Kind, MeldState
from ..moves import DRAW, PLAYS, Declare, Draw, Exchange, IllegalMove, Move, Play
from ..rules import Rules
from ..tricks import beats
from ..view import View


@dataclass(frozen=True, slots=True)
class EncodedView:
    dealer: int
    turned: Card | None
    """The card turned up at the deal, in a game that has one."""
    dealt: tuple[Card, ...]
    drawn: tuple[Card, ...]
    moves: tuple[Move, ...]
    shown: tuple[Card, ...] = ()
    """What the other has shown for carte blanche: the hand dealt, and then each card drawn."""

    @staticmethod
    def of(view: View) -> EncodedView:
        """The view must hold the whole history of its deal."""
        drawn = [event.card for event in view.history if isinstance(event, Drew) and event.seat == view.seat]
        shown = [event.cards for event in view.history if isinstance(event, CarteBlanche) and event.seat != view.seat]
        return EncodedView(
            dealer=view.dealer,
            turned=_turned_up(view),
            dealt=_hand_as_dealt(view),
            drawn=tuple(card for card in drawn if card),
            moves=_moves(view),
            shown=tuple(card for cards in shown for card in cards),
        )

    def view(self, seat: int, rules: Rules, standing: Standing | None = None) -> View:
        """`ValueError` if no deal could have gone this way."""
        try:
            deal = Deal(_fitting_pack(self, seat, rules.spec), rules, self.dealer)
            for move in self.moves:
                deal.apply(move)
        except (IllegalMove, IndexError):
            raise ValueError("no deal can go this way") from None
        deal.standing = standing
        view = deal.view(seat)
        if EncodedView.of(view).shown != self.shown or (self.turned is not None) != rules.spec.turn_up:
            raise ValueError("no deal can go this way")
        return view


def _moves(view: View) -> tuple[Move, ...]:
    moves: list[Move] = []
    for event in view.history:
        match event:
            case Played():
                moves.append(PLAYS[event.card])
            case Declared():
                moves.append(Declare(event.meld.cards))
            case Exchanged():
                moves.append(Exchange(event.seven))
            case Drew() if moves[-1:] != [DRAW]:  # one move draws for both
                moves.append(DRAW)
    return tuple(moves)


def _turned_up(view: View) -> Card | None:
    if not view.spec.turn_up:
        return None
    for event in view.history:
        if isinstance(event, Exchanged):
            return event.taken
    return view.turn_up or [event.card for event in view.history if isinstance(event, Drew)][-1]


def _hand_as_dealt(view: View) -> tuple[Card, ...]:
    """The hand now, with all that the seat has done undone."""
    hand: set[Card | None] = set(view.hand)
    for event in reversed(view.history):
        if event.seat != view.seat:
            continue
        match event:
            case Played():
                hand.add(event.card)
            case Drew():
                hand.discard(event.card)
            case Exchanged():
                hand.discard(event.taken)
                hand.add(event.seven)
    return tuple(sorted(card for card in hand if card))


def _fitting_pack(encoded: EncodedView, seat: int, spec: GameSpec) -> list[Card]:
    """A pack on which the moves are legal and this seat sees what it saw."""
    pack = _PackBuilder(encoded, seat, spec)
    trump = encoded.turned.suit if encoded.turned else None
    turn = 1 - encoded.dealer
    led: Card | None = None
    for move in encoded.moves:
        if turn != seat:
            pack.other_holds(move.cards)
        match move:
            case Draw():
                pack.draw(turn)
                pack.draw(1 - turn)
            case Play():
                if led is None or not beats(move.card, led, trump):
                    turn = 1 - turn
                led = move.card if led is None else None
            case Declare() if trump is None:
                state = MeldState(spec, None)
                meld = state.meld_of(move.cards)
                trump = state.trump_made_by(meld) if meld else None
    return pack.filled()


class _PackBuilder:
    """Puts each card that comes to light in a place of the pack from which its holder could have got it."""

    def __init__(self, encoded: EncodedView, seat: int, spec: GameSpec) -> None:
        self._seat, self._spec = seat, spec
        self._own = [*encoded.dealt, *encoded.drawn]
        self._shown = list(encoded.shown)
        self._places: dict[Card, int] = {}
        self._face_down: list[int] = []
        """The places of the other's cards that have not come to light."""
        self._carte_blanche = Kind.CARTE_BLANCHE in spec.points
        self._court: list[int] = []
        """The place, if any, that must hold a court card, since the other showed no carte blanche for it."""
        if len(encoded.dealt) != spec.hand_size:
            raise ValueError("no deal can go this way")
        for place, to_dealer in enumerate(spec.to_dealer):
            self._give(encoded.dealer if to_dealer else 1 - encoded.dealer, place)
        self._top = len(spec.to_dealer)
        if encoded.turned:
            self._places[encoded.turned] = self._top
            self._top += 1

    def draw(self, seat: int) -> None:
        if self._top < len(self._spec.cards):  # or else it is the turn-up, which has its place
            self._give(seat, self._top)
            self._top += 1

    def _give(self, seat: int, place: int) -> None:
        if seat == self._seat:
            self._places[self._own.pop(0)] = place
        elif self._shown:
            self._places[self._shown.pop(0)] = place
        elif self._carte_blanche:
            self._court, self._carte_blanche = [place], False
        else:
            self._face_down.append(place)

    def other_holds(self, cards: tuple[Card, ...]) -> None:
        for card in cards:
            if card not in self._places:
                self._places[card] = (self._court if card.is_court and self._court else self._face_down).pop(0)

    def filled(self) -> list[Card]:
        """With the cards that have not come to light in the places that are left."""
        pack = {place: card for card, place in self._places.items()}
        rest = [card for card in self._spec.cards if card not in self._places]
        for place in self._court:
            courts = [card for card in rest if card.is_court]
            pack[place] = courts.pop()
            rest.remove(pack[place])
        return [pack.get(place) or rest.pop() for place in range(len(self._spec.cards))]
