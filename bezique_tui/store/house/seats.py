"""Which device has which seat. These are not in `seats`, which holds those of the player at this terminal."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from ..database.connection import Database
from ..matches.asked import Asked

NOBODY = ""
"""In place of a device: the host's own seat, the bot's, or one that is still free."""
OFFER_DAYS = 7
"""For how long after a match the home screen tells of an offer of a rematch."""
_WHOLE = "deals + (state != 'unfinished')"
"""`device_seats.known` when a device has all of a match: one for each finished deal, and one for the end."""


class DeviceSeats(NamedTuple):
    devices: tuple[str, str]
    """By seat."""
    revision: int
    asked: Asked


def write_device_seats(
    connection: Connection, match_id: str, devices: Sequence[str], revision: int = 0, asked: Asked | None = None
) -> None:
    """A seat that is already there keeps its device."""
    asked_text = msgspec.json.encode(asked or Asked()).decode()
    connection.executemany(
        """INSERT INTO device_seats (match, seat, device, revision, asked) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (match, seat) DO UPDATE SET revision = excluded.revision, asked = excluded.asked""",
        [(match_id, seat, device, revision, asked_text) for seat, device in enumerate(devices) if device != NOBODY],
    )


def device_seats(database: Database, match_id: str) -> DeviceSeats | None:
    with database.reading() as connection:
        query = "SELECT seat, device, revision, asked FROM device_seats WHERE match = ?"
        rows = connection.execute(query, [match_id]).fetchall()
    if not rows:
        return None
    devices, (*_seat, revision, asked) = {seat: device for seat, device, *_rest in rows}, rows[0]
    return DeviceSeats((devices.get(0, NOBODY), devices.get(1, NOBODY)), revision, _asked_from(asked))


def _asked_from(text: str) -> Asked:
    """If it is damaged the players ask again, and the match goes on."""
    try:
        return msgspec.json.decode(text, type=Asked)
    except (msgspec.DecodeError, TypeError):
        return Asked()


def seat_of(database: Database, match_id: str, device: str) -> int | None:
    return _seats(database, device, "match = ?", match_id).get(match_id)


def _seats(database: Database, device: str, where: str, *values: object) -> dict[str, int]:
    query = f"SELECT match, seat FROM device_seats CROSS JOIN matches ON id = match WHERE device = ? AND {where}"
    with database.reading() as connection:
        return dict(connection.execute(query, [device, *values]).fetchall())


def seats_of(database: Database, device: str) -> dict[str, int]:
    """The device's seat in each of its matches."""
    return _seats(database, device, "true")


def seats_to_go_on_from(database: Database, device: str) -> dict[str, int]:
    """The device's seat in each unfinished match, and in each whose result it has yet to see."""
    return _seats(database, device, f"(state = 'unfinished' OR (origin != 'pad' AND known < {_WHOLE}))")


def rematches_offered_to(database: Database, device: str) -> dict[str, int]:
    """The device's seat in each match of the last days after which the other player has asked for one more."""
    offered = "json_valid(asked) AND json_extract(asked, '$.rematch[' || (1 - seat) || ']')"
    is_recent = "julianday('now') - julianday(coalesce(ended, date)) < ?"
    return _seats(database, device, f"{offered} AND {is_recent}", OFFER_DAYS)


def seats_owed(database: Database, device: str, most: int) -> dict[str, int]:
    """The device's seat in each match of which it has not confirmed a finished deal or the end, the latest first."""
    return _seats(database, device, f"known < {_WHOLE} ORDER BY touched DESC LIMIT ?", most)


def ends_owed(database: Database) -> list[str]:
    """The matches at this computer's own tables whose end the guest has not confirmed, the latest first."""
    query = f"""SELECT match FROM seats CROSS JOIN device_seats USING (match) CROSS JOIN matches ON id = match
        WHERE role = 'host' AND state != 'unfinished' AND known < {_WHOLE} ORDER BY touched DESC"""
    with database.reading() as connection:
        return [match_id for (match_id,) in connection.execute(query)]


def note_known(database: Database, match_id: str, device: str, deals: int, over: bool) -> None:
    """The device has stored, or been shown, so much of the match."""
    statement = f"""UPDATE device_seats SET known = min(?, (SELECT {_WHOLE} FROM matches WHERE id = match))
        WHERE match = ? AND device = ?"""
    database.write_soon(statement, deals + over, match_id, device)


def last_match_of(database: Database, device: str, origin: str) -> str | None:
    return next(iter(_seats(database, device, "origin = ? ORDER BY touched DESC LIMIT 1", origin)), None)


def seats_elsewhere(database: Database, device: str) -> int:
    """How many unfinished matches and pads the device's player has on other devices of the same house."""
    query = """SELECT count(DISTINCT match) FROM devices own
        JOIN devices other ON other.player = own.player AND other.served = own.served AND other.id != own.id
        JOIN device_seats ON device = other.id JOIN matches ON matches.id = match
        WHERE own.id = ? AND state = 'unfinished'"""
    with database.reading() as connection:
        return int(connection.execute(query, [device]).fetchone()[0])


def write_called_off(connection: Connection, match_id: str) -> None:
    """The match goes. Its id stays, for a guest who was away and still has a copy."""
    connection.execute("DELETE FROM matches WHERE id = ?", [match_id])
    connection.execute("INSERT OR IGNORE INTO called_off VALUES (?)", [match_id])


def was_called_off(database: Database, match_id: str) -> bool:
    with database.reading() as connection:
        return connection.execute("SELECT 1 FROM called_off WHERE match = ?", [match_id]).fetchone() is not None
