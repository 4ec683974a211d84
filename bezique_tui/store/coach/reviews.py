"""The coach's finished work, so that no deal is analysed twice."""

from contextlib import suppress

from bezique_rules.transcript import Transcript

from ...errors import UserError
from ..database.connection import Database
from ..database.sqlite import first_text
from ..matches.codec import transcript_from
from ..players import spelling_key


def saved_review(database: Database, match_id: str, number: int, version: int) -> tuple[int, str] | None:
    """With the version that made it, which is this one or an earlier."""
    with suppress(UserError), database.reading() as connection:
        query = """SELECT version, review FROM reviews
            WHERE match = ? AND number = ? AND version <= ? AND typeof(review) = 'text'"""
        found: tuple[int, str] | None = connection.execute(query, [match_id, number, version]).fetchone()
        return found
    return None


def keep_review(database: Database, match_id: str, number: int, version: int, review: str) -> None:
    """A review that cannot be kept is only made again."""
    statement = "INSERT OR REPLACE INTO reviews SELECT id, ?, ?, ? FROM matches WHERE id = ?"
    database.write_soon(statement, number, version, review, match_id)


def reviewed_matches(database: Database, version: int, most: int, name: str | None) -> list[tuple[str, int | None]]:
    """The latest matches that have a reviewed deal, the oldest first: that name's with its seat, or everyone's.

    One that is played without hints counts only once it is over.
    """
    query = """SELECT id, CASE player WHEN player0 THEN 0 WHEN player1 THEN 1 END AS seat
        FROM matches LEFT JOIN spellings ON key = :key
        WHERE id IN (SELECT match FROM reviews WHERE version <= :version) AND (:key IS NULL OR seat IS NOT NULL)
            AND (aids OR state != 'unfinished')
        ORDER BY date DESC, touched DESC LIMIT :most"""
    with database.reading() as connection:
        key = None if name is None else spelling_key(name)
        return connection.execute(query, {"key": key, "version": version, "most": most}).fetchall()[::-1]


def reviewed_deals(database: Database, match_id: str) -> set[int]:
    with database.reading() as connection:
        return {number for (number,) in connection.execute("SELECT number FROM reviews WHERE match = ?", [match_id])}


def deal_in_play(database: Database, match_id: str, number: int) -> Transcript | None:
    """With its hidden cards. `None` once it is finished."""
    query = "SELECT dealer, pack, moves FROM deals WHERE match = ? AND number = ? AND row IS NULL"
    with database.reading() as connection:
        found = connection.execute(query, [match_id, number]).fetchone()
    return transcript_from(*found) if found else None


def reviews_matches(database: Database, name: str) -> bool:
    """Whether any match of that player's has a reviewed deal."""
    query = """SELECT 1 FROM reviews CROSS JOIN matches ON id = match JOIN spellings ON player IN (player0, player1)
        WHERE key = ? LIMIT 1"""
    with database.reading() as connection:
        return connection.execute(query, [spelling_key(name)]).fetchone() is not None


def last_reviewable(database: Database) -> str | None:
    """The id of the match last played or imported that has a finished deal with its moves."""
    with database.reading() as connection:
        query = "SELECT id FROM matches WHERE deals > 0 AND origin != 'pad' ORDER BY touched DESC LIMIT 1"
        return first_text(connection.execute(query))
