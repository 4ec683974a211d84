"""The least that tells a seat's view: the cards it was given, the turn-up, and the moves, which are all public."""

from __future__ import annotations

from dataclasses import dataclass

from .cards import CARDS, Card
from .deal import TO_DEALER, Deal
from .events import Declared, Drew, Exchanged, Played
from .goal import Standing
from .moves import DRAW, PLAYS, Declare, Draw, Exchange, IllegalMove, Move, Play
from .rules import HAND_SIZE, Rules
from .tricks import beats
from .view import View

_TURN_UP = 2 * HAND_SIZE


@dataclass(frozen=True, slots=True)
class Account:
    dealer: int
    turned: Card
    """The card turned up at the deal."""
    dealt: tuple[Card, ...]
    drawn: tuple[Card, ...]
    moves: tuple[Move, ...]

    @staticmethod
    def of(view: View) -> Account:
        moves: list[Move] = []
        drawn: list[Card] = []
        taken: Card | None = None
        last_drawn: Card | None = None
        held, draws = set(view.hand), 0
        for event in view.history:
            mine = event.seat == view.seat
            match event:
                case Played(card=card):
                    moves.append(PLAYS[card])
                    held.update([card] * mine)
                case Declared(meld=meld):
                    moves.append(Declare(meld.cards))
                case Exchanged():
                    moves.append(Exchange(event.seven))
                    taken = event.taken
                    held.update([event.seven] * mine)
                case Drew(card=last_drawn):
                    draws += 1
                    moves += [DRAW] * (draws % 2)
                    if mine and last_drawn:
                        drawn.append(last_drawn)
        turned = taken or view.turn_up or last_drawn
        assert turned, "a view of a whole deal shows its turn-up"
        dealt = held - {turned} - set(drawn)
        if len(dealt) < HAND_SIZE:  # the seven that it was dealt and exchanged came back as the last card drawn
            dealt.add(drawn[-1])
        return Account(view.dealer, turned, tuple(sorted(dealt)), tuple(drawn), tuple(moves))

    def view(self, seat: int, rules: Rules, standing: Standing | None = None) -> View:
        """Replay the moves on a pack that fits them. `ValueError` if no deal could have gone this way."""
        try:
            deal = Deal(self._pack(seat), rules, self.dealer)
            for move in self.moves:
                deal.apply(move)
        except (IllegalMove, IndexError):
            raise ValueError("no deal can go this way") from None
        deal.standing = standing
        return deal.view(seat)

    def _pack(self, seat: int) -> list[Card]:
        places: tuple[list[int], list[int]] = [], []
        for place, to_dealer in enumerate(TO_DEALER):
            places[self.dealer if to_dealer else 1 - self.dealer].append(place)
        pack = {_TURN_UP: self.turned, **dict(zip(places[seat], self.dealt, strict=True))}
        face_down, drawn = places[1 - seat], list(self.drawn)
        led: Card | None = None
        turn, top = 1 - self.dealer, _TURN_UP + 1
        for move in self.moves:
            if isinstance(move, Draw):
                mine, theirs = (top, top + 1) if turn == seat else (top + 1, top)
                top += 2
                if mine < len(CARDS):
                    pack[mine] = drawn.pop(0)
                face_down += [theirs] * (theirs < len(CARDS))
                continue
            for card in move.cards if isinstance(move, Declare) else [move.card]:
                if turn != seat and card not in pack.values():
                    pack[face_down.pop(0)] = card
            if isinstance(move, Play):
                turn = turn if led and beats(move.card, led, self.turned.suit) else 1 - turn
                led = None if led else move.card
        rest = sorted(set(CARDS).difference(pack.values()))
        return [pack.get(place) or rest.pop() for place in range(len(CARDS))]
