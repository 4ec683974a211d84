"""One deal, from the pack to the last trick."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable, Sequence
from functools import cache
from operator import attrgetter
from random import Random

from .cards import Card, Rank, Suit, checked_pack
from .events import Declared, Drew, Event, Exchanged, Played, TrickWon, TurnedSeven
from .goal import Standing
from .melds import Kind, Meld, declarable, served_in
from .moves import DRAW, PLAYS, Declare, Draw, Exchange, Move, Play
from .refusals import refusal
from .rules import BONUS_POINTS, BRISQUE_POINTS, HAND_SIZE, PACKETS, PRESETS, STOCK_TRICKS, TRICKS, Rules
from .tricks import beats, playable
from .view import View

TO_DEALER = tuple(to_dealer for packet in PACKETS for to_dealer in (False, True) for _ in range(packet))
"""For each card dealt from the top of the pack, whether the dealer gets it."""

_INDEX = attrgetter("index")
_PLAY = PLAYS.__getitem__
_PLAYED = tuple({card: Played(seat, card) for card in PLAYS} for seat in (0, 1))
_TRICK_WON = cache(TrickWon)  # making a frozen value costs more than all the rest of a move
_DREW = tuple({card: Drew(seat, card) for card in (*PLAYS, None)} for seat in (0, 1))


class Deal:
    """The whole state of a deal, hidden cards included. Players and bots get `view(seat)`."""

    def __init__(self, pack: Iterable[Card], rules: Rules = PRESETS["swedish"], dealer: int = 1) -> None:
        cards = checked_pack(pack)
        _check_seat(dealer)
        hands: tuple[list[Card], list[Card]] = [], []
        for card, to_dealer in zip(cards, TO_DEALER, strict=False):
            hands[dealer if to_dealer else 1 - dealer].append(card)
        turn_up, *stock = cards[2 * HAND_SIZE :]
        self._lay(rules, dealer, hands, [*stock, turn_up], turn_up.suit, turn=1 - dealer)
        if rules.turned_seven_scores and turn_up.rank is Rank.SEVEN:
            self._scores[dealer] += Kind.SEVEN.points
            self._events.append(TurnedSeven(dealer, turn_up))

    def _lay(
        self,
        rules: Rules,
        dealer: int,
        hands: Sequence[Sequence[Card]],
        stock: Sequence[Card],
        trump: Suit,
        turn: int | None,
    ) -> None:
        self.rules, self.dealer, self.trump, self.turn = rules, dealer, trump, turn
        self.led: Card | None = None
        self.tricks = 0
        self.standing: Standing | None = None
        # Hands stay sorted, so that the order of the legal moves depends on the view alone.
        self._hands = [sorted(hand, key=_INDEX) for hand in hands]
        self._stock = list(reversed(stock))  # the turn-up first, the next card to draw last
        self._melds: list[tuple[Meld, ...]] = [(), ()]
        self._served: dict[Card, tuple[Kind, ...]] = {}
        self._shown: set[Card] = set()
        self._scores = [0, 0]
        self._events: list[Event] = []
        self._declaring = self._declared = False
        self._offers: dict[Move, Meld] | None = None

    @classmethod
    def at(
        cls,
        hands: Sequence[Sequence[Card]],
        stock: Sequence[Card],
        trump: Suit,
        *,
        rules: Rules = PRESETS["swedish"],
        dealer: int = 1,
        turn: int | None = 0,
        led: Card | None = None,
        declaring: bool = False,
        melds: Sequence[Sequence[Meld]] = ((), ()),
        scores: tuple[int, int] = (0, 0),
    ) -> Deal:
        """Start from a position. `stock` runs from the top down to the turn-up; cards not given have been played."""
        in_play = [*hands[0], *hands[1], *stock, *([led] if led else [])]
        if len(set(in_play)) != len(in_play) or len(in_play) % 2 or len(stock) % 2:
            raise ValueError("a position holds each card at most once, in whole tricks")
        deal = cls.__new__(cls)
        deal._lay(rules, dealer, hands, stock, trump, turn)
        deal.led, deal.tricks, deal._declaring = led, TRICKS - len(in_play) // 2, declaring
        deal._melds = [tuple(melds[0]), tuple(melds[1])]
        deal._served = served_in([*melds[0], *melds[1]])
        deal._shown = set(deal._served)
        deal._scores = list(scores)
        return deal

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Deal:
        """A deal that gives this very view, with the unseen cards dealt at random."""
        unseen = rng.sample(view.unseen, len(view.unseen))
        other = [*view.known, *unseen[: view.hidden]]
        deal = cls.at(
            (view.hand, other) if view.seat == 0 else (other, view.hand),
            [*unseen[view.hidden :], *([view.turn_up] if view.turn_up else [])],
            view.trump,
            rules=view.rules,
            dealer=view.dealer,
            turn=view.turn,
            led=view.led,
            declaring=view.declaring,
            melds=view.melds,
            scores=view.scores,
        )
        deal.standing, deal._declared, deal._events = view.standing, view.declared, list(view.history)
        deal._shown.update(view.known, (event.taken for event in view.history if isinstance(event, Exchanged)))
        if view.endgame:
            deal._shown.update([event.card for event in view.history if isinstance(event, Drew) and event.card][-1:])
        return deal

    def copy(self) -> Deal:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._hands = [hand.copy() for hand in self._hands]
        for name in ("_stock", "_melds", "_served", "_shown", "_scores", "_events"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    __copy__ = copy

    @property
    def scores(self) -> tuple[int, int]:
        return self._scores[0], self._scores[1]

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, with every card drawn."""
        return tuple(self._events)

    @property
    def stock(self) -> tuple[Card, ...]:
        """From the top down to the turn-up."""
        return tuple(reversed(self._stock))

    def hand(self, seat: int) -> tuple[Card, ...]:
        return tuple(self._hands[seat])

    def legal_moves(self) -> list[Move]:
        """Every physical choice of the seat to move."""
        if self.turn is None:
            return []
        if self._declaring:
            return [*self._after_trick(self.turn), DRAW]
        return [*map(_PLAY, self._playable(self.turn))]

    def _playable(self, seat: int) -> Sequence[Card]:
        if self._stock or self.led is None:
            return self._hands[seat]
        return playable(self._hands[seat], self.led, self.trump)

    def _after_trick(self, seat: int) -> dict[Move, Meld]:
        """What the winner of a trick may do besides drawing, each with its meld."""
        if self._offers is None:
            self._offers = {}
            if self.rules.several_melds or not self._declared:
                may_exchange = self.rules.seven_exchange and self._stock[0].rank is not Rank.SEVEN
                for meld in declarable(self._hands[seat], self.trump, self._served):
                    self._offers[Declare(meld.cards)] = meld
                    if may_exchange and meld.kind is Kind.SEVEN:
                        self._offers[Exchange(meld.cards[0])] = meld
        return self._offers

    def apply(self, move: Move) -> None:
        """Make a move for the seat to move, or raise `IllegalMove` and change nothing."""
        seat = self.turn
        if seat is not None and not self._declaring:
            if isinstance(move, Play) and move.card in self._playable(seat):
                return self._play(seat, move.card)
        elif seat is not None and isinstance(move, Draw):
            self._offers = None
            return self._draw(seat)
        elif seat is not None and (meld := self._after_trick(seat).get(move)):
            self._offers = None
            return self._exchange(seat, move.card) if isinstance(move, Exchange) else self._declare(seat, meld)
        if not isinstance(move, Move):
            raise TypeError(f"apply takes a move, not {type(move).__name__}: see parse_move")
        raise refusal(self.view(seat or 0), move)

    def _play(self, seat: int, card: Card) -> None:
        self._hands[seat].remove(card)
        self._events.append(_PLAYED[seat][card])
        led = self.led
        if led is None:
            self.led, self.turn = card, 1 - seat
            return
        winner = seat if beats(card, led, self.trump) else 1 - seat
        self.led = None
        self.tricks += 1
        brisques = (led.is_brisque + card.is_brisque) * BRISQUE_POINTS
        bonus = BONUS_POINTS if self.tricks == self.rules.bonus_trick else 0
        self._scores[winner] += brisques + bonus
        self._events.append(_TRICK_WON(winner, led, card, brisques, bonus))
        self._declaring = self.tricks <= STOCK_TRICKS
        self.turn = winner if self.tricks < TRICKS else None

    def _declare(self, seat: int, meld: Meld) -> None:
        self._melds[seat] += (meld,)
        for card in meld.cards:
            self._served[card] = (*self._served.get(card, ()), meld.kind)
        self._shown.update(meld.cards)
        self._scores[seat] += meld.points
        self._events.append(Declared(seat, meld))
        self._declared = True

    def _exchange(self, seat: int, seven: Card) -> None:
        taken, self._stock[0] = self._stock[0], seven
        self._hands[seat].remove(seven)
        insort(self._hands[seat], taken, key=_INDEX)
        self._shown.add(taken)
        self._scores[seat] += Kind.SEVEN.points
        self._events.append(Exchanged(seat, seven, taken))
        self._declared = True

    def _draw(self, winner: int) -> None:
        for seat in (winner, 1 - winner):
            card = self._stock.pop()
            insort(self._hands[seat], card, key=_INDEX)
            self._events.append(_DREW[seat][card])
        if not self._stock:
            self._shown.add(card)
        self._declaring = self._declared = False

    def view(self, seat: int) -> View:
        """What that seat has seen, and nothing else."""
        _check_seat(seat)
        other = 1 - seat
        history = self._events.copy()
        draws = [at for at, event in enumerate(history) if type(event) is Drew]
        for at in draws if self._stock else draws[:-1]:  # the last card drawn is the turn-up, which both have seen
            if history[at].seat == other:
                history[at] = _DREW[other][None]
        hidden = [card for card in self._hands[other] if card not in self._shown]
        return View(
            seat=seat,
            rules=self.rules,
            dealer=self.dealer,
            turn=self.turn,
            hand=tuple(self._hands[seat]),
            trump=self.trump,
            turn_up=self._stock[0] if self._stock else None,
            led=self.led,
            tricks=self.tricks,
            declaring=self._declaring,
            declared=self._declared,
            melds=(self._melds[0], self._melds[1]),
            known=tuple(card for card in self._hands[other] if card in self._shown),
            unseen=tuple(sorted(hidden + self._stock[1:], key=_INDEX)),
            history=tuple(history),
            scores=self.scores,
            legal_moves=tuple(self.legal_moves()) if self.turn == seat else (),
            standing=self.standing,
        )


def _check_seat(seat: int) -> None:
    if type(seat) is not int or seat not in (0, 1):
        raise ValueError("a seat is 0 or 1")
