"""The lessons that each player has done."""

from contextlib import suppress

from ...errors import UserError
from ..database.connection import Database
from ..players import spelling_key


def keep_lesson(database: Database, name: str, lesson: str) -> None:
    """Under the name's spelling, since a learner may have no match yet. If that fails, it only lacks its mark."""
    database.write_soon("INSERT OR IGNORE INTO lessons VALUES (?, ?)", spelling_key(name), lesson)


def lessons_done(database: Database, name: str) -> set[str]:
    """Under any name that the player has had."""
    query = """SELECT lesson FROM lessons WHERE spelling = :key OR spelling IN (
        SELECT key FROM spellings WHERE player = (SELECT player FROM spellings WHERE key = :key))"""
    with suppress(UserError), database.reading() as connection:
        return {lesson for (lesson,) in connection.execute(query, {"key": spelling_key(name)})}
    return set()
