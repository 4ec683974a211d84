"""Opening the list, a tally, a result and the standings with 10,000 stored matches: python -m tools.bench.sheets

Each figure is the median processor time of opening it anew, with reading, adding up and wording. In the terminal it
also has the drawing of the screen.
"""

from __future__ import annotations

import asyncio
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import permutations
from pathlib import Path
from statistics import median

from bezique_rules.records.record import Origin, id_from
from bezique_tui.house.page.sentences import page_translator, to_json
from bezique_tui.presenter.history.by_player import PlayerHistory
from bezique_tui.presenter.history.standings import StandingsPresenter
from bezique_tui.presenter.history.tally import PairHistory, saved_pairing
from bezique_tui.reports.result import tallies_after
from bezique_tui.settings import Settings, save_settings
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.periods import ALL
from bezique_tui.store.matches.rows import write_match
from bezique_tui.ui.app import Bezique
from bezique_tui.ui.screens.base import BaseScreen
from bezique_tui.ui.screens.history.screen import History
from bezique_tui.ui.screens.history.standings import StandingsScreen
from bezique_tui.ui.screens.history.tally import TallyScreen

from ..driving.staging import played

MATCHES, ROUNDS = 10_000, 7
PEOPLE = {"a couple": 2, "a club of 8": 8, "60 people": 60}
LAST = id_from(b"0")
TR = page_translator("en")


def fill(database: Database, people: int) -> None:
    """Twenty real matches over and over, one every five hours up to now."""
    records, now = [played(seed).record for seed in range(20)], datetime.now(UTC)
    pairs = list(permutations([f"Spelare {number}" for number in range(people)], 2))
    with database.writing() as connection:
        for number in reversed(range(MATCHES)):
            date = (now - timedelta(hours=5 * number)).isoformat(timespec="seconds")
            facts = {"id": id_from(b"%d" % number), "date": date, "players": pairs[number % len(pairs)]}
            write_match(connection, replace(records[number % 19], origin=Origin.LAN, bot=None, **facts))


def milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _round in range(ROUNDS):
        began = time.process_time()
        work()
        times.append(1000 * (time.process_time() - began))
    return median(times)


def on_the_page(database: Database) -> dict[str, float]:
    pairing, following = saved_pairing(TR, database, LAST, 0), StandingsPresenter(database)

    def my_matches() -> bytes:
        history = PlayerHistory(database, pairing.first, ALL)
        return to_json([history.periods(TR), history.tally_lines(TR), history.match_lines(TR, 0)])

    works: dict[str, Callable[[], object]] = {
        "page, my matches": my_matches,
        "page, a tally": lambda: to_json(PairHistory(database, pairing, ALL).shown(TR)),
        "page, the standings": lambda: to_json(StandingsPresenter(database).shown(TR)),
        "the standings, with nothing new": lambda: following.shown(TR),
        "a result": lambda: tallies_after(database, LAST, 0),
    }
    return {name: milliseconds(work) for name, work in works.items()}


async def in_the_terminal(database: Database) -> dict[str, float]:
    pairing = saved_pairing(TR, database, LAST, 0)
    screens: dict[str, Callable[[], BaseScreen[None]]] = {
        "terminal, the list": History,
        "terminal, a tally": lambda: TallyScreen(pairing),
        "terminal, the standings": lambda: StandingsScreen(StandingsPresenter(database)),
    }
    times: dict[str, list[float]] = {name: [] for name in screens}
    save_settings(database.home, Settings(name="Spelare 0"))
    async with Bezique(database.home, None).run_test(size=(80, 24)) as pilot:
        for name, screen in [*screens.items()] * ROUNDS:
            await pilot.pause()
            began = time.process_time()
            await pilot.app.push_screen(screen())
            await pilot.pause()
            times[name].append(1000 * (time.process_time() - began))
            await pilot.app.pop_screen()
    return {name: median(each) for name, each in times.items()}


def main() -> None:
    figures = []
    for people in PEOPLE.values():
        with tempfile.TemporaryDirectory() as folder:
            fill(database := Database(Path(folder)), people)
            figures.append(on_the_page(database) | asyncio.run(in_the_terminal(database)))
            database.close()
    print(f"{MATCHES:,} matches, ms".ljust(34) + "".join(f"{who:>14}" for who in PEOPLE))
    for name in figures[0]:
        print(f"{name:34}" + "".join(f"{each[name]:14.1f}" for each in figures))


if __name__ == "__main__":
    main()
