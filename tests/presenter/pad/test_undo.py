"""Undo and Redo, and what keeps an entry from being lost or misplaced."""

import random
from dataclasses import replace

import pytest

from bezique_rules.formats.record import read_record, write_record
from bezique_rules.goal import Goal
from bezique_rules.pad import entries as pad
from bezique_rules.sheet import PadDeal
from bezique_tui.presenter.pad.ending import ThrownAway
from bezique_tui.presenter.pad.news import change_text
from bezique_tui.presenter.pad.render import state_of
from bezique_tui.presenter.pad.two_keys import TwoKeys
from bezique_tui.store.matches import pad_steps
from bezique_tui.store.matches.history import entries
from tests.matches import imported
from tests.pads import answer, declarations, keep_pad, new_pad, written

COUNTED = PadDeal(0, declarations("0 bezique, 1 four_kings"), brisques=9, last_trick=1)
TYPED = PadDeal(1, totals=(100, 200))


def correct(presenter, *answers):
    presenter.ask("correct")
    return answer(presenter, *answers)


def test_a_deal_is_struck_out_only_when_that_is_confirmed_and_comes_back_after_a_restart(sit, database):
    record = keep_pad(database, written(new_pad(), COUNTED, TYPED, PadDeal(0, declarations("0 seven"))))
    presenter = sit()
    question = correct(presenter, "130–160", "whole deal")
    assert question.text == "Strike out the whole deal, 130–160? The match then stands at 110–200."
    presenter.answer(question.trail, "0")
    assert (presenter.record, presenter.question, presenter.shown().news) == (record, None, "")
    correct(presenter, "130–160", "whole deal", "Yes")
    assert presenter.shown().news == "Deal 1 is struck out. The match stands at 110–200."
    assert change_text(presenter.tr, record, presenter.record) == presenter.shown().news
    presenter = sit()
    assert TwoKeys(presenter).status_lines(presenter.shown(), "")[0] == "Press u to take back striking out deal 1."
    presenter.undo()
    assert (presenter.record, presenter.shown().news) == (record, "Taken back: striking out deal 1.")
    presenter = sit()
    assert (presenter.shown().undo, presenter.shown().redo) == ("seven of trumps for Åsa", "striking out deal 1")
    presenter.redo()
    assert (presenter.record.totals, presenter.shown().redo) == ((100, 200), "")


@pytest.mark.parametrize(
    ("topic", "answers", "name"),
    [
        ("totals", ["200 100"], "the count of deal 2"),
        ("correct", ["130–160", "Four kings", "Give it"], "the correction of deal 1"),
        ("correct", ["This deal", "Seven", "Strike"], "the correction of deal 2"),
        ("correct", ["Date", "1998-12-24"], "the new date"),
        ("correct", ["Goal", "1500"], "the new goal"),
        ("end", ["as it stands"], "the end of the match"),
        ("end", ["without"], "the end of the match"),
        ("end", ["Bo gives up"], "the end of the match"),
    ],
)
def test_undo_names_what_it_takes_back(sit, topic, answers, name):
    presenter = sit(record := written(new_pad(), COUNTED, PadDeal(1, declarations("0 seven"))))
    presenter.ask(topic)
    answer(presenter, *answers)
    presenter = sit()
    assert presenter.shown().undo == name
    presenter.undo()
    assert (presenter.record, presenter.shown().redo) == (record, name)


@pytest.mark.parametrize("preset", ["swedish", "rubicon"])
@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_done_is_undone_and_redone_in_order_across_restarts(sit, database, preset, seed):
    chance = random.Random(seed)
    record = keep_pad(database, written(new_pad(preset, Goal(deals=5)), PadDeal(0, totals=(1400, 300))))
    presenter, states, at = sit(), [state_of(record)], 0
    typing = {"count": ["3", "14", "?"], "totals": ["1500 860", "60 0", "200 100"], "day": ["1998-12-24"]}
    for _turn in range(120):
        deed = chance.choice(["declare", "count", "totals", "correct", "correct", "end", "undo", "redo", "restart"])
        if deed == "restart":
            presenter = sit()
        elif deed == "undo" and at:
            presenter.undo()
            at -= 1
        elif deed == "redo":
            presenter.redo()
            at = min(at + 1, len(states) - 1)
        elif deed != "undo":
            if deed == "declare":
                presenter.declare(chance.randrange(2), chance.choice(["bezique", "four_kings", "royal_marriage"]))
            else:
                presenter.ask(deed)
            while (question := presenter.question) and not question.error:
                listed = [str(index) for index, each in enumerate(question.answers) if "Throw" not in each.label]
                presenter.answer(question.trail, chance.choice(listed or typing.get(question.kind, ["7"])))
                if state_of(presenter.record) != states[at]:
                    states[(at := at + 1) :] = [state_of(presenter.record)]
                    break
            if state_of(presenter.record) != states[at]:
                states[(at := at + 1) :] = [state_of(presenter.record)]
        assert state_of(presenter.record) == states[at]
        assert state_of(read_record(write_record(presenter.record).encode())) == states[at]


def test_a_pad_that_was_never_corrected_stores_no_steps_and_the_oldest_steps_go(sit, database, monkeypatch):
    monkeypatch.setattr(pad_steps, "MOST_STEPS", 1)
    presenter = sit(new_pad())
    presenter.declare(0, "bezique")
    presenter.ask("count")
    answer(presenter, "9", "Bo")
    with database.reading() as connection:
        assert connection.execute("SELECT * FROM pad_steps").fetchall() == []
    correct(presenter, "Goal", "1500")
    correct(presenter, "Goal", "2000")
    presenter.undo()
    assert (presenter.record.goal.target, presenter.shown().undo) == (1500, "the count of deal 1")


@pytest.mark.parametrize("harm", ["import", "'[[[0]],[]]'", "CAST(x'ff' AS TEXT)", "7"])
def test_steps_that_no_longer_fit_the_pad_are_left_out(sit, database, harm):
    presenter = sit(written(new_pad(), COUNTED))
    correct(presenter, "Goal", "1500")
    presenter.pad.close()
    if harm == "import":
        imported(database, write_record(written(presenter.record, TYPED)).encode())
    else:
        with database.writing() as connection:
            connection.execute(f"UPDATE pad_steps SET steps = {harm}")
    assert sit().shown().undo.startswith("the count of deal")


@pytest.mark.parametrize("struck", [True, False])
def test_a_pad_whose_only_deal_has_gone_is_kept_until_it_is_thrown_away(sit, database, struck):
    presenter = sit(record := written(new_pad(), TYPED))
    if struck:
        correct(presenter, "100–200", "whole deal", "Yes")
    else:
        presenter.undo()
    presenter = sit()
    assert (presenter.pad.undone if struck else presenter.pad.redone) == record
    presenter.ask("end")
    answer(presenter, "Throw")
    assert (presenter.leaving, entries(database)) == (ThrownAway(), [])


def test_a_late_declaration_lands_in_no_other_deal_and_is_refused_aloud(sit):
    presenter = sit(written(new_pad(), COUNTED))
    seen = presenter.shown()
    for record in (written(presenter.record, TYPED), replace(presenter.record, deals=written(new_pad(), TYPED).deals)):
        presenter.pad.write(record)
        presenter.declare(0, "seven", seen.deal, 0, seen.earlier)
        assert (pad.in_play(presenter.record).declarations, presenter.shown().refused) == ((), True)
        assert presenter.shown().news == "Not written, as the deals have changed. Seven of trumps: 10 for Åsa."
