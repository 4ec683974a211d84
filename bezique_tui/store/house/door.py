"""The code and the port, which stay the same from day to day, and the lock that keeps a folder to one server."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ...errors import UserError
from ...i18n.current import _
from ..database.connection import Database
from ..matches.locks import SeatLock, SeatOpen


class AlreadyServed(UserError):
    def __init__(self) -> None:
        super().__init__(_("Another program already serves these matches to the house. Stop that one first."))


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


@contextmanager
def serving_lock(home: Path) -> Iterator[None]:
    lock = SeatLock(home, "house", 0)
    try:
        lock.acquire()
    except SeatOpen:
        raise AlreadyServed from None
    try:
        yield
    finally:
        lock.release()
