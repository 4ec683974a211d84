from bezique_rules import Rules
from tests.positions import endgame, make, position


def test_english_is_classic_with_the_played_seven():
    assert Rules.preset("english") == Rules(seven_exchange=True, turned_seven_scores=True, played_seven_scores=True)


def test_a_trump_seven_scores_when_led_and_when_it_loses():
    deal = position("7Ha", other="AHa", declaring=False, played_seven_scores=True)
    assert make(deal, "play 7Ha").scores == (10, 0)
    assert make(position("7Ha", led="KHa", played_seven_scores=True), "play 7Ha").scores == (10, 0)


def test_it_scores_in_trick_24_but_not_in_the_endgame():
    assert make(position("7Ha", declaring=False, stock=2, played_seven_scores=True), "play 7Ha").scores == (10, 0)
    assert make(endgame("7Ha", "8Ca", played_seven_scores=True), "play 7Ha").scores == (0, 0)


def test_a_declared_seven_a_plain_one_and_the_swedish_seven_do_not():
    deal = position("7Ha 7Ca", declared="7Ha", declaring=False, played_seven_scores=True)
    assert make(deal.copy(), "play 7Ha").scores == make(deal, "play 7Ca").scores == (0, 0)
    assert make(position("7Ha", declaring=False), "play 7Ha").scores == (0, 0)
