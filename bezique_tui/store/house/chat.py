"""What has been said at a table. It is kept with the match, and goes with it."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from ..database.connection import Database


class Line(NamedTuple):
    id: str
    """The speaker's device makes it, so that a line that is sent again is not said again."""
    seat: int
    text: str


def write_chat(connection: Connection, match_id: str, lines: Sequence[Line]) -> None:
    is_stored = "SELECT 1 FROM chat WHERE match = ? AND id = ?"
    if lines and not connection.execute(is_stored, [match_id, lines[-1].id]).fetchone():
        connection.execute("DELETE FROM chat WHERE match = ?", [match_id])
        connection.executemany("INSERT INTO chat VALUES (?, ?, ?, ?)", [(match_id, *line) for line in lines])


def saved_chat(database: Database, match_id: str) -> list[Line]:
    with database.reading() as connection:
        query = "SELECT id, seat, text FROM chat WHERE match = ? ORDER BY rowid"
        return [Line(*row) for row in connection.execute(query, [match_id])]
