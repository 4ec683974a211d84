"""Pages that speak to `bezique serve` without a browser, and matches stored for them. For tests and benchmarks."""

from __future__ import annotations

import hashlib
from collections.abc import Callable

from bezique_rules.records.record import Record
from bezique_tui.store.database.connection import Database
from bezique_tui.store.house.devices import Device, Kind, device_id, write_device_if_new
from bezique_tui.store.house.seats import write_device_seats
from bezique_tui.store.matches.rows import write_match
from tools.driving.bare_page import BarePage, Message

CODE = "KITCHEN7"


def token_of(phone: str) -> str:
    return hashlib.sha256(phone.encode()).hexdigest()[:32]


def device_of(phone: str) -> Device:
    return Device(device_id(token_of(phone), served=True), phone, Kind.HTTP, served=True)


def store_served(database: Database, record: Record, *phones: str) -> Record:
    """The seats go to those phones; by default to the ones that are named as the people who play."""
    phones = phones or record.players[: 1 if record.bot else 2]
    with database.writing() as connection:
        write_match(connection, record)
        for phone in phones:
            write_device_if_new(connection, device_of(phone))
        write_device_seats(connection, record.id, [device_of(phone).id for phone in phones])
    return record


class HousePage(BarePage):
    def __init__(self, port: int, phone: str) -> None:
        """Pages of the same `phone` are tabs of one browser."""
        super().__init__(port)
        self.phone, self.place, self.code = phone, "", CODE

    async def enter(self, place: str = "", language: str = "en", speed: str = "instant", **fields: object) -> Message:
        usual = {"token": token_of(self.phone), "name": self.phone, "code": self.code, "answer": "same"}
        self.place = place
        await self.send("enter", **usual | fields, place=place, preferences={"language": language, "speed": speed})
        return await self.next("entered", "welcome")

    async def go(self, place: str) -> None:
        self.place = place
        await self.send("go", place=place)

    async def choose(self, kind: str, /, **fields: object) -> None:
        await self.send("choose", place=self.place, choice={"type": kind, **fields})

    async def next(self, *kinds: str, where: Callable[[Message], object] = lambda _message: True) -> Message:
        """It follows the house from place to place, as the page does, but stays where it is told to go back."""

        def wanted(message: Message) -> object:
            if message["type"] == "moved" and message["origin"] == self.place and message["how"] != "back":
                self.place = message["place"]
            return message["type"] in kinds and where(message)

        return await super().next(*kinds, "moved", where=wanted)

    async def shown(self, where: Callable[[Message], object] = lambda _shown: True) -> Message:
        """The next values of the screen that is open, if they satisfy `where`."""
        found = await self.next("showing", where=lambda each: each["place"] == self.place and where(each["shown"]))
        return dict(found["shown"])

    async def told(self) -> str:
        return str((await self.next("told"))["text"])
