import copy
import pickle

import pytest

from bezique_rules import Card, Deal, Rank, Rules, Suit, parse_move
from bezique_rules.games import TWO_PACK


@pytest.mark.parametrize("text", ["TDa", "tda", "10Da", "10dA"])
def test_a_card_reads_in_any_case_and_with_10(text):
    assert Card.parse(text) is Card(Rank.TEN, Suit.DIAMONDS, "a")
    assert str(Card.parse(text)) == "TDa"


@pytest.mark.parametrize("text", ["", "KS", "KSg", "6Sa", "KXa", "KSaa", "Kſa", None, 7])
def test_what_is_not_a_card_is_a_value_error(text):
    with pytest.raises(ValueError, match="not a card"):
        Card.parse(text)


def test_a_declaration_is_written_with_its_cards_sorted():
    assert str(parse_move("DECLARE qsb  KSa")) == "declare KSa QSb"
    assert parse_move("declare QSb KSa") == parse_move("declare KSa QSb")


@pytest.mark.parametrize("text", ["", "play", "play KSa KSb", "declare", "draw KSa", "pass", "exchange", None])
def test_what_is_not_a_move_is_a_value_error(text):
    with pytest.raises(ValueError, match="not a move"):
        parse_move(text)


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        (TWO_PACK.cards[1:], "has 63"),
        ([TWO_PACK.cards[1], *TWO_PACK.cards[1:]], "7Cb more than once, and lacks 7Ca"),
        (map(str, TWO_PACK.cards), "Card"),
    ],
)
def test_a_pack_that_is_not_the_64_cards_is_refused(pack, cause):
    with pytest.raises(ValueError, match=cause):
        Deal(pack)


@pytest.mark.parametrize("fields", [{"bonus_trick": 31}, {"bonus_trick": 32.0}, {"several_melds": "no"}])
def test_unknown_house_rules_are_refused(fields):
    with pytest.raises(ValueError, match=next(iter(fields))):
        Rules(**fields)


def test_presets():
    assert Rules.preset("swedish") == Rules(False, False, False, 32)
    assert Rules.preset("classic") == Rules(True, True, False, 32)
    with pytest.raises(ValueError, match="swedish or classic"):
        Rules.preset("polish")


def test_views_and_deals_survive_pickling_and_copying():
    deal = Deal(TWO_PACK.cards)
    assert pickle.loads(pickle.dumps(deal.view(0))) == deal.view(0) == copy.deepcopy(deal).view(0)
