"""What it takes to sit down at a saved match again. Plain values: `seats` reads and writes them."""

import hashlib
from dataclasses import dataclass, field
from enum import StrEnum

from .asked import Asked


class Role(StrEnum):
    SOLO = "solo"
    HOST = "host"
    GUEST = "guest"

    @property
    def seat(self) -> int:
        return int(self is Role.GUEST)


@dataclass(frozen=True, slots=True)
class ListenOptions:
    """Where and how a host listens."""

    code: str = ""
    port: int | None = None
    """The port last used, or asked for."""
    insist: bool = False
    """The port was asked for, so no other will do."""
    bind: str | None = None
    announce: bool = True


@dataclass(frozen=True, slots=True)
class SavedSeat:
    role: Role
    revision: int = 0
    token: str | None = None
    """The guest's secret, which both sides keep."""
    owing: bool = False
    """The host has a deal or a result that the guest has not confirmed storing."""
    seed: int | None = None
    place: ListenOptions | None = None
    host: str | None = None
    """The id of the guest's host."""
    address: str | None = None
    resigning: bool = False
    """The guest has resigned, and the host may not have heard."""
    asked: Asked = field(default_factory=Asked)


def token_key(token: str) -> str:
    """Names a token without giving it away."""
    return hashlib.sha256(token.encode()).hexdigest()[:16]
