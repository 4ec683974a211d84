"""What all the tabs of one house have in common: the database, the tables, the pool, and each other."""

from __future__ import annotations

import asyncio
import gc
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol
from urllib.parse import quote

from bezique_rules.records.record import Record

from ..coach.judge import JUDGE
from ..net.transport import addresses
from ..net.transport.addresses import Address
from ..store.database.connection import Database
from ..store.house.browsers import Browser, moving_key
from ..store.house.door import Door
from ..table.pool import Pool
from ..table.seat import Inbox
from .pads import Pads
from .tables import Tables


class Visitor(Protocol):
    device: Browser
    place: str | None
    house_changed: Callable[[], None]

    @property
    def present(self) -> bool: ...


@dataclass(slots=True)
class Shared:
    value: Any
    users: int = 0


class House:
    def __init__(self, database: Database, door: Door) -> None:
        self.database, self.door = database, door
        self.tables = Tables(database, self.changed, self.report, self.is_reviewing)
        self.pads = Pads(database, self.report)
        self.pool = Pool()
        self.judge = JUDGE
        """The analysis behind reviews and practice."""
        self.tabs: list[Visitor] = []
        self.shared: dict[str, Shared] = {}
        self.reports: Inbox[Record] = Inbox()
        """For the computer's own screen: each match as it starts, and as it ends."""
        self.news = asyncio.Event()
        """For the computer's own screen: set whenever `changed` is called."""
        self._telling: asyncio.Handle | None = None

    def changed(self) -> None:
        """Someone has come or gone, or a table has. Many changes at once are told as one."""
        self._telling = self._telling or asyncio.get_running_loop().call_soon(self._tell)

    def _tell(self) -> None:
        self._telling = None
        self.news.set()
        for visitor in list(self.tabs):
            visitor.house_changed()

    def report(self, record: Record) -> None:
        self.reports.put(record.public())
        self.changed()

    def is_reviewing(self, browser: str, match_id: str) -> bool:
        """Trying one of the review's positions is part of it."""
        places = [each.place or "" for each in self.tabs if each.device.id == browser and each.present]
        return any(place.startswith((f"review/{match_id}", f"try/{match_id}")) for place in places)

    def rename(self, browser: Browser) -> None:
        for visitor in self.tabs:
            if visitor.device.id == browser.id:
                visitor.device = browser
        self.changed()

    def come(self, visitor: Visitor) -> None:
        self.tabs.append(visitor)
        self.changed()

    def go(self, visitor: Visitor) -> None:
        """An empty house gives its memory back."""
        self.tabs.remove(visitor)
        self.changed()
        if not self.tabs:
            self.pool.stop()
            asyncio.get_running_loop().call_soon(gc.collect)


def invitation(door: Door) -> str:
    return _link(door, quote(door.code))


async def moving_link(database: Database, door: Door, browser: str) -> str:
    """Gives that browser's name and seats to the one that opens it."""
    key = await database.when_free(lambda: moving_key(database, browser, time.time()))
    return _link(door, f"key={key}")


def _link(door: Door, secret: str) -> str:
    return f"http://{Address(addresses.own_addresses(door.bind)[0], door.port)}/#{secret}"
