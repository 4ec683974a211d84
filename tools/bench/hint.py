"""How long a hint takes, what it says, and how well following it plays: `python -m tools.bench.hint`."""

import argparse
import time
from itertools import islice
from statistics import fmean

from bezique_rules import Move, Rules, View
from bezique_rules.rules import PRESETS
from bezique_tui import arena
from bezique_tui.coach import choosing
from bezique_tui.i18n import Translator
from bezique_tui.presenter.table.coaching import hint_of
from tools.trials.hints import positions
from tools.trials.ladder import show_progress


class Follower:
    """A bot for the arena, that makes the move which the hint advises."""

    def __init__(self, seed: int = 0) -> None:
        """The hint has no whims to seed."""

    def choose(self, view: View) -> Move:
        return choosing.advised_move(view) if len(view.legal_moves) > 1 else view.legal_moves[0]


def time_and_count(views: list[View]) -> None:
    """Times are the processor's, so that other work on the machine does not count. Loading is left out."""
    tr, times, lengths, warning = Translator(), [], [], 0
    choosing.analysis_of(views[0])
    for view in views:
        choosing.forget()
        began = time.process_time()
        hint = hint_of(tr, view)
        times.append(time.process_time() - began)
        lengths.append(len(hint.why))
        warning += hint.against is not None
    print(f"A hint with all its grades takes {fmean(times):.2f} s, and at most {max(times):.2f} s.")
    print(f"It has {fmean(lengths):.0f} characters on average, and at most {max(lengths)}.")
    print(f"{warning} of {len(views)} hints warn of a tempting move.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.hint", description=__doc__)
    parser.add_argument("--rules", choices=PRESETS, default="swedish")
    parser.add_argument("--hints", type=int, default=200, help="to time; 0 for none")
    parser.add_argument("--packs", type=int, default=100, help="to play against club, from both seats; 0 for none")
    parser.add_argument("--seed", type=int, default=9001)
    options = parser.parse_args()
    rules = Rules.preset(options.rules)
    if options.hints:
        time_and_count(list(islice(positions(rules, options.seed), options.hints)))
    if options.packs:
        result = arena.run("tools.bench.hint:Follower", "club", options.packs, options.seed, rules, show_progress)
        print(f"Following the hint leads `club` by {result.lead:+.0f} ±{result.interval:.0f} points a deal.")


if __name__ == "__main__":
    main()
