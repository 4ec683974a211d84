"""Each level against the one below: `python -m tools.trials.ladder`."""

import argparse
import sys
from itertools import pairwise

from bezique_rules import Rules
from bezique_rules.bots import LEVELS
from bezique_rules.rules import PRESETS
from bezique_tui import arena


def show_progress(done: int) -> None:
    if sys.stderr.isatty():
        print(f"{done} packs", end="\r", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.trials.ladder", description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS, help="from the weakest up (default: all five)")
    parser.add_argument("--packs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=9001)
    parser.add_argument("--rules", choices=PRESETS, default="swedish")
    options = parser.parse_args()
    print("| Level | Against | Packs | Lead a deal | Deals won | Slowest moves |\n|---|---|---|---|---|---|")
    for below, level in pairwise(options.levels):
        result = arena.run(level, below, options.packs, options.seed, Rules.preset(options.rules), show_progress)
        lead = f"{result.lead:+.1f} ±{result.interval:.1f}"
        slowest = ", ".join(f"{1000 * seconds:.0f} ms" for seconds in result.slowest)
        print(f"| `{level}` | `{below}` | {options.packs:,} | {lead} | {result.won:.0%} | {slowest} |", flush=True)


if __name__ == "__main__":
    main()
