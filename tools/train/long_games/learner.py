"""TD(λ) on the positions after a player's own moves."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from bezique_rules.bots.neural.long_games import outputs
from bezique_rules.bots.neural.long_games.features import features
from bezique_rules.bots.neural.long_games.network import HIDDEN_LAYERS
from bezique_rules.bots.neural.long_games.tables import Tables, tables_for
from bezique_rules.games import GameSpec
from bezique_rules.settlement import settle

from ..soap import Soap
from .deals import Deals, Moves

MOST_STEPS, LEAST_POSITIONS = 100, 2048
"""The optimiser's steps for each batch of deals, and the positions in a step."""
OTHER_OUTPUTS = 0.2
"""The weight in the loss of each output but the margin."""


@dataclass(frozen=True)
class Schedule:
    rate: float
    trace: float
    """How much of the later return is believed over the network, for each move."""
    noise: float
    """By how much a move's worth is blurred when choosing, as a share of the rubicon."""
    wild_share: float
    """Of moves made at random, which teach what bad moves cost."""

    @classmethod
    def at(cls, done: float) -> "Schedule":
        left = 1 - done
        return cls(
            rate=1.2e-3 * (left + 0.002), trace=0.75 + 0.2 * left**4, noise=0.002 + 0.01 * left**4, wild_share=0.02
        )


@dataclass(frozen=True)
class Step:
    """One move in each deal."""

    seat: Tensor
    inputs: Tensor
    to_come: Tensor
    """What the network gave for those inputs, in its own units."""
    foreseen: Tensor
    """The forecast after the move that was made."""
    kinds: Tensor
    """What that move declared."""
    best: Tensor
    """The forecast for the best move, with what it declares."""


