"""Whole matches through a bad link, which must end with the same record on both sides.

python -m tools.trials.soak [MATCHES [RULES...]]; by default 100 matches, of the Swedish and the classic rules in turn.
"""

from __future__ import annotations

import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.records.record import Record
from bezique_tui.net.transport import timing
from bezique_tui.net.transport.joining import join
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.matches.saved_seat import ListenOptions
from bezique_tui.table.solo import play
from bezique_tui.web.hosting import new_table

from ..driving.flaky_link import Proxy, Weather, stormy

HERE = ListenOptions("CODE", port=0, bind="127.0.0.1", announce=False)


async def match_through(weather: Weather, folder: Path, goal: Goal, rules: Rules) -> tuple[Record, Record, int]:
    """What host and guest have stored afterwards, and how many connections it took."""
    hosts, guests = Database(folder / "host"), Database(folder / "guest")
    host = await new_table(hosts, "North", rules, goal, False, HERE)
    async with asyncio.timeout(180), Proxy(host.place.port, weather) as proxy:
        guest = await join(guests, "South", proxy.address, HERE.code, rules, goal)
        await asyncio.gather(play(host, "beginner", 0), play(guest, "beginner", 1))
        await host.settled()
        await guest.leave()
        await host.leave()
    stored = load_match(hosts, None), load_match(guests, None)
    hosts.close()
    guests.close()
    return *stored, proxy.connections


async def soak(matches: int, presets: list[str]) -> int:
    timing.SECOND, agreed, connections, deals = 0.1, 0, 0, 0

    async def one(seed: int) -> tuple[Record, Record, int]:
        with tempfile.TemporaryDirectory() as folder:
            rules = Rules.preset(presets[seed % len(presets)])
            return await match_through(stormy(Random(seed)), Path(folder), rules.spec.default_goal, rules)

    for first in range(0, matches, 4):
        for at_host, at_guest, made in await asyncio.gather(*map(one, range(first, min(matches, first + 4)))):
            if at_host == at_guest and at_host.over:
                agreed += 1
            connections, deals = connections + made, deals + len(at_host.deals)
        print(f"{agreed} of {min(matches, first + 4)} agree; {deals} deals, {connections} connections", flush=True)
    return int(agreed != matches)


if __name__ == "__main__":
    sys.exit(asyncio.run(soak(int(sys.argv[1]) if sys.argv[1:] else 100, sys.argv[2:] or ["swedish", "classic"])))
