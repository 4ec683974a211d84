"""The pads of a served house: those that can be followed, and those that a device has kept for other people."""

from ..database.connection import Database
from ..players import Player
from .history import Entry, entries_from

FOLLOWED_SECONDS = 12 * 3600
"""How long after its last use a pad is still offered to follow, unless its writer has put it away."""
MOST_TO_FOLLOW = 20


def note_in_use(database: Database, match_id: str, now: float) -> None:
    database.write_soon("INSERT OR REPLACE INTO pads_in_use SELECT id, ? FROM matches WHERE id = ?", int(now), match_id)


def note_put_away(database: Database, match_id: str, now: float) -> None:
    """Those that have been forgotten for too long go with it."""
    database.write_soon("DELETE FROM pads_in_use WHERE match = ? OR used < ?", match_id, now - FOLLOWED_SECONDS)


def pads_to_follow(database: Database, now: float) -> list[Entry]:
    """The unfinished pads that are in use, the last written on first."""
    query = """SELECT match, 0 FROM pads_in_use CROSS JOIN matches ON id = match
        WHERE used >= ? AND state = 'unfinished' ORDER BY touched DESC LIMIT ?"""
    return _listed(database, query, now - FOLLOWED_SECONDS, MOST_TO_FOLLOW)


def kept_for_others(database: Database, device: str, player: Player | None) -> list[Entry]:
    """The finished pads that the device wrote, and in which its player did not play. The last written on is first."""
    query = """SELECT match, 0 FROM device_seats CROSS JOIN matches ON id = match
        WHERE device = ? AND origin = 'pad' AND state != 'unfinished' AND ? NOT IN (player0, player1)"""
    return _listed(database, query, device, player.id if player else -1)


def _listed(database: Database, query: str, *values: object) -> list[Entry]:
    with database.reading() as connection:
        seats = dict(connection.execute(query, values).fetchall())
    return entries_from(database, seats) if seats else []
