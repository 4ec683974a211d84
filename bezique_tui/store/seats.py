"""A seat at a saved match: what it takes to sit down again, and the lock that keeps it to one program."""

from __future__ import annotations

import json
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass
from enum import StrEnum
from sqlite3 import Connection

from bezique_rules.record import Record

from ..errors import UserError
from ..i18n.current import _
from .database import Database
from .locks import SeatLock, SeatOpen
from .matches import write_match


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


def write_seat(connection: Connection, match_id: str, seat: SavedSeat) -> None:
    details = asdict(seat)
    columns = [details.pop(name) for name in ("role", "revision", "token", "owing")]
    connection.execute(
        "INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)",
        [match_id, seat.role.seat, *columns, json.dumps(details)],
    )


def saved_seats(database: Database, match_id: str) -> list[SavedSeat]:
    with database.reading() as connection:
        query = "SELECT role, revision, token, owing, details FROM seats WHERE match = ? ORDER BY seat"
        rows = connection.execute(query, [match_id]).fetchall()
    try:
        return [_seat(*row) for row in rows]
    except (ValueError, TypeError, KeyError):
        raise database.damaged() from None


def _seat(role: str, revision: int, token: str | None, owing: int, text: str) -> SavedSeat:
    details = json.loads(text)
    place = details.pop("place")
    return SavedSeat(Role(role), revision, token, bool(owing), place=place and ListenOptions(**place), **details)


def saved_seat(database: Database, match_id: str, role: Role) -> SavedSeat | None:
    return next((seat for seat in saved_seats(database, match_id) if seat.role is role), None)


def owed_matches(database: Database, token: str | None = None) -> list[str]:
    """The matches hosted here of which a guest may lack a part, the latest first."""
    with database.reading() as connection:
        query = """SELECT match FROM seats CROSS JOIN matches ON id = match
            WHERE owing AND (:token IS NULL OR token = :token) ORDER BY touched DESC"""
        return [row[0] for row in connection.execute(query, {"token": token})]


def settle(database: Database, match_id: str, token: str, deals: int, over: bool) -> None:
    """Note that a guest has stored an earlier match, if what it has is all there is."""
    with suppress(UserError), database.writing() as connection:
        whole = "SELECT id FROM matches WHERE id = ? AND deals = ? AND (state != 'unfinished') = ?"
        statement = f"UPDATE seats SET owing = 0 WHERE token = ? AND match IN ({whole})"
        connection.execute(statement, [token, match_id, deals, over])


def delete_match(database: Database, match_id: str) -> None:
    with ExitStack() as locks:
        for seat in (0, 1):
            locks.enter_context(SeatLock(database.home, match_id, seat))
        with database.writing() as connection:
            connection.execute("DELETE FROM matches WHERE id = ?", [match_id])


class MatchSaver:
    """Saves one seat as play goes on. What a failed write leaves out, the next that succeeds puts in."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.trouble: UserError | None = None
        """Why the last write failed."""
        self._unsaved: dict[str, tuple[Record, SavedSeat, tuple[int, int]]] = {}
        self._lock: SeatLock | None = None

    def claim(self, match_id: str, seat: int) -> None:
        """Take a seat's lock in place of the one held; `SeatOpen` if another program has it."""
        if self._lock is None or self._lock.match_id != match_id:
            lock = SeatLock(self.database.home, match_id, seat)
            lock.acquire()
            self._release()
            self._lock = lock

    def save(self, record: Record, seat: SavedSeat, running: tuple[int, int] = (0, 0)) -> bool:
        self._unsaved[record.id] = record, seat, running
        return self._flush()

    def _flush(self) -> bool:
        try:
            if self._lock:
                self._lock.acquire()  # the folder may have become writable since the claim
            with self.database.writing() as connection:
                for record, seat, running in self._unsaved.values():
                    write_match(connection, record, running)
                    write_seat(connection, record.id, seat)
        except UserError as trouble:
            self.trouble = trouble
            return False
        self.trouble = None
        self._unsaved.clear()
        return True

    def close(self) -> None:
        if self._unsaved:
            self._flush()
        self._release()

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None


def free_seat(database: Database, match_id: str, preferred: Role | None = None) -> SavedSeat:
    """One of a match's saved seats that no program has open."""
    seats = saved_seats(database, match_id)
    for seat in sorted(seats, key=lambda seat: seat.role is not preferred):
        with suppress(SeatOpen), SeatLock(database.home, match_id, seat.role.seat):
            return seat
    raise SeatOpen if seats else UserError(_("That match was imported, and has no seat here to go on from."))
