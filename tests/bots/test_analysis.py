from random import Random

import pytest

from bezique_rules import Deal, Declare, Draw, Rules, parse_move
from bezique_rules.bots.analysis import Mark, analyse
from bezique_rules.games import TWO_PACK
from tests.positions import EVERY_RULE, cards, endgame, position, random_transcript

GREAT_MELDS = ["QSa QSb JDa JDb", "AHa THa KHa QHa JHa"]


def test_passing_a_double_bezique_at_the_last_chance_is_a_blunder_of_about_500():
    analysis = analyse(position("QSa QSb JDa JDb", stock=2).view(0))
    assert analysis.best == parse_move("declare QSa QSb JDa JDb")
    assert 490 <= analysis.loss(Draw()) <= 510
    assert analysis.mark(Draw()) is Mark.BLUNDER
    assert not analysis.exact


@pytest.mark.parametrize("meld", GREAT_MELDS)
@pytest.mark.parametrize(("led", "stock"), [(None, 40), (None, 6), ("TDa", 30), ("ACa", 12), ("9Sa", 20)])
def test_the_best_move_never_breaks_a_great_meld_for_a_trifle(meld, led, stock):
    analysis = analyse(position(f"{meld} 8Hb", led=led, declaring=False, stock=stock).view(0))
    assert analysis.best.card not in cards(meld)
    for card in cards(meld):
        assert analysis.mark(parse_move(f"play {card}")) is Mark.BLUNDER


@pytest.mark.parametrize("meld", [*GREAT_MELDS, "AHa ASa ADa ACa"])
def test_the_best_move_is_never_to_pass_on_a_great_meld(meld):
    assert isinstance(analyse(position(meld, stock=30).view(0)).best, Declare)


def test_dealing_the_hidden_cards_anew_changes_nothing():
    deal = Deal(TWO_PACK.shuffled(Random(1)))
    for _ in range(31):
        deal.apply(deal.legal_moves()[0])
    seat = deal.turn
    other = Deal.imagine(deal.view(seat), Random(2))
    assert other.hand(1 - seat) != deal.hand(1 - seat)
    assert analyse(other.view(seat)) == analyse(deal.view(seat))


def test_copies_with_the_same_past_are_worth_the_same():
    leads = {str(it.move): it.lead for it in analyse(position("KCa KCb ADa ADb", declaring=False).view(0)).worths}
    assert leads["play KCa"] == leads["play KCb"] != leads["play ADa"] == leads["play ADb"]


def test_a_married_king_is_cheaper_to_play_than_his_twin_who_has_a_queen_waiting():
    analysis = analyse(position("KHa KHb QHb", declared="KHa QHa", led="TCa").view(0))
    assert analysis.loss(parse_move("play KHb")) > analysis.loss(parse_move("play KHa")) + 10


def test_in_the_endgame_the_loss_is_exact():
    analysis = analyse(endgame("AHa 7Ca", "THa 8Ca").view(0))
    assert analysis.exact
    assert [(str(it.move), it.lead) for it in analysis.worths] == [("play 7Ca", 30), ("play AHa", 10)]
    assert (analysis.loss(parse_move("play AHa")), analysis.mark(parse_move("play AHa"))) == (20, Mark.INACCURACY)
    assert (analysis.loss(analysis.best), analysis.mark(analysis.best)) == (0, None)


@pytest.mark.parametrize("rules", [Rules(), EVERY_RULE], ids=["swedish", "every rule"])
def test_every_legal_move_has_a_worth_and_the_best_comes_first(rules):
    views = [
        deal.view(deal.turn) for deal in map(Deal.copy, random_transcript(7, rules).positions(rules)) if deal.turn == 1
    ]
    declaring = [view for view in views if isinstance(view.legal_moves[0], Declare)]
    for view in views[::9] + declaring[:2]:
        worths = analyse(view).worths
        assert sorted(str(it.move) for it in worths) == sorted(map(str, view.legal_moves))
        assert [it.lead for it in worths] == sorted((it.lead for it in worths), reverse=True)


def test_a_worth_includes_the_points_so_far():
    deal = position("AHa THa KHa QHa JHa", stock=2)
    before = analyse(deal.view(0))
    deal.apply(before.best)
    assert deal.scores == (250, 0)
    assert analyse(deal.view(0)).worths[0].lead == pytest.approx(before.worths[0].lead, abs=5)


def test_only_the_legal_moves_of_the_seat_to_move_are_judged():
    deal = endgame("AHa 7Ca", "THa 8Ca")
    with pytest.raises(ValueError, match="not this seat's turn"):
        analyse(deal.view(1))
    with pytest.raises(ValueError, match="not a legal move"):
        analyse(deal.view(0)).loss(Draw())


def test_the_quick_analysis_of_one_move_gives_a_mistake_the_loss_that_the_whole_one_does():
    view = position("QSa QSb JDa JDb AHa 8Sa 9Ca 9Cb", declaring=False, stock=16).view(0)
    whole, queen = analyse(view), parse_move("play QSa")
    quick = analyse(view, queen)
    assert quick.mark(queen) is whole.mark(queen) is Mark.BLUNDER
    assert abs(quick.loss(queen) - whole.loss(queen)) <= 1
    assert len(quick.worths) < len(whole.worths)
    assert analyse(view, whole.best).mark(whole.best) is None
