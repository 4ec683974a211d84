"""What the state machines need to have remembered. A failure to remember never stops a game, so none of it raises."""

from typing import Protocol

from bezique_rules.records.record import Record

from ...store.matches.saved_seat import SavedSeat
from ...table.table import Saver


class HostStorage(Protocol):
    def host_id(self) -> str: ...

    def guest_token(self, key: str) -> str | None: ...

    def keep_guest_token(self, token: str) -> None: ...

    def note_in_browser(self, token: str, in_browser: bool) -> None:
        """How the guest has sat down this time."""

    def owed(self, token: str, most: int) -> list[Record]:
        """The matches that this guest has not confirmed storing, the latest first."""

    def settle(self, match_id: str, token: str, deals: int, over: bool) -> None:
        """The guest has stored so much of an earlier match."""


class GuestStorage(Protocol):
    def tokens(self, host: str) -> list[str]:
        """The newest first."""

    def keep_token(self, host: str, token: str) -> None: ...

    def forget_token(self, token: str) -> None: ...

    def claim(self, match_id: str) -> Saver | None:
        """The guest's seat at that match, unless another program has it open."""

    def load(self, match_id: str) -> tuple[Record | None, SavedSeat | None]: ...
