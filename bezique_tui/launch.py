"""What a command asks the app to open."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bezique_rules import Rules
from bezique_rules.games import TWO_PACK
from bezique_rules.goal import Goal

if TYPE_CHECKING:
    from bezique_rules.record import Record

    from .net.transport.addresses import Address
    from .store.saved_seat import ListenOptions, SavedSeat
    from .table.resuming import Overrides


@dataclass(frozen=True, slots=True)
class Terms:
    rules: Rules = field(default_factory=Rules)
    goal: Goal = TWO_PACK.default_goal


@dataclass(frozen=True, slots=True)
class Solo:
    terms: Terms
    level: str
    seed: int | None = None


@dataclass(frozen=True, slots=True)
class Host:
    terms: Terms
    aids: bool
    place: ListenOptions


@dataclass(frozen=True, slots=True)
class Join:
    address: Address | None = None
    code: str | None = None
    at_once: bool = False
    """Sit down without first showing the terms."""


@dataclass(frozen=True, slots=True)
class Resume:
    record: Record
    seat: SavedSeat
    overrides: Overrides | None = None


@dataclass(frozen=True, slots=True)
class Review:
    record: Record
    seat: int = 0


@dataclass(frozen=True, slots=True)
class Practice:
    pass


@dataclass(frozen=True, slots=True)
class NewPad:
    """Without `players`, a form asks for them and offers the rest."""

    terms: Terms | None = None
    players: tuple[str, str] | None = None
    date: str | None = None
    """`None` is now."""
    dealer: int | None = None
    """`None` draws lots."""


@dataclass(frozen=True, slots=True)
class SavedPad:
    match: str


Sitting = Solo | Host | Resume
"""The launches that lead to a seat without a question."""
Launch = Sitting | Join | NewPad | SavedPad | Review | Practice
