"""The code and the port, which stay the same from day to day."""

from typing import NamedTuple

from ..database.connection import Database


class Door(NamedTuple):
    code: str
    port: int
    bind: str | None
    """The one address that was last listened on, if it was not all."""


def saved_door(database: Database) -> Door | None:
    with database.reading() as connection:
        found = connection.execute("SELECT code, port, bind FROM house").fetchone()
    return Door(*found) if found else None


def keep_door(database: Database, door: Door) -> None:
    """Another code shuts every browser out until it gives that one. Their seats stay theirs."""
    with database.writing() as connection:
        if not connection.execute("SELECT 1 FROM house WHERE code = ?", [door.code]).fetchone():
            connection.execute("UPDATE browsers SET admitted = 0, moving_key = NULL")
            connection.execute("DELETE FROM waiting_tables")
        connection.execute("INSERT OR REPLACE INTO house (one, code, port, bind) VALUES (1, ?, ?, ?)", door)
