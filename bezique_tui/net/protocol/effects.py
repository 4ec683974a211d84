"""What a state machine asks of whoever runs it."""

from dataclasses import dataclass

from bezique_rules import IllegalMove

from ...table.updates import Link, Said, Update
from .messages import Error, Message, Refused

NORMAL = 1000
REPLACED = 4001
"""The close code for a connection whose seat another has taken, with the same token."""


@dataclass(frozen=True, slots=True)
class Send:
    message: Message
    peer: int = 0
    """Which of a host's connections. A guest has only one."""


@dataclass(frozen=True, slots=True)
class HangUp:
    """After what has been sent so far. The machine has already forgotten the connection."""

    peer: int = 0
    code: int = NORMAL


@dataclass(frozen=True, slots=True)
class Garbled:
    """The host has sent something that makes no sense."""


HostEffect = Send | HangUp | Link | Said
GuestEffect = Send | HangUp | Link | Said | Update | IllegalMove | Refused | Error | Garbled
"""All but the first two are for the player."""
