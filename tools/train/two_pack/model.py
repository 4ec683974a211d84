"""The networks in Torch, layer for layer as `bezique_rules.bots.two_pack.network` runs them."""

import torch
from torch import Tensor, nn

from bezique_rules.bots.two_pack.batch import PASS
from bezique_rules.bots.two_pack.network import Network

POLICY_INPUTS, CARD_INPUTS = 285, 46
CRITIC_INPUTS, TERMS, LUCK_INPUTS = 283, 25, 152
SUIT_INPUTS = 60


def _head(inputs: int, outputs: int) -> nn.Linear:
    layer = nn.Linear(inputs, outputs)
    layer.weight.data *= 0.1
    layer.bias.data.zero_()
    return layer


class Policy(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(POLICY_INPUTS, 256), nn.Linear(256, 128)
        self.card, self.context, self.mix = nn.Linear(CARD_INPUTS, 96), nn.Linear(128, 96), nn.Linear(96, 32)
        self.score, self.face, self.choice = _head(32, 1), _head(128, 32), _head(128, PASS + 1)
        self.belief, self.baseline = _head(128, 32), _head(128, 1)
        self.choice.bias.data[PASS] = -2

    def forward(self, position: Tensor) -> Tensor:
        return self.second(self.first(position).relu_()).relu_()

    def card_logits(self, encoded: Tensor, each: Tensor, cards: Tensor) -> Tensor:
        hidden = (self.card(each) + self.context(encoded)[:, None]).relu_()
        logits = self.score(self.mix(hidden.flatten(0, 1)).relu_()).view(cards.shape)
        return logits + self.face(encoded).gather(1, cards // 2)


class Critic(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first, self.second, self.third = nn.Linear(CRITIC_INPUTS, 320), nn.Linear(320, 160), nn.Linear(160, 128)
        self.value, self.luck = _head(128, TERMS), _head(128, LUCK_INPUTS)
        self.value.bias.data[1:] = 0.5

    def forward(self, position: Tensor, terms: Tensor, surprise: Tensor) -> tuple[Tensor, Tensor]:
        """The value, and the luck of the coming draw in the first rows, those that have a `surprise`."""
        hidden = self.third(self.second(self.first(position).relu_()).relu_()).relu_()
        return (self.value(hidden) * terms).sum(1), (self.luck(hidden[: len(surprise)]) * surprise).sum(1)


class Endgame(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.trumps, self.trumps_again = nn.Linear(SUIT_INPUTS + 1, 96), nn.Linear(96, 64)
        self.plain, self.context, self.plain_again = nn.Linear(SUIT_INPUTS, 128), nn.Linear(64, 128), nn.Linear(128, 96)
        self.first, self.second, self.value = nn.Linear(160, 192), nn.Linear(192, 96), _head(96, 1)

    def forward(self, layouts: Tensor, early_bonus: Tensor) -> Tensor:
        trumps = self.trumps_again(self.trumps(torch.column_stack([layouts[:, 0], early_bonus])).relu_()).relu_()
        plain = (self.plain(layouts[:, 1:].contiguous()) + self.context(trumps)[:, None]).relu_()
        plain = self.plain_again(plain).relu().sum(1)
        return self.value(self.second(self.first(torch.hstack([trumps, plain])).relu_()).relu_())[:, 0]


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.policy, self.critic = Policy(), Critic()

    def network(self) -> Network:
        """A copy, which further training leaves alone."""
        return Network({name: weight.numpy().copy() for name, weight in self.state_dict().items()})
