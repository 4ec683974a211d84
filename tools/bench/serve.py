"""A club's evening at `bezique serve`, with bare pages on the loopback: python -m tools.bench.serve

People play each other at most tables and the master at the rest, while one page keeps a review running. A tap's time
runs from its sending until the other player's page has the table that it led to. The pages have their pauses off.

With --crowd it times the house's own work instead, while 100 pages are open.
"""

from __future__ import annotations

import argparse
import asyncio
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing, suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.match import Match
from bezique_rules.records.record import Origin, Record
from bezique_tui.store.database.connection import Database
from bezique_tui.table.solo import solo_record
from bezique_tui.table.table import new_record

from ..driving.house import CODE, HousePage, store_served

LONG = Goal(deals=20)
THINKING = 1.0, 3.0
"""The least and the most seconds that a person takes over a move."""
IDLE_SECONDS = 10
CROWD = 100


def played_at_random(rng: Random, deals: int) -> Record:
    record = new_record(Origin.LAN, ("Reader", "Other"), Rules(), Goal(deals=deals), None, aids=False)
    match = Match(record.rules, record.goal)
    for number in range(deals):
        match.start_deal(record.rules.spec.shuffled(rng), None if number else 0)
        while match.deal and match.in_deal:
            match.apply(rng.choice(match.deal.legal_moves()))
    return record.following(match)


class Evening:
    def __init__(self, server: psutil.Process) -> None:
        self.server = server
        self.taps: list[float] = []
        self.bot_replies: list[float] = []
        self.review_steps = self.most_memory = self.most_processes = 0
        self._tapped: dict[str, tuple[HousePage, int, float]] = {}

    async def play(self, page: HousePage, against_bot: bool, rng: Random) -> None:
        answered, thinking = None, None
        try:
            while True:
                table = await page.next("table")
                shown, now = table["shown"], time.perf_counter()
                mover, revision, since = self._tapped.get(table["match"], (page, sys.maxsize, 0))
                if against_bot and shown["revision"] > revision and shown["question"]:
                    self.bot_replies.append(now - since)
                    del self._tapped[table["match"]]
                elif mover is not page and shown["revision"] > revision:
                    self.taps.append(now - since)
                    del self._tapped[table["match"]]
                if shown["summary"]:
                    await page.send("go_on", summary=True)
                elif shown["question"] and answered != shown["question"]["number"]:
                    answered = shown["question"]["number"]
                    thinking = asyncio.create_task(self._move(page, table, rng))
        finally:
            if thinking:
                thinking.cancel()

    async def _move(self, page: HousePage, table: dict, rng: Random) -> None:
        await asyncio.sleep(rng.uniform(*THINKING))
        self._tapped[table["match"]] = page, table["shown"]["revision"], time.perf_counter()
        await page.move(table, rng.choice(table["shown"]["question"]["choices"])["move"])

    async def follow_review(self, page: HousePage) -> None:
        with suppress(TimeoutError):  # the review is done
            while True:
                await page.next("showing")
                self.review_steps += 1

    async def weigh(self) -> None:
        while True:
            with suppress(psutil.NoSuchProcess):
                self.most_memory = max(self.most_memory, self.memory())
                self.most_processes = max(self.most_processes, len(self.processes()))
            await asyncio.sleep(2)

    def processes(self) -> list[psutil.Process]:
        return [self.server, *self.server.children(recursive=True)]

    def memory(self) -> int:
        """Libraries that the processes share are counted in each."""
        return sum(process.memory_info().rss for process in self.processes())

    async def processor_share(self, seconds: float) -> float:
        def used() -> float:
            return sum(sum(process.cpu_times()[:4]) for process in self.processes())

        before = used()
        await asyncio.sleep(seconds)
        return (used() - before) / seconds


async def measure(home: Path, server: psutil.Process, port: int, tables: int, bots: int, seconds: float) -> None:
    rng, evening = Random(1), Evening(server)
    with closing(Database(home)) as database:
        records = [solo_record(f"Solo {number}", "master", Rules(), LONG) for number in range(bots)]
        for number in range(tables - bots):
            records.append(new_record(Origin.LAN, (f"North {number}", f"South {number}"), Rules(), LONG, None, False))
        for record in records:
            store_served(database, record)
        reviewed = store_served(database, played_at_random(rng, deals=20))
    print(f"before anyone has come: {evening.memory() / 1e6:.0f} MB")
    async with AsyncExitStack() as stack:
        pages, jobs = [], [evening.weigh()]

        async def page_at(phone: str, place: str) -> HousePage:
            pages.append(page := await stack.enter_async_context(HousePage(port, phone)))
            await page.enter(place)
            return page

        for record in records:
            for name in record.players[: 1 if record.bot else 2]:
                jobs.append(evening.play(await page_at(name, f"table/{record.id}"), bool(record.bot), rng))
        jobs.append(evening.follow_review(await page_at("Reader", f"review/{reviewed.id}")))
        tasks = [asyncio.create_task(job) for job in jobs]
        busy = await evening.processor_share(seconds)
        for task in tasks:
            if task.done():
                task.result()
            task.cancel()
        report(evening, tables, bots, seconds, busy)
        for page in pages:
            await page.go("")
        await asyncio.sleep(5)
        idle = await evening.processor_share(IDLE_SECONDS)
        print(f"{len(pages)} pages at the home screen: {idle:.1%} of a core")
    await asyncio.sleep(10)
    print(f"every phone asleep: {await evening.processor_share(IDLE_SECONDS):.1%} of a core")


