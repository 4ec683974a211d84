"""What it takes to sit down at a saved match again. Plain values: `seats` reads and writes them."""

import hashlib
from dataclasses import dataclass, field
from enum import StrEnum

from .asked import Asked

LOCKS = range(3)


class Role(StrEnum):
    SOLO = "solo"
    HOST = "host"
    GUEST = "guest"


@dataclass(frozen=True, slots=True)
class ListenOptions:
    """Where and how a house listens."""

    code: str = ""
    port: int | None = None
    """The port last used, or asked for."""
    insist: bool = False
    """The port was asked for, so no other will do."""
    bind: str | None = None
    announce: bool = True
    url: str | None = None
    """Where others reach it, if that is through a proxy or a tunnel."""


@dataclass(frozen=True, slots=True)
class SavedSeat:
    role: Role
    revision: int = 0
    number: int = 0
    """The seat's. Only a guest's can be 1."""
    token: str | None = None
    """The secret by which a guest's house knows it."""
    seed: int | None = None
    place: ListenOptions | None = None
    host: str | None = None
    """The id of the guest's house."""
    address: str | None = None
    resigning: bool = False
    """The guest has resigned, and the host may not have heard."""
    asked: Asked = field(default_factory=Asked)
    requests: tuple[tuple[str, int], ...] = ()
    """The guest's requests that the house has not confirmed, each with its revision."""
    lines: tuple[tuple[str, str], ...] = ()
    """The guest's lines of chat that the house has not confirmed, each after its id."""

    @property
    def lock(self) -> int:
        """Which of the match's `LOCKS` is this seat's. A house and its two guests may share a home."""
        return 2 - self.number if self.role is Role.GUEST else 0

    @property
    def has_rematch_asked(self) -> bool:
        return any(self.asked.rematch) or any(request == "rematch" for request, _revision in self.requests)


def token_key(token: str) -> str:
    """Names a token without giving it away."""
    return hashlib.sha256(token.encode()).hexdigest()[:16]
