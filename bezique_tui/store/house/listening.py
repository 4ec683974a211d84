"""A served house's code and port, which stay the same from day to day, and the lock that keeps a folder to one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...errors import UserError
from ...i18n.current import _
from ..database.connection import Database
from ..matches.locks import SeatLock, SeatOpen
from ..matches.saved_seat import ListenOptions


class AlreadyServed(UserError):
    def __init__(self) -> None:
        super().__init__(_("Another program already serves these matches to the house. Stop that one first."))


def last_served(database: Database) -> ListenOptions | None:
    with database.reading() as connection:
        found = connection.execute("SELECT code, port, bind, url FROM house").fetchone()
    return ListenOptions(code=found[0], port=found[1], bind=found[2], url=found[3]) if found else None


def keep_served(database: Database, place: ListenOptions) -> None:
    """Another code shuts every device out until it gives that one. Their seats stay theirs."""
    with database.writing() as connection:
        if not connection.execute("SELECT 1 FROM house WHERE code = ?", [place.code]).fetchone():
            connection.execute("UPDATE devices SET admitted = 0, moving_key = NULL WHERE served")
            connection.execute("DELETE FROM waiting_tables")
        values = place.code, place.port, place.bind, place.url
        connection.execute("INSERT OR REPLACE INTO house (one, code, port, bind, url) VALUES (1, ?, ?, ?, ?)", values)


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
