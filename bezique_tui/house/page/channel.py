"""What a house needs of the way to one open page, be that HTTP or a worker in the same browser."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct


class Channel(Protocol):
    address: str
    """Where the page is, for the limit on guessing."""
    secure: bool
    """What crosses it cannot be overheard."""
    token: str | None
    """The device's, where the channel keeps one for it. The house sets it when the device has been let in."""
    present: bool
    """Whether the page has been heard from just now."""
    on_presence: Callable[[], object]
    """The house sets it, and it is called whenever `present` has changed."""
    hold: float
    """The seconds within which the house wants to know that the page has gone silent."""

    def admit(self) -> None:
        """The page has shown a right to be here, and no longer gives way to strangers."""

    def send(self, message: Struct) -> None:
        """In order, and without waiting. `sentences.to_json` gives what the page reads."""

    async def delivered(self) -> None:
        """Wait until the page has had all that has been sent so far."""

    async def receive(self) -> bytes:
        """The page's next message, as JSON."""

    async def throttle(self) -> None:
        """Called after each message that did not move a game on. It waits if there have been many."""
