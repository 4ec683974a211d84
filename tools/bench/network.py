"""A move's way to the other screen, the size of an update, and losing the link: python -m tools.bench.network"""

from __future__ import annotations

import asyncio
import re
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from bezique_rules import Rules
from bezique_rules.goal import MAX_DEALS, Goal
from bezique_rules.records.record import Origin
from bezique_tui.net.protocol import codec
from bezique_tui.net.protocol.to_messages import update_message
from bezique_tui.net.transport.joining import join
from bezique_tui.settings import Settings, save_settings
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.table.seat import Seat
from bezique_tui.table.table import Table, new_record
from bezique_tui.table.updates import Link
from bezique_tui.web.hosting import new_table

from ..driving.flaky_link import Proxy, fair
from ..driving.pseudo_terminal import BEZIQUE, ENTER, RIGHT, Terminal
from ..trials.soak import HERE

OUTAGES = 6


def screen_to_screen(folder: Path) -> None:
    """From Enter on a card led in one real terminal to the question in the other."""
    for name in ("North", "South"):
        save_settings(folder / name, Settings(name=name, pace="instant"))
    host = [*BEZIQUE, "host", "--bind", "127.0.0.1", "--no-announce", "--port", "0", "--deals", "2"]
    times = []
    with Terminal(host, folder / "North") as north:
        north.until("Join code")
        command = re.findall(r"bezique (join \S+ --code \w+)", north.text)[0].split()
        with Terminal([*BEZIQUE, *command, "--name", "South"], folder / "South") as south:
            while "Rematch" not in north.text:
                for mover, other in ((north, south), (south, north)):
                    other.watch(0.1)
                    mover.watch(0.15)
                    if "Your turn: lead" in mover.text:
                        mover.press(RIGHT)  # raises a card
                    timed, began = "Your turn: lead" in mover.text and "Waiting for" in other.text, time.perf_counter()
                    if "Enter" in mover.text and "Rematch" not in mover.text:
                        mover.send(ENTER)
                        if timed and "Go on" not in mover.text + other.text:
                            times.append(1000 * (other.until_written("Your turn") - began))
    print(f"a move, screen to screen: median {median(times):.0f} ms, slowest {max(times):.0f} ms of {len(times)}")


def update_size() -> None:
    record = new_record(Origin.LAN, ("North", "South"), Rules(True, True, True), Goal(deals=MAX_DEALS), None, False)
    table, sizes = Table(record, SavedSeat(Role.HOST, seed=1)), []
    table.watch(lambda: sizes.append(len(codec.encode(update_message(table.update(1))))))
    table.open()
    while not table.record.over and (deal := table.match.deal):
        table.submit(deal.turn, table.revision, deal.legal_moves()[0])
    print(f"the largest of {len(sizes):,} updates in a match of {MAX_DEALS} deals: {max(sizes):,} bytes")


async def outages(folder: Path) -> None:
    async def silent(_to_guest: bool, _data: bytes) -> bool:
        await asyncio.Event().wait()
        return True

    async def until(link: Link, *seats: Seat) -> float:
        began = time.perf_counter()
        async with asyncio.timeout(30):
            while any(seat.link is not link for seat in seats):
                await asyncio.sleep(0.005)
        return time.perf_counter() - began

    host, rng = await new_table(Database(folder / "a"), "North", Rules(), Goal(deals=1), False, HERE), Random(0)
    noticed, back = [], []
    async with Proxy(host.place.port) as proxy:
        guest = await join(Database(folder / "b"), "South", proxy.address, HERE.code, Rules(), Goal(deals=1))
        for _outage in range(OUTAGES):
            await asyncio.sleep(1 + rng.random())
            proxy.weather = silent
            noticed.append(await until(Link.LOST, host, guest))
            await asyncio.sleep(rng.uniform(0, 6))
            proxy.weather = fair
            back.append(await until(Link.HERE, host, guest))
        await guest.leave()
        await host.leave()
    print(f"a silent link, worst of {OUTAGES}: noticed by both in {max(noticed):.1f} s, back in {max(back):.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        screen_to_screen(Path(temporary))
        update_size()
        asyncio.run(outages(Path(temporary)))
