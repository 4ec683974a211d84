"""SOAP (Vyas and others, 2024): Adam in the eigenbasis of each weight matrix's gradients."""

from collections.abc import Iterable

import torch


class Soap(torch.optim.Optimizer):
    REFRESH = 40

    def __init__(self, parameters: Iterable[torch.Tensor], decay: float = 0.01) -> None:
        super().__init__(parameters, {"lr": 0.0, "decay": decay})

    @torch.no_grad()
    def descend(self, loss: torch.Tensor, rate: float) -> None:
        (group,) = self.param_groups
        self.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(group["params"], 1.0)
        for weight in group["params"]:
            if weight.grad is not None:
                weight.mul_(1 - rate * group["decay"]).sub_(
                    self._direction(weight.grad, self.state[weight]), alpha=rate
                )

    def _direction(self, gradient: torch.Tensor, state: dict) -> torch.Tensor:
        if not state:
            state.update(count=0, mean=torch.zeros_like(gradient), square=torch.zeros_like(gradient))
        if gradient.dim() == 2:
            self._track(gradient, state)
            gradient = state["left"].T @ gradient @ state["right"]
        state["count"] += 1
        mean = state["mean"].lerp_(gradient, 0.1) / (1 - 0.9 ** state["count"])
        square = state["square"].lerp_(gradient.square(), 0.01) / (1 - 0.99 ** state["count"])
        step = mean / (square.sqrt() + 1e-7)
        return state["left"] @ step @ state["right"].T if gradient.dim() == 2 else step

    def _track(self, gradient: torch.Tensor, state: dict) -> None:
        if state["count"] == 0:
            for side, size in zip(("left", "right"), gradient.shape, strict=True):
                state[side] = torch.eye(size, device=gradient.device)
                state[f"{side}_moment"] = gradient.new_zeros(size, size)
        if state["count"] % 2 == 0:
            state["left_moment"].lerp_(gradient @ gradient.T, 0.02)
            state["right_moment"].lerp_(gradient.T @ gradient, 0.02)
        if state["count"] % self.REFRESH == 10:
            turns = []
            for side in ("left", "right"):
                moment = state[f"{side}_moment"].double()
                basis = torch.linalg.eigh(moment + 1e-20 * torch.eye(len(moment), device=moment.device))[1].float()
                turns.append(basis.T @ state[side])
                state[side] = basis
            state["mean"] = turns[0] @ state["mean"] @ turns[1].T
            state["square"] = turns[0].square() @ state["square"] @ turns[1].square().T
