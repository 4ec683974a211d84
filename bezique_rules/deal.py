"""One deal of any of the games, from the pack to the last trick."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from operator import attrgetter
from random import Random

from .cards import Card, Rank, Suit
from .events import (
    CarteBlanche,
    Declared,
    Drew,
    Event,
    Exchanged,
    Played,
    PlayedSeven,
    TrickWon,
    TrumpMade,
    TurnedSeven,
)
from .goal import Standing
from .melds import Kind, Meld, MeldState, OpenKind, served_in
from .moves import DRAW, PLAYS, Declare, Draw, Exchange, Move, Play
from .perspective.refusals import refusal
from .perspective.unseen import deal_unseen, seen_by
from .rules import PRESETS, Rules
from .settlement import Settlement, settle
from .tricks import beats, playable
from .view import View

_ORDER = attrgetter("order")
_PLAY = PLAYS.__getitem__
# Making a frozen value costs more than all the rest of a move, so the common ones are made once.
_PLAYED = tuple({card: Played(seat, card) for card in PLAYS} for seat in (0, 1))
_DREW = tuple({card: Drew(seat, card) for card in PLAYS} for seat in (0, 1))
_TRICK_WON = cache(TrickWon)
_DECLARE = lru_cache(maxsize=4096)(Declare)


class Deal:
    """The whole state of a deal, hidden cards included. Players and bots get `view(seat)`."""

    def __init__(self, pack: Iterable[Card], rules: Rules = PRESETS["swedish"], dealer: int = 1) -> None:
        spec = rules.spec
        cards = spec.checked_pack(pack)
        _check_seat(dealer)
        hands: tuple[list[Card], list[Card]] = [], []
        for card, to_dealer in zip(cards, spec.to_dealer, strict=False):
            hands[dealer if to_dealer else 1 - dealer].append(card)
        stock, trump = list(cards[2 * spec.hand_size :]), None
        if spec.turn_up:
            stock.append(stock.pop(0))  # the next card is turned up, and is the last to be drawn
            trump = stock[-1].suit
        self._lay(rules, dealer, hands, stock, trump, turn=1 - dealer)
        if rules.turned_seven_scores and stock[-1].rank is Rank.SEVEN:
            self._score(TurnedSeven(dealer, stock[-1]), spec.points[Kind.SEVEN])
        if Kind.CARTE_BLANCHE in spec.points:
            for seat in (1 - dealer, dealer):
                self._show_if_blank(seat, self.hand(seat))

    def _lay(
        self,
        rules: Rules,
        dealer: int,
        hands: Sequence[Sequence[Card]],
        stock: Sequence[Card],
        trump: Suit | None,
        turn: int | None,
    ) -> None:
        self.rules, self.spec, self.dealer, self.turn = rules, rules.spec, dealer, turn
        self.trump = trump
        self.led: Card | None = None
        self.tricks = 0
        self.standing: Standing | None = None
        self._bonus_trick = rules.bonus_trick_number
        # Hands stay sorted, so that the order of the legal moves depends on the view alone.
        self._hands = [sorted(hand, key=_ORDER) for hand in hands]
        self._stock = list(reversed(stock))  # the next card to draw is the last
        self._melds: list[tuple[Meld, ...]] = [(), ()]
        self._meld_states = [MeldState(self.spec, trump)] * 2
        self._shown: set[Card] = set()
        self._scores = [0, 0]
        self._brisques = [0, 0]
        self._carte_blanche = [False, False]
        self._events: list[Event] = []
        self._declaring = self._declared = False
        self._offers: dict[Move, Meld] | None = None

    @classmethod
    def at(
        cls,
        hands: Sequence[Sequence[Card]],
        stock: Sequence[Card],
        trump: Suit | None,
        *,
        rules: Rules = PRESETS["swedish"],
        dealer: int = 1,
        turn: int | None = 0,
        led: Card | None = None,
        declaring: bool = False,
        melds: Sequence[Sequence[Meld]] = ((), ()),
        open_kinds: Sequence[Iterable[OpenKind]] = ((), ()),
        scores: tuple[int, int] = (0, 0),
        brisques: tuple[int, int] = (0, 0),
    ) -> Deal:
        """Start from a position. `stock` runs from the top down to any turn-up; cards not given have been played."""
        in_play = [*hands[0], *hands[1], *stock, *([led] if led else [])]
        if len(set(in_play)) != len(in_play) or len(in_play) % 2 or len(stock) % 2:
            raise ValueError("a position holds each card at most once, in whole tricks")
        deal = cls.__new__(cls)
        deal._lay(rules, dealer, hands, stock, trump, turn)
        deal.led, deal.tricks, deal._declaring = led, rules.spec.tricks - len(in_play) // 2, declaring
        for seat in (0, 1):
            served = served_in(melds[seat])
            deal._melds[seat] = tuple(melds[seat])
            deal._meld_states[seat] = MeldState(rules.spec, trump, served, frozenset(open_kinds[seat]))
            deal._shown.update(served)
        deal._scores, deal._brisques = list(scores), list(brisques)
        return deal

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Deal:
        """A deal that gives this very view, with the unseen cards dealt at random."""
        hidden, stock = deal_unseen(view, rng)
        other = [*view.known, *hidden]
        deal = cls.at(
            (view.hand, other) if view.seat == 0 else (other, view.hand),
            [*stock, view.turn_up] if view.turn_up else stock,
            view.trump,
            rules=view.rules,
            dealer=view.dealer,
            turn=view.turn,
            led=view.led,
            declaring=view.declaring,
            melds=view.melds,
            open_kinds=view.open_kinds,
            scores=view.scores,
            brisques=view.brisques,
        )
        deal.standing, deal._declared, deal._events = view.standing, view.declared, list(view.history)
        deal._carte_blanche = list(view.carte_blanche)
        deal._shown.update(view.known, view.shown)
        return deal

    def copy(self) -> Deal:
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(twin, name, value.copy() if isinstance(value, list | set) else value)
        twin._hands = [hand.copy() for hand in self._hands]
        return twin

    __copy__ = copy

    @property
    def scores(self) -> tuple[int, int]:
        return self._scores[0], self._scores[1]

    @property
    def brisques(self) -> tuple[int, int]:
        """How many aces and tens each has taken."""
        return self._brisques[0], self._brisques[1]

    @property
    def reckoning(self) -> Settlement | None:
        """How the settlement arose; `None` until the deal is over, and where the scores go on the sheet."""
        return settle(self.spec, self.scores, self.brisques) if self.turn is None and self.spec.stakes else None

    @property
    def settlement(self) -> tuple[int, int] | None:
        """What goes on the sheet; `None` until the deal is over."""
        if reckoning := self.reckoning:
            return reckoning.points
        return self.scores if self.turn is None else None

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, with every card drawn."""
        return tuple(self._events)

    @property
    def stock(self) -> tuple[Card, ...]:
        """From the top down to any turn-up."""
        return tuple(reversed(self._stock))

    def hand(self, seat: int) -> tuple[Card, ...]:
        return tuple(self._hands[seat])

    def legal_moves(self) -> list[Move]:
        """Every physical choice of the seat to move."""
        if self.turn is None:
            return []
        if self._declaring:
            return [*self._after_trick(self.turn), DRAW]
        return [*map(_PLAY, self._hands[self.turn] if self._stock else self._playable_in_endgame(self.turn))]

    def _playable_in_endgame(self, seat: int) -> Sequence[Card]:
        return self._hands[seat] if self.led is None else playable(self._hands[seat], self.led, self.trump)

    def _after_trick(self, seat: int) -> dict[Move, Meld]:
        """What the winner of a trick may do besides drawing, each with its meld."""
        if self._offers is None:
            self._offers = {}
            if self.rules.several_melds or not self._declared:
                may_exchange = self.rules.seven_exchange and self._stock[0].rank is not Rank.SEVEN
                for meld in self._meld_states[seat].declarable(self._hands[seat]):
                    self._offers[_DECLARE(meld.cards)] = meld
                    if may_exchange and meld.kind is Kind.SEVEN:
                        self._offers[Exchange(meld.cards[0])] = meld
        return self._offers

    def apply(self, move: Move) -> None:
        """Make a move for the seat to move, or raise `IllegalMove` and change nothing."""
        seat = self.turn
        if seat is not None and not self._declaring:
            may_play = self._hands[seat] if self._stock else self._playable_in_endgame(seat)
            if isinstance(move, Play) and move.card in may_play:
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
        if self.spec.scores_again:
            self._meld_states[seat] = self._meld_states[seat].after_playing(card, self._hands[seat])
        if self.rules.played_seven_scores and self._stock and self._is_fresh_trump_seven(seat, card):
            self._score(PlayedSeven(seat, card), self.spec.points[Kind.SEVEN])
        led = self.led
        if led is None:
            self.led, self.turn = card, 1 - seat
            return
        winner = seat if beats(card, led, self.trump) else 1 - seat
        self.led = None
        self.tricks += 1
        points = 0
        if brisques := led.is_brisque + card.is_brisque:
            self._brisques[winner] += brisques
            points = brisques * self.spec.brisque_points
        bonus = self.spec.last_trick_points if self.tricks == self._bonus_trick else 0
        self._scores[winner] += points + bonus
        self._events.append(_TRICK_WON(winner, led, card, points, bonus))
        if self._stock:
            self.turn, self._declaring = winner, True
        else:
            self.turn = winner if self._hands[winner] else None

    def _is_fresh_trump_seven(self, seat: int, card: Card) -> bool:
        return card.rank is Rank.SEVEN and card.suit is self.trump and card not in self._meld_states[seat].served

    def _declare(self, seat: int, meld: Meld) -> None:
        made = self._meld_states[seat].trump_made_by(meld)
        self._melds[seat] += (meld,)
        self._meld_states[seat] = self._meld_states[seat].after_declaring(meld, self._hands[seat])
        self._shown.update(meld.cards)
        self._score(Declared(seat, meld), meld.points)
        self._declared = True
        if made is not None:
            self.trump = made
            self._meld_states[1 - seat] = replace(self._meld_states[1 - seat], trump=made)
            self._events.append(TrumpMade(seat, made))

    def _exchange(self, seat: int, seven: Card) -> None:
        taken, self._stock[0] = self._stock[0], seven
        self._hands[seat].remove(seven)
        insort(self._hands[seat], taken, key=_ORDER)
        self._shown.add(taken)
        self._score(Exchanged(seat, seven, taken), self.spec.points[Kind.SEVEN])
        self._declared = True

    def _draw(self, winner: int) -> None:
        for seat in (winner, 1 - winner):
            card = self._stock.pop()
            insort(self._hands[seat], card, key=_ORDER)
            self._events.append(_DREW[seat][card])
            if self._carte_blanche[seat]:
                self._show_if_blank(seat, (card,))
        if not self._stock and self.spec.turn_up:
            self._shown.add(card)
        self._declaring = self._declared = False

    def _show_if_blank(self, seat: int, cards: tuple[Card, ...]) -> None:
        """Carte blanche scores for the hand dealt, and then for each card drawn, until the first court card."""
        self._carte_blanche[seat] = not any(card.is_court for card in cards)
        if self._carte_blanche[seat]:
            points = self.spec.points[Kind.CARTE_BLANCHE]
            self._shown.update(cards)
            self._score(CarteBlanche(seat, cards, points), points)

    def _score(self, event: Event, points: int) -> None:
        self._scores[event.seat] += points
        self._events.append(event)

    def view(self, seat: int) -> View:
        """What that seat has seen, and nothing else."""
        _check_seat(seat)
        other = 1 - seat
        turn_up = self._stock[0] if self._stock and self.spec.turn_up else None
        hidden = [card for card in self._hands[other] if card not in self._shown]
        return View(
            seat=seat,
            rules=self.rules,
            dealer=self.dealer,
            turn=self.turn,
            hand=tuple(self._hands[seat]),
            trump=self.trump,
            turn_up=turn_up,
            led=self.led,
            tricks=self.tricks,
            declaring=self._declaring,
            declared=self._declared,
            melds=(self._melds[0], self._melds[1]),
            known=tuple(card for card in self._hands[other] if card in self._shown),
            unseen=tuple(sorted(hidden + (self._stock[1:] if turn_up else self._stock), key=_ORDER)),
            history=seen_by(seat, self._events, turn_up_drawn=self.spec.turn_up and not self._stock),
            scores=self.scores,
            legal_moves=tuple(self.legal_moves()) if self.turn == seat else (),
            standing=self.standing,
            shown=tuple(card for card in self._hands[seat] if card in self._shown),
            brisques=self.brisques,
            open_kinds=(self._meld_states[0].open_kinds, self._meld_states[1].open_kinds),
            carte_blanche=(self._carte_blanche[0], self._carte_blanche[1]),
        )


def _check_seat(seat: int) -> None:
    if type(seat) is not int or seat not in (0, 1):
        raise ValueError("a seat is 0 or 1")
