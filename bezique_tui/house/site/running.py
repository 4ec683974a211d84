"""The house of one phone alone, and the channel to its one page."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from ...errors import UserError
from ...event_loop import until_a_crash, until_one_ends
from ...store.database.connection import Database
from ...store.database.errors import Unusable
from ...store.house.devices import Device, Kind, saved_device
from ...store.matches.only_device import take_seats
from ..entrance import Entrance
from ..house import House, Tab
from ..page.entering import attend_page
from ..page.sentences import to_json
from .thinking import Think, WorkerThinker

DEVICE = "phone alone"
"""Its id is no token's hash, so a backup opens no served house to anybody."""
NEED_THE_BOT = "bot", "table/", "practice/", "try/"
"""At these places the bot's worker is started ahead of its first move."""


class Worker(Protocol):
    """What `house_worker.js` does for the house."""

    think: Think

    async def receive(self) -> str:
        """The page's next message."""

    def send(self, message: str) -> None: ...


class WorkerChannel:
    def __init__(self, worker: Worker, database: Database) -> None:
        self._worker, self._database = worker, database
        self.address, self.secure, self.present, self.hold = "", True, True, 0.0
        self.token: str | None = None
        self.on_presence: Callable[[], object] = lambda: None
        self.frames: asyncio.Queue[bytes] = asyncio.Queue()

    async def listen(self) -> None:
        """Until the database turns out to be unusable. Unlike a promise, the queue loses nothing when cancelled."""
        while True:
            self._database.check()
            self.frames.put_nowait((await self._worker.receive()).encode())

    def admit(self) -> None:
        pass

    def send(self, message: Struct) -> None:
        self._worker.send(to_json(message).decode())

    async def delivered(self) -> None:
        await asyncio.sleep(0)

    async def receive(self) -> bytes:
        return await self.frames.get()

    async def throttle(self) -> None:
        await asyncio.sleep(0)


class PhonesHouse(House):
    thinker: WorkerThinker

    def come(self, tab: Tab) -> None:
        """A kill can come between a restore or an import and the taking of its seats."""
        with suppress(UserError):
            take_seats(self.database, tab.device.id)
        super().come(tab)

    def moved(self, tab: Tab) -> None:
        if (tab.place or "").startswith(NEED_THE_BOT):
            self.thinker.prepare()
        super().moved(tab)


class OpenEntrance(Entrance):
    """Every page is the one device, whatever its token: a browser that is killed can lose that."""

    def new_device(self, token: str, kind: Kind) -> Device:
        return replace(super().new_device(token, kind), id=DEVICE)

    def browser_with(self, token: str) -> Device | None:
        return saved_device(self.house.database, DEVICE)

    def needs_code(self, device: Device) -> bool:
        return False


async def run(worker: Worker, home: str) -> None:
    """Returns if the database is damaged or from a newer release, and raises at any crash in the background."""
    database = Database(Path(home))
    channel = WorkerChannel(worker, database)
    entrance = OpenEntrance(PhonesHouse(database, None, WorkerThinker(worker.think, database)), time.monotonic)
    with suppress(Unusable):
        await until_one_ends(channel.listen, partial(attend_page, entrance, channel), until_a_crash)
