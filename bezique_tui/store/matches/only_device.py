"""The seats of a house that has one device and no terminal, such as a phone alone."""

from ..database.connection import Database
from .saved_seat import Role, SavedSeat
from .seats import write_seat

_UNFINISHED_SOLO = "state = 'unfinished' AND player1 IN (SELECT id FROM players WHERE bot IS NOT NULL)"


def take_seats(database: Database, device: str) -> None:
    """Give the device every pad and every unfinished match against the bot, wherever they were begun."""
    with database.writing() as connection:
        connection.execute(
            f"""INSERT INTO device_seats (match, seat, device, revision)
            SELECT id, 0, ?, 0 FROM matches WHERE origin = 'pad' OR ({_UNFINISHED_SOLO})
            ON CONFLICT (match, seat) DO UPDATE SET device = excluded.device WHERE device != excluded.device""",
            [device],
        )


def leave_seats_for_a_terminal(database: Database) -> None:
    """So that a computer that restores this database can go on with its matches. A pad needs no seat there."""
    with database.writing() as connection:
        for (match_id,) in connection.execute(f"SELECT id FROM matches WHERE {_UNFINISHED_SOLO}").fetchall():
            write_seat(connection, match_id, SavedSeat(Role.SOLO))
