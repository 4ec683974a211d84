"""The points that the analysis finds each level to lose, and how long it takes: `python -m tools.bench_coach`."""

import argparse
import time
from collections import Counter
from random import Random

from bezique_rules import Deal
from bezique_rules.bots import LEVELS, make_bot
from bezique_rules.bots.analysis import Mark, analyse
from bezique_rules.cards import shuffled


def row(level: str, deals: int, seed: int) -> str:
    """The level plays both seats, and every move that had an alternative is judged."""
    lost, marks, times = 0, Counter[Mark | None](), []
    for number in range(deals):
        deal, bot = Deal(shuffled(Random(f"coach {seed} {number}"))), make_bot(level, seed=number)
        times.append([])
        while deal.turn is not None:
            view = deal.view(deal.turn)
            move = bot.choose(view)
            if len(view.legal_moves) > 1:
                began = time.perf_counter()
                analysis = analyse(view)
                times[-1].append(time.perf_counter() - began)
                lost += analysis.loss(move)
                marks[analysis.mark(move)] += 1
            deal.apply(move)
    cells = [f"`{level}`", f"{lost / deals / 2:.0f}", f"{marks.total():,}"]
    cells += [f"{marks[mark] / marks.total():.1%}" for mark in Mark]
    cells += [f"{max(map(max, times)):.2f} s", f"{max(map(sum, times)):.1f} s"]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_coach", description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--seed", type=int, default=9001)
    options = parser.parse_args()
    print("| Level | Lost a deal | Moves | Inaccuracies | Mistakes | Blunders | Slowest move | Slowest deal |")
    print("|---" * 8 + "|")
    for level in options.levels:
        print(row(level, options.deals, options.seed), flush=True)


if __name__ == "__main__":
    main()
