"""TD(λ) on the positions after a player's own moves."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from bezique_rules.bots.long_games import outputs
from bezique_rules.bots.long_games.features import Features, features
from bezique_rules.bots.long_games.network import ValueNetwork, from_logits, stakes_of, units
from bezique_rules.bots.long_games.tables import Tables, tables_for
from bezique_rules.games import GameSpec

from ..soap import Soap
from .deals import Deals, best_moves

STEPS, POSITIONS_A_DEAL = 24, 4
"""The optimiser's steps for each batch of deals, and how many positions of each deal go into a step."""
AVERAGING = 0.04
"""How far the model that plays follows the one that learns, at each step: the average is far less noisy."""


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
        return cls(rate=4e-3 * (left**2 + 0.01), trace=0.8 + 0.17 * left**6, noise=0.003, wild_share=0.02)


@dataclass(frozen=True)
class Step:
    """One move in each deal."""

    seat: Tensor
    foreseen: Tensor
    """The forecast after the move that was made."""
    scored: Tensor
    """By pattern: what that move scored."""
    kinds: Tensor
    best: Tensor
    """The forecast for the best move, with what it declares."""


def shuffled(tables: Tables, count: int) -> Deals:
    cards = len(tables.spec.cards)
    return Deals(tables, torch.rand(count, cards).argsort(1) // tables.spec.packs)


def results(deals: Deals) -> Tensor:
    """By deal and seat: the forecasts as they turned out."""
    settled = deals.settlements()
    won = deals.scores.new_tensor([it.points for it in settled]) > 0
    rubicons = won & won.new_tensor([[it.rubiconed] for it in settled])
    ends = deals.scores.new_zeros(len(settled), 2, outputs.chances(deals.tables).stop)
    ends[..., outputs.WINS] = won
    ends[..., outputs.RUBICONS], ends[..., outputs.RUBICONED] = rubicons, rubicons.flip(1)
    ends[..., outputs.OTHER_SCORE] = deals.scores.flip(1)
    ends[..., outputs.BRISQUES] = deals.brisques
    ends[deals.rows, deals.turn, outputs.LAST_TRICK] = 1
    return ends


def make_model(tables: Tables) -> nn.ModuleDict:
    """The layers that `ValueNetwork` runs."""
    told = features(shuffled(tables, 1).moves().after)
    situation, kinds = told.situation.shape[1], len(tables.kinds)
    shapes = {
        "pattern": (told.patterns.shape[2], 48),
        "kind": (kinds, 48),
        "situation": (situation, 48),
        "pattern_second": (48, 32),
        "pattern_last": (32, 2),
        "rest": (situation + told.other.shape[1], 48),
        "rest_second": (48, 32),
        "rest_last": (32, outputs.other_chances(tables).stop - outputs.OTHER_SCORE),
        "ending": (5, 48),
        "ending_second": (48, 32),
        "ending_last": (32, outputs.OTHER_SCORE - outputs.WINS),
    }
    model = nn.ModuleDict({name: nn.Linear(*shape) for name, shape in shapes.items()})
    model["pattern_last"].bias.data -= 2
    return model


class ValueTrainer:
    def __init__(self, spec: GameSpec, deals: int, head_start: float = 0) -> None:
        """`head_start` is the share of the schedule to skip, for a model that plays well already."""
        self.tables = tables_for(spec).converted(torch, torch.as_tensor)
        self.model, self._learning = make_model(self.tables), make_model(self.tables)
        self._player = ValueNetwork(self.tables, dict(self.model.named_parameters()))
        self._learner = ValueNetwork(self.tables, dict(self._learning.named_parameters()))
        self._optimiser = Soap(self._learning.parameters())
        self.optimisers = (self._optimiser,)
        self._count, self._head_start, self._begun = deals, head_start, False

    def advance(self, rng: np.random.Generator, done: float) -> tuple[int, dict[str, float]]:
        schedule = Schedule.at(self._head_start + (1 - self._head_start) * done)
        torch.manual_seed(int(rng.integers(2**62)))
        deals, played = shuffled(self.tables, self._count), []
        with torch.no_grad():
            while not deals.over:
                played.append(self._move(deals, schedule))
        steps, told, outlooks = zip(*played, strict=True)
        ends = results(deals)
        every_feature = Features(*map(torch.cat, zip(*told, strict=True)))
        self.fit(every_feature, torch.cat(outlooks), self.surprises(list(steps), ends, schedule.trace), schedule.rate)
        rubicons = 2 * ends[..., outputs.RUBICONS].mean().item()
        return self._count, {"score": deals.scores.mean().item(), "rubicons": rubicons}

    def _move(self, deals: Deals, schedule: Schedule) -> tuple[Step, Features, Tensor]:
        moves, seat = deals.moves(), deals.turn
        forecasts, told, outlook = self._player.judge(moves.after)
        worths = forecasts[:, outputs.MARGIN]
        gumbel = -torch.empty_like(worths).exponential_().clip(1e-9).log()
        is_wild = torch.rand_like(seat, dtype=torch.float32) < schedule.wild_share
        noise = schedule.noise * stakes_of(self.tables.spec).rubicon * gumbel
        blurred = torch.where(is_wild[moves.deals], gumbel, worths + noise)
        best, made = best_moves(moves, worths, self._count), best_moves(moves, blurred, self._count)
        deals.make(moves.after.take(made))
        step = Step(
            seat=seat,
            foreseen=forecasts[made],
            scored=moves.scored[made],
            kinds=moves.kinds[made],
            best=outputs.with_declaration(self.tables, forecasts[best], moves.scored[best]),
        )
        return step, Features._make(part[made] for part in told), outlook[made]

    def surprises(self, steps: list[Step], ends: Tensor, trace: float) -> Tensor:
        """By how much each return exceeds its forecast, in units.

        Each seat's return goes back through its own moves. What a move lost against the best is put back.
        """
        surprises, returns, rows = [], ends.clone(), torch.arange(len(ends))
        for step in reversed(steps):
            surprise = returns[rows, step.seat] - step.foreseen
            surprises.append(surprise / units(self.tables))
            # Once a pattern is declared, what follows has no bearing on whether it was.
            surprise[:, outputs.chances(self.tables)].masked_fill_(step.scored > 0, 0)
            returns[rows, step.seat] = step.best + trace * surprise
            watching = rows, 1 - step.seat, outputs.other_chances(self.tables)
            returns[watching] = torch.where(step.kinds > 0, 1, returns[watching])
        return torch.cat(surprises[::-1])

    def fit(self, told: Features, outlooks: Tensor, surprises: Tensor, rate: float) -> None:
        if not self._begun:
            self._learning.load_state_dict(self.model.state_dict())  # it may have been loaded since
            self._begun = True
        tables = self.tables
        weights = torch.full_like(surprises[0], 0.1)
        weights[outputs.MARGIN] = 0
        weights[outputs.WINS : outputs.LAST_TRICK + 1] = 1
        weights[outputs.points(tables)] = (units(tables)[outputs.points(tables)] / 250) ** 0.7

        def logits(network: ValueNetwork, rows: Tensor) -> Tensor:
            endings = network.ending_logits(outlooks[rows])
            some = Features._make(part[rows] for part in told)
            return torch.cat([torch.zeros_like(endings[:, :1]), endings, network.logits(some)], dim=1)

        size = (STEPS, POSITIONS_A_DEAL * self._count)
        batches = torch.randint(len(surprises), size)
        with torch.no_grad():
            targets = [from_logits(tables, logits(self._player, rows)) + surprises[rows] for rows in batches]
        for rows, target in zip(batches, targets, strict=True):
            guess = logits(self._learner, rows)
            errors = from_logits(tables, guess.detach()) - target
            # The error is the gradient of each output's own loss: Poisson's, or the cross-entropy.
            self._optimiser.descend((guess * errors * weights).sum(1).mean(), rate)
            for average, weight in zip(self.model.parameters(), self._learning.parameters(), strict=True):
                average.data.lerp_(weight.data, AVERAGING)
