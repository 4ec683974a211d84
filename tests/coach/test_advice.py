"""The hint and the warning on the real analysis. The networks' figures are not pinned."""

import re
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from bezique_rules import Deal, Draw, Rules, Suit, parse_move
from bezique_rules.bots import analysis, causes, make_bot
from bezique_rules.bots.analysis import Analysis, Worth
from bezique_rules.bots.difference import Difference
from bezique_rules.bots.marks import noise
from bezique_rules.perspective.copies import distinct_moves
from bezique_tui.coach import choosing
from bezique_tui.coach.advice import LONGEST, Advice, Grade, doubt, explain, grades, hint
from bezique_tui.coach.choosing import analysis_of
from bezique_tui.coach.reasons.facts import Fact, Merit
from bezique_tui.coach.reasons.hand import key_of, meld_made
from bezique_tui.i18n import Translator
from tests.matches import stopped
from tests.positions import endgame, position, random_transcript, rubicon
from tools.trials.hints import choices

tr = Translator()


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


def test_the_advice_says_what_the_card_itself_does(losing):
    deal = position("JDa 9Ha TSa 8Ca 8Da ADa AHa ASa", declared="ACb ADa AHa ASa", turn_up="9Sa", led="JHa")
    said = hint(tr, losing(deal, {"play AHa": 0}))
    assert said.why.startswith("A♥ wins the trick, brings home 10 points and has already served in four aces.")


def test_equal_moves_share_a_line_and_nothing_is_said_against_a_move_that_nobody_would_make(losing):
    deal = position("7Ca 8Da 9Sa KCa KDa KHa QHa THa", declared="KHa QHa", led="QSa")
    said = hint(tr, losing(deal, {"play 7Ca": 0, "play 8Da": 1, "play 9Sa": 2, "play QHa": 3}))
    assert said.against is None
    assert said.why == "7♣, 8♦ or 9♠ lets an empty trick go and is in no declaration; Q♥ is as good."


def test_a_tempting_move_that_is_clearly_worse_gets_the_second_sentence(losing):
    deal = position("TCa 7Da JHa JHb 8Hb QHa 8Ha 9Hb", declaring=False, stock=48)
    view = losing(deal, {"play TCa": 0, "play 7Da": 12})
    assert make_bot("casual").choose(view) == parse_move("play 7Da")
    said = hint(tr, view)
    assert (str(said.move), str(said.against)) == ("play TCa", "play 7Da")
    assert said.why.startswith("10♣ can be beaten only by A♣ or a trump and is in no declaration")
    assert said.why.endswith(". 7♦ costs about 12 points: it is easier to beat, and then the opponent may declare.")


def test_a_toss_up_goes_to_the_declaration_and_else_to_the_card_of_club(losing):
    view = losing(position("KCa QCa"), {"draw": 0, "declare KCa QCa": 4})
    assert str(hint(tr, view).move) == "declare KCa QCa"
    deal = position("7Ca 8Da JSa KCa KDa KSa AHa THa", led="ASa")
    natural = make_bot("club").choose(deal.view(0))
    assert hint(tr, losing(deal, {"play KCa": 0, str(natural): 4})).move == natural != parse_move("play KCa")


def test_a_toss_up_goes_to_the_card_that_wins_the_trick_to_declare(losing):
    deal = position("ACa ADa ASa ASb 8Ha 7Ca 8Ca 9Da", led="JDa")
    view = losing(deal, {"play 7Ca": 0, "play 8Ha": 4})
    assert hint(tr, view).why == "8♥ wins the trick for four aces and is in no declaration; 7♣ is as good."


def test_a_declaration_that_is_left_waiting_is_named_with_the_time_that_it_has(losing):
    deal = position("QSa QSb JDa JDb AHa 8Sa 9Ca 9Cb", declaring=False, stock=16)
    assert "leaves double bezique for later (7 tricks remain" in hint(tr, losing(deal, {"play 8Sa": 0})).why
    deal = position("AHa THa KHa QHa JHa 7Ca 8Ca 9Ca", led="8Sa")
    said = hint(tr, losing(deal, {"play 7Ca": 0, "play 8Ca": 0, "play 9Ca": 0}))
    assert "keeps the trump sequence ready (only its own cards could win this trick)" in said.why


def test_waiting_that_is_graded_good_is_accounted_for(losing):
    said = hint(tr, losing(position("KCa QCa"), {"draw": 2, "declare KCa QCa": 0}))
    assert said.why == "Declaring the marriage in clubs scores 20; waiting loses little, as a later trick would do."


