"""The page over a round trip of 300 ms that loses 2% of the packets each way: how long taps take, and false alarms.

It needs what silence.py does, and /dev/net/tun.

    python -m tools.trials.far_link
"""

from __future__ import annotations

import asyncio
import fcntl
import os
import statistics
import struct
import subprocess
import time
from random import Random

from playwright.async_api import async_playwright

from tools.trials.silence import PHONES, come_in, launch, served_house, start_again_in_a_namespace

HOUSE = "10.77.0.2"
ONE_WAY, LOSS, TAPS = 0.15, 0.02, 200
TUNSETIFF, IFF_TUN, IFF_NO_PI = 0x400454CA, 0x0001, 0x1000
COUNT_ALARMS = """() => {
    window.alarms = 0;
    new MutationObserver(() => { alarms += !offline.hidden }).observe(offline, { attributeFilter: ["hidden"] });
}"""
TIME_A_CHOICE = """() => new Promise((done) => {
    const [field, began] = [document.querySelector("select[name=game]"), performance.now()];
    const redrawn = () => field.isConnected || done((performance.now() - began) / 1000);
    new MutationObserver(redrawn).observe(document, { subtree: true, childList: true });
    field.selectedIndex = field.selectedIndex ? 0 : 1;
    field.dispatchEvent(new Event("change"));
})"""


def adapter(name: str, address: str, process: int) -> int:
    """A file of the packets that pass a new adapter in that process's namespace."""
    packets = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(packets, TUNSETIFF, struct.pack("16sH22x", name.encode(), IFF_TUN | IFF_NO_PI))
    subprocess.run(["ip", "link", "set", name, "netns", str(process)], check=True)
    for command in (f"ip address add {address}/24 dev {name}", f"ip link set {name} up"):
        subprocess.run(["nsenter", "--net", "--target", str(process), *command.split()], check=True)
    return packets


def carry(source: int, target: int, rng: Random) -> None:
    packet = os.read(source, 2048)
    if rng.random() >= LOSS:
        asyncio.get_running_loop().call_later(ONE_WAY, os.write, target, packet)


async def trial() -> None:
    with served_house() as house:
        ends, rng = (adapter("phone", PHONES, os.getpid()), adapter("house", HOUSE, house)), Random(1)
        for source, target in (ends, ends[::-1]):
            asyncio.get_running_loop().add_reader(source, carry, source, target, rng)
        async with async_playwright() as playwright:
            browser, began = await launch(playwright), time.monotonic()
            page = await come_in(browser, HOUSE)
            print(f"first visit, to the home screen: {time.monotonic() - began:.1f} s")
            await page.evaluate(COUNT_ALARMS)
            await page.tap("[data-action=bot]")
            await page.wait_for_selector("select[name=game]")
            times = [await page.evaluate(TIME_A_CHOICE) for _tap in range(TAPS)]
            print(f"{TAPS} choices: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
            print(f'"No connection" was shown {await page.evaluate("alarms")} times')


if __name__ == "__main__":
    start_again_in_a_namespace("tools.trials.far_link")
    asyncio.run(trial())
