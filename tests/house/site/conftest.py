"""The house of a phone alone, in this process and with no browser."""

import asyncio
import json
from base64 import b64decode, b64encode
from contextlib import suppress
from types import SimpleNamespace

import pytest

from bezique_tui.house.site import running, thinking
from bezique_tui.store.database.connection import Database
from tools.driving.house import HousePage


class Alone(HousePage):
    """A bare page that also stands in for the workers."""

    def __init__(self, home, phone):
        super().__init__(0, phone)
        self.code, self.database, self._sent = "", Database(home), asyncio.Queue()
        worker = SimpleNamespace(receive=self._sent.get, send=self._hear, think=self._think)
        self.running = asyncio.create_task(running.run(worker, str(home)))

    def send_raw(self, message):
        self._sent.put_nowait(json.dumps(message))

    def _hear(self, message):
        self._inbox.put_nowait(json.loads(message))

    async def _think(self, work, _urgent):
        answer = await asyncio.to_thread(thinking.answer, SimpleNamespace(to_bytes=lambda: work))
        return SimpleNamespace(to_bytes=lambda: answer)

    async def open(self, place):
        await self.go(place)
        return await self.shown()

    async def do(self, key, text="", data=b""):
        await self.choose("do", key=key, text=text, data=b64encode(data).decode())
        return await self.shown(lambda shown: shown["choices"])

    async def confirm(self, yes=True):
        await self.choose("confirm", yes=yes)
        return await self.shown(lambda shown: not shown["question"])

    async def save(self, key, folder):
        file = (await self.do(key))["file"]
        (path := folder / file["name"]).write_bytes(b64decode(file["base64"]))
        return path

    async def restore(self, path):
        """Gives the message above the screen, and the screen's own text."""
        await self.open("saved")
        await self.do("restore", path.name, path.read_bytes())
        await self.choose("confirm", yes=True)
        return await self.told(), (await self.shown(lambda shown: not shown["question"]))["text"]

    async def go_on(self):
        return {way["place"] for way in (await self.open(""))["go_on"]}


@pytest.fixture
async def alone(tmp_path, monkeypatch):
    """Gives a function that starts the phone's house and comes in."""
    monkeypatch.chdir(tmp_path)
    pages = []

    async def start(name="Åsa", token="first", enter=True):
        pages.append(page := Alone(tmp_path / "phone", token))
        if enter:
            assert (await page.enter(name=name))["type"] == "entered"
            await page.shown()
        return page

    yield start
    for page in pages:
        page.running.cancel()
        with suppress(asyncio.CancelledError):
            await page.running
        page.database.close()
