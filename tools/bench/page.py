"""The page's size, start, taps and ways back, in Chromium as a phone: python -m tools.bench.page"""

from __future__ import annotations

import asyncio
import gzip
import re
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.async_api import Browser, Page, async_playwright

from bezique_rules import Rules, View
from bezique_tui.settings import Settings, save_settings
from bezique_tui.store.database.connection import Database
from bezique_tui.table.updates import Link
from bezique_tui.web.files import Page as PageFiles

from ..driving.flaky_link import Proxy, fair, silent
from ..driving.phone import by_name, host_at, launch, new_phone, overhear, stopped_at
from ..driving.pseudo_terminal import BEZIQUE, ENTER, Terminal

ROUNDS, SLOWDOWN, LEADS = 7, 4, 15
WATCH = """
localStorage.speed = "instant";
addEventListener("click", (event) => (window.tappedAt = performance.timeOrigin + event.timeStamp), true);
new MutationObserver((_changes, observer) => {
  if (!document.querySelector("#welcome:not([hidden]), [data-move]")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.readyAt = performance.now())));
}).observe(document, { subtree: true, attributes: true });
"""
"""Notes when the form or the hand has been painted, and when a finger last left the screen."""


def leading(view: View) -> bool:
    return view.tricks > 10 and not view.led and not view.declaring


async def watched_phone(browser: Browser, slowdown: int = 1) -> Page:
    page = await new_phone(browser)
    await page.add_init_script(WATCH)
    await (await page.context.new_cdp_session(page)).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    return page


async def ready(page: Page) -> float:
    async with asyncio.timeout(60):
        while not (milliseconds := await page.evaluate("window.readyAt")):
            await asyncio.sleep(0.3)
    return float(milliseconds)


async def start(browser: Browser, database: Database) -> None:
    host, form, table = await host_at(database, stopped_at(leading)), [], []
    for _round in range(ROUNDS):
        for times, link in ((form, f"http://{host.addresses[0]}/"), (table, host.page_link)):
            page = await watched_phone(browser, SLOWDOWN)
            await page.goto(by_name(link))
            times.append(await ready(page))
            await page.context.close()
    await host.leave()
    print(
        f"with an empty cache and the processor slowed {SLOWDOWN} times, medians of {ROUNDS}: "
        f"the form in {median(form):.0f} ms, a table in mid-deal in {median(table):.0f} ms"
    )


async def largest_update(browser: Browser, database: Database) -> None:
    """A page that sits down late in a six-pack deal is sent the most."""
    table = stopped_at(lambda view: view.tricks > 75 and len(view.legal_moves) > 12, Rules.preset("six-pack"))
    host, page = await host_at(database, table), await watched_phone(browser)
    frames = overhear(page)
    await page.goto(by_name(host.page_link))
    await ready(page)
    await page.context.close()
    await host.leave()
    largest = max(len(frame.encode()) for frame in frames.values())
    print(f"the largest message at a crowded six-pack table: {largest:,} bytes")


async def ways_back(browser: Browser, database: Database) -> None:
    async def until(link: Link) -> float:
        began = time.perf_counter()
        async with asyncio.timeout(30):
            while host.link is not link:
                await asyncio.sleep(0.005)
        return time.perf_counter() - began

    host, page, reloads, outages = await host_at(database, stopped_at(leading)), await watched_phone(browser), [], []
    async with Proxy(host.place.port) as proxy:
        await page.goto(by_name(host.page_link).replace(str(host.place.port), str(proxy.address.port), 1))
        await ready(page)
        for number in range(ROUNDS):
            await page.reload()
            reloads.append(await ready(page) / 1000)
            proxy.weather = silent
            await until(Link.LOST)
            await asyncio.sleep(number * 0.7)
            proxy.weather = fair
            outages.append(await until(Link.HERE))
        await page.context.close()
    await host.leave()
    print(
        f"back at the table, worst of {ROUNDS}: {max(reloads):.1f} s after a reload, {max(outages):.1f} s after Wi-Fi"
    )


async def taps(browser: Browser, home: Path) -> None:
    """From the finger that leads a card to the question in the host's terminal."""
    save_settings(home, Settings(name="North", pace="instant"))
    page, times = await watched_phone(browser), []
    command = [*BEZIQUE, "host", "--bind", "127.0.0.1", "--no-announce", "--port", "0", "--deals", "9"]
    with Terminal(command, home) as north:
        north.until("http://")
        await page.goto(by_name(re.findall(r"http://\S+", north.text)[0]))
        await page.fill("input[name=name]", "South")
        await page.tap("[data-action=sit]")
        while len(times) < LEADS:
            north.watch(0.3)
            if await (button := page.locator("[data-move], [data-action=continue]").first).count():
                timed = "lead a card" in await page.inner_text("#said") and "Waiting for" in north.text
                if (await button.get_attribute("data-move") or "").startswith("play"):
                    await button.tap()
                    await asyncio.sleep(0.3)
                if timed:
                    written = asyncio.create_task(asyncio.to_thread(north.until_written, "Your turn"))
                await button.tap()
                if timed:
                    shown_at = await written + time.time() - time.perf_counter()
                    times.append(1000 * shown_at - await page.evaluate("tappedAt"))
            elif "Enter" in north.text:
                north.send(ENTER)
    await page.context.close()
    print(f"a tap, to the host's screen: median {median(times):.0f} ms, slowest {max(times):.0f} ms of {len(times)}")


def sizes() -> None:
    files = PageFiles().files
    named = re.findall(r'(?:href|src)="([\w/]+\.\w+)"', files["index.html"].decode())
    for what, names in (("what the page loads at first", ["index.html", *named]), ("with every screen", list(files))):
        size, sent = (sum(len(pack(files[name])) for name in names) for pack in (bytes, gzip.compress))
        print(f"{what}: {size:,} bytes in {len(names)} files, sent as {sent:,}")


async def main(folder: Path) -> None:
    sizes()
    async with async_playwright() as playwright:
        browser, database = await launch(playwright), Database(folder / "hosted")
        for measure in (start, largest_update, ways_back):
            await measure(browser, database)
        await taps(browser, folder / "north")
        await browser.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
