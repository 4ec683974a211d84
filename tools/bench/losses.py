"""Check the coach's losses in Rubicon or six-pack against playouts: python -m tools.bench.losses GAME

The gentler bots play, and each move that the coach marks is played to the end by `expert`'s network in both seats, and
so is the best move, in the same imagined deals.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random

import numpy as np

from bezique_rules import Deal, Move, Rules, View
from bezique_rules.bots import make_bot
from bezique_rules.bots.analysis import Analysis, analyse
from bezique_rules.bots.long_games import outputs
from bezique_rules.bots.long_games.from_view import position_of, positions_after
from bezique_rules.bots.long_games.network import shipped_value_network
from bezique_rules.bots.marks import Mark
from bezique_rules.games import RUBICON, SIX_PACK
from bezique_rules.perspective.copies import distinct_moves

from ..train.long_games.deals import SameDraws, best_moves

LEVELS = "beginner", "casual", "club"
JUDGED = 0.25
"""The share of a deal's moves that is looked at, so that the sample comes from many deals."""


class ImaginedDeals(SameDraws):
    """Deals that fit a view, with its seat as seat 0. A carte blanche that is still running is left out."""

    def __init__(self, view: View, orders: np.ndarray) -> None:
        """Each order is the unseen faces: the other's hidden cards, and then the stock."""
        known, hidden = position_of(view), orders.shape[1] - view.stock
        tables = known.tables
        already_gone = np.zeros((len(orders), len(view.spec.cards) - view.stock), orders.dtype)
        super().__init__(tables, np.concatenate([already_gone, orders[:, hidden:]], axis=1))
        self.in_stock = tables.one_face[orders[:, hidden:]].sum(1)
        self.hands[:, 1] = known.known + tables.one_state[tables.fresh_state[orders[:, :hidden]]].sum(1)
        self.shown[:, 1], self.opened[:, 1] = known.known, known.other_opened
        self.carte_blanche[:] = False


def played_out_loss(view: View, best: Move, played: Move, worlds: int, rng: np.random.Generator) -> float:
    orders = rng.permuted(np.tile([card.face for card in view.unseen], (worlds, 1)), axis=1)
    deals, network = ImaginedDeals(view, np.tile(orders, (2, 1))), shipped_value_network(view.spec)
    deals.make(positions_after(view, [best, played])[0].take(np.repeat([0, 1], worlds)))
    while not deals.over:
        moves = deals.moves()
        worths = network.forecasts(moves.after)[:, outputs.MARGIN]
        deals.make(moves.after.take(best_moves(moves, worths, 2 * worlds)))
    settled = np.array([each.points for each in deals.settlements()])
    after_best, after_played = (settled[:, 0] - settled[:, 1]).reshape(2, worlds).mean(axis=1)
    return float(after_best - after_played)


def judged_moves(rules: Rules, seed: int) -> Iterator[tuple[View, Move, Analysis]]:
    """Real choices before the endgame, with the levels taking turns to play a deal."""
    for number in count():
        rng, bot = Random(f"losses {seed} {number}"), make_bot(LEVELS[number % len(LEVELS)], seed)
        deal = Deal(rules.spec.shuffled(rng), rules)
        while deal.turn is not None and not (view := deal.view(deal.turn)).endgame:
            move = bot.choose(view)
            if rng.random() < JUDGED and len(distinct_moves(view)) > 1:
                yield view, move, analyse(view)
            deal.apply(move)


def row(name: str, losses: list[tuple[int, float]], moves: int) -> str:
    claimed, found = np.array(losses).T
    interval = 1.96 * found.std() / len(found) ** 0.5
    figures = f"claimed {claimed.mean():5.0f}   playouts {found.mean():5.0f} ±{interval:.0f}"
    return f"{name:11} {len(losses):4} ({len(losses) / moves:5.1%})   {figures}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.losses", description=__doc__)
    parser.add_argument("game", choices=[RUBICON.name, SIX_PACK.name])
    parser.add_argument("--moves", type=int, default=2000, help="that are judged (default: %(default)s)")
    parser.add_argument("--worlds", type=int, default=16, help="for each marked move (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=9001, help="(default: %(default)s)")
    options = parser.parse_args()
    rng, by_mark = np.random.default_rng(options.seed), {mark: list[tuple[int, float]]() for mark in Mark}
    for view, move, analysis in islice(judged_moves(Rules.preset(options.game), options.seed), options.moves):
        if mark := analysis.mark(move):
            by_mark[mark].append((analysis.loss(move), played_out_loss(view, analysis.best, move, options.worlds, rng)))
    rows = {mark.value: losses for mark, losses in by_mark.items()}
    rows["all marked"] = [each for losses in by_mark.values() for each in losses]
    print(*(row(name, losses, options.moves) for name, losses in rows.items() if losses), sep="\n")


if __name__ == "__main__":
    main()
