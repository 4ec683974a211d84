from dataclasses import replace

import msgspec
import pytest

from bezique_rules.goal import Goal
from bezique_rules.pad import entries as pad
from bezique_rules.sheet import PadDeal
from bezique_tui.i18n import Translator
from bezique_tui.launch import NewPad, Terms
from bezique_tui.presenter.pad.opening import next_match
from bezique_tui.presenter.pad.presenter import PadPresenter
from bezique_tui.presenter.pad.shown import PadShown
from bezique_tui.presenter.pad.two_keys import TwoKeys
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import load_match
from tests.pads import answer, declarations, keep_pad, new_pad, written

COUNTED = PadDeal(0, declarations("0 bezique, 1 four_kings"), brisques=9, last_trick=1)
OLD = "1998-12-24T12:00:00+00:00"


def test_a_match_is_written_counted_and_stored_as_it_goes(sit, database):
    presenter = sit(new_pad(goal=Goal(target=500)))
    assert (presenter.shown().status, presenter.shown().sides[0].facts) == ("Bo deals.", ("this deal 0", "500 to go"))
    for seat, kind in [(0, "bezique"), (1, "four_kings"), (1, "seven"), (0, "seven")]:
        presenter.declare(seat, kind)
    shown = presenter.shown()
    assert (shown.news, [side.big for side in shown.sides]) == ("Seven of trumps: 10 for Åsa.", [50, 90])
    assert load_match(database, None) == presenter.record
    presenter.declare(0, "seven")
    assert (presenter.shown().refused, presenter.shown().sides) == (True, shown.sides)
    assert "at most 2 times" in presenter.shown().news
    presenter.ask("count")
    assert "aces and tens did Åsa take" in presenter.question.text
    assert "There are 16 aces and tens" in answer(presenter, "17").error
    assert "Åsa 9, Bo 7." in answer(presenter, "9").text
    assert (answer(presenter, "Bo"), presenter.shown().news) == (None, "Deal 1: Åsa 140, Bo 170.")
    presenter.ask("totals")
    assert "whole tens" in answer(presenter, "365 90").error
    assert answer(presenter, "370:90") is None
    assert presenter.shown().status == "Åsa wins 510–260. This evening: Åsa 1–0 Bo. All time: Åsa 1–0 Bo."
    assert [deal.dealer for deal in load_match(database, None).deals] == [1, 0]
    assert next_match(presenter.record) == NewPad(Terms(goal=Goal(target=500)), ("Åsa", "Bo"), dealer=1)


def test_any_entry_can_be_corrected_or_undone(sit, database):
    record = keep_pad(database, written(new_pad(), COUNTED, PadDeal(1, totals=(100, 200))))
    presenter = sit()

    def correct(*answers, news="Corrected."):
        presenter.ask("correct")
        assert (answer(presenter, *answers), presenter.shown().news) == (None, news)
        return load_match(database, None)

    assert correct("130–160", "Åsa Bezique", "Give it to Bo").totals == (190, 400)
    assert correct("90–200", "Bo Four kings", "Strike it out").totals == (190, 320)
    assert correct("90–120", "left out", "Åsa", "Marriage 20").totals == (210, 320)
    struck = "Deal 2 is struck out. The match stands at 110–120."
    assert correct("100–200", "whole deal", "Yes", news=struck).totals == (110, 120)
    assert correct("110–120", "Marriage", "another declaration", "Four aces").totals == (190, 120)
    assert correct("190–120", "Count the tricks", "16", "Åsa").totals == (270, 40)
    assert correct("270–40", "two totals", "300 50").totals == (300, 50)
    for _correction in range(7):
        presenter.undo()
    assert load_match(database, None) == record
    presenter.undo()
    assert presenter.shown().news == "The count of deal 2 is taken back."
    presenter.ask("end")
    answer(presenter, "End it as it stands, at 130–160")
    assert presenter.shown().status.startswith("Bo wins 160–130.")
    correct("Date", "1998-12-24")
    assert [(entry.date, entry.state) for entry in entries(database)] == [(OLD, "finished")]
    assert not correct("Play on").over


def test_going_back_is_one_question_and_keeps_what_was_typed(sit):
    presenter = sit(written(new_pad(), COUNTED))
    presenter.ask("correct")
    answer(presenter, "130–160", "Four kings")
    presenter.back()
    answer(presenter, "Change the dealer to Bo")
    assert presenter.record.deals[0].dealer == 1
    presenter.ask("count")
    answer(presenter, "12")
    presenter.back()
    assert presenter.question.value == "12"
    presenter.back()
    assert presenter.question is None


def test_a_correction_that_cannot_be_leaves_its_question_open_with_the_reason(sit):
    presenter = sit(record := written(new_pad(), PadDeal(0, declarations("0 bezique, 0 double_bezique"))))
    presenter.ask("correct")
    question = answer(presenter, "This deal", "Double bezique", "Give it to Bo")
    assert (question.title, "already been declared" in question.error) == ("Double bezique", True)
    assert presenter.record == record


def test_rubicon_asks_for_the_brisques_when_they_decide_and_shows_the_settlement(sit, database):
    presenter = sit(new_pad("rubicon", Goal(deals=2)))
    assert presenter.shown().sides[0].facts == ("1000 to the rubicon",)
    presenter.declare(0, "marriage")
    assert "needs a trump" in presenter.shown().news
    presenter.ask("totals")
    assert "Leave out" in presenter.question.one_line
    assert "decide this settlement" in answer(presenter, "1,500 860").text
    assert "Åsa gets 1600 − 1000 + a bonus of 500 = 1100." in answer(presenter, "18").text
    assert (answer(presenter, "OK"), load_match(database, None).totals) == (None, (1100, 0))


