"""Hosting, joining, a move's way to the other screen, the size of an update, and losing the link.

python -m tools.bench.network [PROGRAM], where PROGRAM is another release's `bezique` to compare with.
"""

from __future__ import annotations

import asyncio
import re
import sys
import tempfile
import time
from collections import defaultdict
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

OUTAGES, RUNS, TURNS = 6, 9, 10


def sit_and_play(program: list[str], folder: Path, times: dict[str, list[float]]) -> None:
    """Between two real terminals. A move is timed from Enter on a card that is led to the question in the other."""
    for name in ("North", "South"):
        save_settings(folder / name, Settings(name=name, pace="instant", quick_play_offered=True))
    host, began = [*program, "host", "--bind", "127.0.0.1", "--no-announce", "--port", "0"], time.perf_counter()
    with Terminal(host, folder / "North") as north:
        times["host, to its lobby"].append(north.until("Join code") - began)
        north.watch(1)
        command, began = re.findall(r"bezique (join \S+ --code \w+)", north.text)[0].split(), time.perf_counter()
        with Terminal([*program, *command, "--name", "South"], folder / "South") as south:
            times["join, to the table"].append(south.until("stock") - began)
            for mover, other in [(north, south), (south, north)] * TURNS:
                other.watch(0.1)
                mover.watch(0.15)
                if "Your turn: lead" in mover.text:
                    mover.press(RIGHT)  # raises a card
                timed, began = "Your turn: lead" in mover.text and "Waiting for" in other.text, time.perf_counter()
                if "Enter" in mover.text:
                    mover.send(ENTER)
                    if timed and "Go on" not in mover.text + other.text:
                        times["a move, screen to screen"].append(other.until_written("Your turn") - began)


def screen_to_screen(programs: list[list[str]], folder: Path) -> None:
    """The programs take turns, so that a busy machine slows them alike."""
    times: list[dict[str, list[float]]] = [defaultdict(list) for _program in programs]
    for run in range(RUNS):
        for number, program in enumerate(programs):
            sit_and_play(program, folder / f"{run}-{number}", times[number])
    for what, own in times[0].items():
        line = f"{what}: median {1000 * median(own):.0f} ms, slowest {1000 * max(own):.0f} ms of {len(own)}"
        for other in (median(each[what]) for each in times[1:]):
            line += f"; the other program {1000 * other:.0f} ms, ratio {median(own) / other:.2f}"
        print(line)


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

    async def until(*seats: Seat, here: bool) -> float:
        began = time.perf_counter()
        async with asyncio.timeout(30):
            while any((seat.link is Link.HERE) != here for seat in seats):
                await asyncio.sleep(0.005)
        return time.perf_counter() - began

    host, rng = await new_table(Database(folder / "a"), "North", Rules(), Goal(deals=1), False, HERE), Random(0)
    noticed, back = [], []
    async with Proxy(host.place.port) as proxy:
        guest = await join(Database(folder / "b"), "South", proxy.address, HERE.code, Rules(), Goal(deals=1))
        for _outage in range(OUTAGES):
            await asyncio.sleep(1 + rng.random())
            proxy.weather = silent
            noticed.append(await until(host, guest, here=False))
            await asyncio.sleep(rng.uniform(0, 6))
            proxy.weather = fair
            back.append(await until(host, guest, here=True))
        await guest.leave()
        await host.leave()
    print(f"a silent link, worst of {OUTAGES}: noticed by both in {max(noticed):.1f} s, back in {max(back):.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        screen_to_screen([BEZIQUE, *([other] for other in sys.argv[1:])], Path(temporary))
        update_size()
        asyncio.run(outages(Path(temporary)))
