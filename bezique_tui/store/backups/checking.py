"""Looking for damage in a whole database: in its structure, and in each of its matches."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from ..database import schema
from ..database.errors import DamagedMatch
from ..database.migration import has_its_columns, migrate
from ..database.sqlite import connect, pragma
from ..matches.rows import read_match
from ..matches.seats import seats_from


def has_sound_structure(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",) and has_its_columns(connection)


def damaged_matches(connection: sqlite3.Connection) -> tuple[str, ...]:
    """Their short ids. Every deal is replayed. A newer release's matches cannot be read here, and so pass."""
    if pragma(connection, "user_version") > len(schema.MIGRATIONS):
        return ()
    with _in_todays_shape(connection) as today:
        listed = today.execute("SELECT short, id, game, state, deals, total0, total1 FROM matches").fetchall()
        return tuple(str(short) for short, match_id, *sums in listed if not _is_whole(today, match_id, sums))


def _is_whole(connection: sqlite3.Connection, match_id: str, sums: list[object]) -> bool:
    """The sums that are stored for the lists must agree with the deals."""
    try:
        record = read_match(connection, match_id)
        seats_from(connection, match_id)
    except DamagedMatch:
        return False
    return record is not None and sums == [record.rules.game, record.state, len(record.deals), *record.totals]


@contextmanager
def _in_todays_shape(connection: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    if pragma(connection, "user_version") == len(schema.MIGRATIONS):
        yield connection
        return
    with closing(connect(":memory:")) as upgraded:
        connection.backup(upgraded)
        migrate(upgraded, None)
        yield upgraded
