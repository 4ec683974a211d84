"""This computer's lasting id as a house, and the tokens that other houses know it by as a guest.

A failure to read or write them never stops a game: at worst the guest types the code once more.
"""

import hashlib
import secrets
from contextlib import suppress
from sqlite3 import Connection

from ...errors import UserError
from ..database.connection import Database

_KEEP_ID = "INSERT OR IGNORE INTO identity VALUES (1, ?)"


def house_id(database: Database, served: bool) -> str:
    """The public name under which guests file their tokens. A served house has another than this computer's tables."""
    if not (stored := _stored_id(database)):
        database.write_soon(_KEEP_ID, made := secrets.token_hex(16))
        stored = _stored_id(database) or made
    return hashlib.sha256(f"served {stored}".encode()).hexdigest()[:32] if served else stored


def write_host_id(connection: Connection, host: str) -> None:
    """For a table that was opened while nothing could be saved."""
    connection.execute(_KEEP_ID, [host])


def _stored_id(database: Database) -> str | None:
    with suppress(UserError), database.reading() as connection:
        for (host,) in connection.execute("SELECT host FROM identity"):
            return str(host)
    return None


def own_tokens(database: Database, house: str) -> dict[str, str | None]:
    """The last used first, each with the name that it last came in under."""
    with suppress(UserError), database.reading() as connection:
        query = "SELECT token, name FROM own_tokens WHERE host = ? ORDER BY rowid DESC"
        return dict(connection.execute(query, [house]).fetchall())
    return {}


def has_been_a_guest(database: Database) -> bool:
    with database.reading() as connection:
        return connection.execute("SELECT 1 FROM own_tokens").fetchone() is not None


def keep_own_token(database: Database, house: str, token: str, name: str | None) -> None:
    database.write_soon("INSERT OR REPLACE INTO own_tokens VALUES (?, ?, ?)", token, house, name)


def forget_own_token(database: Database, token: str) -> None:
    database.write_soon("DELETE FROM own_tokens WHERE token = ?", token)
