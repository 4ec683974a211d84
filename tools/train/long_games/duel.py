"""Compare weights for a long game with the shipped ones: python -m tools.train.long_games.duel GAME WEIGHTS

Each pack is played from both seats in the trainer's simulator, with no endgame search.
"""

import argparse
from pathlib import Path

import numpy as np

from bezique_rules.bots.long_games import outputs
from bezique_rules.bots.long_games.network import ValueNetwork, shipped_value_network
from bezique_rules.bots.long_games.tables import tables_for
from bezique_rules.games import GAMES, RUBICON, SIX_PACK, GameSpec

from .deals import SameDraws, best_moves

AT_ONCE = 48


def leads(spec: GameSpec, packs: np.ndarray, players: tuple[ValueNetwork, ValueNetwork]) -> np.ndarray:
    """For each pack, seat 0's settlement less seat 1's."""
    deals = SameDraws(tables_for(spec), packs.copy())
    while not deals.over:
        moves = deals.moves()
        worths = np.zeros(len(moves.deals), np.float32)
        for seat, network in enumerate(players):
            if len(rows := np.flatnonzero(deals.turn[moves.deals] == seat)):
                worths[rows] = network.forecasts(moves.after.take(rows))[:, outputs.MARGIN]
        deals.make(moves.after.take(best_moves(moves, worths, len(packs))))
    return np.array([own - other for own, other in (each.points for each in deals.settlements())])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.long_games.duel", description=__doc__)
    parser.add_argument("game", choices=[RUBICON.name, SIX_PACK.name])
    parser.add_argument("weights", type=Path)
    parser.add_argument("--packs", type=int, default=960, help="(default: %(default)s)")
    options = parser.parse_args()
    spec, rng = GAMES[options.game], np.random.default_rng(9001)
    with np.load(options.weights, allow_pickle=False) as arrays:
        new = ValueNetwork(tables_for(spec), {name: arrays[name].astype(np.float32) for name in arrays.files})
    shipped, faces, found = shipped_value_network(spec), [card.face for card in spec.cards], list[float]()
    while len(found) < options.packs:
        packs = rng.permuted(np.tile(faces, (AT_ONCE, 1)), axis=1)
        found.extend((leads(spec, packs, (new, shipped)) - leads(spec, packs, (shipped, new))) / 2)
        interval = 1.96 * np.std(found) / len(found) ** 0.5
        print(f"{len(found)} packs: these weights lead by {np.mean(found):+.0f} ±{interval:.0f} a deal", flush=True)


if __name__ == "__main__":
    main()
