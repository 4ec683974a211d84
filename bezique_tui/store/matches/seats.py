"""A seat at a saved match: what it takes to sit down again, and the lock that keeps it to one program."""

from __future__ import annotations

from contextlib import ExitStack, suppress
from sqlite3 import Connection

from ...errors import UserError
from ...i18n.current import _
from ..database.connection import Database
from . import codec
from .locks import SeatLock, SeatOpen
from .rows import damaged_match
from .saved_seat import Role, SavedSeat


def write_seat(connection: Connection, match_id: str, seat: SavedSeat) -> None:
    connection.execute(
        "INSERT OR REPLACE INTO seats (match, seat, role, revision, token, owing, details) VALUES (?,?,?,?,?,?,?)",
        [match_id, seat.role.seat, seat.role, seat.revision, seat.token, seat.owing, codec.seat_details(seat)],
    )


def saved_seats(database: Database, match_id: str) -> list[SavedSeat]:
    with database.reading() as connection:
        return seats_from(connection, match_id)


def seats_from(connection: Connection, match_id: str) -> list[SavedSeat]:
    query = "SELECT role, revision, token, owing, details FROM seats WHERE match = ? ORDER BY seat"
    rows = connection.execute(query, [match_id]).fetchall()
    try:
        return [
            codec.seat_from(role, revision, token, owing, details) for role, revision, token, owing, details in rows
        ]
    except codec.UNREADABLE:
        raise damaged_match(connection, match_id) from None


def saved_seat(database: Database, match_id: str, role: Role) -> SavedSeat | None:
    return next((seat for seat in saved_seats(database, match_id) if seat.role is role), None)


def owed_matches(database: Database, token: str | None = None) -> list[str]:
    """The matches hosted here of which a guest may lack a part, the latest first."""
    with database.reading() as connection:
        query = """SELECT match FROM seats CROSS JOIN matches ON id = match
            WHERE owing AND (:token IS NULL OR token = :token) ORDER BY touched DESC"""
        return [match_id for (match_id,) in connection.execute(query, {"token": token})]


def settle(database: Database, match_id: str, token: str, deals: int, over: bool) -> None:
    """Note that a guest has stored an earlier match, if what it has is all there is. Else it is offered again."""
    whole = "SELECT id FROM matches WHERE id = ? AND deals = ? AND (state != 'unfinished') = ?"
    statement = f"UPDATE seats SET owing = 0 WHERE token = ? AND match IN ({whole})"
    database.write_soon(statement, token, match_id, deals, over)


def delete_match(database: Database, match_id: str) -> None:
    with ExitStack() as locks:
        for seat in (0, 1):
            locks.enter_context(SeatLock(database.home, match_id, seat))
        with database.writing() as connection:
            connection.execute("DELETE FROM matches WHERE id = ?", [match_id])


def free_seat(database: Database, match_id: str, preferred: Role | None = None) -> SavedSeat:
    """One of a match's saved seats that no program has open."""
    seats = saved_seats(database, match_id)
    for seat in sorted(seats, key=lambda seat: seat.role is not preferred):
        with suppress(SeatOpen), SeatLock(database.home, match_id, seat.role.seat):
            return seat
    raise SeatOpen if seats else UserError(_("That match was imported, and has no seat here to go on from."))
