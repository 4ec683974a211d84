"""Whether the coach names the right cause of a mistake: `python -m tools.bench.causes RESULTS.jsonl`.

The mistakes come from the weaker bots' play before the endgame. Each is judged again by plain playouts with a seed of
their own. The mistakes and those playouts are kept in the file, so that a second run goes on from there.
"""

import argparse
import json
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import count, islice
from pathlib import Path
from random import Random

import numpy as np

from bezique_rules import Deal, Move, View, parse_move
from bezique_rules.bots import causes, make_bot
from bezique_rules.bots.analysis import Mark, analyse
from bezique_rules.bots.difference import OTHER
from bezique_rules.bots.two_pack.beliefs import likely_orders
from bezique_rules.bots.two_pack.by_cause import play_out
from bezique_rules.bots.two_pack.causes import NAMES, TRICKS_BACK, points_by_cause
from bezique_rules.bots.two_pack.network import shipped_network
from bezique_rules.games import TWO_PACK

LEVELS = ("beginner", "casual", "club")
PLAYOUTS, AT_A_TIME = 2000, 250


@dataclass(frozen=True)
class Mistake:
    seed: int
    deal: int
    before: list[str]
    """The moves that led to it."""
    played: str
    best: str
    loss: int
    reference: dict[str, float]

    @property
    def view(self) -> View:
        deal = dealt(self.seed, self.deal)
        for move in self.before:
            deal.apply(parse_move(move))
        assert deal.turn is not None
        return deal.view(deal.turn)


def dealt(seed: int, number: int) -> Deal:
    return Deal(TWO_PACK.shuffled(Random(f"causes {seed} {number}")))


def bots_moves(seed: int, number: int) -> Iterator[tuple[View, Move]]:
    deal, bot = dealt(seed, number), make_bot(LEVELS[number % len(LEVELS)], seed=number)
    while deal.turn is not None and not (view := deal.view(deal.turn)).endgame:
        yield view, (move := bot.choose(view))
        deal.apply(move)


def mistakes(seed: int, after: tuple[int, int]) -> Iterator[Mistake]:
    for number in count(after[0]):
        before: list[str] = []
        for index, (view, move) in enumerate(bots_moves(seed, number)):
            if (number, index) > after and len(view.legal_moves) > 1:
                analysis = analyse(view)
                if analysis.mark(move) in (Mark.MISTAKE, Mark.BLUNDER):
                    judged = reference(view, analysis.best, move, [seed, number, index])
                    yield Mistake(seed, number, [*before], str(move), str(analysis.best), analysis.loss(move), judged)
            before.append(str(move))


def reference(view: View, best: Move, played: Move, seed: list[int]) -> dict[str, float]:
    """The mean of each cause, with no luck taken off and nothing fitted to the analysis."""
    network, rng, gaps = shipped_network(), np.random.default_rng(seed), []
    for _ in range(PLAYOUTS // AT_A_TIME):
        playouts = play_out(view, [best, played], likely_orders(view, network, AT_A_TIME, rng, TRICKS_BACK), network)
        with_best, with_played = points_by_cause(playouts, playouts.declared)
        gaps.append(with_best - with_played)
    return dict(zip(NAMES, np.vstack(gaps).mean(axis=0).round(2).tolist(), strict=True))


def collected(path: Path, seed: int, wanted: int) -> list[Mistake]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    found = [mistake for line in lines if (mistake := Mistake(**json.loads(line))).seed == seed][:wanted]
    after = (found[-1].deal, len(found[-1].before)) if found else (0, -1)
    for mistake in islice(mistakes(seed, after), wanted - len(found)):
        found.append(mistake)
        with path.open("a", encoding="utf-8") as file:
            print(json.dumps(asdict(mistake)), file=file)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.causes", description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--mistakes", type=int, default=200)
    parser.add_argument("--seed", type=int, default=9001)
    options = parser.parse_args()
    found = collected(options.results, options.seed, options.mistakes)
    agreed, other, times = 0, 0, []
    for mistake in found:
        view, began = mistake.view, time.process_time()
        difference = causes.difference(view, parse_move(mistake.best), parse_move(mistake.played), mistake.loss)
        times.append(time.process_time() - began)
        other += sum(abs(cause.points) for cause in difference.causes if cause.name == OTHER)
        named = [cause.name for cause in difference.causes if cause.name != OTHER and cause.points > 0]
        agreed += named[:1] == [max(mistake.reference, key=mistake.reference.__getitem__)]
    print(f"The chief cause agrees in {agreed} of {len(found)} mistakes: {agreed / len(found):.1%}.")
    print(f"`other` holds {other / sum(mistake.loss for mistake in found):.1%} of the points lost.")
    print(f"One explanation takes {np.mean(times):.2f} s of processor time, and at most {max(times):.2f} s.")


if __name__ == "__main__":
    main()
