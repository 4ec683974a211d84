"""A seat: what every screen or bot can do and learn, whether the table is here or across the room.

What only some seats can do is in `abilities`.
"""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Collection
from typing import Generic, TypeVar

from bezique_rules import Move

from ..errors import UserError
from .updates import Link, Notice, Request, Said, Update


class Seat(ABC):
    practice = False
    """Nothing is saved, and the sitting ends with the deal."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.updates: Inbox[Update] = Inbox()
        self.notices: Inbox[Notice] = Inbox()
        self.chat: list[Said] = []
        """What had been said before this seat was taken."""
        self.link = Link.HERE
        self.failure: UserError | None = None

    @property
    def save_error(self) -> str | None:
        """Why the last write failed. Leaving tries once more, so ask afterwards before saying so."""
        return None

    def visible_matches(self) -> Collection[str] | None:
        """The stored matches that this seat may be shown in a tally. `None` is all of them."""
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

    def ask(self, request: Request, revision: int) -> None:  # noqa: B027  (a lesson has nobody to ask)
        """`revision` is the one on show. A request that is repeated, stale or out of place does nothing."""

    @abstractmethod
    def mark_assisted(self) -> None: ...

    @abstractmethod
    async def leave(self) -> None:
        """Get up for now. The match stays saved."""


T = TypeVar("T")


class Inbox(Generic[T]):
    """A queue that forgets its oldest rather than grow without bound."""

    def __init__(self, size: int = 256) -> None:
        self._items: deque[T] = deque(maxlen=size)
        self._filled, self._arrived = asyncio.Event(), asyncio.Event()
        self.newest: T | None = None
        """The last that was put, whether or not it has been taken."""

    def __len__(self) -> int:
        return len(self._items)

    def put(self, item: T) -> None:
        self._items.append(item)
        self.newest = item
        self._filled.set()
        self._arrived.set()

    async def arrival(self) -> None:
        """Wait until something has been put since this last returned. It takes nothing."""
        await self._arrived.wait()
        self._arrived.clear()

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
