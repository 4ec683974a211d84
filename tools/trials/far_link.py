"""Play through Caddy and TLS, over a round trip of 300 ms that loses 2% of the packets each way.

It times a page's taps, and whole matches between terminals that are both that far away, and counts false alarms.
It needs what silence.py does, /dev/net/tun and Caddy.

    python -m tools.trials.far_link [page] [terminals]
"""

from __future__ import annotations

import asyncio
import fcntl
import os
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, ExitStack, closing
from pathlib import Path
from random import Random

from playwright.async_api import async_playwright

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.records.record import Record
from bezique_tui.net.transport.addresses import parse_invitation
from bezique_tui.net.transport.joining import join
from bezique_tui.store.database.connection import Database
from bezique_tui.table.seat import Seat
from bezique_tui.table.updates import Link
from tools.driving.house import CODE
from tools.driving.phone import new_phone
from tools.driving.proxies import command_for, make_certificate, running
from tools.trials.silence import PHONES, PORT, launch, served_house, start_again_in_a_namespace

HOUSE = "10.77.0.2"
LINK = f"https://{HOUSE}/#{CODE}"
ONE_WAY, LOSS = 0.15, 0.02
TAPS, MATCHES, DEALS = 200, 10, 4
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


async def time_the_page() -> bool:
    async with async_playwright() as playwright:
        page = await new_phone(await launch(playwright), ignore_https_errors=True)
        page.set_default_timeout(150_000)
        began = time.monotonic()
        await page.goto(LINK)
        await page.fill("input[name=name]", "Phone")
        await page.tap("[data-action=sit]")
        await page.wait_for_selector("[data-action=bot]")
        print(f"first visit, to the home screen: {time.monotonic() - began:.1f} s")
        await page.evaluate(COUNT_ALARMS)
        await page.tap("[data-action=bot]")
        await page.wait_for_selector("select[name=game]")
        report("choices", [await page.evaluate(TIME_A_CHOICE) for _tap in range(TAPS)])
        print(f'"No connection" was shown {await page.evaluate("alarms")} times')
        return bool(await page.evaluate("alarms") == 0)


async def play_out(seat: Seat, times: list[float]) -> Record:
    """At random. It notes how long each move takes to be confirmed."""
    update, rng = await seat.updates.latest(), Random(seat.number)
    while not update.record.over:
        revision, began, my_turn = update.revision, time.monotonic(), update.my_turn
        if my_turn:
            seat.submit(revision, rng.choice(update.view.legal_moves))
        while update.revision == revision:
            update = await seat.updates.latest()
        if my_turn:
            times.append(time.monotonic() - began)
    return update.record


async def time_terminals(folder: Path) -> bool:
    async with AsyncExitStack() as stack:
        seats, joins, moves = [], [], list[float]()
        for number in range(2 * MATCHES):  # each second one sits down at the table that the one before has opened
            database, began = stack.enter_context(closing(Database(folder / str(number)))), time.monotonic()
            seats.append(await join(database, f"Player {number}", *parse_invitation(LINK), Rules(), Goal(deals=DEALS)))
            stack.push_async_callback(seats[-1].leave)
            joins.append(time.monotonic() - began)
        began = time.monotonic()
        async with asyncio.timeout(200 * DEALS):
            records = await asyncio.gather(*(play_out(seat, moves) for seat in seats))
        notices = [await seat.notices.get() for seat in seats for _notice in range(len(seat.notices))]
    alarms = notices.count(Link.LOST) + notices.count(Link.CUT_OFF)
    alike = sum(one.deals == other.deals for one, other in zip(records[::2], records[1::2], strict=True))
    report("joins", joins)
    report("moves", moves)
    print(
        f"{alike} of {MATCHES} matches of {DEALS} deals ended alike at both ends, in {time.monotonic() - began:.0f} s"
    )
    print(f"a lost connection was shown {alarms} times")
    return alike == MATCHES and not alarms


def report(what: str, times: list[float]) -> None:
    print(f"{len(times)} {what}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s", flush=True)


async def trial(parts: list[str], folder: Path) -> bool:
    with served_house() as house, ExitStack() as stack:
        ends, rng = (adapter("phone", PHONES, os.getpid()), adapter("house", HOUSE, house)), Random(1)
        for source, target in (ends, ends[::-1]):
            asyncio.get_running_loop().add_reader(source, carry, source, target, rng)
            stack.callback(asyncio.get_running_loop().remove_reader, source)
        os.environ["SSL_CERT_FILE"] = str(certificate := make_certificate(folder, HOUSE))
        there = ["nsenter", "--net", "--target", str(house)]
        subprocess.run([*there, "ip", "link", "set", "lo", "up"], check=True)
        caddy = command_for("caddy", f"reverse_proxy 127.0.0.1:{PORT}", certificate, True, 443, HOUSE)
        async with running([*there, *caddy], 443, HOUSE):
            return all([await (time_the_page() if part == "page" else time_terminals(folder)) for part in parts])


if __name__ == "__main__":
    start_again_in_a_namespace("tools.trials.far_link")
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if asyncio.run(trial(sys.argv[2:] or ["page", "terminals"], Path(scratch))) else 1)
