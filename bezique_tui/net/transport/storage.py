"""The state machines' storage, in the database."""

from contextlib import suppress

from bezique_rules.records.record import Record

from ...errors import UserError
from ...store.database.connection import Database
from ...store.guests import tokens
from ...store.matches import seats
from ...store.matches.locks import SeatOpen
from ...store.matches.rows import saved_match
from ...store.matches.saved_seat import Role, SavedSeat
from ...store.matches.saver import MatchSaver


class HostDatabase:
    def __init__(self, database: Database) -> None:
        self._database = database

    def host_id(self) -> str:
        return tokens.host_id(self._database)

    def guest_token(self, key: str) -> str | None:
        return tokens.guest_token(self._database, key)

    def keep_guest_token(self, token: str) -> None:
        tokens.keep_guest_token(self._database, token)

    def note_in_browser(self, token: str, in_browser: bool) -> None:
        if tokens.guest_in_browser(self._database, token) != in_browser:
            tokens.note_guest_in_browser(self._database, token, in_browser)

    def owed(self, token: str, most: int) -> list[Record]:
        with suppress(UserError):
            owed = seats.owed_matches(self._database, token)[:most]
            return [record for match_id in owed if (record := saved_match(self._database, match_id))]
        return []

    def settle(self, match_id: str, token: str, deals: int, over: bool) -> None:
        seats.settle(self._database, match_id, token, deals, over)


class GuestDatabase:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tokens(self, host: str) -> list[str]:
        return tokens.own_tokens(self._database, host)

    def keep_token(self, host: str, token: str) -> None:
        tokens.keep_own_token(self._database, host, token)

    def forget_token(self, token: str) -> None:
        tokens.forget_own_token(self._database, token)

    def claim(self, match_id: str) -> MatchSaver | None:
        saver = MatchSaver(self._database)
        try:
            saver.claim(match_id, Role.GUEST.seat)
        except SeatOpen:
            return None
        return saver

    def load(self, match_id: str) -> tuple[Record | None, SavedSeat | None]:
        with suppress(UserError):
            return saved_match(self._database, match_id), seats.saved_seat(self._database, match_id, Role.GUEST)
        return None, None
