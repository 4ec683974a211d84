"""The hint and the warning on the real analysis. The networks' figures are not pinned."""

import re
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from bezique_rules import Deal, Draw, Rules, Suit, parse_move
from bezique_rules.bots import analysis, causes
from bezique_rules.bots.analysis import Analysis, Worth
from bezique_rules.bots.difference import TRICKS, Cause, Difference
from bezique_rules.bots.marks import noise
from bezique_rules.melds import Kind
from bezique_rules.perspective.copies import distinct_moves
from bezique_tui.coach import choosing
from bezique_tui.coach.advice import Advice, Grade, doubt, explain, grades, hint
from bezique_tui.coach.choosing import analysis_of
from bezique_tui.coach.reasons.hand import key_of, meld_made
from bezique_tui.coach.reasons.merits import goes_for_declaration
from bezique_tui.coach.reasons.ranking import merit_of
from bezique_tui.i18n import Translator
from tests.matches import stopped
from tests.positions import endgame, position, random_transcript, rubicon
from tools.trials.hints import choices

tr = Translator()


def advised_fact(view):
    return merit_of(choosing.good_choice(view, choosing.advised_move(view)))


@pytest.fixture
def losing(monkeypatch):
    """Gives a view these losses, and 50 to every other move."""

    def analysed(deal, losses):
        def analyse(view):
            worths = (Worth(move, -losses.get(str(move), 50)) for move in view.legal_moves)
            return Analysis(tuple(sorted(worths, key=lambda it: -it.lead)), exact=False)

        monkeypatch.setattr(analysis, "analyse", analyse)
        monkeypatch.setattr(causes, "difference", lambda *args, exact: Difference.without_causes(args[-1]))
        choosing.forget()
        return deal.view(0)

    yield analysed
    choosing.forget()


def test_a_hint_is_one_sentence_where_no_move_tempts(losing):
    deal = position("7Ca 8Da 9Sa KCa KDa KHa QHa THa", declared="KHa QHa", led="QSa")
    view = losing(deal, {"play 7Ca": 0, "play 8Da": 1, "play 9Sa": 2, "play QHa": 3})
    said = hint(tr, view)
    assert (said.against, said.why.count("."), said.why) == (None, 1, grades(tr, view)[said.move].reason)


def test_a_tempting_move_that_is_clearly_worse_gets_the_second_sentence(losing):
    deal = position("TCa 7Da JHa JHb 8Hb QHa 8Ha 9Hb", declaring=False, stock=48)
    view = losing(deal, {"play TCa": 0, "play 7Da": 12})
    said, graded = hint(tr, view), grades(tr, view)
    assert (str(said.move), str(said.against)) == ("play TCa", "play 7Da")
    assert said.why == f"{graded[said.move].reason} {graded[said.against].reason}"


def test_a_tempting_move_gets_no_sentence_if_there_is_nothing_to_say_against_it(losing):
    deal = position("7Ca 7Da 8Ca 8Da 9Ca 9Da 7Sa 8Sa", led="ASa", stock=40)
    view = losing(deal, {str(move): 6 for move in deal.legal_moves()} | {"play 9Da": 0})
    assert choosing.tempting_move(view) and (hint(tr, view).against, hint(tr, view).warning) == (None, "")
    assert grades(tr, view)[parse_move("play 7Da")] == Grade(6, "7♦ is nearly as good.")


def test_a_toss_up_goes_to_the_declaration_and_else_to_the_card_that_is_easiest_to_spare(losing):
    view = losing(position("KCa QCa"), {"draw": 0, "declare KCa QCa": 4})
    assert str(hint(tr, view).move) == "declare KCa QCa"
    deal = position("7Ca 8Da JSa KCa KDa KSa AHa THa", led="ASa")
    assert str(hint(tr, losing(deal, {"play KCa": 0, "play 7Ca": 4})).move) == "play 7Ca"


def test_no_ten_is_thrown_away_where_winning_with_an_ace_is_as_good(losing):
    deal = position("TDa ACa", led="9Ca")
    assert str(hint(tr, losing(deal, {"play TDa": 0, "play ACa": 4})).move) == "play ACa"


def test_where_every_card_ends_the_same_an_ace_is_not_the_one_to_throw():
    assert str(hint(tr, endgame("ASa 8Ca", "KHa", led="QHa").view(0)).move) == "play 8Ca"


def test_a_lead_does_not_tempt_if_it_risks_more_than_it_goes_for(losing):
    deal = position("KCa QCa AHa THa KHa JHa 7Da 8Da", declaring=False, stock=48)
    assert choosing.tempting_move(losing(deal, {"play 7Da": 0})) is None


