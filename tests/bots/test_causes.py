from itertools import islice

import numpy as np
import pytest

from bezique_rules import Rules, parse_move
from bezique_rules.bots import causes
from bezique_rules.bots.analysis import analyse
from bezique_rules.bots.difference import OPPONENT, OTHER, TRICKS, Cause, adding_up
from bezique_rules.bots.marks import Mark, mark_of
from bezique_rules.bots.two_pack.beliefs import likely_orders
from bezique_rules.bots.two_pack.by_cause import play_out
from bezique_rules.bots.two_pack.causes import points_by_cause
from bezique_rules.bots.two_pack.network import shipped_network
from bezique_rules.bots.two_pack.search import look_ahead
from bezique_rules.games import RUBICON, TWO_PACK
from bezique_rules.melds import Kind
from tests.positions import EVERY_RULE, position, random_transcript


def views(seed, rules):
    deals = random_transcript(seed, rules).positions(rules)
    return (deal.view(deal.turn) for deal in deals if len(deal.legal_moves()) > 1)


def worst_against_best(view):
    analysis = analyse(view)
    worst = analysis.worths[-1].move
    difference = causes.difference(view, analysis.best, worst, analysis.loss(worst), analysis.exact)
    return analysis.loss(worst), difference


@pytest.mark.parametrize("rules", [EVERY_RULE, Rules.preset("english")])
def test_the_causes_of_a_playout_are_all_of_its_points(rules):
    view, network = next(view for view in views(2, rules) if view.tricks == 12), shipped_network()
    orders, moves = likely_orders(view, network, 24, np.random.default_rng(1)), view.legal_moves[:2]
    playouts = play_out(view, moves, orders, network)
    so_far = view.scores[view.seat] - view.scores[1 - view.seat]
    whole = look_ahead(view, moves, orders, TWO_PACK.stock_tricks, network).leads
    assert so_far + points_by_cause(playouts, playouts.declared).sum(axis=2) == pytest.approx(whole, abs=0.01)


def test_taking_off_the_luck_of_the_draws_keeps_the_chance_and_steadies_it():
    view, network = position("AHa THa KHa QHa", other="7Sa", stock=48, declaring=False).view(0), shipped_network()
    orders = likely_orders(view, network, 150, np.random.default_rng(1))
    playouts = play_out(view, view.legal_moves[:1], orders, network)
    raw, steadied = (counts[0, :, 0, 0] for counts in (playouts.declared, playouts.less_luck(playouts.declared)))
    assert steadied.mean() == pytest.approx(raw.mean(), abs=0.1)
    assert steadied.var() < raw.var() / 2


def test_causes_add_up_to_the_loss_and_have_the_documented_names():
    names = {kind.value for kind in TWO_PACK.points} | {TRICKS, OPPONENT, OTHER}
    for view in islice((view for view in views(5, Rules()) if view.tricks >= 19), 0, None, 3):
        loss, difference = worst_against_best(view)
        assert sum(cause.points for cause in difference.causes) == loss
        assert {cause.name for cause in difference.causes} <= names


def test_a_ready_declaration_that_is_broken_up_is_the_chief_cause():
    view = position("KCa KDa KSa KSb AHa AHb", led="7Ca", stock=6).view(0)
    difference = causes.difference(view, parse_move("play AHa"), parse_move("play KDa"), 70)
    assert (difference.causes[0].kind, difference.causes[0].chances.better) == (Kind.FOUR_KINGS, 1)


@pytest.mark.parametrize("rules", [Rules(), Rules(bonus_trick=24)])
def test_what_changes_hands_in_the_endgame_is_exactly_the_loss(rules):
    losses = []
    for view in (view for seed in range(4) for view in views(seed, rules) if view.tricks >= 26):
        loss, difference = worst_against_best(view)
        swing = difference.swing
        assert loss == 20 * (len(swing.lost) - len(swing.won) + swing.last_trick)
        losses.append(loss)
    assert any(losses)


def test_what_the_named_causes_leave_is_other():
    found = [Cause("bezique", 30), Cause(TRICKS, -8), Cause("seven", 1)]
    assert adding_up(found, 27, least=2) == (Cause("bezique", 30), Cause(OTHER, 5), Cause(TRICKS, -8))
    assert adding_up(found, 23, least=2) == (Cause("bezique", 31), Cause(TRICKS, -8))


def test_marks_grow_with_the_game():
    assert [mark_of(TWO_PACK, loss) for loss in (9, 10, 25, 60)] == [None, *Mark]
    assert mark_of(RUBICON, 25) is None
