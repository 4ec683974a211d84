"""Which fault is named: one that can account for most of the loss."""

import pytest

from bezique_rules import Suit, parse_move
from bezique_rules.bots.difference import OPPONENT, TRICKS, Cause, Chances, Difference, adding_up
from bezique_rules.melds import Kind
from bezique_tui.coach.aids import aid_rows
from bezique_tui.coach.reasons import faults
from bezique_tui.coach.reasons.comparison import Comparison
from bezique_tui.coach.reasons.ranking import faults_of
from bezique_tui.coach.reasons.sentences import what_is_wrong
from bezique_tui.coach.review.habits import habit_of
from bezique_tui.i18n import Translator
from tests.positions import position, rubicon

TEN_LED = position("TSa 7Da", declaring=False, stock=48)
MARRIAGE_WAITS = position("KCa QCa TSa AHa", other="KDa QDa", declaring=False, stock=8)


def compared(deal, worse, better, loss, *causes, **grades):
    better, worse = parse_move(f"play {better}"), parse_move(f"play {worse}")
    grades = {parse_move(f"play {card}"): grade for card, grade in grades.items()}
    return Comparison(deal.view(0), better, worse, Difference(adding_up(causes, loss, 2)), grades)


def test_a_brisque_explains_a_small_loss_and_not_a_large_one():
    assert list(faults_of(compared(TEN_LED, "TSa", "7Da", 15)).values()) == [faults.risks_brisque]
    assert faults_of(compared(TEN_LED, "TSa", "7Da", 90)) == {}


def test_two_faults_are_named_where_it_takes_both():
    found = faults_of(compared(MARRIAGE_WAITS, "TSa", "AHa", 40))
    assert next(iter(found.values())) is faults.misses_trick_to_declare and len(found) == 2


def test_a_fault_is_named_only_where_the_playouts_found_the_points():
    marriage = Cause("marriage", 14, Kind.MARRIAGE, Suit.CLUBS, Chances(0.9, 0.2))
    for cause, rule in [
        (marriage, faults.misses_trick_to_declare),
        (Cause(OPPONENT, 14), faults.lets_opponent_declare),
    ]:
        assert list(faults_of(compared(MARRIAGE_WAITS, "TSa", "AHa", 16, cause)).values()) == [rule]


def test_with_no_fault_to_see_the_chief_cause_is_told_and_with_none_nothing_is():
    tr, bezique = Translator(), Cause(OPPONENT, 80, Kind.DOUBLE_BEZIQUE, None, Chances(0.1, 0.26))
    assert "from 10% to 26%" in what_is_wrong(tr, compared(TEN_LED, "TSa", "7Da", 90, bezique))
    assert what_is_wrong(tr, compared(TEN_LED, "TSa", "7Da", 90, Cause(TRICKS, 30))) == ""


def test_a_fault_that_a_good_card_shares_is_no_reason():
    deal = position("KCa KDa KSa 7Ca 8Ca 9Ca 7Da 8Da", led="ASa", stock=40)

    def named(**good):
        return [fault.fact.meld.kind for fault in faults_of(compared(deal, "KDa", "7Ca", 9, **good))]

    assert named() == [Kind.FOUR_KINGS] != named(KCa=0)


def test_a_bad_lead_and_a_bad_answer_are_different_habits():
    answer = compared(position("TDa 7Da", led="9Sa"), "TDa", "7Da", 15)
    of_leading = faults.risks_brisque, faults.feeds_brisque, faults.is_beaten_cheaply
    assert habit_of(compared(TEN_LED, "TSa", "7Da", 15)).rules == of_leading
    assert habit_of(answer).rules == (faults.leaves_brisque, faults.gives_brisque)


@pytest.mark.parametrize("language", ["en", "sv"])
def test_no_suit_is_called_trump_before_it_is(language):
    tr, deal = Translator(language), rubicon("ASa TSa KSa QSa 7Da 8Da 9Ha 9Hb 9Da", None, stock="JSa JSb")
    said = [what_is_wrong(tr, compared(deal, card, "7Da", 40)) for card in ("KSa", "ASa")]
    said += [row.name for row in aid_rows(tr, deal.view(0))]
    assert len(said) >= 4 and all(said)
    assert not any(word in text.lower() for text in said for word in ("royal", "trum"))


def test_what_the_playouts_lose_on_a_card_of_a_declaration_is_not_put_down_to_its_being_a_trump():
    royal = Cause("royal marriage", 18, Kind.ROYAL_MARRIAGE, None, Chances(0.6, 0.1))
    found = faults_of(compared(position("QHa 7Da", led="9Sa", stock=48), "QHa", "7Da", 20, royal, Cause(TRICKS, 2)))
    assert [fault.fact.meld.kind for fault in found] == [Kind.ROYAL_MARRIAGE]
    aces = Cause("four aces", 18, Kind.FOUR_ACES, None, Chances(0.3, 0.1))
    found = faults_of(compared(position("AHa 7Da", led="9Sa", stock=48), "AHa", "7Da", 20, aces, Cause(TRICKS, 2)))
    assert [fault.fact.meld.kind for fault in found] == [Kind.FOUR_ACES]
