"""What only some seats can do. Ask with `isinstance(seat, CanChat)`."""

from typing import Protocol, runtime_checkable

from bezique_rules.records.record import Record


@runtime_checkable
class CanUndo(Protocol):
    """Against a bot."""

    def undo(self) -> bool:
        """Go back to before this seat's last real choice, if there was one."""


@runtime_checkable
class CanChat(Protocol):
    """Against a person."""

    def say(self, text: str) -> None:
        """Send a line. `UserError` while the other player is not connected."""


@runtime_checkable
class CanInvite(Protocol):
    """A host."""

    @property
    def invitation(self) -> str:
        """The command that the other player types."""

    @property
    def page_link(self) -> str:
        """For a browser: with the join code while the seat is free, and then with the key that takes it back."""


@runtime_checkable
class CanSeekHost(Protocol):
    """A guest."""

    @property
    def whereabouts(self) -> str:
        """The address at which the host is sought."""

    def redirect(self, address: str) -> None:
        """Seek the host somewhere else. `UserError` if that is no address."""


@runtime_checkable
class CanDealAnew(Protocol):
    """A host, whose save may be older than its guest's."""

    @property
    def ahead(self) -> Record | None:
        """While the link is `BEHIND`: the match as the guest has it."""

    def deal_anew(self) -> None:
        """Go on from there."""


@runtime_checkable
class CanHandOver(Protocol):
    """A host."""

    async def settled(self) -> None:
        """Wait until the guest has stored all of the match, or has left."""


@runtime_checkable
class CanGoOn(Protocol):
    """A lesson, or a run of positions to solve."""

    def go_on(self) -> None:
        """The player has read an update that has `go_on` set."""
