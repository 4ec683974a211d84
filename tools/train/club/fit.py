"""A first guess at the weights: those that lose the least in the eyes of the shipped networks."""

from collections.abc import Iterator
from random import Random

import numpy as np
import torch

from bezique_rules import Deal, Rules, View
from bezique_rules.bots import make_bot
from bezique_rules.bots.club import reasons_to_play
from bezique_rules.bots.club_weights import WEIGHTS
from bezique_rules.bots.declaring import declaration
from bezique_rules.bots.long_games import outputs
from bezique_rules.bots.long_games.from_view import positions_after
from bezique_rules.bots.long_games.network import shipped_value_network
from bezique_rules.bots.two_pack.player import estimated_leads
from bezique_rules.games import GameSpec

from .play import rules_for

STEPS, RATE, DECAY = 500, 0.05, 3e-5


def _worths(view: View) -> np.ndarray:
    """The lead that the networks expect after each legal move."""
    if not view.spec.stakes:
        return np.array(list(estimated_leads(view).values()))
    return shipped_value_network(view.spec).forecasts(positions_after(view, view.legal_moves)[0])[:, outputs.MARGIN]


def _choices(rules: Rules, seed: int) -> Iterator[tuple[list[list[float]], np.ndarray]]:
    """For each card played before the endgame: the considerations of every card in the hand, and what each loses.

    Half of the cards played are `casual`'s and half the network's, so that both poor and good positions are met.
    """
    rng, casual = Random(f"fit {seed}"), make_bot("casual", seed)
    deal = Deal(rules.spec.shuffled(rng), rules)
    while deal.turn is not None and not (view := deal.view(deal.turn)).endgame:
        if view.declaring:
            deal.apply(declaration(view, patient=True))
            continue
        moves, reasons, worths = view.legal_moves, reasons_to_play(view), _worths(view)
        yield [[reasons[move.cards[0]][name] for name in WEIGHTS[rules.spec]] for move in moves], worths.max() - worths
        deal.apply(moves[worths.argmax()] if rng.random() < 0.5 else casual.choose(view))


class Choices:
    def __init__(self, spec: GameSpec, deals: int) -> None:
        found = [choice for seed in range(deals) for choice in _choices(rules_for(spec, seed), seed)]
        self._considerations, self._losses = (np.array(part, np.float32) for part in zip(*found, strict=True))

    def mean_loss(self, weights: np.ndarray) -> float:
        picked = (self._considerations @ weights).argmax(1)
        return float(self._losses[np.arange(len(picked)), picked].mean())

    def fit(self) -> np.ndarray:
        """The choice of the best card has no gradient, so the cards are weighed by a softmax instead."""
        considerations, losses = torch.tensor(self._considerations), torch.tensor(self._losses)
        spread = (considerations - considerations.mean(1, keepdim=True)).std((0, 1))
        weights = torch.zeros_like(spread, requires_grad=True)
        optimiser = torch.optim.Adam([weights], RATE)
        for _step in range(STEPS):
            optimiser.zero_grad()
            expected = (((considerations / spread) @ weights).softmax(1) * losses).sum(1).mean()
            torch.autograd.backward(expected + DECAY * losses.mean() * weights.square().sum())
            optimiser.step()
        return np.array((weights / spread).detach().tolist())

    def directions(self, weights: np.ndarray) -> np.ndarray:
        """Ways to change the weights that each alter as many choices, and other ones. Single weights overlap."""
        odds = torch.tensor(self._considerations @ weights).softmax(1).numpy()[..., None]
        apart = (self._considerations - (odds * self._considerations).sum(1, keepdims=True)) * np.sqrt(odds)
        sizes, axes = np.linalg.eigh(np.einsum("mca,mcb->ab", apart, apart) / len(apart))
        return np.array((axes / np.sqrt(sizes)).T)
