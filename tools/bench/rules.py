"""Random play through `legal_moves` and `apply`, beside OpenSpiel's gin rummy: python -m tools.bench.rules"""

import time
from collections.abc import Callable
from random import Random
from statistics import median

import pyspiel

from bezique_rules import Deal
from bezique_rules.games import TWO_PACK

ROUNDS, SECONDS = 7, 1.0
GIN = pyspiel.load_game("gin_rummy")


def bezique(rng: Random) -> int:
    deal, moves = Deal(TWO_PACK.shuffled(rng)), 0
    while deal.turn is not None:
        deal.apply(rng.choice(deal.legal_moves()))
        moves += 1
    return moves


def gin_rummy(rng: Random) -> int:
    """Dealing and drawing are chance moves there, and count as moves, which is to its advantage."""
    state, moves = GIN.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        moves += 1
    return moves


def rate(play: Callable[[Random], int], rng: Random) -> float:
    moves, began = 0, time.process_time()
    while (took := time.process_time() - began) < SECONDS:
        moves += play(rng)
    return moves / took


def main() -> None:
    rng = Random(0)
    rounds = [(rate(bezique, rng), rate(gin_rummy, rng)) for _round in range(ROUNDS)]
    ours, theirs = (median(rates) for rates in zip(*rounds, strict=True))
    print(f"Bezique {ours:,.0f} moves a second, gin rummy {theirs:,.0f}: {ours / theirs:.1f} times")


if __name__ == "__main__":
    main()
