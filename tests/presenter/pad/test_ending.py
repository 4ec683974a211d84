"""Ending a pad in the middle of a deal, and copying old sheets."""

import json
from dataclasses import replace
from datetime import date

import pytest

from bezique_rules.formats.record import RecordError, read_record, write_record
from bezique_rules.goal import Goal
from bezique_rules.pad import entries as pad
from bezique_rules.sheet import PadDeal
from bezique_tui.i18n import Translator
from bezique_tui.presenter.pad.shown import PadAnswer
from bezique_tui.presenter.pad.two_keys import TwoKeys
from bezique_tui.presenter.typed import typed_day
from bezique_tui.reports.dates import local_day
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import load_match
from tests.matches import encoded
from tests.pads import answer, bare, declarations, new_pad, written

CLOSE = PadDeal(0, totals=(950, 980))
OLD = typed_day(Translator(), "1998-12-24")


@pytest.fixture
def at_1010(sit):
    presenter = sit(written(new_pad(), CLOSE))
    presenter.declare(0, "four_queens")
    return presenter


def test_the_first_to_the_target_wins_in_the_middle_of_a_deal(at_1010, database):
    assert TwoKeys(at_1010).next_step(at_1010.shown()).startswith("Åsa has reached 1000. Press w")
    at_1010.ask("end")
    answer(at_1010, "End it as it stands, at 1010–980")
    assert at_1010.shown().status == "Åsa wins 1010–980. This evening: Åsa 1–0 Bo. All time: Åsa 1–0 Bo."
    (entry,) = entries(database)
    assert (entry.winner, entry.sides[0].total, entry.sides[0].running, entry.sides[0].melds) == (0, 1010, 0, "Q")
    exported = write_record(stored := load_match(database, None))
    assert (stored, json.loads(exported)["format"]) == (at_1010.record, 3)
    assert read_record(exported.encode()) == stored


@pytest.mark.parametrize(("kind", "score"), [("four_kings", "1010–1060"), ("marriage", "1010–1000")])
def test_when_both_reach_the_target_the_first_is_named_and_the_match_can_end_there(at_1010, kind, score):
    at_1010.declare(1, kind)
    assert TwoKeys(at_1010).next_step(at_1010.shown()).startswith("Åsa reached 1000 first, then Bo. Press w")
    at_1010.ask("end")
    assert at_1010.question.answers[1] == PadAnswer(f"End it as it stands, at {score}")
    answer(at_1010, "End it when Åsa reached 1000, at 1010–980")
    assert at_1010.shown().status.startswith("Åsa wins 1010–980.")
    at_1010.undo()
    assert at_1010.shown().status == "Åsa reached 1000 first, then Bo."


def test_nobody_was_first_to_the_target_after_level_totals(sit):
    presenter = sit(written(new_pad(), PadDeal(0, totals=(1000, 1000))))
    presenter.declare(1, "marriage")
    assert presenter.shown().status == "Both have reached 1000."


def test_the_deal_in_play_can_be_left_out_or_have_its_points_typed(at_1010):
    at_1010.ask("end")
    answer(at_1010, "without this deal, at 950–980")
    assert (at_1010.record.winner, json.loads(write_record(at_1010.record))["format"]) == (1, 2)
    at_1010.undo()
    at_1010.ask("end")
    assert answer(at_1010, "points so far").value == "60 0"
    assert "less than the 60" in answer(at_1010, "50 0").error
    answer(at_1010, "70 20")
    assert (at_1010.record.totals, at_1010.record.winner) == ((1020, 1000), 0)


