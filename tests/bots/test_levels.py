import os
import subprocess
import sys
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from random import Random

import pytest

from bezique_rules import Card, Deal, Declare, Exchange, Rank, Rules, parse_move
from bezique_rules.bots import LEVELS, make_bot
from bezique_rules.bots.analysis import analyse
from bezique_rules.games import GAMES, TWO_PACK
from tests.positions import EVERY_RULE, cards, position

every_level = pytest.mark.parametrize("level", LEVELS)


def play(first, second, seed, rules):
    deal, bots = Deal(TWO_PACK.shuffled(Random(seed)), rules), (make_bot(first, seed), make_bot(second, seed))
    while deal.turn is not None:
        deal.apply(bots[deal.turn].choose(deal.view(deal.turn)))
    return deal


def in_a_new_process(code, **variables):
    options = {"cwd": Path(__file__).parents[2], "env": os.environ | variables, "capture_output": True, "text": True}
    return subprocess.run([sys.executable, "-c", code], check=True, **options).stdout


def test_a_wrong_level_is_refused_with_the_right_ones():
    with pytest.raises(ValueError, match="beginner, casual, club, expert or master"):
        make_bot("wizard")


@every_level
@pytest.mark.parametrize("rules", [Rules(), EVERY_RULE], ids=["swedish", "every rule"])
def test_a_level_plays_a_whole_deal(level, rules):
    deal = play(level, "beginner", 3, rules)
    assert deal.tricks == 32
    assert deal.view(0).melds[0]


@pytest.mark.parametrize("level", ["casual", "club", "expert"])
def test_a_level_beats_the_beginner(level):
    leads = [play(level, "beginner", seed, Rules()).scores for seed in range(10)]
    leads += [play("beginner", level, seed, Rules()).scores[::-1] for seed in range(10)]
    assert sum(own - other for own, other in leads) > 0


@every_level
@pytest.mark.parametrize("meld", ["QSa QSb JDa JDb", "AHa THa KHa QHa JHa"])
@pytest.mark.parametrize("led", [None, "8Ca", "TDa"])
def test_a_great_meld_that_is_ready_is_kept(level, meld, led):
    view = position(f"{meld} 8Hb", led=led, declaring=False).view(0)
    assert make_bot(level).choose(view).card not in cards(meld)


@every_level
def test_an_ace_is_not_thrown_on_a_lost_trick(level):
    view = position("ASa ADa KSa 9Db", led="9Hb").view(0)
    assert all(make_bot(level, seed).choose(view).card.rank is not Rank.ACE for seed in range(3))


@every_level
def test_a_double_bezique_is_declared_at_the_last_chance(level):
    view = position("QSa QSb JDa JDb KSa", stock=2).view(0)
    assert make_bot(level).choose(view) == parse_move("declare QSa QSb JDa JDb")


@every_level
def test_with_several_melds_the_marriage_comes_before_the_sequence(level):
    deal = position("AHa THa KHa QHa JHa", several_melds=True)
    while deal.view(0).declaring:
        deal.apply(make_bot(level).choose(deal.view(0)))
    assert deal.scores[0] == 290


@every_level
def test_the_seven_is_exchanged_for_a_card_that_completes_the_sequence(level):
    view = position("7Ha THa KHa QHa JHa", declared="KHa QHa", turn_up="AHa", seven_exchange=True).view(0)
    assert isinstance(make_bot(level).choose(view), Exchange)


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize(("married", "fresh"), ["ab", "ba"])
def test_of_two_kings_the_one_that_can_still_marry_is_kept(level, married, fresh):
    view = position("KCa KCb", declared=f"KC{married} QCa", led="9Cb", stock=40).view(0)
    kings = replace(view, legal_moves=(parse_move("play KCa"), parse_move("play KCb")))
    assert make_bot(level).choose(kings).card is not Card.parse(f"KC{fresh}")


@every_level
@pytest.mark.parametrize("married", "ab")
def test_the_sequence_takes_the_king_that_is_married_already(level, married):
    view = position("AHa THa KHa KHb QHa JHa", declared=f"KH{married} QHa", stock=30).view(0)
    assert make_bot(level).choose(view) == Declare(tuple(cards(f"AHa THa KH{married} QHa JHa")))


def test_the_same_seed_and_view_give_the_same_move_in_any_process():
    code = """
from bezique_rules.bots import LEVELS, make_bot
from bezique_rules.bots.analysis import analyse
from tests.positions import Rules, random_transcript
for index, deal in enumerate(random_transcript(4).positions(Rules())):
    if index in (3, 31, 64, 69):
        view = deal.view(deal.turn)
        print(*(make_bot(level, 5).choose(view) for level in LEVELS))
    if index == 31:
        print(analyse(view))
"""
    first, second = (in_a_new_process(code, PYTHONHASHSEED=seed) for seed in "12")
    assert first == second
    assert len(first.splitlines()) == 5


def test_the_three_lower_levels_need_no_numpy():
    code = """
import sys
from bezique_rules.bots import LEVELS, make_bot
from tests.positions import position
for level in LEVELS[:3]:
    make_bot(level).choose(position("KSa", declaring=False).view(0))
print("numpy" in sys.modules)
"""
    assert in_a_new_process(code).strip() == "False"


@pytest.mark.parametrize("level", LEVELS[:4])
def test_a_trump_seven_is_played_more_readily_where_that_scores(level):
    def sevens_played(**rules):
        deals = [
            position(hand, led=led, declaring=False, stock=stock, **rules)
            for hand in ("7Ha", "7Ha 8Ha", "7Ha AHa THa KCa")
            for led in (None, "9Cb", "JHb", "KSa")
            for stock in (2, 8, 30)
        ]
        return sum(make_bot(level).choose(deal.view(0)) == parse_move("play 7Ha") for deal in deals)

    assert sevens_played(played_seven_scores=True) > sevens_played()


@pytest.mark.parametrize(("declared", "gain"), [("", 10), ("7Ha", 0)])
def test_the_analysis_counts_an_english_seven_unless_it_has_been_declared(declared, gain):
    def lead(**rules):
        worths = analyse(position("7Ha", declared=declared, led="AHb", stock=2, **rules).view(0)).worths
        return next(worth.lead for worth in worths if worth.move == parse_move("play 7Ha"))

    assert lead(played_seven_scores=True) - lead() == pytest.approx(gain, abs=3)


def test_the_weights_are_small():
    weights = list(files("bezique_rules.bots").glob("*/*.npz"))
    assert sorted(it.name for it in weights) == sorted(f"{game}.npz" for game in GAMES)
    assert sum(len(it.read_bytes()) for it in weights) < 6_000_000


def test_false_warnings_from_matrix_products_are_not_shown():
    code = """
import sys, numpy as np
from bezique_rules.bots.two_pack.network import Network
sys.stderr = sys.stdout
huge = np.full((2, 2), 1e30, np.float32)
Network({"policy.belief.weight": huge, "policy.belief.bias": huge}).beliefs(huge)
print("quiet")
huge @ huge
"""
    quiet, elsewhere, *_ = in_a_new_process(code).splitlines()
    assert quiet == "quiet"
    assert "overflow encountered in matmul" in elsewhere