def shuffled(tables: Tables, count: int) -> Deals:
    cards = len(tables.spec.cards)
    return Deals(tables, torch.rand(count, cards, device=tables.need.device).argsort(1) // tables.spec.packs)


def best_moves(moves: Moves, worths: Tensor, count: int) -> Tensor:
    """For each deal, the number of its move with the highest worth."""
    table = worths.new_full((count, moves.width), -torch.inf)
    table[moves.deals, moves.columns] = worths
    numbers = torch.zeros_like(table, dtype=torch.int64)
    numbers[moves.deals, moves.columns] = torch.arange(len(worths), device=worths.device)
    return numbers.gather(1, table.argmax(1, keepdim=True))[:, 0]


def results(deals: Deals) -> Tensor:
    """By deal and seat: the outputs as they turned out."""
    spec, rows = deals.tables.spec, []
    for scores, brisques in zip(deals.scores.long().tolist(), deals.brisques.long().tolist(), strict=True):
        settled = settle(spec, tuple(scores), tuple(brisques))
        rows.append([*settled.points, settled.rubiconed])
    table = deals.scores.new_tensor(rows)
    points, rubicon = table[:, :2], table[:, 2:]
    ends = points.new_zeros(len(rows), 2, outputs.other_chances(deals.tables).stop)
    ends[..., outputs.MARGIN] = points - points.flip(1)
    ends[..., outputs.OTHER_SCORE] = deals.scores.flip(1)
    ends[..., outputs.BRISQUES] = deals.brisques
    ends[deals.rows, deals.turn, outputs.LAST_TRICK] = 1
    ends[..., outputs.WINS] = points > 0
    ends[..., outputs.RUBICONS] = torch.where(points > 0, rubicon, 0)
    ends[..., outputs.RUBICONED] = ends[..., outputs.RUBICONS].flip(1)
    return ends


def make_model(tables: Tables) -> nn.Sequential:
    """Layer for layer as `ValueNetwork` runs it."""
    model, width = nn.Sequential(), features(shuffled(tables, 1).moves().after).shape[1]
    for name, size in HIDDEN_LAYERS.items():
        model.add_module(name, nn.Linear(width, size))
        model.add_module(f"after_{name}", nn.ReLU(inplace=True))
        width = size
    last = nn.Linear(width, outputs.other_chances(tables).stop)
    last.weight.data *= 0.1
    model.add_module("last", last)
    return model.to(tables.need.device)


class ValueTrainer:
    def __init__(self, spec: GameSpec, device: str, deals: int, head_start: float = 0) -> None:
        """`head_start` is the share of the schedule to skip, for a model that plays well already."""
        self.tables = tables_for(spec).converted(torch, lambda array: torch.as_tensor(array, device=device))
        self.model = make_model(self.tables)
        self._optimiser = Soap(self.model.parameters(), refresh=MOST_STEPS)
        self.optimisers = (self._optimiser,)
        self._count, self._head_start = deals, head_start

    def advance(self, rng: np.random.Generator, done: float) -> tuple[int, dict[str, float]]:
        schedule = Schedule.at(self._head_start + (1 - self._head_start) * done)
        torch.manual_seed(int(rng.integers(2**62)))
        with torch.no_grad():
            deals, steps = shuffled(self.tables, self._count), []
            while not deals.over:
                steps.append(self._move(deals, schedule))
            ends = results(deals)
            targets = self._targets(deals, steps, ends.clone(), schedule.trace)
        error = self._fit(torch.cat([step.inputs for step in steps]), targets, schedule.rate)
        rubicons = 2 * ends[..., outputs.RUBICONS].mean().item()
        return self._count, {"score": deals.scores.mean().item(), "rubicons": rubicons, "error": error}

    def _move(self, deals: Deals, schedule: Schedule) -> Step:
        moves, seat = deals.moves(), deals.turn
        inputs = features(moves.after)
        last_layer = self.model(inputs)
        forecasts = outputs.forecasts(moves.after, last_layer)
        worths = forecasts[:, outputs.MARGIN]
        rubicon = self.tables.spec.stakes.rubicon
        gumbel = -torch.empty_like(worths).exponential_().clip(1e-9).log()
        is_wild = torch.rand_like(seat, dtype=torch.float32) < schedule.wild_share
        blurred = torch.where(is_wild[moves.deals], gumbel, worths + schedule.noise * rubicon * gumbel)
        best, made = best_moves(moves, worths, self._count), best_moves(moves, blurred, self._count)
        deals.make(moves.after.take(made))
        return Step(
            seat=seat,
            inputs=inputs[made].half(),
            to_come=outputs.still_to_come(self.tables, last_layer[made]),
            foreseen=forecasts[made],
            kinds=moves.kinds[made],
            best=outputs.with_declaration(self.tables, forecasts[best], moves.kinds[best]),
        )

    def _targets(self, deals: Deals, steps: list[Step], returns: Tensor, trace: float) -> Tensor:
        """Each seat's return goes back through its own moves. What a move lost against the best is put back."""
        targets, units = [], outputs.units(self.tables, returns[0])
        for step in reversed(steps):
            surprise = returns[deals.rows, step.seat] - step.foreseen
            targets.append(step.to_come + surprise / units)
            # Once a kind is declared, what follows has no bearing on whether it was.
            surprise[:, outputs.chances(self.tables)] *= 1 - step.kinds
            returns[deals.rows, step.seat] = step.best + trace * surprise
            watching = deals.rows, 1 - step.seat, outputs.other_chances(self.tables)
            returns[watching] = torch.where(step.kinds > 0, 1, returns[watching])
        return torch.cat(targets[::-1])

    def _fit(self, inputs: Tensor, targets: Tensor, rate: float) -> float:
        """Returns the margin's error in points."""
        weights = torch.full_like(targets[0], OTHER_OUTPUTS)
        weights[outputs.MARGIN] = 1
        steps, squares = min(MOST_STEPS, 1 + len(inputs) // LEAST_POSITIONS), []
        for rows in torch.randperm(len(inputs), device=inputs.device).tensor_split(steps):
            last_layer = self.model(inputs[rows].float())
            errors = outputs.still_to_come(self.tables, last_layer.detach()) - targets[rows]
            # The error is the gradient of each output's own loss: squared, Poisson's or the cross-entropy.
            self._optimiser.descend((last_layer * errors * weights).sum(1).mean(), rate)
            squares.append(errors[:, outputs.MARGIN].square().mean())
        return self.tables.spec.stakes.rubicon * torch.stack(squares).mean().sqrt().item()
