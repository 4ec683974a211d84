from dataclasses import replace
from random import Random

import numpy as np
import pytest

from bezique_rules import Deal, Rules
from bezique_rules.bots import make_bot
from bezique_rules.bots.two_pack.beliefs import likely_orders
from bezique_rules.bots.two_pack.earlier_views import earlier_views
from bezique_rules.bots.two_pack.from_view import unseen_cards
from bezique_rules.bots.two_pack.masks import mask, masks_of
from bezique_rules.bots.two_pack.match_value import match_worths
from bezique_rules.bots.two_pack.network import shipped_network
from bezique_rules.bots.two_pack.search import Outcomes
from bezique_rules.games import TWO_PACK
from bezique_rules.goal import Goal, Standing
from tests.positions import EVERY_RULE, position


def deals_along(seed, rules):
    """Each position of the expert's play against itself, while the stock lasts."""
    deal, bot = Deal(TWO_PACK.shuffled(Random(seed)), rules), make_bot("expert")
    while deal.stock:
        yield deal.copy()
        deal.apply(bot.choose(deal.view(deal.turn)))


def cards_known(view):
    return set(view.hand), set(view.known), set(view.unseen), view.melds, view.led, view.tricks, view.declaring


@pytest.mark.parametrize("seat", [0, 1])
def test_stepping_back_gives_the_views_that_the_seat_had(seat):
    *views, last = (deal.view(seat) for deal in deals_along(1, Rules()))
    stepped = {view.history: view for _, view in earlier_views(last)}
    assert [cards_known(stepped[view.history]) for view in views] == [cards_known(view) for view in views]


@pytest.mark.parametrize(
    "rules", [Rules(), replace(EVERY_RULE, played_seven_scores=True)], ids=["swedish", "every rule"]
)
def test_a_guess_deals_each_unseen_card_once(rules):
    for deal in list(deals_along(2, rules))[::4]:
        view = deal.view(deal.turn)
        orders = likely_orders(view, shipped_network(), 8, np.random.default_rng(0), tricks=2)
        assert (np.sort(orders, axis=1) == unseen_cards(view)).all()


def test_guesses_at_the_other_hand_are_better_than_blind():
    right = blind = 0
    for seed in range(6):
        for deal in list(deals_along(seed, Rules()))[40::12]:
            view = deal.view(deal.turn)
            orders = likely_orders(view, shipped_network(), 64, np.random.default_rng(0), tricks=2)
            truth = mask(deal.hand(1 - view.seat), view.trump)
            right += np.bitwise_count(masks_of(orders[:, : view.hidden]) & truth).mean()
            blind += view.hidden**2 / len(view.unseen)
    assert right > 1.1 * blind


def prefers_the_gamble(totals, goal, deals_played, gamble):
    """Against a sure lead of nought."""
    view = replace(position("KSa", stock=2).view(0), scores=(200, 200), standing=Standing(totals, goal, deals_played))
    leads = np.array([[0] * len(gamble), gamble])
    sure, risky = match_worths(view, Outcomes(leads, 0 * leads, 0 * leads, tricks=24)).mean(axis=1)
    return risky > sure


@pytest.mark.parametrize("goal", [Goal(deals=5), Goal(target=1000)])
def test_in_the_last_deal_the_aim_is_to_win(goal):
    assert prefers_the_gamble((950, 990), goal, 4, gamble=[80, -60, -60])
    assert not prefers_the_gamble((990, 950), goal, 4, gamble=[-80, 60, 60])


@pytest.mark.parametrize("goal", [Goal(deals=5), Goal(target=1000)])
def test_early_in_a_match_the_aim_is_points(goal):
    assert not prefers_the_gamble((0, 40), goal, 1, gamble=[80, -60, -60])
    assert prefers_the_gamble((40, 0), goal, 1, gamble=[-80, 60, 60])
