"""Which browser has which seat at a served match. These are not in `seats`, so the terminal never sits down there."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from ..database.connection import Database


class ServedSeats(NamedTuple):
    browsers: tuple[str, ...]
    """By seat. A match against the bot and a pad have only the first."""
    revision: int


def write_served_seats(connection: Connection, match_id: str, browsers: Sequence[str], revision: int = 0) -> None:
    """A seat that is already there keeps its browser."""
    connection.executemany(
        """INSERT INTO served_seats (match, seat, browser, revision) VALUES (?, ?, ?, ?)
        ON CONFLICT (match, seat) DO UPDATE SET revision = excluded.revision""",
        [(match_id, seat, browser, revision) for seat, browser in enumerate(browsers)],
    )


def served_seats(database: Database, match_id: str) -> ServedSeats | None:
    with database.reading() as connection:
        query = "SELECT browser, revision FROM served_seats WHERE match = ? ORDER BY seat"
        rows = connection.execute(query, [match_id]).fetchall()
    return ServedSeats(tuple(browser for browser, _revision in rows), rows[0][1]) if rows else None


def seat_of(database: Database, match_id: str, browser: str) -> int | None:
    seats = served_seats(database, match_id)
    return seats.browsers.index(browser) if seats and browser in seats.browsers else None


def seats_to_go_on_from(database: Database, browser: str) -> dict[str, int]:
    """The browser's seat in each unfinished match, and in each whose result it has yet to see."""
    query = """SELECT match, seat FROM served_seats JOIN matches ON id = match
        WHERE browser = ? AND (state = 'unfinished' OR (origin != 'pad' AND NOT saw_result))"""
    with database.reading() as connection:
        return dict(connection.execute(query, [browser]).fetchall())


def note_result_seen(database: Database, match_id: str, seat: int) -> None:
    database.write_soon("UPDATE served_seats SET saw_result = 1 WHERE match = ? AND seat = ?", match_id, seat)


def last_served_match(database: Database, browser: str, origin: str) -> str | None:
    query = """SELECT match FROM served_seats JOIN matches ON id = match
        WHERE browser = ? AND origin = ? ORDER BY touched DESC LIMIT 1"""
    with database.reading() as connection:
        found = connection.execute(query, [browser, origin]).fetchone()
    return str(found[0]) if found else None