def test_a_toss_up_does_not_go_to_the_card_that_gives_up_more_than_it_wins(losing):
    deal = position("ACa ASa ASb KDa QDa 7Ca", led="8Sa", stock=40)
    assert str(hint(tr, losing(deal, {"play ASa": 0, "play 7Ca": 4})).move) == "play 7Ca"


def test_a_toss_up_goes_to_the_lead_that_is_sure_to_win_for_a_declaration(losing):
    deal = position("KCa QCa AHa 8Ha", other="THa", declaring=False, stock=4)
    assert str(hint(tr, losing(deal, {"play 8Ha": 0, "play AHa": 4})).move) == "play AHa"


def test_with_the_rubicon_out_of_reach_a_toss_up_goes_to_waiting(losing):
    deal = rubicon("KDa QDa 7Sa 8Sa 9Sa 9Ha 9Hb 9Sb", Suit.HEARTS, declaring=True, scores=(0, 2000))
    assert hint(tr, losing(deal, {"declare KDa QDa": 0, "draw": 4})).move == Draw()


def test_no_card_tempts_that_brings_no_more_than_the_advice(losing):
    deal = position("KCa QCa 8Ha 9Hb 7Da", led="7Sa", stock=40)
    assert choosing.tempting_move(losing(deal, {"play 9Hb": 0})) is None


def test_a_toss_up_goes_to_the_card_that_wins_the_trick_to_declare(losing):
    deal = position("ACa ADa ASa ASb 8Ha 7Ca 8Ca 9Da", led="JDa")
    view = losing(deal, {"play 7Ca": 0, "play 8Ha": 4})
    assert (str(hint(tr, view).move), advised_fact(view).meld.kind) == ("play 8Ha", Kind.FOUR_ACES)


def test_a_declaration_that_is_left_waiting_is_named_with_the_time_that_it_has(losing):
    deal = position("QSa QSb JDa JDb AHa 8Sa 9Ca 9Cb", declaring=False, stock=16)
    fact = advised_fact(losing(deal, {"play 8Sa": 0}))
    assert (fact.meld.kind, fact.count) == (Kind.DOUBLE_BEZIQUE, 7)


def test_the_card_that_could_score_now_is_answered(losing):
    deal = position("ACa ADa ASa ASb 8Ha 7Ca 8Ca 9Da", led="JDa", stock=40)
    assert str(hint(tr, losing(deal, {"play 7Ca": 0, "play 8Ha": 9})).against) == "play 8Ha"


def test_the_rival_is_the_cheapest_card_that_wins_and_not_the_best_graded(losing):
    deal = position("KCa QCa 9Ca 8Ha 7Da", led="7Cb", stock=40)
    said = hint(tr, losing(deal, {"play 7Da": 0, "play 8Ha": 6, "play 9Ca": 8}))
    assert str(said.against) == "play 9Ca" and "could win a turn to declare" in said.warning


def test_giving_away_a_brisque_is_weighed_against_winning_with_a_spare(losing):
    deal = position("AHa AHb THa KHa JHa JHb ASa TSa", led="8Ca", stock=48)
    assert (
        str(hint(tr, losing(deal, {"play TSa": 0, "play THa": 15, "play JHa": 18, "play JHb": 18})).against)
        == "play JHa"
    )


def test_breaking_up_a_declaration_is_weighed_against_the_best_card_that_does_not(losing):
    deal = position("KCa QCa KHa QHa AHa THa ASa ADa", led="AHb", stock=48)
    view = losing(deal, {"play QCa": 0, "play ADa": 20})
    assert str(choosing.tempting_move(view)) == "play ADa"


def test_a_card_is_not_said_to_score_by_breaking_up_something_greater(losing):
    deal = position("AHa THa KHa QHa JHa KCa QCa 7Da", led="8Sa")
    view = losing(deal, {"play 7Da": 0})
    assert choosing.tempting_move(view) is None
    assert "could win" not in grades(tr, view)[parse_move("play AHa")].reason


def test_a_toss_up_goes_to_the_card_that_breaks_nothing_up(losing):
    deal = position("JCa JCb JSa JDa TSa AHa THa KHa", led="AHb", stock=48)
    assert str(hint(tr, losing(deal, {"play JCa": 0, "play JCb": 0, "play TSa": 3})).move) == "play TSa"
    assert advised_fact(losing(deal, {"play JSa": 0})).meld.kind is Kind.FOUR_JACKS


def test_with_no_cause_to_name_that_is_said(losing):
    view = losing(position("7Ca 7Da", led="ASa"), {"play 7Ca": 0, "play 7Da": 16})
    assert grades(tr, view)[parse_move("play 7Da")].reason.endswith("with no single cause to name.")


