"""A real Chromium as a phone, and hosted matches for it to sit down at. For the tests, pictures and benchmark."""

from __future__ import annotations

import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any

from playwright.async_api import Browser, Error, Page, Playwright, Response

from bezique_rules import Declare, Move, Rank, Rules, View
from bezique_rules.games import TWO_PACK
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin
from bezique_tui.store.database.connection import Database
from bezique_tui.store.house.devices import Device, Kind, device_id, write_device
from bezique_tui.store.house.seats import NOBODY, write_device_seats
from bezique_tui.store.matches.saved_seat import ListenOptions, Role, SavedSeat
from bezique_tui.store.matches.saver import MatchSaver
from bezique_tui.table.table import Table, new_record
from bezique_tui.web.hosting import HostSeat, reopen_table
from tools.driving.house import token_of

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
ARGUMENTS = [
    "--no-proxy-server",
    "--host-resolver-rules=MAP * 127.0.0.1",  # whatever it looks up is on this machine
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
]
NO_TAP_GUARD = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync(":root { --time-to-notice: 0 }");"""
LOOPBACK = ListenOptions("CODE", port=0, bind="127.0.0.1", announce=False)


async def launch(playwright: Playwright) -> Browser:
    return await playwright.chromium.launch(executable_path=CHROMIUM, args=ARGUMENTS)


async def new_phone(
    browser: Browser, size: tuple[int, int] = (390, 844), guarded: bool = False, **options: Any
) -> Page:
    """With storage of its own, like another phone or a private tab. Only a `guarded` one makes taps wait."""
    phone = {"viewport": {"width": size[0], "height": size[1]}, "has_touch": True, "is_mobile": True, "locale": "en-GB"}
    context = await browser.new_context(**phone | options)
    if not guarded:
        await context.add_init_script(NO_TAP_GUARD)
    return await context.new_page()


def by_name(link: str) -> str:
    """Unlike 127.0.0.1, and like an address on a LAN, this name is not a secure context."""
    return link.replace("127.0.0.1", "table.test")


def overhear(page: Page) -> dict[tuple[str, int], str]:
    """Fills with the messages that the page is sent, as JSON, by their channels and numbers."""
    frames: dict[tuple[str, int], str] = {}

    async def read(response: Response) -> None:
        if response.url.endswith("/link") and response.status == 200:
            with suppress(Error):  # the page has given this request up, and gets the same in the next
                answer, channel = await response.json(), json.loads(response.request.post_data or "")["channel"]
                for number, message in enumerate(answer["messages"], answer["after"]):
                    frames[channel, number] = json.dumps(message, ensure_ascii=False, separators=(",", ":"))

    page.on("response", read)
    return frames


async def scan(page: Page, host: HostSeat) -> None:
    await page.goto(by_name(host.page_link))


async def make_move(page: Page, move: str) -> None:
    button = page.locator(f'[data-move="{move}"]')
    await button.tap()
    if move.startswith("play"):
        await button.tap()


def eager_move(view: View, rng: Random) -> Move:
    """Declares whatever it can and keeps its court cards, which fills the table."""
    if declarations := [move for move in view.legal_moves if isinstance(move, Declare)]:
        return max(declarations, key=lambda move: len(move.cards))
    low = [move for move in view.legal_moves if all(card.rank < Rank.JACK or card.is_brisque for card in move.cards)]
    return rng.choice(low or view.legal_moves)


def stopped_at(
    moment: Callable[[View], object],
    rules: Rules | None = None,
    goal: Goal = TWO_PACK.default_goal,
    players: tuple[str, str] = ("Bo", "Åsa"),
    deals_before: int = 0,
) -> Table:
    """The first seeded match that comes to such a moment with the guest to move."""
    for seed in count():
        record = new_record(Origin.LAN, players, rules or Rules(), goal, None, aids=True)
        table, rng = Table(record, SavedSeat(Role.HOST, seed=seed, place=LOOPBACK)), Random(seed)
        table.open()
        while not table.record.over and (deal := table.match.deal) and deal.turn is not None:
            view = deal.view(deal.turn)
            if view.seat == 1 and len(table.record.deals) >= deals_before and moment(view):
                return table
            table.submit(view.seat, table.revision, eager_move(view, rng))
    raise AssertionError("count() has no end")


async def host_at(database: Database, table: Table) -> HostSeat:
    """Resume such a match as its host. The seat is on the phone that is named as the guest, and `scan` moves it."""
    saver, saved = MatchSaver(database), replace(table.saved_seat, place=LOOPBACK)
    if not saver.save(table.record, saved):
        raise RuntimeError(saver.error)
    saver.close()
    name = table.record.players[1]
    guest = Device(device_id(token_of(name), served=False), name, Kind.HTTP, served=False)
    with database.writing() as connection:
        write_device(connection, guest)
        write_device_seats(connection, table.record.id, [NOBODY, guest.id], saved.revision)
    return await reopen_table(database, table.record, saved)
