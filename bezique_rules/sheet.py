"""A deal as the score sheet has it: played here to its end, or written down from real cards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .cards import Suit
from .deal import Deal
from .events import CarteBlanche, Declared, Event, Exchanged, PlayedSeven, TrickWon, TurnedSeven
from .games import GameSpec
from .melds import Kind, Meld
from .settlement import Settlement
from .transcript import Transcript


@dataclass(frozen=True, slots=True)
class Points:
    """How one seat's score arose. Carte blanche, and a seven however it scored, count among the melds."""

    melds: tuple[Meld, ...]
    brisques: int
    """In points of the score: nought where brisques count only in the settlement."""
    last_trick: int

    @property
    def declarations(self) -> int:
        return sum(meld.points for meld in self.melds)

    @property
    def total(self) -> int:
        return self.declarations + self.brisques + self.last_trick

    @staticmethod
    def of(seat: int, events: Iterable[Event], spec: GameSpec) -> Points:
        melds, brisques, last_trick = [], 0, 0
        for event in events:
            if event.seat != seat:
                continue
            match event:
                case TrickWon():
                    brisques += event.brisques
                    last_trick += event.bonus
                case Declared(meld=meld):
                    melds.append(meld)
                case Exchanged(seven=seven) | TurnedSeven(card=seven) | PlayedSeven(card=seven):
                    melds.append(Meld(Kind.SEVEN, (seven,), spec.points[Kind.SEVEN]))
                case CarteBlanche():
                    melds.append(Meld(Kind.CARTE_BLANCHE, event.cards, event.points))
        return Points(tuple(melds), brisques, last_trick)


@dataclass(frozen=True, slots=True)
class FinishedDeal:
    """A deal played with real cards has no transcript, and of the rest only what was written down."""

    dealer: int
    scores: tuple[int, int]
    settlement: tuple[int, int]
    """What the sheet adds up: with two packs, the scores."""
    trump: Suit | None = None
    """`None` if nobody made trumps, or it is not known."""
    points: tuple[Points, Points] | None = None
    reckoning: Settlement | None = None
    """How the settlement arose, in a game that has one."""
    transcript: Transcript | None = None
    written: PadDeal | None = None
    """What a pad has in place of a transcript."""

    @property
    def winner(self) -> int | None:
        return leader(self.settlement)

    @property
    def part_played(self) -> bool:
        """Whether a pad's match ended in the middle of this deal."""
        return self.written is not None and self.written.part_played

    @staticmethod
    def of(deal: Deal, transcript: Transcript | None = None) -> FinishedDeal:
        settlement, events = deal.settlement, deal.events
        if settlement is None:
            raise ValueError("the deal is not over")
        points = Points.of(0, events, deal.spec), Points.of(1, events, deal.spec)
        return FinishedDeal(deal.dealer, deal.scores, settlement, deal.trump, points, deal.reckoning, transcript)


def added(scores: Iterable[tuple[int, int]]) -> tuple[int, int]:
    first = second = 0
    for pair in scores:
        first, second = first + pair[0], second + pair[1]
    return first, second


def leader(totals: tuple[int, int]) -> int | None:
    return None if totals[0] == totals[1] else int(totals[1] > totals[0])


@dataclass(frozen=True, slots=True)
class Declaration:
    seat: int
    kind: Kind


@dataclass(frozen=True, slots=True)
class PadDeal:
    """It ends with a count, which names who took the last trick, or with just the two totals, or part-played."""

    dealer: int
    declarations: tuple[Declaration, ...] = ()
    """In the order made. Beside `totals` there may have been more."""
    brisques: int | None = None
    """How many aces and tens seat 0 took. Seat 1 took the rest."""
    last_trick: int | None = None
    totals: tuple[int, int] | None = None
    """The deal's scores, where they were typed and not counted."""
    settlement: tuple[int, int] | None = None
    """Only where it hangs on brisques that were not written down."""
    part_played: bool = False
    """The match ended in the middle of it. It scores its `totals` so far, or else only its declarations."""

    def kinds(self, seat: int) -> list[Kind]:
        return [declaration.kind for declaration in self.declarations if declaration.seat == seat]

    def declared(self, spec: GameSpec) -> tuple[int, int]:
        """The points of each seat's declarations."""
        first, second = (sum(spec.points[kind] for kind in self.kinds(seat)) for seat in (0, 1))
        return first, second