def test_an_old_sheet_is_asked_for_deal_after_deal_in_points_or_running_totals(sit):
    presenter = sit(replace(new_pad(goal=Goal(deals=4)), date=OLD))
    assert (presenter.question.title, presenter.question.switch) == ("Deal 1 · 1998-12-24", "")
    assert presenter.shown().facts == ("Deal 1 of 4", "1998-12-24")
    assert answer(presenter, "330 190").text.startswith("Deal 1: Åsa 330, Bo 190. In all 330–190.")
    presenter.switch()
    assert answer(presenter, "100 400").error == "Åsa already has 330, and a total cannot fall."
    assert answer(presenter, "340 210").error.startswith("That gives 10 and 20 in this deal. The two totals add up")
    assert answer(presenter, "430 390", "1 030 500").switch == "deal's points"
    presenter.switch()
    assert answer(presenter, "80 90") is None
    assert [deal.scores for deal in presenter.record.deals] == [(330, 190), (100, 200), (600, 110), (80, 90)]


def test_an_old_rubicon_sheet_goes_on_to_the_next_deal_and_has_no_running_totals(sit):
    presenter = sit(replace(new_pad("rubicon", Goal(deals=2)), date=OLD))
    question = answer(presenter, "1320 620")
    assert (question.title, question.switch) == ("Deal 2 · 1998-12-24", "")


@pytest.mark.parametrize(("deal", "date"), [(COUNTED, OLD), (PadDeal(0, totals=(90, 80)), "2020-01-01T19:30:00+00:00")])
def test_a_match_that_is_played_on_from_an_earlier_day_is_no_copy(sit, deal, date):
    presenter = sit(replace(written(new_pad(), deal), date=date))
    presenter.ask("totals")
    assert answer(presenter, "330 190") is None


def test_a_match_in_which_nothing_is_written_is_not_kept(sit, database):
    presenter = sit(new_pad())
    presenter.ask("correct")
    answer(presenter, "This deal", "Change the dealer")
    assert entries(database) == []
    presenter.declare(0, "seven")
    assert len(entries(database)) == 1
    presenter.undo()
    assert entries(database) == []
    presenter.declare(1, "bezique")
    assert load_match(database, None) == presenter.record


def test_what_is_sent_again_after_a_restart_is_written_once(sit):
    presenter, sent = sit(new_pad()), []

    def send(name, *values):
        sent.append((name, values))
        getattr(presenter, name)(*values)

    send("declare", 0, "marriage", 1, 0)
    send("declare", 0, "marriage", 1, 1)
    send("declare", 1, "bezique", 1, 0)
    send("undo", presenter.shown().state)
    presenter.ask("totals")
    send("answer", presenter.question.trail, "200 100")
    send("declare", 0, "marriage", 2, 0)
    record = presenter.record
    for first in range(len(sent)):
        presenter = sit()
        for name, values in sent[first:]:
            getattr(presenter, name)(*values)
        assert presenter.record == record
    assert record.deals[0].written.declarations == declarations("0 marriage, 0 marriage")


def test_an_answer_to_a_question_from_before_a_restart_still_counts(sit, database):
    presenter = sit(keep_pad(database, written(new_pad(), PadDeal(0, declarations("0 bezique")))))
    presenter.ask("count")
    trail = answer(presenter, "9").trail
    presenter = sit()
    presenter.answer(trail, "1")
    assert load_match(database, None).totals == (130, 80)


def test_what_no_question_offered_changes_nothing(sit):
    presenter = sit(record := written(new_pad(), COUNTED))
    state = presenter.shown().state
    for trail, value in [((), "0"), ((state, "?"), "0"), ((state, "end"), "-1"), ((state, "count", "x"), "0")]:
        presenter.answer(trail, value)
    for seat, kind in [(2, "seven"), (0, "triple_bezique"), (0, "")]:
        presenter.declare(seat, kind)
    assert (presenter.record, presenter.question) == (record, None)


def test_an_entry_from_another_tab_is_news_and_closes_the_question(sit):
    presenter = sit(new_pad())
    other = PadPresenter(Translator("sv"), presenter.pad)
    other.ask("totals")
    trail = other.question.trail
    presenter.declare(1, "bezique")
    other.answer(trail, "100 100")
    shown = msgspec.json.decode(msgspec.json.encode(other.shown()), type=PadShown)
    assert (shown.news, shown.question, shown.deal) == ("Bezique: 40 till Bo.", None, 1)


def test_two_keys_come_in_either_order_and_half_an_entry_is_undone_first(sit):
    presenter = sit(new_pad())
    keys = TwoKeys(presenter)
    keys.pick(row=4)
    assert keys.next_step(presenter.shown()) == "Bezique for whom? ← is Åsa, and → is Bo."
    keys.pick(seat=1)
    keys.pick(seat=1)
    keys.pick(seat=0)
    assert keys.next_step(presenter.shown()) == "What did Åsa declare? Press its letter."
    keys.undo()
    keys.pick(seat=0)
    keys.pick(row=3)
    assert pad.in_play(presenter.record).declarations == declarations("1 bezique, 0 seven")
