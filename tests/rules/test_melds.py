import pytest

from bezique_rules import IllegalMove, Reason
from bezique_rules.melds import Kind
from tests.positions import cards, declarations, make, position

SEQUENCE, DOUBLE, KINGS = "AHa JHa KHa QHa THa", "JDa JDb QSa QSb", "KCa KDa KSa KSb"


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        (SEQUENCE, 250),
        ("KHa QHb", 40),
        ("KCa QCb", 20),
        ("7Hb", 10),
        ("QSa JDb", 40),
        (DOUBLE, 500),
        ("ACa ACb ADa ASa", 100),
        (KINGS, 80),
        ("QCa QDa QHa QSa", 60),
        ("JCa JCb JSa JSb", 40),
    ],
)
def test_the_score_table(hand, points):
    assert make(position(hand), f"declare {hand}").scores == (points, 0)


@pytest.mark.parametrize("hand", ["KCa QDa", "ACa TCa KCa QCa JCa", "TCa TCb TDa TDb", "7Ca", "7Ha 7Hb", "7Ha 7Ha"])
def test_other_cards_are_no_declaration(hand):
    with pytest.raises(IllegalMove) as refused:
        make(position(" ".join(set(hand.split()))), f"declare {hand}")
    assert refused.value.reason is Reason.NOT_A_MELD


def test_a_royal_marriage_grows_into_the_sequence():
    assert declarations(position(SEQUENCE, declared="KHa QHa")) == [SEQUENCE]


def test_a_sequences_king_cannot_marry():
    assert declarations(position(f"{SEQUENCE} QHb", declared=SEQUENCE)) == []


def test_a_bezique_grows_into_the_double():
    assert declarations(position(DOUBLE, declared="QSa JDa")) == [DOUBLE, "JDb QSb"]


def test_two_separate_beziques_grow_into_the_double():
    assert declarations(position(DOUBLE, declared="QSa JDa, QSb JDb")) == [DOUBLE]


def test_no_single_bezique_after_the_double():
    assert declarations(position(DOUBLE, declared=DOUBLE)) == []


def test_one_of_four_kings_may_marry():
    assert declarations(position(f"{KINGS} QCa", declared=KINGS)) == ["KCa QCa"]


def test_a_fifth_king_makes_no_new_four():
    assert declarations(position(f"{KINGS} KHa", declared=KINGS)) == []


def test_a_married_queen_cannot_take_the_other_king():
    deal = position("KSa KSb QSa", declared="KSa QSa")
    with pytest.raises(IllegalMove, match="QSa has already served"):
        make(deal, "declare KSb QSa")


def test_a_beziques_queen_cannot_take_the_other_jack():
    assert declarations(position("QSa JDa JDb", declared="QSa JDa")) == []


def test_each_trump_seven_scores_once():
    assert declarations(position("7Ha 7Hb", declared="7Ha")) == ["7Hb"]


def test_all_the_cards_must_still_be_held():
    with pytest.raises(IllegalMove, match="you do not hold KHa"):
        make(position("AHa JHa QHa THa", declared="KHa QHa"), f"declare {SEQUENCE}")


def test_a_sequence_forfeits_the_marriage_only_until_that_is_declared():
    fresh, married = (position(SEQUENCE, declared=declared).view(0).meld_state for declared in ("", "KHa QHa"))
    meld = fresh.meld_of(cards(SEQUENCE))
    assert fresh.forfeited(meld, meld.cards).kind is Kind.ROYAL_MARRIAGE
    assert married.forfeited(meld, meld.cards) is None
