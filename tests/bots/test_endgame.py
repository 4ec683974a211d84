from random import Random

import numpy as np
import pytest

from bezique_rules import Deal, Play, Rules, Suit
from bezique_rules.bots import endgame, make_bot
from bezique_rules.bots.two_pack.endgame_features import endgame_features
from bezique_rules.bots.two_pack.masks import mask
from bezique_rules.bots.two_pack.network import shipped_network
from bezique_rules.games import TWO_PACK
from tests.positions import cards
from tools.train.two_pack.solver import solve


def random_endgame(seed, size):
    rng = Random(seed)
    dealt = rng.sample(TWO_PACK.cards[: rng.choice([32, 64])] if size < 8 else TWO_PACK.cards, 2 * size)
    rules = Rules(bonus_trick=24 if seed % 3 == 0 else 32)
    return Deal.at([dealt[:size], dealt[size:]], [], rng.choice(list(Suit)), rules=rules)


def brute_force(deal, move):
    """The mover's final lead, by trying everything."""
    seat, deal = deal.turn, deal.copy()
    deal.apply(move)
    if deal.turn is None:
        return deal.settlement[seat] - deal.settlement[1 - seat]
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


def long_endgame(seed, size):
    """The scores lie near the rubicon and each other, so that the last trick and each brisque may decide."""
    rng, rules = Random(seed), Rules.preset("rubicon" if seed % 3 else "six-pack")
    dealt = rng.sample([card for card in rules.spec.cards if card.rank >= rng.choice([0, 5])], 2 * size)
    rubicon = rules.spec.stakes.rubicon
    scores = tuple(rubicon - 10 * rng.randrange(5, 25) for _ in range(2))
    return Deal.at(
        [dealt[:size], dealt[size:]], [], rng.choice([*Suit, None]), rules=rules, scores=scores, brisques=(13, 14)
    )


@pytest.mark.parametrize("seed", range(24))
def test_in_the_long_games_the_solver_plays_for_the_settlement(seed):
    deal = long_endgame(seed, 4)
    while (seat := deal.turn) is not None:
        so_far = deal.scores[seat] - deal.scores[1 - seat]
        truth = {move: brute_force(deal, move) - so_far for move in deal.legal_moves()}
        assert endgame.worths(deal.view(seat)) == truth
        for level in ("club", "expert"):
            assert truth[make_bot(level).choose(deal.view(seat))] == max(truth.values())
        deal.apply(Random(seed).choice(deal.legal_moves()))


def test_a_rubiconed_player_gives_up_a_last_trick_that_would_add_a_hundred_to_the_winner():
    hands = [cards("AHa 7Ca"), cards("7Ha 8Ca")]
    for score, best in [(460, "play AHa"), (1060, "play 7Ca")]:
        deal = Deal.at(hands, [], Suit.HEARTS, rules=Rules.preset("rubicon"), scores=(score, 2000))
        others_first = sorted(deal.legal_moves(), key=lambda move: str(move) == best)
        assert str(endgame.best_move(deal.view(0), others_first)) == best


@pytest.mark.parametrize("deal", [random_endgame(1, 6), long_endgame(1, 6), long_endgame(3, 6)])
def test_the_line_after_a_move_brings_its_worth(deal):
    view = deal.view(0)
    for move, worth in endgame.worths(view).items():
        played = deal.copy()
        for card in endgame.line(view, move):
            played.apply(Play(card))
        assert played.settlement[0] - played.settlement[1] == view.scores[0] - view.scores[1] + worth


def test_an_endgame_that_takes_too_much_work_is_played_by_preference(monkeypatch):
    view = long_endgame(3, 12).view(0)
    monkeypatch.setattr(endgame, "WORK", 5)
    with pytest.raises(endgame.TooHard):
        endgame.worths(view)
    assert endgame.best_move(view, view.legal_moves[::-1]) == view.legal_moves[-1]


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
