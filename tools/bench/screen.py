"""Start-up, key presses, memory and idle load in a real pseudo-terminal: python -m tools.bench.screen"""

from __future__ import annotations

import compileall
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median, quantiles

import psutil

from bezique_rules.goal import Goal
from bezique_tui.settings import Settings, save_settings

from ..driving.pseudo_terminal import BEZIQUE, LEFT, RIGHT, Terminal
from ..driving.staging import first_with, played, save

STARTS, KEYS, IDLE = 21, 300, 20
ONE_LABEL = """
from textual.app import App
from textual.widgets import Label
class One(App):
    def compose(self):
        yield Label("one label")
One().run()
"""
THINKING = """
import sys, threading
from bezique_rules.bots import make_bot
from bezique_rules.games import TWO_PACK
from bezique_rules import Deal
from bezique_tui.cli import main
from random import Random

def think():
    bot, rng = make_bot("master"), Random(0)
    while True:
        deal = Deal(TWO_PACK.shuffled(rng))
        while deal.turn is not None:
            deal.apply(bot.choose(deal.view(deal.turn)))
threading.Timer(2, think).start()
main(sys.argv[1:])
"""
"""The game with `master` thinking without a pause, in a thread as in play, while the cursor can still be moved."""


def compile_packages() -> None:
    """As installing does; a checkout may have no bytecode."""
    for package in ("bezique_rules", "bezique_tui"):
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)


def start_up(command: Sequence[str], home: Path, shown: str) -> float:
    with Terminal(command, home) as terminal:
        return terminal.until_written(shown) - terminal.started


def key_times(terminal: Terminal) -> list[float]:
    """From writing an arrow key to reading the cursor at its new place, in milliseconds."""
    times = []
    terminal.press(RIGHT)  # raises the first card
    for press in range(KEYS):
        terminal.watch(0.05 + press % 7 / 300)
        sent = time.perf_counter()
        terminal.send(LEFT if press % 2 else RIGHT)
        times.append(1000 * (terminal.until_written("▲1▲" if press % 2 else "▲2▲") - sent))
    return times


def spread(milliseconds: Sequence[float]) -> str:
    return f"median {median(milliseconds):.1f} ms, 99th percentile {quantiles(milliseconds, n=100)[98]:.1f} ms"


def megabytes(terminal: Terminal) -> float:
    return float(psutil.Process(terminal.process.pid).memory_info().rss / 1e6)


def main() -> None:
    compile_packages()
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        save_settings(home, Settings(name="Åsa"))
        starts = {
            "one label": ([sys.executable, "-c", ONE_LABEL], "one label"),
            "menu": (BEZIQUE, "Play the bot"),
            "table": ([*BEZIQUE, "solo", "--level", "master"], "stock"),
        }
        rounds = [[start_up(command, home, shown) for command, shown in starts.values()] for _round in range(STARTS)]
        seconds = [median(times) for times in zip(*rounds, strict=True)]
        for name, took in zip(starts, seconds, strict=True):
            print(f"start-up, {name}: {1000 * took:.0f} ms, {took / seconds[0]:.2f} times")
        save(home, first_with(lambda view: view.tricks == 12 and not view.declaring, "master"))
        for name, command in (("at rest", BEZIQUE), ("while master thinks", [sys.executable, "-c", THINKING])):
            with Terminal([*command, "resume"], home) as terminal:
                terminal.until("Your turn")
                terminal.watch(3)
                times = key_times(terminal)
                print(f"a key, {name}: {spread(times)}")
                if command is BEZIQUE:
                    process = psutil.Process(terminal.process.pid)
                    process.cpu_percent()
                    terminal.watch(IDLE)
                    print(f"waiting: {process.cpu_percent():.2f}% of a core")
                    print(f"memory, with no bot or coach at work yet: {megabytes(terminal):.0f} MB")
                    began = time.perf_counter()
                    terminal.send("h")
                    print(f"a first hint, loading included: {terminal.until_written('Hint:') - began:.2f} s")
                else:
                    terminal.press("h")
                    terminal.until("Hint:")
                    print(f"memory, with master and the coach at work: {megabytes(terminal):.0f} MB")
        save(home, played(1, goal=Goal(deals=1)))
        with Terminal([*BEZIQUE, "review", "--format", "json"], home) as terminal:
            took = terminal.until_written("moves", 120) - terminal.started
            print(f"a deal's review, start-up included: {took:.1f} s")


if __name__ == "__main__":
    main()
