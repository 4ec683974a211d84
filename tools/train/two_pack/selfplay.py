"""One batch of self-play, recorded for learning."""

from collections import defaultdict

import numpy as np

from bezique_rules.bots.two_pack.batch import Batch
from bezique_rules.bots.two_pack.features import critic_features, critic_prospects, luck_features, policy_features
from bezique_rules.bots.two_pack.masks import Array, faces
from bezique_rules.bots.two_pack.network import Network
from bezique_rules.bots.two_pack.playout import PolicyPlayer
from bezique_rules.games import TWO_PACK

from .solver import endgames

Records = dict[str, Array]


def shuffled(rng: np.random.Generator, count: int, house_share: float = 0.3) -> Batch:
    """Fresh deals. So large a share of them has each house rule on or off at random."""
    turn_up = rng.integers(16, size=count)
    keys = rng.random((count, 64))
    keys[np.arange(count), turn_up] = 2
    seven_exchange, several_melds, early_bonus = (rng.random((3, count)) < 0.5) & (rng.random(count) < house_share)
    return Batch.dealt(keys.argsort(axis=1), rng.integers(4, size=count), seven_exchange, several_melds, early_bonus)


class SelfPlay(PolicyPlayer):
    """Samples its moves from the policy, and notes them."""

    def __init__(self, network: Network, rng: np.random.Generator) -> None:
        super().__init__(network)
        self._rng = rng
        self._notes: dict[str, dict[str, list[Array]]] = defaultdict(lambda: defaultdict(list))

    def _note(self, kind: str, **columns: Array) -> None:
        for name, column in columns.items():
            self._notes[kind][name].append(column)

    def _sample(self, kind: str, logits: Array, **columns: Array) -> Array:
        logits = logits - logits.max(axis=1, keepdims=True)
        totals = np.exp(logits).cumsum(axis=1)
        picked = (totals <= self._rng.random((len(logits), 1)) * totals[:, -1:]).sum(axis=1)
        chance = logits[np.arange(len(logits)), picked] - np.log(totals[:, -1])
        self._note(kind, picked=picked, log_chance=chance, **columns)
        return picked

    def pick_cards(self, batch: Batch, cards: Array) -> Array:
        position, each = policy_features(batch, cards)
        logits = self.network.card_logits(self.network.encode(position), each, cards)
        hidden = batch.hands[:, 1] & ~batch.shown
        step = batch.tricks * len(batch) + np.arange(len(batch))
        self._note("plays", hidden=faces(hidden), unseen=faces(hidden | batch.face_down))
        return self._sample(
            "plays", logits, position=position, each=each, cards=cards, step=step, sign=batch.sign.copy()
        )

    def pick_choices(self, batch: Batch, rows: Array, offers: Array) -> Array:
        position, _ = policy_features(batch.take(rows), None)
        logits = self.network.choice_logits(self.network.encode(position), offers)
        step = (batch.tricks - 1) * len(batch) + rows
        return self._sample("choices", logits, position=position, offers=offers, step=step, sign=batch.sign[rows])

    def run(self, batch: Batch) -> dict[str, Records]:
        """Positions are noted twice a trick: `before` its first card, and `after` its declarations."""
        for _ in range(TWO_PACK.stock_tricks):
            position, terms = critic_features(batch, True, critic_prospects(batch, True))
            self._note("before", position=position, terms=terms, sign=batch.sign.copy(), lead=batch.lead.copy())
            self.finish_trick(batch)
            prospects = critic_prospects(batch, False)
            position, terms = critic_features(batch, False, prospects)
            self._note("after", position=position, terms=terms, sign=batch.sign.copy(), lead=batch.lead.copy())
            self._note("after", surprise=luck_features(batch, prospects))
            batch.draw()
        self._note("end", value=endgames(batch), hands=batch.hands, early_bonus=batch.early_bonus)
        notes, self._notes = self._notes, defaultdict(lambda: defaultdict(list))
        return {kind: {name: np.concatenate(it) for name, it in columns.items()} for kind, columns in notes.items()}
