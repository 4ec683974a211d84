"""A seat: what every screen or bot can do and learn, whether the table is here or across the room.

What only some seats can do is in `abilities`.
"""

from abc import ABC, abstractmethod

from bezique_rules import Move

from ..errors import UserError
from .inbox import Inbox
from .link import Link
from .notices import Notice, Remark, Said
from .update import Update

__all__ = ["Inbox", "Link", "Notice", "Remark", "Said", "Seat", "Update"]


class Seat(ABC):
    practice = False
    """Nothing is saved, and the sitting ends with the deal."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.updates: Inbox[Update] = Inbox()
        self.notices: Inbox[Notice] = Inbox()
        self.link = Link.HERE
        self.failure: UserError | None = None

    @property
    def save_error(self) -> str | None:
        """Why the last write failed. Leaving tries once more, so ask afterwards before saying so."""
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
