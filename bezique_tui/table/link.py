"""How the other player is reached."""

from enum import Enum, auto


class Link(Enum):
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
