"""Storing a move, and what 10,000 stored matches cost: python -m tools.bench.store"""

from __future__ import annotations

import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin, id_from
from bezique_tui.settings import Settings, save_settings
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.rows import write_match
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.store.matches.saver import MatchSaver
from bezique_tui.store.matches.seats import write_seat
from bezique_tui.table.table import Table, new_record

from ..driving.pseudo_terminal import BEZIQUE, ENTER, UP, Terminal
from ..driving.staging import played
from .screen import compile_packages, spread, start_up

MATCHES, ROUNDS = 10_000, 7


def fill(home: Path) -> None:
    """Twenty real matches over and over, against ten opponents."""
    records, database = [played(seed).record for seed in range(20)], Database(home)
    with database.writing() as connection:
        for number in range(MATCHES):
            date = (datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=number)).isoformat()
            facts = {"id": id_from(b"%d" % number), "date": date, "players": ("Åsa", f"Spelare {number % 10}")}
            record = replace(records[number % 20], origin=Origin.LAN, bot=None, **facts)
            write_match(connection, record)
            write_seat(connection, record.id, SavedSeat(Role.HOST))
    database.close()


def move_times(home: Path) -> list[float]:
    """Applying and storing each move of a 20-deal match, in milliseconds."""
    record = new_record(Origin.SOLO, ("Åsa", "Club bot"), Rules(), Goal(deals=20), "club", True)
    table, times = Table(record, SavedSeat(Role.SOLO, seed=1), saver := MatchSaver(Database(home))), []
    table.open()
    while not table.record.over and (deal := table.match.deal):
        move, began = deal.legal_moves()[0], time.perf_counter()
        table.submit(deal.turn, table.revision, move)
        times.append(1000 * (time.perf_counter() - began))
    assert saver.error is None
    saver.close()
    saver.database.close()
    return times


def scores(home: Path) -> float:
    return command(home, "scores")


def command(home: Path, *arguments: object) -> float:
    began, env = time.perf_counter(), os.environ | {"BEZIQUE_HOME": str(home)}
    subprocess.run([*BEZIQUE, *map(str, arguments)], env=env, check=True, capture_output=True)
    return time.perf_counter() - began


def history(home: Path) -> float:
    with Terminal(BEZIQUE, home) as terminal:
        terminal.until("Play the bot")
        terminal.press(UP, UP, UP, UP, "")
        began = time.perf_counter()
        terminal.send(ENTER)
        return terminal.until_written("Score sheets") - began  # the title, drawn together with the list


def game(home: Path) -> float:
    return start_up([*BEZIQUE, "solo"], home, "stock")


def main() -> None:
    compile_packages()
    with tempfile.TemporaryDirectory() as folder:
        homes = Path(folder, "empty"), Path(folder, "full")
        for home in homes:
            save_settings(home, Settings(name="Åsa"))
        fill(homes[1])
        measures: dict[str, Callable[[Path], float]] = {"bezique scores": scores, "history": history, "a game": game}
        for name, measure in measures.items():
            rounds = [[1000 * measure(home) for home in homes] for _round in range(ROUNDS)]
            empty, full = (median(times) for times in zip(*rounds, strict=True))
            print(f"{name}: {empty:.0f} ms with none, {full:.0f} ms with {MATCHES:,} ({full - empty:+.0f} ms)")
        for name in ("backup", "restore"):
            empty, full = (command(home, name, home.with_suffix(".sqlite3")) for home in homes)
            print(f"bezique {name}: {empty:.1f} s with none, {full:.1f} s with {MATCHES:,}")
        print(f"a move: {spread(move_times(homes[1]))}")


if __name__ == "__main__":
    main()
