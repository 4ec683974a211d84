"""The browsers that have given the code, and the key that moves one's seats to another."""

import hashlib
import secrets
from typing import NamedTuple

from ..database.connection import Database

MOVING_MINUTES = 60
"""How long a moving key works."""
_ADMIT = """INSERT INTO browsers (id, name, admitted) VALUES (?, ?, 1)
    ON CONFLICT (id) DO UPDATE SET name = excluded.name, admitted = 1"""


class Browser(NamedTuple):
    id: str
    name: str


def browser_id(token: str) -> str:
    """The token itself is never stored, so a copy of the database gives nobody a seat."""
    return hashlib.sha256(token.encode()).hexdigest()


def admitted_browser(database: Database, browser: str) -> Browser | None:
    with database.reading() as connection:
        found = connection.execute("SELECT id, name FROM browsers WHERE id = ? AND admitted", [browser]).fetchone()
    return Browser(*found) if found else None


def admit(database: Database, browser: Browser) -> None:
    """Also gives one that is already admitted another name."""
    with database.writing() as connection:
        connection.execute(_ADMIT, browser)


def browsers_with_seats(database: Database) -> list[Browser]:
    """Those that have an unfinished match, the last to have played first."""
    query = """SELECT browsers.id, name FROM matches
        JOIN served_seats ON match = matches.id JOIN browsers ON browsers.id = browser
        WHERE state = 'unfinished' GROUP BY browsers.id ORDER BY max(touched) DESC, name"""
    with database.reading() as connection:
        return [Browser(*row) for row in connection.execute(query)]


def moving_key(database: Database, browser: str, now: float) -> str:
    """The same key until it is used or runs out, so that a code on show stays good. Asking gives it more time."""
    with database.writing() as connection:
        query = "SELECT moving_key FROM browsers WHERE id = ? AND moving_until > ? AND moving_key IS NOT NULL"
        (key,) = connection.execute(query, [browser, now]).fetchone() or [secrets.token_hex(10)]
        until = int(now) + 60 * MOVING_MINUTES
        connection.execute("UPDATE browsers SET moving_key = ?, moving_until = ? WHERE id = ?", [key, until, browser])
    return str(key)


def has_moving_key(database: Database, browser: str) -> bool:
    with database.reading() as connection:
        query = "SELECT 1 FROM browsers WHERE id = ? AND moving_key IS NOT NULL"
        return connection.execute(query, [browser]).fetchone() is not None


def moving_from(database: Database, key: str, now: float) -> Browser | None:
    """The browser whose seats that key gives."""
    with database.reading() as connection:
        query = "SELECT id, name FROM browsers WHERE moving_key = ? AND moving_until > ?"
        found = connection.execute(query, [key, now]).fetchone()
    return Browser(*found) if found else None


def move_seats(database: Database, old: Browser, new: str) -> None:
    """The new browser gets the name and the seats, except across the table from one that it has. The key is spent."""
    with database.writing() as connection:
        ids = {"old": old.id, "new": new}
        connection.execute("UPDATE browsers SET moving_key = NULL WHERE id = :old", ids)
        connection.execute(_ADMIT, Browser(new, old.name))
        connection.execute(
            """UPDATE served_seats SET browser = :new
            WHERE browser = :old AND match NOT IN (SELECT match FROM served_seats WHERE browser = :new)""",
            ids,
        )
        connection.execute("UPDATE OR REPLACE waiting_tables SET browser = :new WHERE browser = :old", ids)
