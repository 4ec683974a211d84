"""The guests who may sit down at this machine's tables without a code, and forgetting them."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..database.connection import Database


@dataclass(frozen=True, slots=True)
class KnownGuest:
    name: str | None
    """`None` stands for all whose matches have been deleted."""
    keys: tuple[str, ...]
    """Of their tokens: one for each machine that they have come from."""


def known_guests(database: Database) -> list[KnownGuest]:
    """The one last played first."""
    query = """SELECT guest_tokens.key, name FROM guest_tokens
        LEFT JOIN (
            SELECT token, name, touched FROM seats JOIN matches ON matches.id = seats.match
            JOIN players ON players.id = player1 WHERE role = 'host'
        ) USING (token)
        GROUP BY guest_tokens.key, name ORDER BY max(touched) DESC"""
    keys: dict[str | None, list[str]] = {}
    with database.reading() as connection:
        for key, name in connection.execute(query):
            keys.setdefault(name, []).append(key)
    return [KnownGuest(name, tuple(found)) for name, found in keys.items()]


def forget_guests(database: Database, guests: Iterable[KnownGuest]) -> None:
    """They need the code at every new table. A match that they have begun stays theirs to go on with."""
    with database.writing() as connection:
        keys = [[key] for guest in guests for key in guest.keys]
        connection.executemany("DELETE FROM guest_tokens WHERE key = ?", keys)
