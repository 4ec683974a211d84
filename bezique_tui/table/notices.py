"""What a seat is told beside its updates."""

from dataclasses import dataclass

from bezique_rules import IllegalMove

from .link import Link


@dataclass(frozen=True, slots=True)
class Said:
    seat: int
    text: str


@dataclass(frozen=True, slots=True)
class Remark:
    """Something for the player to read, already in their language."""

    text: str
    refuses: bool = False
    """It is the answer to a move that did not stand."""


Notice = Link | Said | Remark | IllegalMove
