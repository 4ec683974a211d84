"""Fit club's weights for Rubicon or six-pack, to lose the least in the eyes of the shipped value network."""

import argparse
import json
from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch import Tensor

from bezique_rules import Deal, Rules
from bezique_rules.bots.club import Club, long_game_reasons
from bezique_rules.bots.club_weights import WEIGHTS
from bezique_rules.bots.long_games import outputs
from bezique_rules.bots.long_games.from_view import positions_after
from bezique_rules.bots.long_games.network import shipped_value_network
from bezique_rules.games import RUBICON, SIX_PACK

STEPS, RATE, DECAY = 500, 0.05, 3e-5
ANCHOR, ANCHOR_WEIGHT = "last tricks to declare", 0.5
"""Only the weights' ratios matter, so they are scaled to give this one that size."""


def choices(rules: Rules, seed: int) -> Iterator[tuple[list[list[float]], np.ndarray]]:
    """For each card played before the endgame: the considerations of every card in the hand, and what each loses.

    Half of the cards are the network's choice, so that good positions are met too.
    """
    rng, club, network = Random(f"fit {seed}"), Club(), shipped_value_network(rules.spec)
    deal = Deal(rules.spec.shuffled(rng), rules)
    while deal.turn is not None and not (view := deal.view(deal.turn)).endgame:
        if view.declaring:
            deal.apply(club.choose(view))
            continue
        moves, reasons = view.legal_moves, long_game_reasons(view)
        worths = network.forecasts(positions_after(view, moves)[0])[:, outputs.MARGIN]
        yield [[reasons[move.cards[0]][name] for name in WEIGHTS[rules.spec]] for move in moves], worths.max() - worths
        deal.apply(moves[worths.argmax()] if rng.random() < 0.5 else club.choose(view))


def mean_loss(weights: Tensor, considerations: Tensor, losses: Tensor) -> float:
    return losses.gather(1, (considerations @ weights).argmax(1, keepdim=True)).mean().item()


def fit(start: Tensor, considerations: Tensor, losses: Tensor) -> Tensor:
    """The choice of the best card has no gradient, so the cards are weighed by a softmax instead."""
    spread = (considerations - considerations.mean(1, keepdim=True)).std((0, 1))
    weights = (start * spread / 4).requires_grad_()
    optimiser = torch.optim.Adam([weights], RATE)
    for _step in range(STEPS):
        optimiser.zero_grad()
        expected = (((considerations / spread) @ weights).softmax(1) * losses).sum(1).mean()
        torch.autograd.backward(expected + DECAY * losses.mean() * weights.square().sum())
        optimiser.step()
    return (weights / spread).detach()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.club", description=__doc__)
    parser.add_argument("game", choices=[RUBICON.name, SIX_PACK.name])
    parser.add_argument("--deals", type=int, default=100, help="(default: %(default)s)")
    options = parser.parse_args()
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    rules = Rules.preset(options.game)
    found = [choice for seed in range(options.deals) for choice in choices(rules, seed)]
    considerations, losses = (torch.tensor(np.array(part, np.float32)) for part in zip(*found, strict=True))
    names, shipped = list(WEIGHTS[rules.spec]), torch.tensor(list(WEIGHTS[rules.spec].values()))
    fitted = fit(shipped, considerations, losses)
    fitted *= ANCHOR_WEIGHT / fitted[names.index(ANCHOR)].abs()
    before, after = (mean_loss(weights, considerations, losses) for weights in (shipped, fitted))
    print(f"Lost a move in these deals: {before:.1f} with the weights in club_weights.py, {after:.1f} with these.")
    print(json.dumps({name: float(f"{it:.2g}") for name, it in zip(names, fitted.tolist(), strict=True)}, indent=4))


if __name__ == "__main__":
    main()
