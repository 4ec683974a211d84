"""Terminals and real phones play each other at a house that is killed, over links that are cut.

Every message that either is sent is read for cards that its seat had not seen by then.
"""

import asyncio
import json
import re
from contextlib import suppress

import msgspec
import pytest
from playwright.async_api import Error as PlaywrightError

from bezique_tui.i18n import Translator
from bezique_tui.net.protocol.handshake import Sealed
from bezique_tui.reports.sheet import result_line
from bezique_tui.store.matches.rows import load_match
from tests.lan import Lan
from tests.matches import start, until
from tests.web.tables import ONE_LOOP, leaks, shows, tap
from tools.driving.flaky_link import Proxy
from tools.driving.house import CODE
from tools.driving.phone import by_name, overhear

pytestmark = [ONE_LOOP, pytest.mark.slow]
HERE = "--bind", "127.0.0.1", "--no-announce"
AUTOPLAY = "--autoplay", "beginner", "--wait", 200


class Program:
    """`serve` or `host`, behind a proxy."""

    def __init__(self, stack, home, again):
        self.stack, self.home, self.again = stack, home, again

    async def begin(self, *arguments):
        self.proxy = await self.stack.enter_async_context(Proxy(await self._start(*arguments, "--port", 0)))
        return self

    async def _start(self, *arguments):
        self.process = process = self.stack.enter_context(start(*arguments, *HERE, home=self.home))
        self.stack.callback(process.kill)
        ports = (int(found[1]) for line in process.stdout if (found := re.search(r"http://[\d.]+:(\d+)", line)))
        return await asyncio.to_thread(next, ports)

    async def kill_and_start(self):
        self.process.kill()
        self.process.wait()
        assert await self._start(*self.again) == self.proxy.port


class Phone:
    async def come(self, phones, program, name, opens=False):
        self.page = page = await phones.new()
        self._frames = overhear(page)
        await page.goto(by_name(f"http://{program.proxy.address}/#{CODE}"))
        await page.fill("input[name=name]", name)
        await tap(page, "sit")
        if opens:
            await tap(page, "open-table")
            await page.locator("select[name=goal]").select_option("deals-1")
            await tap(page, "start")
            await page.wait_for_selector("[data-action=close-table]")
        elif "serve" in program.again:
            await tap(page, "join")
        return self

    @property
    def heard(self):
        """Each message, with its revision if it shows the table."""
        channels = list(dict.fromkeys(channel for channel, _number in self._frames))
        for _key, frame in sorted(self._frames.items(), key=lambda each: (channels.index(each[0][0]), each[0][1])):
            yield frame, message["shown"]["revision"] if (message := json.loads(frame))["type"] == "table" else None

    async def move(self):
        with suppress(PlaywrightError):  # the page has been drawn anew meanwhile
            if button := await self.page.query_selector("[data-move], #ending [data-action=continue]"):
                move = await button.get_attribute("data-move")
                await button.tap(timeout=2000)
                return bool(move) and (not move.startswith("play") or not await button.tap(timeout=2000))
        return False

    async def come_again(self):
        await self.page.reload()

    async def is_done(self):
        return await self.page.locator(".verdict").count() > 0

    async def agrees_with(self, record):
        await shows(self.page, ".verdict", result_line(Translator(), record))


class Terminal:
    async def come(self, lan, monkeypatch, program, name):
        self.lan, self.name, self.heard, self._answered = lan, name, [], None
        receive = Sealed.receive

        async def overheard(sealed):
            message = msgspec.to_builtins(received := await receive(sealed))
            self.heard.append((json.dumps(message), message["revision"] if message["type"] == "update" else None))
            return received

        monkeypatch.setattr(Sealed, "receive", overheard)
        self.seat = await lan.join(None, name, code=CODE, via=program.proxy.address)
        return self

    async def move(self):
        if not ((update := self.seat.updates.newest) and update.my_turn) or update is self._answered:
            return False
        self._answered = update
        self.seat.submit(update.revision, update.view.legal_moves[0])
        return True

    async def come_again(self):
        await self.seat.leave()
        self.seat = await self.lan.resume(self.name.lower())

    async def is_done(self):
        return (update := self.seat.updates.newest) and update.record.over

    async def agrees_with(self, record):
        await until(lambda: self.lan.stored(self.name.lower()).over)
        copy = self.lan.stored(self.name.lower())
        assert (copy.id, copy.players, copy.deals) == (record.id, record.players, record.deals)


async def play_through_trouble(program, players):
    async def cut():
        program.proxy.cut()

    async def come_again():
        for player in players:
            await player.come_again()

    troubles, made = {4: cut, 9: program.kill_and_start, 14: come_again, 19: cut, 24: program.kill_and_start}, 0
    async with asyncio.timeout(200):
        while not all([await player.is_done() for player in players]):
            await asyncio.sleep(0.01)
            for player in players:
                made += await player.move()
                if trouble := troubles.pop(made, None):
                    await trouble()
    assert not troubles


async def check(record, players):
    """`players` are by seat. Only the first deal is read: after level totals, there is one more."""
    positions = list(record.transcripts[0].positions(record.rules))
    for seat, player in players.items():
        await player.agrees_with(record)
        waiting, read = [], set()
        for frame, revision in player.heard:
            waiting.append(frame)
            if revision and revision <= len(positions):
                assert not leaks("".join(waiting), positions[revision - 1].view(seat))
                waiting.clear()
                read.add(revision)
        assert len(read) > 40


@pytest.mark.parametrize("kinds", [("terminal", "phone"), ("phone", "terminal"), ("phone", "phone")], ids="-".join)
async def test_under_serve(phones, tmp_path, monkeypatch, kinds):
    lan, players = Lan(tmp_path, phones.stack), []
    program = await Program(phones.stack, tmp_path / "house", again=["serve"]).begin("serve", "--code", CODE)
    for kind, name in zip(kinds, ("North", "South"), strict=True):
        if kind == "phone":
            players.append(await Phone().come(phones, program, name, opens=not players))
        else:
            players.append(await Terminal().come(lan, monkeypatch, program, name))
    await play_through_trouble(program, players)
    record = load_match(lan.database("house"), None)
    assert (record.players, record.over) == (("North", "South"), True)
    await check(record, dict(enumerate(players)))


async def test_a_phone_at_a_host(phones, tmp_path):
    program = Program(phones.stack, tmp_path / "north", again=["resume", *AUTOPLAY])
    await program.begin("host", "--name", "North", "--deals", 1, "--code", CODE, *AUTOPLAY)
    phone = await Phone().come(phones, program, "South")
    assert not await phone.page.evaluate("isSecureContext")
    await play_through_trouble(program, [phone])
    sheet, errors = await asyncio.to_thread(program.process.communicate, timeout=60)
    assert (program.process.returncode, errors) == (0, "")
    assert await phone.page.locator(".verdict .strong").inner_text() in sheet
    await check(load_match(Lan(tmp_path, phones.stack).database("north"), None), {1: phone})
