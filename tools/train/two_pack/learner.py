"""PPO on returns from which the luck of the draw has been taken."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from bezique_rules.games import TWO_PACK

from ..soap import Soap
from .model import Model
from .selfplay import Records, SelfPlay, shuffled

Tensors = dict[str, Tensor]
DEALS = 512
MINIBATCHES = 10
CLIP = 0.2


@dataclass(frozen=True)
class Schedule:
    policy_rate: float
    critic_rate: float
    entropy: float
    trace: float
    """How much of the later return is believed over the critic, for each trick."""

    @classmethod
    def at(cls, done: float) -> "Schedule":
        fall = 1.005 - done
        return cls(
            policy_rate=2e-3 * fall,
            critic_rate=1.6e-3 * fall,
            entropy=0.015 - 0.013 * done**0.7,
            trace=0.55 + 0.25 * done,
        )


def _minibatches(*kinds: Tensors) -> Iterator[list[Tensors]]:
    """Minibatches, each with its share of every kind of record."""
    orders = (torch.randperm(len(records["position"])).tensor_split(MINIBATCHES) for records in kinds)
    for shares in zip(*orders, strict=True):
        yield [
            {name: it.index_select(0, rows) for name, it in records.items()}
            for records, rows in zip(kinds, shares, strict=True)
        ]


class PlayTrainer:
    """While the policy learns, a second thread plays the next deals and then fits the critic."""

    def __init__(self, head_start: float = 0) -> None:
        """`head_start` is the share of the schedule to skip, for a model that plays well already."""
        self.model = Model()
        self._policy_optimiser = Soap(self.model.policy.parameters())
        self._critic_optimiser = Soap(self.model.critic.parameters())
        self.optimisers = self._policy_optimiser, self._critic_optimiser
        self._head_start = head_start
        self._worker = ThreadPoolExecutor(1, initializer=torch.set_flush_denormal, initargs=(True,))
        self._coming: Future[dict[str, Records]] | None = None

    def advance(self, rng: np.random.Generator, done: float) -> tuple[int, dict[str, float]]:
        records = (self._coming or self._play(rng)).result()
        self._coming = self._play(rng)
        return DEALS, self._learn(records, Schedule.at(self._head_start + (1 - self._head_start) * done))

    def _play(self, rng: np.random.Generator) -> Future[dict[str, Records]]:
        return self._worker.submit(SelfPlay(self.model.network(), *rng.spawn(1)).run, shuffled(rng, DEALS))

    def _learn(self, records: dict[str, Records], schedule: Schedule) -> dict[str, float]:
        plays, choices, before, after = (
            {name: torch.from_numpy(column) for name, column in records[kind].items()}
            for kind in ("plays", "choices", "before", "after")
        )
        advantage = self._advantages(before, after, torch.from_numpy(records["end"]["value"]), schedule.trace)
        for moves in (plays, choices):
            moves["advantage"] = advantage[moves.pop("step")] * moves.pop("sign")
        errors = self._worker.submit(
            lambda: [self._fit_critic(*part, schedule) for part in _minibatches(before, after)]
        )
        figures = [self._fit_policy(*part, schedule) for part in _minibatches(plays, choices)]
        means = dict(zip(("entropy", "drift", "belief"), np.mean(figures, axis=0), strict=True))
        return {**means, "critic": float(np.mean(errors.result())), "noise": 100 * float(advantage.std())}

    @torch.no_grad()
    def _advantages(self, before: Tensors, after: Tensors, endgame: Tensor, trace: float) -> Tensor:
        """Set the critic's targets, and return each trick's advantage to seat 0."""
        critic = self.model.critic
        by_trick = (TWO_PACK.stock_tricks, -1)
        sign_before, sign_after = before.pop("sign").view(by_trick), after.pop("sign").view(by_trick)
        gain = (after.pop("lead") - before.pop("lead")).view(by_trick) / 100
        start, _ = critic(before["position"], before["terms"], after["surprise"][:0])
        end, luck = critic(after["position"], after["terms"], after["surprise"])
        start = start.view(by_trick) * sign_before
        end, luck = end.view(by_trick) * sign_after, luck.view(by_trick) * sign_after
        returns, onward = torch.empty_like(start), torch.empty_like(start)
        onward[-1] = endgame / 100 * sign_after[-1]
        returns[-1] = gain[-1] + onward[-1]
        for trick in reversed(range(TWO_PACK.stock_tricks - 1)):
            onward[trick] = start[trick + 1].lerp(returns[trick + 1], trace**0.5)
            returns[trick] = gain[trick] + end[trick].lerp(onward[trick] - luck[trick], trace**0.5)
        before["target"], after["target"] = (returns * sign_before).flatten(), (onward * sign_after).flatten()
        return (returns - start).flatten()

    def _fit_critic(self, before: Tensors, after: Tensors, schedule: Schedule) -> float:
        position, terms, target = (torch.cat([after[name], before[name]]) for name in ("position", "terms", "target"))
        value, luck = self.model.critic(position, terms, after["surprise"])
        loss = (value + torch.cat([luck, torch.zeros(len(before["target"]))]) - target).square().mean()
        self._critic_optimiser.descend(loss, schedule.critic_rate)
        return 100 * loss.item() ** 0.5

    def _fit_policy(self, plays: Tensors, choices: Tensors, schedule: Schedule) -> tuple[float, float, float]:
        policy, count = self.model.policy, len(plays["cards"])
        position, picked, old, advantage = (
            torch.cat([plays[name], choices[name]]) for name in ("position", "picked", "log_chance", "advantage")
        )
        encoded = policy(position)
        playing, choosing = encoded.split([count, len(encoded) - count])
        card_logs = policy.card_logits(playing, plays["each"], plays["cards"]).log_softmax(1)
        choice_logs = policy.choice(choosing).masked_fill(~choices["offers"], -60).log_softmax(1)
        entropy = -torch.cat([(it.exp() * it).sum(1) for it in (card_logs, choice_logs)]).mean()
        new = torch.cat([card_logs.gather(1, picked[:count, None]), choice_logs.gather(1, picked[count:, None])])[:, 0]
        baseline = policy.baseline(encoded)[:, 0]
        ratio, surplus = (new - old).exp(), advantage - baseline.detach()
        gain = torch.minimum(ratio * surplus, ratio.clamp(1 - CLIP, 1 + CLIP) * surplus).mean()
        belief = self._belief_loss(playing, plays)
        loss = 0.1 * belief + 0.3 * (baseline - advantage).square().mean() - gain - schedule.entropy * entropy
        self._policy_optimiser.descend(loss, schedule.policy_rate)
        return entropy.item(), (new - old).square().mean().item() / 2, belief.item()

    def _belief_loss(self, encoded: Tensor, plays: Tensors) -> Tensor:
        hidden, unseen = plays["hidden"].float(), plays["unseen"].float()
        blind = (hidden.sum(1, keepdim=True) / unseen.sum(1, keepdim=True)).logit(0.01)
        logits = self.model.policy.belief(encoded) + blind
        return binary_cross_entropy_with_logits(logits, hidden / unseen.clamp(min=1), weight=unseen)
