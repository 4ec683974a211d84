"""A seat: all that a screen or a bot can do and learn, whether the table is here or across the room."""

from __future__ import annotations

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

from bezique_rules import IllegalMove, Move, View
from bezique_rules.record import Record

from ..errors import UserError

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Update:
    """Whole in itself, so that a seat that has missed some needs only the latest."""

    revision: int
    view: View
    record: Record
    """The match with its finished deals."""
    saved: bool = True
    rematch: tuple[bool, bool] = (False, False)
    """Who has asked for one."""
    can_undo: bool = False
    lesson: str = ""

    @property
    def deal(self) -> int:
        """Which deal the view is of, from 0."""
        return len(self.record.rows) - (self.view.turn is None)

    @property
    def my_turn(self) -> bool:
        return self.view.turn == self.view.seat and not self.record.over


class Link(Enum):
    """How the other player is reached."""

    HERE = auto()
    WAITING = auto()
    """Not met since this program started."""
    LOST = auto()
    LEFT = auto()
    """The other has left for now, and said so."""
    BEHIND = auto()
    """The host's save is older than what the guest has seen."""
    CLOSED = auto()
    """For good: the seat was taken over by another connection, or see `Seat.failure`."""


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


class Inbox(Generic[T]):
    """A queue that forgets its oldest rather than grow without bound."""

    def __init__(self, size: int = 256) -> None:
        self._items: deque[T] = deque(maxlen=size)
        self._filled = asyncio.Event()

    def __len__(self) -> int:
        return len(self._items)

    def put(self, item: T) -> None:
        self._items.append(item)
        self._filled.set()

    async def filled(self) -> None:
        while not self._items:
            self._filled.clear()
            await self._filled.wait()

    async def get(self) -> T:
        await self.filled()
        return self._items.popleft()

    async def latest(self) -> T:
        await self.filled()
        self.keep_latest()
        return self._items.popleft()

    def keep_latest(self) -> None:
        while len(self._items) > 1:
            self._items.popleft()


class Seat(ABC):
    can_chat = False
    practice = False
    """Nothing is saved, and the sitting ends with the deal."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.updates: Inbox[Update] = Inbox()
        self.notices: Inbox[Notice] = Inbox()
        self.link = Link.HERE
        self.failure: UserError | None = None

    @property
    def invitation(self) -> str | None:
        """At a host: the command that the other player types."""
        return None

    @property
    def whereabouts(self) -> str | None:
        """At a guest: the address at which the host is sought."""
        return None

    def linked(self, link: Link) -> None:
        if link is not self.link:
            self.link = link
            self.notices.put(link)

    @abstractmethod
    def submit(self, revision: int, move: Move) -> None:
        """A move for a revision that is no longer the table's is ignored; an illegal one comes back as a notice."""

    @abstractmethod
    def resign(self) -> None: ...

    @abstractmethod
    def ask_rematch(self) -> None: ...

    @abstractmethod
    def mark_assisted(self) -> None: ...

    @abstractmethod
    async def leave(self) -> None:
        """Get up for now. The match stays saved."""

    def undo(self) -> bool:
        """Against a bot: go back to before this seat's last real choice, if there was one."""
        return False

    def say(self, text: str) -> None:  # noqa: B027 - only over the network
        """Send a line of chat."""

    def redirect(self, address: str) -> None:  # noqa: B027 - only at a guest
        """Seek the host somewhere else. May raise `UserError`."""

    def deal_anew(self) -> None:  # noqa: B027 - only at a host
        """Answer `Link.BEHIND`."""

    async def settled(self) -> None:  # noqa: B027 - only at a host
        """Wait until the other side has stored all of the match."""
