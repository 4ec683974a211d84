"""The coach's finished work, so that no deal is analysed twice."""

from contextlib import suppress

from ...errors import UserError
from ..database.connection import Database
from ..database.sqlite import first_text


def saved_review(database: Database, match_id: str, number: int, version: int) -> str | None:
    with suppress(UserError), database.reading() as connection:
        query = "SELECT review FROM reviews WHERE match = ? AND number = ? AND version = ?"
        return first_text(connection.execute(query, [match_id, number, version]))
    return None


def keep_review(database: Database, match_id: str, number: int, version: int, review: str) -> None:
    """A review that cannot be kept is only made again."""
    statement = "INSERT OR REPLACE INTO reviews SELECT id, ?, ?, ? FROM matches WHERE id = ?"
    database.write_soon(statement, number, version, review, match_id)


def reviewed_matches(database: Database, version: int, most: int) -> list[str]:
    """The ids of the latest matches that have a reviewed deal, the oldest first."""
    with database.reading() as connection:
        query = """SELECT id FROM matches WHERE id IN (SELECT match FROM reviews WHERE version = ?)
            ORDER BY date DESC, touched DESC LIMIT ?"""
        return [match_id for (match_id,) in connection.execute(query, [version, most])][::-1]