def test_a_twin_that_is_worse_is_told_apart(losing):
    deal = position("JCa JDa 7Ha 8Ha 9Hb THa KHa AHa", led="AHb", stock=48)
    said = hint(tr, losing(deal, {"play JCa": 0, "play JDa": 20}))
    assert ", while J♦ is needed for bezique, which lacks only Q♠" in said.why


def test_the_card_that_could_score_now_is_answered(losing):
    deal = position("ACa ADa ASa ASb 8Ha 7Ca 8Ca 9Da", led="JDa", stock=40)
    said = hint(tr, losing(deal, {"play 7Ca": 0, "play 8Ha": 9}))
    assert "8♥ can win one" in said.why
    assert said.warning.startswith("8♥ could win this trick, but it spends a trump")


def test_a_card_that_would_win_the_trick_is_answered_though_no_bot_would_play_it(losing):
    deal = position("7Ca 8Ca 9Ca 7Da 8Da 9Da KSa 9Sa", led="JSa", stock=40)
    level = dict.fromkeys(("play 7Ca", "play 8Ca", "play 9Ca", "play 7Da", "play 8Da", "play 9Da", "play 9Sa"), 0)
    assert ", while K♠ is needed for the marriage in spades" in hint(tr, losing(deal, level | {"play KSa": 12})).why


def test_a_sure_winner_is_answered_where_a_weaker_card_goes_for_the_declaration(losing):
    deal = position("QSa JDa TCa AHa 7Da 8Da 9Da 8Sa", declaring=False, stock=48)
    said = hint(tr, losing(deal, {"play TCa": 0, "play AHa": 21}))
    assert said.why.startswith("10♣ goes for a trick to declare bezique")
    assert ", while A♥ spends a trump" in said.why


def test_a_twin_with_no_fault_is_said_to_be_close(losing):
    deal = position("TCa TDa 7Sa 8Sa 9Sa 7Sb 8Sb 9Sb", declaring=False, stock=48)
    assert ", while 10♦ is only a little worse" in hint(tr, losing(deal, {"play TCa": 0, "play TDa": 6})).why


def test_a_card_is_not_said_to_score_by_breaking_up_something_greater(losing):
    deal = position("AHa THa KHa QHa JHa KCa QCa 7Da", led="8Sa")
    assert "could win this trick, but" not in hint(tr, losing(deal, {"play 7Da": 0})).why


def test_waiting_is_not_made_light_of_when_few_tricks_remain(losing):
    said = hint(tr, losing(position("KCa QCa", stock=4), {"draw": 2, "declare KCa QCa": 0}))
    assert said.why == "Declaring the marriage in clubs scores 20."


def test_a_fault_that_a_good_card_shares_is_no_reason(losing):
    deal = position("KCa KDa KSa 7Ca 8Ca 9Ca 7Da 8Da", led="ASa", stock=40)
    king = parse_move("play KDa")
    assert "four kings" in grades(tr, losing(deal, {"play 7Ca": 0, "play KDa": 9}))[king].reason
    assert "four kings" not in grades(tr, losing(deal, {"play 7Ca": 0, "play KCa": 1, "play KDa": 9}))[king].reason


def test_a_small_gap_with_no_reason_is_called_close(losing):
    deal = position("7Ca 7Da 8Ca 8Da 9Ca 9Da 7Sa 8Sa", led="ASa", stock=40)
    view = losing(deal, {str(move): 6 for move in deal.legal_moves()} | {"play 9Da": 0})
    assert hint(tr, view).warning.endswith("is close behind, and no mistake.")


def test_scoring_again_is_spelt_out(losing):
    sequence = "ADa TDa KDa QDa JDa"
    deal = rubicon(f"{sequence} ADb QHa 7Sa 8Sa", Suit.DIAMONDS, declared=sequence)
    assert hint(tr, losing(deal, {"play ADa": 0})).why.startswith(
        "The tabled A♦ is sure to win the trick and has a spare to replace it, "
        "so the trump sequence can score 250 again"
    )


def test_a_toss_up_goes_to_the_card_that_breaks_nothing_up(losing):
    deal = position("JCa JCb JSa JDa TSa AHa THa KHa", led="AHb", stock=48)
    assert str(hint(tr, losing(deal, {"play JCa": 0, "play JCb": 0, "play TSa": 3})).move) == "play TSa"
    assert "sacrifices four jacks" in hint(tr, losing(deal, {"play JSa": 0})).why


