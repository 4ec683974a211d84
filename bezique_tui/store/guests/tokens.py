"""The secrets by which a host and a guest know each other again.

A failure to read or write them never stops a game: at worst the guest types the code once more.
"""

import secrets
from contextlib import suppress

from ...errors import UserError
from ..database.connection import Database
from ..matches.saved_seat import token_key


def host_id(database: Database) -> str:
    """The public name under which guests file the token that they made for this host."""
    if stored := _select(database, "SELECT host FROM identity"):
        return stored[0]
    made = secrets.token_hex(16)
    database.write_soon("INSERT OR IGNORE INTO identity VALUES (1, ?)", made)
    return next(iter(_select(database, "SELECT host FROM identity")), made)


def own_tokens(database: Database, host: str) -> list[str]:
    """The newest first."""
    return _select(database, "SELECT token FROM own_tokens WHERE host = ? ORDER BY rowid DESC", host)


def keep_own_token(database: Database, host: str, token: str) -> None:
    database.write_soon("INSERT OR REPLACE INTO own_tokens VALUES (?, ?)", token, host)


def forget_own_token(database: Database, token: str) -> None:
    database.write_soon("DELETE FROM own_tokens WHERE token = ?", token)


def guest_token(database: Database, key: str) -> str | None:
    return next(iter(_select(database, "SELECT token FROM guest_tokens WHERE key = ?", key)), None)


def keep_guest_token(database: Database, token: str) -> None:
    database.write_soon("INSERT OR IGNORE INTO guest_tokens VALUES (?, ?)", token_key(token), token)


def note_guest_in_browser(database: Database, token: str, in_browser: bool) -> None:
    if in_browser:
        database.write_soon("INSERT OR IGNORE INTO browser_guests VALUES (?)", token_key(token))
    else:
        database.write_soon("DELETE FROM browser_guests WHERE key = ?", token_key(token))


def guest_in_browser(database: Database, token: str) -> bool:
    """Whether that guest last sat down in a browser, and so has no table of their own to open."""
    return bool(_select(database, "SELECT key FROM browser_guests WHERE key = ?", token_key(token)))


def _select(database: Database, query: str, *values: str) -> list[str]:
    with suppress(UserError), database.reading() as connection:
        return [value for (value,) in connection.execute(query, values)]
    return []
