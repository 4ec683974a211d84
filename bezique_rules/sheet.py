"""How the points of a deal arose: one row of the score sheet."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .cards import Suit
from .events import Declared, Event, Exchanged, TrickWon, TurnedSeven
from .melds import Kind, Meld


@dataclass(frozen=True, slots=True)
class Points:
    """One seat's points. An exchanged or turned seven counts among the melds."""

    melds: tuple[Meld, ...]
    brisques: int
    last_trick: int

    @property
    def declarations(self) -> int:
        return sum(meld.points for meld in self.melds)

    @property
    def total(self) -> int:
        return self.declarations + self.brisques + self.last_trick

    @staticmethod
    def of(seat: int, events: Iterable[Event]) -> Points:
        melds, brisques, last_trick = [], 0, 0
        for event in events:
            if event.seat != seat:
                continue
            match event:
                case Declared(meld=meld):
                    melds.append(meld)
                case Exchanged(seven=seven) | TurnedSeven(card=seven):
                    melds.append(Meld(Kind.SEVEN, (seven,)))
                case TrickWon():
                    brisques += event.brisques
                    last_trick += event.bonus
        return Points(tuple(melds), brisques, last_trick)


@dataclass(frozen=True, slots=True)
class Row:
    dealer: int
    trump: Suit
    points: tuple[Points, Points]

    @property
    def scores(self) -> tuple[int, int]:
        return self.points[0].total, self.points[1].total

    @staticmethod
    def of(dealer: int, trump: Suit, events: tuple[Event, ...]) -> Row:
        return Row(dealer, trump, (Points.of(0, events), Points.of(1, events)))


def added(scores: Iterable[tuple[int, int]]) -> tuple[int, int]:
    first = second = 0
    for pair in scores:
        first, second = first + pair[0], second + pair[1]
    return first, second


def leader(totals: tuple[int, int]) -> int | None:
    return None if totals[0] == totals[1] else int(totals[1] > totals[0])
