from random import Random

import numpy as np
import pytest

from bezique_rules import Deal, Rules, Suit
from bezique_rules.bots import endgame, make_bot
from bezique_rules.bots.neural.endgame_features import endgame_features
from bezique_rules.bots.neural.masks import mask
from bezique_rules.bots.neural.network import shipped_network
from bezique_rules.cards import CARDS
from tools.train.solver import solve


def random_endgame(seed, size):
    rng = Random(seed)
    cards = rng.sample(CARDS[: rng.choice([32, 64])] if size < 8 else CARDS, 2 * size)
    rules = Rules(bonus_trick=24 if seed % 3 == 0 else 32)
    return Deal.at([cards[:size], cards[size:]], [], rng.choice(list(Suit)), rules=rules)


def brute_force(deal, move):
    """The mover's final lead, by trying everything."""
    seat, deal = deal.turn, deal.copy()
    deal.apply(move)
    if deal.turn is None:
        return deal.scores[seat] - deal.scores[1 - seat]
    best = max(brute_force(deal, reply) for reply in deal.legal_moves())
    return best if deal.turn == seat else -best


@pytest.mark.parametrize("seed", range(30))
def test_the_solver_agrees_with_brute_force(seed):
    deal = random_endgame(seed, 5 if seed < 4 else 4)
    while (seat := deal.turn) is not None:
        so_far = deal.scores[seat] - deal.scores[1 - seat]
        truth = {move: brute_force(deal, move) - so_far for move in deal.legal_moves()}
        assert endgame.worths(deal.view(seat)) == truth
        for level in ("club", "expert", "master"):
            assert truth[make_bot(level).choose(deal.view(seat))] == max(truth.values())
        deal.apply(Random(seed).choice(deal.legal_moves()))


@pytest.fixture(scope="module")
def solved():
    deals = [random_endgame(seed, 8) for seed in range(16)]
    hands = np.array([[mask(deal.hand(seat), deal.trump) for seat in (0, 1)] for deal in deals])
    early_bonus = np.array([deal.rules.bonus_trick == 24 for deal in deals])
    return hands, early_bonus, [max(endgame.worths(deal.view(0)).values()) for deal in deals]


def test_the_solver_used_in_training_agrees_with_the_one_that_plays(solved):
    hands, early_bonus, values = solved
    assert solve(hands, ~early_bonus).tolist() == values


def test_the_endgame_network_is_near_the_solver(solved):
    hands, early_bonus, values = solved
    assert np.abs(shipped_network().endgame_value(endgame_features(hands), early_bonus) - values).mean() < 4
