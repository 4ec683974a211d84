"""How soon the page is back after the computer has been silent, with packets that are really dropped.

The house and the phones each get a network namespace of their own, so it needs Linux, `unshare`, `ip` and `nft`.

    python -m tools.trials.silence [SECONDS ...]
"""

from __future__ import annotations

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.async_api import Browser, Page, Playwright, async_playwright

from tools.driving.house import CODE
from tools.driving.phone import ARGUMENTS, CHROMIUM, new_phone

SILENCES = (10, 50, 85, 100, 115, 210, 290)
MOST = 3
"""Seconds from the end of a silence until the page is back."""
PORT = 24100
PHONES = "10.77.0.1"
FILTER = """
table ip air {
    set silent { type ipv4_addr; }
    chain arriving { type filter hook input priority 0; ip saddr @silent drop; ip daddr @silent drop; }
}"""


class Air:
    """A cable from this namespace to the house's. The house has an address for each phone, which can fall silent."""

    def __init__(self, house: int, phones: int) -> None:
        self.addresses = [f"10.77.0.{number + 2}" for number in range(phones)]
        self._here: list[str] = []
        self._there = ["nsenter", "--net", "--target", str(house)]
        self._run(self._here, f"ip link add air type veth peer name air netns {house}")
        for end, addresses in [(self._here, [PHONES]), (self._there, self.addresses)]:
            for address in addresses:
                self._run(end, f"ip address add {address}/24 dev air")
            self._run(end, "ip link set air up")
            subprocess.run([*end, "nft", "-f", "-"], input=FILTER, text=True, check=True)

    @contextmanager
    def silence(self, address: str) -> Iterator[None]:
        for end in (self._here, self._there):
            self._run(end, f"nft add element ip air silent {{ {address} }}")
        yield
        for end in (self._here, self._there):
            self._run(end, f"nft delete element ip air silent {{ {address} }}")

    @staticmethod
    def _run(end: list[str], command: str) -> None:
        subprocess.run([*end, *command.split()], check=True)


@contextmanager
def served_house() -> Iterator[int]:
    """The process of a `bezique serve` that is alone in a new namespace."""
    serve = [sys.executable, "-m", "bezique_tui", "serve", "--port", str(PORT), "--code", CODE]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"BEZIQUE_HOME": home, "PYTHONUNBUFFERED": "1"}
        with subprocess.Popen(["unshare", "--net", *serve], env=environment, stdout=subprocess.PIPE) as house:
            try:
                assert house.stdout and house.stdout.readline(), "the house did not start"
                yield house.pid
            finally:
                house.terminate()


async def launch(playwright: Playwright) -> Browser:
    """A Chromium that may leave the loopback, since the namespace has nowhere else to go."""
    arguments = [each for each in ARGUMENTS if not each.startswith("--host-resolver-rules")]
    return await playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)


async def come_in(browser: Browser, address: str) -> Page:
    page = await new_phone(browser)
    page.set_default_timeout(150_000)
    await page.goto(f"http://{address}:{PORT}/#{CODE}")
    await page.fill("input[name=name]", f"Phone {address}")
    await page.tap("[data-action=sit]")
    await page.wait_for_selector("[data-action=bot]")
    return page


async def time_to_come_back(air: Air, page: Page, address: str, seconds: float) -> float:
    with air.silence(address):
        await asyncio.gather(asyncio.sleep(seconds), page.wait_for_selector("#offline"))
    ended = time.monotonic()
    while await page.is_visible("#offline") and time.monotonic() < ended + 150:
        await asyncio.sleep(0.1)
    took = time.monotonic() - ended
    await page.context.close()
    print(f"silent for {seconds:3.0f} s: back after {took:.1f} s", flush=True)
    return took


async def trial(silences: list[float]) -> bool:
    with served_house() as house:
        air = Air(house, len(silences))
        async with async_playwright() as playwright:
            browser = await launch(playwright)
            pages = [await come_in(browser, address) for address in air.addresses]
            cases = zip(pages, air.addresses, silences, strict=True)
            times = await asyncio.gather(*(time_to_come_back(air, *case) for case in cases))
    return max(times) <= MOST


def start_again_in_a_namespace(module: str) -> None:
    """Returns only in the program that has been started there."""
    if sys.argv[1:2] != ["--inside"]:
        again = [sys.executable, "-m", module, "--inside", *sys.argv[1:]]
        os.execvp("unshare", ["unshare", "--map-root-user", "--net", *again])


if __name__ == "__main__":
    start_again_in_a_namespace("tools.trials.silence")
    sys.exit(0 if asyncio.run(trial([float(each) for each in sys.argv[2:] or SILENCES])) else 1)