def test_redealing_the_hidden_cards_does_not_change_a_hint():
    deal = next(deal for deal in random_transcript(4).positions(Rules()) if deal.tricks == 20 and deal.view(0).led)
    first = hint(tr, view := deal.view(deal.turn)), grades(tr, view)
    choosing.forget()
    again = Deal.imagine(view, Random(1)).view(view.seat)
    assert (hint(tr, again), grades(tr, again)) == first


def test_in_the_endgame_the_reason_is_what_changes_hands():
    view = endgame("AHa ASa", "9Ha 7Ca").view(0)
    assert str(hint(tr, view).move) == "play AHa"
    said = explain(tr, view, parse_move("play ASa"))
    assert said == "A♠ costs 20 points: it is beaten by 9♥, and in the end the opponent gets A♠."
    assert hint(tr, endgame("7Ca 8Ca", "ASa 9Ha").view(0)) == Advice(
        parse_move("play 7Ca"), None, "Any allowed card will do: with the best play, the deal ends the same."
    )


def test_the_warning_names_what_a_move_throws_away_and_says_nothing_of_the_advice():
    view = position("QSa QSb JDa JDb", stock=2).view(0)
    assert re.fullmatch(
        r"Drawing costs about 50\d points: it lets the last chance for double bezique go by\.", doubt(tr, view, Draw())
    )
    assert doubt(tr, view, hint(tr, view).move) is None
    view = position("QSa QSb JDa JDb 7Ca ACa", led="9Ca", stock=2).view(0)
    assert doubt(tr, view, parse_move("play 7Ca")).endswith("it loses the last chance to declare double bezique.")
    view = position("QSa QSb JDa JDb AHa AHb", declaring=False, stock=8).view(0)
    assert doubt(tr, view, parse_move("play QSa")).endswith("it breaks up double bezique.")


def test_even_a_small_declaration_is_warned_of_at_the_last_chance():
    assert "last chance for the seven of trumps" in doubt(tr, position("7Ha", stock=2).view(0), Draw())


def check_hint(view):
    loss = analysis_of(view).loss
    for reader in (tr, Translator("sv")):
        said, graded = hint(reader, view), grades(reader, view)
        assert loss(said.move) < noise(view.spec)
        assert not said.against or loss(said.against) > loss(said.move)
        assert set(distinct_moves(view)) <= set(graded)
        for text in (said.why, *(grade.reason for grade in graded.values())):
            assert text.endswith(".") and text.count(".") <= 2
            assert not any(fault in text for fault in ("{", "  ", " ,", " .", " :", "None"))
    if view.trump is None:
        assert not re.search("royal|trump sequence", " ".join(grade.reason for grade in grades(tr, view).values()))
    return len(hint(tr, view).why)


@pytest.mark.parametrize(("preset", "every"), [("rubicon", 9), ("six-pack", 19), ("english", 15)])
def test_hints_are_whole_and_short_in_both_languages(preset, every):
    assert fmean(map(check_hint, islice(choices(Rules.preset(preset), 1), 0, None, every))) < 100


@pytest.mark.slow
def test_a_trick_is_won_only_for_the_declaration_that_is_then_advised():
    checked = 0
    for view in choices(Rules.preset("rubicon"), 2):
        move = choosing.advised_move(view)
        if view.led and not view.endgame and (fact := goes_for_declaration(choosing.good_choice(view, move))):
            (deal := Deal.imagine(view, Random(5))).apply(move)
            won = deal.view(view.seat)
            assert key_of(meld_made(won, hint(tr, won).move)) == fact.meld
            checked += 1
    assert checked > 3


def test_twins_that_are_lost_in_an_endgame_are_named_once():
    record = stopped(lambda view: view.tricks == 27 and not view.led, "english")
    view = list(record.in_play.positions(record.rules))[-1].view(0)
    (queen,) = (move for move in view.legal_moves if str(move).startswith("play QC"))
    assert "the opponent gets 2 × A♥" in explain(tr, view, queen)


def test_a_hint_has_no_second_sentence_for_a_cause_that_only_the_playouts_show(losing, monkeypatch):
    deal = position("7Ca 7Da 8Ca 8Da 9Ca 9Da 7Sa 8Sa", led="ASa", stock=40)
    view = losing(deal, {str(move): 12 for move in deal.legal_moves()} | {"play 9Da": 0})
    monkeypatch.setattr(causes, "difference", lambda *args, exact: Difference((Cause(TRICKS, 12),)))
    assert "no single cause" in grades(tr, view)[choosing.tempting_move(view)].reason
    assert hint(tr, view).against is None
