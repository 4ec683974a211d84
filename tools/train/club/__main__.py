"""Make club's weights for a game: fit them to the networks, and then tune them by play."""

import argparse
import json

import numpy as np

from bezique_rules.bots.club_weights import WEIGHTS
from bezique_rules.games import GAMES

from .fit import Choices
from .play import lead, rules_for, tuning

LARGEST = 30
"""Only the weights' ratios matter, so they are scaled to give the largest this size."""
TELL_EVERY = 250


def rounded(weights: np.ndarray) -> list[float]:
    return [float(f"{it:.3g}") for it in weights * LARGEST / np.abs(weights).max()]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.club", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--deals", type=int, default=100, help="to fit by (default: %(default)s)")
    parser.add_argument("--packs", type=int, default=10_000, help="to tune by (default: %(default)s)")
    parser.add_argument("--duel", type=int, default=1000, help="packs against the shipped (default: %(default)s)")
    options = parser.parse_args()
    if min(options.deals, options.packs, options.duel) < 1:
        parser.error("--deals, --packs and --duel must be at least 1")
    spec = GAMES[options.game]
    names, shipped = list(WEIGHTS[spec]), np.array(list(WEIGHTS[spec].values()))

    choices = Choices(spec, options.deals)
    fitted = choices.fit()
    before, after = choices.mean_loss(shipped), choices.mean_loss(fitted)
    print(f"Lost a move in these deals: {before:.1f} with the weights in club_weights.py, {after:.1f} with the fit.")

    path = []
    for weights in tuning(spec, fitted, choices.directions(fitted), options.packs):
        path.append(weights)
        if len(path) % TELL_EVERY == 0:
            print(f"{len(path)} packs: {rounded(weights)}", flush=True)
    tuned = rounded(np.mean(path[len(path) // 2 :], axis=0))
    print(json.dumps(dict(zip(names, tuned, strict=True))), flush=True)

    leads = [lead(rules_for(spec, it), np.array(tuned), shipped, f"duel {it}") for it in range(options.duel)]
    interval = 1.96 * np.std(leads) / len(leads) ** 0.5
    print(f"These lead the weights in club_weights.py by {np.mean(leads):+.0f} ±{interval:.0f} a deal.")


if __name__ == "__main__":
    main()
