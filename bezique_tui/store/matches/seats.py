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
from .saved_seat import LOCKS, SavedSeat


def write_seat(connection: Connection, match_id: str, seat: SavedSeat) -> None:
    """A match that has been called off is deleted instead."""
    if seat.asked.called_off_by is not None:
        connection.execute("DELETE FROM matches WHERE id = ?", [match_id])
        return
    connection.execute(
        "INSERT OR REPLACE INTO seats (match, seat, role, revision, token, details) VALUES (?, ?, ?, ?, ?, ?)",
        [match_id, seat.number, seat.role, seat.revision, seat.token, codec.seat_details(seat)],
    )


def saved_seats(database: Database, match_id: str) -> list[SavedSeat]:
    with database.reading() as connection:
        return seats_from(connection, match_id)


def seats_from(connection: Connection, match_id: str) -> list[SavedSeat]:
    query = "SELECT seat, role, revision, token, details FROM seats WHERE match = ? ORDER BY seat"
    rows = connection.execute(query, [match_id]).fetchall()
    try:
        return [codec.seat_from(*row) for row in rows]
    except codec.UNREADABLE:
        raise damaged_match(connection, match_id) from None


def has_match_at(database: Database, house: str) -> bool:
    """Whether this terminal is a guest at an unfinished match of that house."""
    query = """SELECT 1 FROM matches CROSS JOIN seats ON match = id JOIN own_tokens USING (token)
        WHERE state = 'unfinished' AND host = ?"""
    with suppress(UserError), database.reading() as connection:
        return connection.execute(query, [house]).fetchone() is not None
    return False


def delete_match(database: Database, match_id: str) -> None:
    with ExitStack() as locks:
        for lock in LOCKS:
            locks.enter_context(SeatLock(database.home, match_id, lock))
        with database.writing() as connection:
            connection.execute("DELETE FROM matches WHERE id = ?", [match_id])


def free_seat(database: Database, match_id: str, number: int = 0) -> SavedSeat:
    """One of a match's saved seats that no program has open: that of the number, if it can be."""
    seats = saved_seats(database, match_id)
    for seat in sorted(seats, key=lambda seat: seat.number != number):
        with suppress(SeatOpen), SeatLock(database.home, match_id, seat.lock):
            return seat
    raise SeatOpen if seats else UserError(_("That match was imported, and has no seat here to go on from."))
