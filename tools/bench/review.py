"""A first `bezique review` of a stored match, against an earlier commit's: `python -m tools.bench.review acd7ac6`.

It needs git. The times include starting the program, and the clock's ratio means something only on a quiet machine.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bezique_rules import Deal, Rules
from bezique_rules.bots import make_bot
from bezique_rules.formats.record import write_record
from bezique_rules.goal import Goal
from bezique_rules.match import Match
from bezique_rules.records.record import Origin, Record
from bezique_rules.transcript import Transcript
from bezique_tui.table.table import new_record

ROOT = Path(__file__).parents[2]
LEVELS = "casual", "club", "beginner"
PROGRAM = """
import atexit, sys, time
from bezique_tui.cli import main
atexit.register(lambda: print(time.process_time(), file=sys.stderr))
main()
"""


@dataclass(frozen=True, slots=True)
class Run:
    clock: float
    processor: float
    serial: float
    """The processor time of the program's own process, without its workers'."""
    losses: list[int]
    marks: list[str | None]


def played(deals: int, seed: int) -> Record:
    """The gentler bots take turns against `club`."""
    rules, goal, transcripts = Rules(), Goal(deals=deals), []
    for number in range(deals):
        pack, moves = rules.spec.shuffled(Random(f"review {seed} {number}")), []
        deal, bots = Deal(pack, rules, number % 2), (make_bot(LEVELS[number % len(LEVELS)], seed), make_bot("club"))
        while deal.turn is not None:
            moves.append(bots[deal.turn].choose(deal.view(deal.turn)))
            deal.apply(moves[-1])
        transcripts.append(Transcript(number % 2, pack, tuple(moves)))
    record = new_record(Origin.LAN, ("North", "South"), rules, goal, None, aids=True)
    return record.following(Match(rules, goal, transcripts))


def reviewed(source: Path, match: Path) -> Run:
    def bezique(*arguments: str) -> subprocess.CompletedProcess[str]:
        command, env = [sys.executable, "-c", PROGRAM, *arguments], os.environ | {"BEZIQUE_HOME": home}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        return subprocess.run(command, cwd=source, env=env, capture_output=True, text=True, check=True)

    with TemporaryDirectory() as home:
        subprocess.run(
            [sys.executable, "-m", "compileall", "-q", "bezique_rules", "bezique_tui"], cwd=source, check=True
        )
        bezique("import", str(match))
        began, before = time.perf_counter(), os.times()
        done = bezique("review", "--format", "json")
        clock, after = time.perf_counter() - began, os.times()
    processor = after.children_user + after.children_system - before.children_user - before.children_system
    moves, serial = json.loads(done.stdout)["moves"], float(done.stderr.split()[-1])
    return Run(clock, processor, serial, [move["loss"] for move in moves], [move["mark"] for move in moves])


def compare(then: Run, now: Run) -> None:
    for name, run in (("Then", then), ("Now", now)):
        print(
            f"{name}: {run.clock:.1f} s by the clock, {run.processor:.1f} s of processor ({run.serial:.1f} s serial)."
        )
    on_two = now.serial + (now.processor - now.serial) / 2
    print(f"Ratio: {now.clock / then.clock:.2f} by the clock, and {on_two / then.processor:.2f} on two idle cores.")
    for name, marks in (("Marked moves", {"inaccuracy", "mistake", "blunder"}), ("Mistakes", {"mistake", "blunder"})):
        before, after = ({at for at, mark in enumerate(run.marks) if mark in marks} for run in (then, now))
        print(f"{name}: {len(before & after)} of {len(before)} found again, and {len(after - before)} more.")
    marked = [abs(old - new) for old, new, mark in zip(then.losses, now.losses, then.marks, strict=True) if mark]
    print(f"A marked move's loss differs by {sum(marked) / len(marked):.2f} on average.")
    print(f"All losses add up to {sum(now.losses)}, against {sum(then.losses)}.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.review", description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--deals", type=int, default=5)
    parser.add_argument("--seed", type=int, default=9001)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        earlier, match = Path(folder), Path(folder, "match.json")
        packages = ["git", "archive", options.commit, "bezique_rules", "bezique_tui"]
        archive = subprocess.run(packages, cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "x"], cwd=earlier, input=archive, check=True)
        match.write_text(write_record(played(options.deals, options.seed)), encoding="utf-8")
        compare(reviewed(earlier, match), reviewed(ROOT, match))


if __name__ == "__main__":
    main()
