"""Hosts that serve the page, and guests for them: real phones, and bare pages."""

import asyncio
import re
from contextlib import suppress
from dataclasses import replace

import pytest
from playwright.async_api import Error as PlaywrightError

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.i18n import Translator
from bezique_tui.i18n.game import rank_text
from bezique_tui.launch import Resume
from bezique_tui.open_seat import open_seat
from bezique_tui.table.resuming import find_seat
from bezique_tui.web.hosting import new_table
from tests.matches import until
from tools.driving.house import HousePage
from tools.driving.phone import LOOPBACK, host_at, make_move, new_phone, scan, stopped_at

ONE_LOOP = pytest.mark.asyncio(loop_scope="session")
"""The browser is shared, and so must be the loop that talks to it."""
CARD = re.compile(r"\b[789TJQKA][CDHS][a-f]\b")
CARD_IN_WORDS = re.compile(r'"rank": ?"(\w+)", ?"suit": ?"(\w+)"')
OUT_OF_REACH = """() => [...document.querySelectorAll("#table button")].filter((button) => {
    const { x, y, width, height, right, bottom } = button.getBoundingClientRect();
    const inside = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
    const onTop = [0.5, 0.9].every((at) => button.contains(document.elementFromPoint(x + width / 2, y + height * at)));
    return !(inside && onTop && Math.max(width, height) >= 44 && Math.min(width, height) >= 15);
}).map((button) => button.outerHTML.slice(0, 120))"""
SCROLLS = """() => [document.documentElement, document.getElementById("prompt")].some(
    (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)"""


def leading(view):
    return view.tricks >= 2 and not view.led and not view.declaring


def leaks(frame, view):
    """The cards in a frame, by their ids or by their English rank and suit, that the seat has not seen."""
    seen = set(view.spec.cards) - set(view.unseen)
    ids, names = set(map(str, seen)), {(rank_text(Translator(), card.rank), card.suit.name.lower()) for card in seen}
    return (set(CARD.findall(frame)) - ids) | (set(CARD_IN_WORDS.findall(frame)) - names)


class Tables:
    def __init__(self, database, stack):
        self.database, self.stack = database, stack

    def opened(self, host):
        self.stack.push_async_callback(host.leave)
        return host

    async def new(self, name="North", rules=None, aids=False, **place):
        place = replace(LOOPBACK, **place)
        table = new_table(self.database, name, rules or Rules(), Goal(deals=1), aids, place)
        return self.opened(await table)

    async def at(self, moment, **terms):
        return self.opened(await host_at(self.database, stopped_at(moment, **terms)))

    def play_for(self, host):
        """From its next turn on."""

        def answer():
            if (update := host.table.update(0)).my_turn:
                asyncio.get_running_loop().call_soon(host.submit, update.revision, update.view.legal_moves[0])

        self.stack.callback(host.table.watch(answer))

    async def resume(self):
        return self.opened(await open_seat(self.database, "", Resume(*find_seat(self.database, None))))

    async def connection(self, host, phone="South"):
        page = await self.stack.enter_async_context(HousePage(host.place.port, phone))
        page.code = host.place.code
        return page

    async def seated(self, host, phone="South", **fields):
        """A bare page that has come in by the host's link."""
        page = await self.connection(host, phone)
        assert (await page.enter(**{"code": host.page_link} | fields))["type"] == "entered"
        return page


class Phones:
    def __init__(self, browser, stack):
        self.browser, self.stack = browser, stack
        self.faults = []

    async def new(self, size=(320, 568), **options):
        page = await new_phone(self.browser, size, **{"reduced_motion": "reduce"} | options)
        self.stack.push_async_callback(page.context.close)
        await page.context.add_init_script("if (location.host) localStorage.speed ??= 'instant'")
        page.context.set_default_timeout(45_000)
        page.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        page.context.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        return page

    async def seated(self, host, **options):
        """At a table from `Tables.at`."""
        page = await self.new(**options)
        await scan(page, host)
        await page.wait_for_selector("[data-move]")
        return page


async def tap(page, *actions):
    for action in actions:
        await page.locator(f"[data-action={action}]").tap()


async def first_move(page):
    return await page.locator("[data-move]").first.get_attribute("data-move")


async def play_on(page, host):
    """One move from the page reaches the table, once."""
    revision, move = host.table.revision, await first_move(page)
    await make_move(page, move)
    await until(lambda: host.table.revision > revision)
    assert (host.table.revision, str(host.table.record.in_play.moves[-1])) == (revision + 1, move)


async def holds(page, condition, argument=None):
    """An older Playwright's `wait_for_function` uses `eval`, which the page forbids."""
    for _attempt in range(1500):
        with suppress(PlaywrightError):  # the page may be loading again
            if await page.evaluate(condition, argument):
                return
        await asyncio.sleep(0.02)
    raise AssertionError(f"{condition} never held")


async def shows(page, selector, text):
    await page.locator(selector).filter(has_text=text).first.wait_for(state="attached")
