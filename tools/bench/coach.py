"""The points that the coach finds each level to lose, and how long a review takes: `python -m tools.bench.coach`."""

import argparse
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from bezique_rules import Deal, Rules
from bezique_rules.bots import LEVELS, make_bot
from bezique_rules.bots.marks import Mark
from bezique_rules.rules import PRESETS
from bezique_tui.coach.choosing import against_best, analysis_of


@dataclass
class Figures:
    lost: int = 0
    marks: Counter[Mark | None] = field(default_factory=Counter)
    reviews: list[float] = field(default_factory=list)
    """Times are the processor's, so that other work on the machine does not count."""


def add_deal(figures: Figures, deal: Deal, level: str, seed: int) -> None:
    """The level plays both seats. Every move that had an alternative is judged, and every marked one explained."""
    bot, review = make_bot(level, seed=seed), 0.0
    while deal.turn is not None:
        view = deal.view(deal.turn)
        move = bot.choose(view)
        if len(view.legal_moves) > 1:
            began = time.process_time()
            analysis = analysis_of(view)
            if analysis.mark(move):
                against_best(view, move)
            review += time.process_time() - began
            figures.lost += analysis.loss(move)
            figures.marks[analysis.mark(move)] += 1
        deal.apply(move)
    figures.reviews.append(review)


def row(level: str, rules: Rules, deals: int, seed: int) -> str:
    figures = Figures()
    for number in range(deals):
        add_deal(figures, Deal(rules.spec.shuffled(Random(f"coach {seed} {number}")), rules), level, number)
    moves = figures.marks.total()
    cells = [f"`{level}`", f"{figures.lost / deals / 2:,.0f}", f"{moves:,}"]
    cells += [f"{figures.marks[mark] / moves:.1%}" for mark in Mark]
    cells += [f"{max(figures.reviews):.0f} s"]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.coach", description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--rules", choices=PRESETS, default="swedish")
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--seed", type=int, default=9001)
    options = parser.parse_args()
    print("| Level | Lost a deal | Moves | Inaccuracies | Mistakes | Blunders | Slowest review |")
    print("|---" * 7 + "|")
    for level in options.levels:
        print(row(level, PRESETS[options.rules], options.deals, options.seed), flush=True)


if __name__ == "__main__":
    main()
