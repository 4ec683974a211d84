"""What a guest needs to have remembered. A failure to remember never stops a game, so none of it raises."""

from typing import Protocol

from bezique_rules.records.record import Record

from ...store.matches.saved_seat import SavedSeat
from ...table.table import Saver


class GuestStorage(Protocol):
    def tokens(self, house: str) -> dict[str, str | None]:
        """Those for that house, the newest first, each with the name that it last came in under."""

    def keep_token(self, house: str, token: str, name: str | None) -> None: ...

    def forget_token(self, token: str) -> None: ...

    def claim(self, match_id: str, seat: SavedSeat) -> Saver | None:
        """What saves that seat, unless another program has it open."""

    def load(self, match_id: str, number: int) -> tuple[Record | None, SavedSeat | None]:
        """The match, and the guest's seat of that number, as far as they are stored."""