def report(evening: Evening, tables: int, bots: int, seconds: float, busy: float) -> None:
    taps = [1000 * each for each in evening.taps]
    print(f"{tables} tables for {seconds:.0f} s, {bots} against master; the review drew {evening.review_steps} times")
    print(
        f"{len(taps)} taps reached the other page: median {median(taps):.0f} ms, "
        f"95th percentile {quantiles(taps, n=20, method='inclusive')[-1]:.0f} ms, slowest {max(taps):.0f} ms"
    )
    if evening.bot_replies:
        print(f"against master, asked again after a median of {1000 * median(evening.bot_replies):.0f} ms")
    print(f"at most {evening.most_memory / 1e6:.0f} MB in {evening.most_processes} processes, and {busy:.0%} of a core")


class Crowd:
    """Pages at the home screen, of which more and more open a table and wait at it."""

    def __init__(self, server: psutil.Process, pages: list[HousePage], movers: list[HousePage]) -> None:
        self.server, self.pages, self.movers = server, pages, movers

    async def time(self, what: str, deeds: list[Callable[[], Awaitable[object]]]) -> None:
        """The processor time includes telling the other pages, which goes on after the answer."""
        await asyncio.sleep(2)
        before, answers = sum(self.server.cpu_times()[:2]), []
        for deed in deeds:
            began = time.perf_counter()
            await deed()
            answers.append(1000 * (time.perf_counter() - began))
        await self.change_screen(self.movers[-1], "settings")
        used = 1000 * (sum(self.server.cpu_times()[:2]) - before) / len(deeds)
        print(f"{what}: {used:.1f} ms of the server's processor, answered in a median of {median(answers):.1f} ms")
        await self.change_screen(self.movers[-1], "")

    async def change_screen(self, page: HousePage, place: str) -> None:
        await page.go(place)
        await page.shown()

    async def time_screens(self, waiting: int) -> None:
        places = ["settings", "", "bot", ""] * 3
        deeds = [partial(self.change_screen, page, place) for place in places for page in self.movers]
        await self.time(f"changing screen, with {waiting} tables waiting", list(deeds))

    async def open_table(self, page: HousePage) -> None:
        await page.go("open-table")
        await page.choose("start")
        await page.next("showing", where=lambda showing: showing["script"] == "waiting")

    async def resign(self, page: HousePage, match: str) -> None:
        await page.send("resign", match=match)
        await page.table_with("result")


async def measure_crowd(home: Path, server: psutil.Process, port: int) -> None:
    async with AsyncExitStack() as stack:
        pages = [await stack.enter_async_context(HousePage(port, f"Player {number}")) for number in range(CROWD + 30)]
        for page in pages:
            await page.enter()
        crowd = Crowd(server, pages[:CROWD], pages[CROWD:])
        with closing(Database(home)) as database:
            pairs = [(page.phone, "Absent") for page in crowd.movers[:-1]]
            matches = [
                store_served(database, new_record(Origin.LAN, pair, Rules(), LONG, None, False)) for pair in pairs
            ]
        players = list(zip(crowd.movers, matches, strict=False))
        for page, match in players:
            await page.go(f"table/{match.id}")
            await page.next("table")
        await crowd.time("ending a match", [partial(crowd.resign, page, match.id) for page, match in players])
        await crowd.time(
            "opening each of the first 5 tables", [partial(crowd.open_table, it) for it in crowd.pages[:5]]
        )
        await crowd.time_screens(5)
        await crowd.time("opening each later table", [partial(crowd.open_table, page) for page in crowd.pages[5:]])
        await crowd.time_screens(CROWD)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--bots", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--crowd", action="store_true")
    asked = parser.parse_args()
    command = [sys.executable, "-m", "bezique_tui", "serve", "--bind", "127.0.0.1", "--port", "0", "--code", CODE]
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"BEZIQUE_HOME": home}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                port = next(int(link[1]) for line in server.stdout or () if (link := re.search(r":(\d+)/#", line)))
                process = psutil.Process(server.pid)
                if asked.crowd:
                    asyncio.run(measure_crowd(Path(home), process, port))
                else:
                    asyncio.run(measure(Path(home), process, port, asked.tables, asked.bots, asked.seconds))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
