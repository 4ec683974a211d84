"""What the guest's state machine has remembered, in the database."""

from contextlib import suppress

from bezique_rules.records.record import Record

from ...errors import UserError
from ...store.database.connection import Database
from ...store.house import tokens
from ...store.matches.locks import SeatOpen
from ...store.matches.rows import saved_match
from ...store.matches.saved_seat import Role, SavedSeat
from ...store.matches.saver import MatchSaver
from ...store.matches.seats import saved_seats


class GuestDatabase:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tokens(self, house: str) -> dict[str, str | None]:
        return tokens.own_tokens(self._database, house)

    def keep_token(self, house: str, token: str, name: str | None) -> None:
        tokens.keep_own_token(self._database, house, token, name)

    def forget_token(self, token: str) -> None:
        tokens.forget_own_token(self._database, token)

    def claim(self, match_id: str, seat: SavedSeat) -> MatchSaver | None:
        saver = MatchSaver(self._database)
        try:
            saver.claim(match_id, seat.lock)
        except SeatOpen:
            return None
        return saver

    def load(self, match_id: str, number: int) -> tuple[Record | None, SavedSeat | None]:
        with suppress(UserError):
            own = (seat for seat in saved_seats(self._database, match_id) if seat.role is Role.GUEST)
            return saved_match(self._database, match_id), next((seat for seat in own if seat.number == number), None)
        return None, None
