"""The site's download, start, taps, bots, hints and memory, in Chromium as a phone: python -m tools.bench.site [FOLDER]

Without a folder that holds the site, it is built first.
"""

from __future__ import annotations

import asyncio
import gzip
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.async_api import Page, Playwright, async_playwright

from ..driving.site import ASKED, Host, come_in, play_a_move, play_the_bot, start_phone, tap
from ..site.build import write_site

STARTS, HINT_EVERY = 7, 3
WATCH = """
const painted = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
Object.assign(window, { taps: [], hints: [] });
let [clicked, asked] = [0, null];
addEventListener("click", (event) => (clicked = event.timeStamp), true);
Worker = class extends Worker {
  postMessage(json) {
    if (/^{"type":"(move|choose|hint)"/.test(json)) asked = { at: clicked, isHint: json.includes('"hint"') };
    this.addEventListener("message", this.hear);
    super.postMessage(json);
  }
  hear({ data }) {
    const { type, shown } = JSON.parse(data);
    if (type === "showing" && shown.ways) painted((now) => (window.homeAt ??= now));
    if (!asked || !shown || (asked.isHint && !shown.hint)) return;
    const { at, isHint } = asked;
    painted((now) => (isHint ? hints : taps).push((now - at) / 1000));
    asked = null;
  }
};
"""
"""Times each click that the house answers, until the answer has been painted."""
WATCH_THE_BOT = """() => {
  self.moves = [];
  if (self.isWatched) return;
  self.isWatched = true;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (work) {
    const [at, isMove] = [performance.now(), new TextDecoder().decode(work).includes("_choose")];
    if (isMove) this.addEventListener("message", () => moves.push((performance.now() - at) / 1000), { once: true });
    post.call(this, work);
  };
}"""
"""In the house's worker: times each move for which the bot has a choice."""
HEAP = """python._module.HEAP8.length + python.runPython(
    "import pathlib; sum(each.stat().st_size for each in pathlib.Path('/lib').rglob('*'))"
)"""
"""Python's memory, and the packages, which are held beside it."""


def report(what: str, seconds: list[float], limit: float) -> None:
    unit, scale, digits = ("ms", 1000, 0) if limit < 1 else ("s", 1, 2)
    middle, worst = (f"{scale * each:.{digits}f} {unit}" for each in (median(seconds), max(seconds)))
    print(f"{what}: {middle} (at most {scale * limit:g} {unit}; the worst of {len(seconds)} was {worst})", flush=True)


async def taken(page: Page, name: str) -> list[float]:
    return list(await page.evaluate(f"{name}.splice(0)"))


async def first_visit(playwright: Playwright, profile: Path, host: Host, site: Path) -> None:
    page = await start_phone(playwright, profile)
    await come_in(page, host.link, "South")
    await page.context.close()
    files = [site / (name or "index.html") for name in host.asked]
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())
    print(f"the first download, with gzip: {size / 1e6:.1f} MB (at most 15 MB)")


async def at_home(playwright: Playwright, profile: Path, host: Host) -> Page:
    page = await start_phone(playwright, profile)
    await page.add_init_script(WATCH)
    await page.goto(host.link)
    await page.wait_for_selector("[data-action=bot]")
    await page.wait_for_timeout(200)
    return page


async def play_a_deal(page: Page, level: str, with_hints: bool) -> None:
    """The coach judges each move meanwhile."""
    house = next(worker for worker in page.workers if "house" in worker.url)
    await house.evaluate(WATCH_THE_BOT)
    await play_the_bot(page, level, goal="deals-1")
    await taken(page, "taps")
    turns = 0
    while await play_a_move(page):
        await page.wait_for_selector(ASKED)
        if with_hints and (turns := turns + 1) % HINT_EVERY == 0 and await page.locator("[data-move]").count() > 1:
            await tap(page, "hint")
            await page.wait_for_selector("#said .hint")
    report(f"a move by {level}", await house.evaluate("moves"), 0.5 if level == "expert" else 4)
    report(f"a tap against {level}, while the coach works", await taken(page, "taps"), 0.1)
    if with_hints:
        report("a hint", await taken(page, "hints"), 2)


async def main(site: Path, profile: Path) -> None:
    async with async_playwright() as playwright:
        with Host(site) as host:
            await first_visit(playwright, profile, host, site)
            starts = []
            for _start in range(STARTS):
                page = await at_home(playwright, profile, host)
                starts.append(await page.evaluate("homeAt") / 1000)
                await page.context.close()
            report("a later start, to the home screen", starts, 4)

            page = await at_home(playwright, profile, host)
            await tap(page, "pad", "start", *["declare-0-bezique", "undo"] * 10, "back")
            report("a tap on the pad", await taken(page, "taps"), 0.1)
            await play_a_deal(page, "master", with_hints=False)
            await tap(page, "continue", "result-leave")
            await play_a_deal(page, "expert", with_hints=True)
            began = time.perf_counter()
            await tap(page, "review")
            await page.wait_for_selector(".standard .strong", timeout=600_000)
            print(f"the review of that deal, opened at once: whole after {time.perf_counter() - began:.1f} s")
            heaps = [await worker.evaluate(HEAP) / 1e6 for worker in page.workers]
            parts = " + ".join(f"{each:.0f}" for each in heaps)
            print(f"the workers' heaps: {sum(heaps):.0f} MB (at most 200 MB; {parts})")
            await page.context.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        if not sys.argv[1:]:
            write_site(Path(scratch, "site"))
        asyncio.run(main(Path(*sys.argv[1:2] or [scratch, "site"]), Path(scratch, "profile")))
