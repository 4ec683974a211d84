"""The house, and the tabs that are open in it."""

from __future__ import annotations

import asyncio
import gc
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from bezique_rules.records.record import Record

from ..coach.judge import JUDGE
from ..errors import UserError
from ..i18n import Translator
from ..i18n.text import name_key
from ..store.database.connection import Database
from ..store.house.devices import Device, saved_device
from ..store.house.seats import seat_of
from ..store.matches.rows import saved_match
from ..store.players import Player, find_player
from ..table.seat import Inbox
from ..table.thinking import Thinker
from .hosted_table import HostedTable
from .pads import Pads
from .tables import Tables
from .waiting import WaitingTables


class HouseThinker(Thinker, Protocol):
    def stop(self) -> None:
        """The house is empty, so memory may be given back. There may be more to think about later."""


class House:
    def __init__(self, database: Database, link: Callable[[str], str] | None, thinker: HouseThinker | None) -> None:
        """`link` makes a link to this house that ends in a code or a key. Without one, no other device can come."""
        self.database, self.link, self.thinker = database, link, thinker
        self.code = ""
        self.hosted: HostedTable | None = None
        """A host's one table. Without it the house is served, and its code opens everything."""
        self.tables = Tables(database, self.changed, self.report, self._is_reviewing)
        self.waiting = WaitingTables(database, self.tables, self.is_in, self._joined)
        self.pads = Pads(database, self.report)
        self.judge = JUDGE
        """The analysis behind reviews and practice."""
        self.reports: Inbox[Record] = Inbox()
        """For the computer's own screen: each match as it starts, and as it ends."""
        self.news = asyncio.Event()
        """For the computer's own screen: set whenever anything that it shows may have changed."""
        self._tabs: dict[str, list[Tab]] = {}
        self._to_tell: set[str] = set()

    @property
    def tabs(self) -> list[Tab]:
        return [tab for tabs in self._tabs.values() for tab in tabs]

    def is_in(self, device: str) -> bool:
        return any(tab.present for tab in self._tabs.get(device, []))

    def changed(self, *devices: str) -> None:
        """Tell the tabs of those devices, or with none named all. Many changes at once are told as one."""
        self.news.set()
        if not self._to_tell:
            asyncio.get_running_loop().call_soon(self._tell)
        self._to_tell.update(devices or self._tabs)

    def _tell(self) -> None:
        devices, self._to_tell = self._to_tell, set()
        for tab in [tab for device in devices for tab in self._tabs.get(device, [])]:
            tab.house_changed()

    def report(self, record: Record) -> None:
        self.reports.put(record.public())
        self.changed()

    def come(self, tab: Tab) -> None:
        self._tabs.setdefault(tab.device.id, []).append(tab)
        self.moved(tab)

    def moved(self, tab: Tab) -> None:
        """The tab has another screen, or has gone silent or woken. Only those whom that concerns are told."""
        self.changed(tab.device.id)
        self.waiting.note_presence(tab.device.id)
        for table in self.tables.of(tab.device.id):
            table.tell_links()

    def go(self, tab: Tab) -> None:
        """An empty house gives its memory back."""
        (tabs := self._tabs[tab.device.id]).remove(tab)
        if not tabs:
            del self._tabs[tab.device.id]
        self.moved(tab)
        if not self._tabs and self.thinker:
            self.thinker.stop()
            asyncio.get_running_loop().call_soon(gc.collect)

    def follow_names(self) -> None:
        """A player has been renamed, or a device has another player."""
        for device, tabs in self._tabs.items():
            if saved := saved_device(self.database, device):
                for tab in tabs:
                    tab.device = replace(tab.device, name=saved.name)
        self.waiting.read_again()

    def shut_out(self, device: str) -> None:
        """Its seats have moved to another device, and it has nothing left."""
        self.tables.follow_moved_seats()
        for tab in self._tabs.get(device, []):
            tab.shut_out.set()
        self.follow_names()

    async def close(self) -> None:
        await self.tables.close()
        self.pads.close()
        if self.thinker:
            self.thinker.stop()

    def _joined(self, opener: str, name: str) -> None:
        for tab in self._tabs.get(opener, []):
            tab.joined_by(name)

    def _is_reviewing(self, device: str, match_id: str) -> bool:
        """Trying one of the review's positions is part of it."""
        places = [tab.place or "" for tab in self._tabs.get(device, []) if tab.present]
        return any(place.startswith((f"review/{match_id}", f"try/{match_id}")) for place in places)


class Tab:
    """One open page or terminal of a device, and what it may see."""

    def __init__(self, house: House, device: Device) -> None:
        self.house, self.database, self.device = house, house.database, device
        self.place: str | None = ""
        """What it has open, such as `table/ID`. `None` while a page goes back, until it says where to."""
        self.house_changed: Callable[[], None] = lambda: None
        self.shut_out = asyncio.Event()

    @property
    def tr(self) -> Translator:
        return Translator()

    @property
    def name(self) -> str:
        return self.device.name

    @property
    def present(self) -> bool:
        return True

    @property
    def player(self) -> Player | None:
        """Whose finished matches this device may see. A guest at a host's table sees only those that it played."""
        player = find_player(self.database, self.name) if self.device.served else None
        return None if player and player.bot else player

    def match(self, match_id: str) -> tuple[Record, int]:
        """Without the deal in play, and with this player's seat. `UserError` if the device may not see it."""
        if record := saved_match(self.database, match_id):
            seat = seat_of(self.database, match_id, self.device.id)
            if seat is None and record.over and (player := self.player):
                people = [name_key(name) for name in record.players[: 1 if record.bot else 2]]
                seat = people.index(name_key(player.name)) if name_key(player.name) in people else None
            if seat is not None:
                return record.public(), seat
        raise UserError(self.tr("That match is not one of yours, or it has been deleted."))

    def joined_by(self, name: str) -> None:
        """That player has sat down at this device's waiting table."""

    def holds(self, match_id: str) -> bool:
        return seat_of(self.database, match_id, self.device.id) is not None