@pytest.mark.parametrize(
    ("answers", "totals", "over", "playing"),
    [
        (["Play on"], (950, 980), False, "0 four_queens"),
        (["60–0", "whole deal", "Yes"], (950, 980), False, ""),
        (["60–0", "Four queens", "Give it"], (950, 1040), True, ""),
        (["60–0", "two totals", "70 0"], (1020, 980), True, ""),
        (["60–0", "Count the tricks", "2", "Bo"], (1030, 1130), True, ""),
        (["950–980", "two totals", "850 980"], (910, 980), True, ""),
    ],
)
def test_a_part_played_deal_is_corrected_like_any_other(at_1010, answers, totals, over, playing):
    at_1010.ask("end")
    answer(at_1010, "as it stands")
    at_1010.ask("correct")
    answer(at_1010, *answers)
    record = at_1010.record
    assert (record.totals, record.over) == (totals, over)
    assert pad.in_play(record).declarations == (declarations(playing) if playing else ())


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda record: record["deals"].reverse(), "nothing can follow"),
        (lambda record: record.update(in_play={"dealer": 0, "declarations": [{"seat": 0, "kind": "seven"}]}), "follow"),
        (lambda record: record.update(rules={"game": "rubicon"}), "played out has a settlement"),
        (lambda record: record["deals"][1].update(last_trick_by=0), "cannot have 'last_trick_by'"),
        (lambda record: record["deals"][1].update(scores=[65, 0]), "whole tens"),
        (lambda record: record["deals"][1].update(part_played=False), "add up to at least 170"),
    ],
)
def test_a_record_whose_part_played_deal_cannot_be_is_refused(change, reason):
    record = bare([1500, 300], [60, 0]) | {"format": 3, "goal": {"target": 5000}}
    record["deals"][1]["part_played"] = True
    assert read_record(encoded(record)).winner == 0
    change(record)
    with pytest.raises(RecordError, match=reason):
        read_record(encoded(record))


def test_a_deal_of_rubicon_counts_only_if_it_is_played_out(sit):
    presenter = sit(written(new_pad("rubicon", Goal(deals=2)), PadDeal(0, totals=(1320, 620))))
    presenter.declare(1, "bezique")
    presenter.ask("end")
    labels = [each.label for each in presenter.question.answers]
    assert labels == ["Play on", "End it without this deal, at 3200–0", "Åsa gives up", "Bo gives up"]


def test_an_old_sheet_may_stop_in_the_middle_of_its_last_deal(sit):
    presenter = sit(replace(new_pad(), date=OLD))
    assert "add up to at least" in answer(presenter, "60 0").error
    answer(presenter, "950 980")
    presenter.switch("1010 9")
    assert presenter.question.value == "1010 9"
    assert answer(presenter, "1010 980", "No").value == "1010 980"
    assert answer(presenter, "1010 980", "Yes, at 1010–980") is None
    assert (presenter.record.winner, presenter.record.deals[-1].part_played) == (0, True)


def test_the_goal_is_corrected_and_the_match_then_goes_on_or_ends(sit, database):
    presenter = sit(replace(written(new_pad(), CLOSE, PadDeal(1, totals=(100, 100))), date=OLD))
    presenter.ask("correct")
    answer(presenter, "Goal", "first to 1500")
    assert (entries(database)[0].goal, presenter.shown().copying) == (Goal(target=1500), True)
    presenter.ask("correct")
    assert answer(presenter, "Goal", "number of points", "20001").error == "Type a number from 1 to 20000."
    answer(presenter, "1 050")
    assert (load_match(database, None).goal, entries(database)[0].winner) == (Goal(target=1050), 1)
    presenter.ask("correct")
    answer(presenter, "Goal", "number of deals", "7")
    assert (presenter.record.goal, presenter.record.over) == (Goal(deals=7), False)


def test_a_new_match_asks_for_its_date_only_after_an_old_sheet(sit):
    over = written(new_pad(goal=Goal(deals=1)), CLOSE)
    presenter = sit(over)
    presenter.again()
    assert (presenter.question, presenter.leaving.date) == (None, None)
    for typed, day in [("1998-12-26", "1998-12-26"), (date.today().isoformat(), None)]:
        presenter = sit(replace(over, date=OLD))
        presenter.again()
        assert (presenter.question.value, presenter.leaving) == ("1998-12-24", None)
        answer(presenter, typed)
        assert (presenter.leaving.date and local_day(presenter.leaving.date)) == day


def test_rubicon_takes_the_settlement_where_nobody_wrote_down_the_aces_and_tens(sit, database):
    presenter = sit(replace(new_pad("rubicon", Goal(deals=2)), date=OLD))
    assert answer(presenter, "1500 860").instead == "the settlement"
    offered = [(each.label, each.figure) for each in answer(presenter, "?").answers]
    assert (offered[0], offered[-1]) == (("Åsa", "3600"), ("Åsa", "900"))
    presenter.back()
    assert presenter.question.value == ""
    assert answer(presenter, "?", "1100").title.startswith("Deal 2")
    stored = load_match(database, None)
    assert (stored, stored.totals, stored.deals[0].written.brisques) == (presenter.record, (1100, 0), None)
    assert read_record(write_record(stored).encode()) == stored
