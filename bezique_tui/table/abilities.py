"""What only some seats can do. Ask with `isinstance(seat, CanChat)`."""

from typing import Protocol, runtime_checkable


@runtime_checkable
class CanUndo(Protocol):
    """Against a bot."""

    def undo(self) -> bool:
        """Go back to before this seat's last real choice, if there was one."""


@runtime_checkable
class CanChat(Protocol):
    """Against a person."""

    def say(self, text: str, line_id: str | None = None) -> None:
        """Send a line. It waits for a player who is away. One whose id has been said before is dropped."""


@runtime_checkable
class CanInvite(Protocol):
    """A host."""

    @property
    def invitation(self) -> str:
        """The command that the other player types."""

    @property
    def page_link(self) -> str:
        """For a browser: with the join code while the seat is free, and then `moving_link`, if a browser may use it."""

    @property
    def moving_link(self) -> str:
        """It moves the guest's seat to the device that opens it."""


@runtime_checkable
class CanSeekHost(Protocol):
    """A guest."""

    @property
    def whereabouts(self) -> str:
        """The address at which the host is sought."""

    @property
    def is_connected(self) -> bool:
        """To its house. The other player may be away all the same."""

    def redirect(self, address: str) -> None:
        """Seek the host somewhere else. `UserError` if that is no address."""


@runtime_checkable
class CanHandOver(Protocol):
    """A host."""

    @property
    def is_settled(self) -> bool:
        """Whether the guest has confirmed the match's end."""

    async def settled(self) -> None:
        """Wait until the guest has stored all of the match, or has left."""


@runtime_checkable
class CanGoOn(Protocol):
    """A lesson, or a run of positions to solve."""

    def go_on(self) -> None:
        """The player has read an update that has `go_on` set."""


@runtime_checkable
class CanTurnAside(Protocol):
    """A run of positions to solve."""

    def turn_aside(self) -> None:
        """The player has asked for the `aside` of an update's guidance."""
