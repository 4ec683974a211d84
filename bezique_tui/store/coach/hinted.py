"""Which moves were made with a hint on show."""

from contextlib import suppress

from ...errors import UserError
from ..database.connection import Database


def keep_hinted(database: Database, match_id: str, number: int, index: int) -> None:
    """If it cannot be kept, the move only counts as the player's own."""
    database.write_soon(
        "INSERT OR IGNORE INTO hinted SELECT id, ?, ? FROM matches WHERE id = ?", number, index, match_id
    )


def hinted_moves(database: Database, match_id: str, number: int) -> frozenset[int]:
    with suppress(UserError), database.reading() as connection:
        rows = connection.execute("SELECT move FROM hinted WHERE match = ? AND number = ?", [match_id, number])
        return frozenset(index for (index,) in rows)
    return frozenset()
