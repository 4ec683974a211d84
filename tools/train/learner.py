"""PPO on returns from which the luck of the draw has been taken."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from bezique_rules.rules import STOCK_TRICKS

from .model import Model
from .selfplay import Records, SelfPlay, shuffled
from .soap import Soap

Tensors = dict[str, Tensor]
DEALS = 512
MINIBATCHES = 10
CLIP = 0.2


@dataclass(frozen=True)
class Pace:
    policy_rate: float
    critic_rate: float
    entropy: float
    trace: float
    """How much of the later return is believed over the critic, for each trick."""

    @classmethod
    def at(cls, done: float) -> "Pace":
        fall = 1.005 - done
        return cls(2e-3 * fall, 1.6e-3 * fall, 0.015 - 0.013 * done**0.7, 0.55 + 0.25 * done)


def _parts(*kinds: Tensors) -> Iterator[list[Tensors]]:
    """Minibatches, each with its share of every kind of record."""
    orders = (torch.randperm(len(records["position"])).tensor_split(MINIBATCHES) for records in kinds)
    for shares in zip(*orders, strict=True):
        yield [
            {name: it.index_select(0, rows) for name, it in records.items()}
            for records, rows in zip(kinds, shares, strict=True)
        ]


class PlayLesson:
    """While the policy learns, a second thread plays the next deals and then fits the critic."""

    def __init__(self, head_start: float = 0) -> None:
        """`head_start` is the share of the schedule to skip, for a model that plays well already."""
        self.model = Model()
        self.optimisers = Soap(self.model.policy.parameters()), Soap(self.model.critic.parameters())
        self._head_start = head_start
        self._worker = ThreadPoolExecutor(1, initializer=torch.set_flush_denormal, initargs=(True,))
        self._coming: Future[dict[str, Records]] | None = None

    def advance(self, rng: np.random.Generator, done: float) -> tuple[int, dict[str, float]]:
        records = (self._coming or self._play(rng)).result()
        self._coming = self._play(rng)
        return DEALS, self._learn(records, Pace.at(self._head_start + (1 - self._head_start) * done))

    def _play(self, rng: np.random.Generator) -> Future[dict[str, Records]]:
        return self._worker.submit(SelfPlay(self.model.network(), *rng.spawn(1)).run, shuffled(rng, DEALS))

    def _learn(self, records: dict[str, Records], pace: Pace) -> dict[str, float]:
        plays, choices, before, after = (
            {name: torch.from_numpy(column) for name, column in records[kind].items()}
            for kind in ("plays", "choices", "before", "after")
        )
        advantage = self._judge(before, after, torch.from_numpy(records["end"]["value"]), pace.trace)
        for moves in (plays, choices):
            moves["advantage"] = advantage[moves.pop("step")] * moves.pop("sign")
        errors = self._worker.submit(lambda: [self._fit_critic(*part, pace) for part in _parts(before, after)])
        figures = [self._fit_policy(*part, pace) for part in _parts(plays, choices)]
        means = dict(zip(("entropy", "drift", "belief"), np.mean(figures, axis=0), strict=True))
        return {**means, "critic": float(np.mean(errors.result())), "noise": 100 * float(advantage.std())}

    @torch.no_grad()
    def _judge(self, before: Tensors, after: Tensors, endgame: Tensor, trace: float) -> Tensor:
        """Set the critic's targets, and return each trick's advantage to seat 0."""

        def by_trick(column: Tensor) -> tuple[Tensor, ...]:
            return column.tensor_split(STOCK_TRICKS)

        critic = self.model.critic
        sign_before, sign_after = (it.pop("sign").view(STOCK_TRICKS, -1) for it in (before, after))
        gain = (after.pop("lead") - before.pop("lead")).view(STOCK_TRICKS, -1) / 100
        rows = zip(by_trick(before["position"]), by_trick(before["terms"]), strict=True)
        start = torch.stack([critic(*it, after["surprise"][:0])[0] for it in rows]) * sign_before
        rows = zip(by_trick(after["position"]), by_trick(after["terms"]), by_trick(after["surprise"]), strict=True)
        end, luck = (torch.stack(it) * sign_after for it in zip(*(critic(*it) for it in rows), strict=True))
        returns, onward = torch.empty_like(start), torch.empty_like(start)
        onward[-1] = endgame / 100 * sign_after[-1]
        returns[-1] = gain[-1] + onward[-1]
        for trick in reversed(range(STOCK_TRICKS - 1)):
            onward[trick] = start[trick + 1].lerp(returns[trick + 1], trace**0.5)
            returns[trick] = gain[trick] + end[trick].lerp(onward[trick] - luck[trick], trace**0.5)
        before["target"], after["target"] = (returns * sign_before).flatten(), (onward * sign_after).flatten()
        return (returns - start).flatten()

    def _fit_critic(self, before: Tensors, after: Tensors, pace: Pace) -> float:
        position, terms, target = (torch.cat([after[name], before[name]]) for name in ("position", "terms", "target"))
        value, luck = self.model.critic(position, terms, after["surprise"])
        loss = (value + torch.cat([luck, torch.zeros(len(before["target"]))]) - target).square().mean()
        self.optimisers[1].descend(loss, pace.critic_rate)
        return 100 * loss.item() ** 0.5

    def _fit_policy(self, plays: Tensors, choices: Tensors, pace: Pace) -> tuple[float, float, float]:
        policy, count = self.model.policy, len(plays["cards"])
        position, picked, old, advantage = (
            torch.cat([plays[name], choices[name]]) for name in ("position", "picked", "log_chance", "advantage")
        )
        understood = policy(position)
        playing, choosing = understood.split([count, len(understood) - count])
        logs = (
            policy.card_logits(playing, plays["each"], plays["cards"]).log_softmax(1),
            policy.choice(choosing).masked_fill(~choices["offers"], -60).log_softmax(1),
        )
        entropy = -torch.cat([(it.exp() * it).sum(1) for it in logs]).mean()
        new = torch.cat([logs[0].gather(1, picked[:count, None]), logs[1].gather(1, picked[count:, None])])[:, 0]
        baseline = policy.baseline(understood)[:, 0]
        ratio, surplus = (new - old).exp(), advantage - baseline.detach()
        gain = torch.minimum(ratio * surplus, ratio.clamp(1 - CLIP, 1 + CLIP) * surplus).mean()
        belief = self._belief_loss(playing, plays)
        loss = 0.1 * belief + 0.3 * (baseline - advantage).square().mean() - gain - pace.entropy * entropy
        self.optimisers[0].descend(loss, pace.policy_rate)
        return entropy.item(), (new - old).square().mean().item() / 2, belief.item()

    def _belief_loss(self, understood: Tensor, plays: Tensors) -> Tensor:
        hidden, unseen = plays["hidden"].float(), plays["unseen"].float()
        blind = (hidden.sum(1, keepdim=True) / unseen.sum(1, keepdim=True)).logit(0.01)
        logits = self.model.policy.belief(understood) + blind
        return binary_cross_entropy_with_logits(logits, hidden / unseen.clamp(min=1), weight=unseen)
