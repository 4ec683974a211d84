"""What is written down about one deal played with real cards. pad.py checks it and counts it."""

from dataclasses import dataclass

from .games import GameSpec
from .kinds import Kind


@dataclass(frozen=True, slots=True)
class Declaration:
    seat: int
    kind: Kind


@dataclass(frozen=True, slots=True)
class PadDeal:
    """It ends either with a count, which names who took the last trick, or with just the two totals."""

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

    def kinds(self, seat: int) -> list[Kind]:
        return [declaration.kind for declaration in self.declarations if declaration.seat == seat]

    def declared(self, spec: GameSpec) -> tuple[int, int]:
        """The points of each seat's declarations."""
        first, second = (sum(spec.points[kind] for kind in self.kinds(seat)) for seat in (0, 1))
        return first, second