def test_a_card_that_beats_the_lead_is_not_passed_over_when_the_opponent_has_it():
    view = position("TCa", declaring=False, stock=48).view(0)
    fact = Fact(Merit.ONLY_ACE_OR_TRUMP, cards=parse_move("play ACa").cards)
    assert fact.words(tr, view) == "can be beaten only by A♣ or a trump"
    assert "A♣ (which the opponent has) or" in fact.words(tr, replace(view, known=parse_move("play ACb").cards))


def test_no_equal_card_is_left_out_in_silence(losing):
    deal = position("7Ca JSa JCa QDa KSa KCa 8Ha AHa", led="ASa", stock=48)
    level = dict.fromkeys(("play 7Ca", "play JSa", "play JCa", "play QDa", "play KSa", "play KCa", "play 8Ha"), 0)
    assert " and others are as good." in hint(tr, losing(deal, level)).why


def test_waiting_is_advised_only_with_its_gain(losing):
    said = hint(tr, losing(position("QSa JDa"), {"draw": 0, "declare JDa QSa": 9}))
    assert said.why == (
        "Waiting keeps Q♠ and J♦ hidden from the opponent and leaves bezique for the next trick won. "
        "Declaring bezique costs about 9 points: it shows the opponent Q♠ and J♦."
    )


def test_with_no_cause_to_name_the_grade_is_all(losing):
    view = losing(position("7Ca 7Da", led="ASa"), {"play 7Ca": 0, "play 7Da": 6})
    assert grades(tr, view)[parse_move("play 7Da")] == Grade(6, "7♦ costs about 6 points.")


def test_redealing_the_hidden_cards_does_not_change_a_hint():
    deal = next(deal for deal in random_transcript(4).positions(Rules()) if deal.tricks == 20 and deal.view(0).led)
    first = hint(tr, view := deal.view(deal.turn)), grades(tr, view)
    choosing.forget()
    again = Deal.imagine(view, Random(1)).view(view.seat)
    assert (hint(tr, again), grades(tr, again)) == first


def test_a_trick_counts_the_brisque_that_the_opponent_must_give_whichever_it_is():
    view = endgame("ASa 7Ca", "ASb TSa").view(0)
    assert explain(tr, view, parse_move("play ASa")) == "A♠ is sure to win the trick and brings home 20 points."


def test_in_the_endgame_the_reason_is_what_changes_hands():
    view = endgame("AHa ASa", "9Ha 7Ca").view(0)
    said = "A♥ is sure to win the trick, brings home 10 points and draws a trump."
    assert hint(tr, view).why.startswith(said)
    assert explain(tr, view, parse_move("play ASa")) == "Wait with A♠, or it is trumped, which costs 20 points."
    assert explain(Translator("sv"), view, parse_move("play ASa")).startswith("Vänta med E♠, annars trumfas det")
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
            assert len(text) <= LONGEST and text.endswith(".")
            assert not any(fault in text for fault in ("{", "  ", " ,", " .", " :", "None", "%"))
    if view.trump is None:
        assert not re.search("royal|trump sequence", " ".join(grade.reason for grade in grades(tr, view).values()))
    if view.spec.stakes and not view.endgame:
        assert not any(re.search(r"costs about \d.*:", grade.reason) for grade in grades(tr, view).values())


@pytest.mark.parametrize(("preset", "every"), [("rubicon", 9), ("six-pack", 19), ("english", 15)])
def test_hints_are_whole_and_short_in_both_languages(preset, every):
    for view in islice(choices(Rules.preset(preset), 1), 0, None, every):
        check_hint(view)


@pytest.mark.slow
def test_a_trick_is_won_only_for_the_declaration_that_is_then_advised():
    checked = 0
    for view in choices(Rules.preset("rubicon"), 2):
        if view.led and not view.endgame:
            move, facts = next(iter(choosing.good_moves(view).items()))
            if facts[0].phrase in (Merit.WINS_FOR, Merit.WINS_LAST_CHANCE):
                (deal := Deal.imagine(view, Random(5))).apply(move)
                won = deal.view(view.seat)
                assert key_of(meld_made(won, hint(tr, won).move)) == facts[0].meld
                checked += 1
    assert checked > 3


def test_twins_that_are_lost_in_an_endgame_are_named_once():
    record = stopped(lambda view: view.tricks == 27 and not view.led, "english")
    view = list(record.in_play.positions(record.rules))[-1].view(0)
    (queen,) = (move for move in view.legal_moves if str(move).startswith("play QC"))
    assert "the opponent gets both A♥" in explain(tr, view, queen)
