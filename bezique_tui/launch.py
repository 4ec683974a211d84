"""What a command asks the app to open."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from msgspec import Struct  # a dataclass takes a millisecond to define, and the menu waits for all of these

from bezique_rules import Rules
from bezique_rules.games import TWO_PACK
from bezique_rules.goal import Goal

if TYPE_CHECKING:
    from bezique_rules.records.record import Record

    from .coach.judge import Judge
    from .net.transport.addresses import Address
    from .store.matches.saved_seat import ListenOptions, SavedSeat
    from .table.resuming import Overrides


@dataclass(frozen=True, slots=True)
class Terms:
    rules: Rules = field(default_factory=Rules)
    goal: Goal = TWO_PACK.default_goal


class Solo(Struct, frozen=True):
    terms: Terms
    level: str
    seed: int | None = None


class Host(Struct, frozen=True):
    terms: Terms
    aids: bool
    place: ListenOptions


class Join(Struct, frozen=True):
    address: Address | None = None
    code: str | None = None
    at_once: bool = False
    """Sit down without first showing the terms."""
    is_that_player: bool = False
    """If the house already has a player of this name, it is this one."""
    terms: Terms | None = None
    """For a table of its own, at a served house."""


class Resume(Struct, frozen=True):
    record: Record
    seat: SavedSeat
    overrides: Overrides | None = None


class Review(Struct, frozen=True):
    record: Record
    seat: int = 0
    judge: Judge | None = None
    """`None` is the real analysis."""


class Practice(Struct, frozen=True):
    judge: Judge | None = None
    seed: int | None = None


class NewPad(Struct, frozen=True):
    """Without `players`, a form asks for them and offers the rest."""

    terms: Terms | None = None
    players: tuple[str, str] | None = None
    date: str | None = None
    """`None` is now."""
    dealer: int | None = None
    """`None` draws lots."""


class SavedPad(Struct, frozen=True):
    match: str


Sitting = Solo | Host | Resume
"""The launches that lead to a seat without a question."""
Launch = Sitting | Join | NewPad | SavedPad | Review | Practice
