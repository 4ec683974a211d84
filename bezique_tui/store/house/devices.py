"""The terminals and browsers that have been let in, and the key that moves one's seats to another."""

import hashlib
import secrets
from dataclasses import dataclass
from enum import StrEnum, auto
from sqlite3 import Connection

from ..database.connection import Database
from ..matches.saved_seat import token_key
from ..players import player_id

MOVING_MINUTES = 60
"""How long a moving key works."""


class Kind(StrEnum):
    """How a device's token travels, which decides what may open its seats."""

    TERMINAL = auto()
    HTTPS = auto()
    HTTP = auto()
    """A browser that can be overheard."""
    UNKNOWN = auto()
    """One from before database 4, until its next visit."""


@dataclass(frozen=True, slots=True)
class Device:
    id: str
    name: str
    """Its player's."""
    kind: Kind
    served: bool
    """It was let in to a served house, and may see everything. Else it is a guest at this computer's own tables."""
    admitted: bool = True
    """Else it keeps its seats, but needs the code again."""
    token: str | None = None
    """A terminal's, for the key exchange. A browser's is never stored, so a copy of the database does not give it."""

    @property
    def is_private(self) -> bool:
        """Then nothing that has crossed in plain HTTP may open its seats."""
        return self.kind in (Kind.TERMINAL, Kind.HTTPS)

    def may_move_to_a_browser(self, link: str) -> bool:
        return link.startswith("https:") or not self.is_private


def device_id(token: str, served: bool) -> str:
    return hashlib.sha256((token if served else f"table {token}").encode()).hexdigest()


def _devices(database: Database, where: str, *values: object) -> list[Device]:
    query = f"""SELECT devices.id, coalesce(name, ''), kind, served, admitted, token
        FROM devices LEFT JOIN players ON players.id = player WHERE {where}"""
    with database.reading() as connection:
        rows = connection.execute(query, values).fetchall()
    kinds = {kind.value: kind for kind in Kind}
    return [
        Device(device, name, kinds[kind], bool(served), bool(admitted), token)
        for device, name, kind, served, admitted, token in rows
        if kind in kinds
    ]


def saved_device(database: Database, device: str) -> Device | None:
    return next(iter(_devices(database, "devices.id = ?", device)), None)


def terminal_with_key(database: Database, key: str, served: bool) -> Device | None:
    return next(iter(_devices(database, "key = ? AND served = ?", key, served)), None)


def write_device(connection: Connection, device: Device) -> None:
    key, player = device.token and token_key(device.token), player_id(connection, device.name) if device.name else None
    connection.execute(
        """INSERT INTO devices (id, player, kind, served, admitted, token, key) VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET player = excluded.player, kind = excluded.kind, admitted = excluded.admitted,
            token = excluded.token, key = excluded.key""",
        [device.id, player, device.kind, device.served, device.admitted, device.token, key],
    )


def write_device_if_new(connection: Connection, device: Device) -> None:
    if not connection.execute("SELECT 1 FROM devices WHERE id = ?", [device.id]).fetchone():
        write_device(connection, device)


def keep_device(database: Database, device: Device) -> None:
    with database.writing() as connection:
        write_device(connection, device)


_LAST_PLAYED = "(SELECT max(touched) FROM device_seats JOIN matches ON matches.id = match WHERE device = devices.id)"
_HAS_UNFINISHED = """devices.id IN (SELECT device FROM matches CROSS JOIN device_seats ON match = matches.id
    WHERE state = 'unfinished')"""


def devices_with_seats(database: Database) -> list[Device]:
    """The served house's devices that have an unfinished match, the last to have played first."""
    return _devices(database, f"served AND {_HAS_UNFINISHED} ORDER BY {_LAST_PLAYED} DESC, name")


def known_guests(database: Database) -> list[Device]:
    """The devices that may sit down at this computer's own tables without the code, the last to have played first."""
    return _devices(database, f"NOT served AND admitted ORDER BY {_LAST_PLAYED} DESC")


def forget_guests(database: Database, guests: list[Device]) -> None:
    """They need the code at every new table. A match that they have begun stays theirs to go on with."""
    with database.writing() as connection:
        connection.executemany("UPDATE devices SET admitted = 0 WHERE id = ?", [[guest.id] for guest in guests])


def moving_key(database: Database, device: str, now: float) -> str:
    """The same key until it is used or runs out, so that a code on show stays good. Asking gives it more time."""
    with database.writing() as connection:
        query = "SELECT moving_key FROM devices WHERE id = ? AND moving_until > ? AND moving_key IS NOT NULL"
        (key,) = connection.execute(query, [device, now]).fetchone() or [secrets.token_hex(10)]
        until = int(now) + 60 * MOVING_MINUTES
        connection.execute("UPDATE devices SET moving_key = ?, moving_until = ? WHERE id = ?", [key, until, device])
    return str(key)


def moving_keys(database: Database, served: bool, now: float) -> dict[str, str]:
    """The keys that work now, each with the device whose seats it gives."""
    query = "SELECT moving_key, id FROM devices WHERE moving_key IS NOT NULL AND moving_until > ? AND served = ?"
    with database.reading() as connection:
        return dict(connection.execute(query, [now, served]).fetchall())


def spoil_moving_key(database: Database, key: str) -> None:
    with database.writing() as connection:
        connection.execute("UPDATE devices SET moving_key = NULL WHERE moving_key = ?", [key])


def came_by(database: Database, device: str, key: str) -> bool:
    """Whether that key has already moved seats to that device."""
    return bool(_devices(database, "devices.id = ? AND came_by = ?", device, key))


def move_seats(database: Database, old: str, new: Device, key: str) -> None:
    """The old device is forgotten, and its key with it."""
    ids = {"old": old, "new": new.id}
    with database.writing() as connection:
        write_device(connection, new)
        connection.execute("UPDATE devices SET came_by = ? WHERE id = ?", [key, new.id])
        connection.execute(
            """UPDATE device_seats SET device = :new
            WHERE device = :old AND match NOT IN (SELECT match FROM device_seats WHERE device = :new)""",
            ids,
        )
        connection.execute("UPDATE OR REPLACE waiting_tables SET device = :new WHERE device = :old", ids)
        connection.execute("DELETE FROM devices WHERE id = :old", ids)
