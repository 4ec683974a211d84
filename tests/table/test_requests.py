from random import Random

import pytest

from bezique_rules.rules import PRESETS
from bezique_tui.store.matches.asked import reviewable_deals
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.matches.seats import saved_seats
from bezique_tui.table.updates import Request
from tests.table.two_people import ask, finish_deal, restarted, step, table_for_two


def views(table):
    return table.update(0).view, table.update(1).view


def test_a_take_back_also_takes_the_answer_and_marks_a_match_without_hints(database):
    table = table_for_two(database)
    before, asker = views(table), step(table)
    step(table)
    revision = table.revision
    ask(table, asker, Request.TAKE_BACK)
    assert (table.update(1 - asker).asked.asker, table.revision, table.record.assisted) == (asker, revision, False)
    ask(table, 1 - asker, Request.ALLOW)
    assert (views(table), table.revision) == (before, revision + 1)
    stored = load_match(database, None)
    assert (stored.assisted, stored.in_play.moves) == (True, ())


def test_only_one_who_has_chosen_can_ask_and_only_the_other_can_allow():
    table = table_for_two()
    asker = step(table)
    assert [table.update(seat).can_undo for seat in (asker, 1 - asker)] == [True, False]
    ask(table, 1 - asker, Request.TAKE_BACK)
    assert table.asked.asker is None
    ask(table, asker, Request.TAKE_BACK)
    ask(table, asker, Request.ALLOW)
    assert (table.asked.asker, len(table.record.in_play.moves), table.undo()) == (asker, 1, False)


def test_play_goes_on_under_a_question_and_a_yes_from_before_a_move_does_not_count():
    table = table_for_two()
    ask(table, asker := step(table), Request.TAKE_BACK)
    seen = table.revision
    step(table)
    table.ask(1 - asker, Request.ALLOW, seen)
    assert (table.asked.asker, len(table.record.in_play.moves)) == (asker, 2)


@pytest.mark.parametrize("answer", [Request.ALLOW, Request.DECLINE])
def test_requests_that_are_sent_again_neither_ask_nor_answer_anew(answer):
    table = table_for_two()
    asker = step(table, 9)
    seen = table.revision
    table.ask(asker, Request.TAKE_BACK, seen)
    table.ask(1 - asker, answer, seen)
    table.ask(asker, Request.TAKE_BACK, seen)
    assert table.asked.asker is None
    ask(table, asker, Request.TAKE_BACK)
    shown = table.update(0)
    for late in (Request.ALLOW, Request.DECLINE):
        table.ask(1 - asker, late, seen)
    assert (table.update(0), shown.asked.asker) == (shown, asker)


def test_a_question_survives_a_restart(database):
    table = table_for_two(database)
    before = views(table)
    ask(table, asker := step(table), Request.TAKE_BACK)
    seen, table = table.revision, restarted(table, database)
    table.ask(1 - asker, Request.ALLOW, seen)
    assert views(table) == before


def test_a_question_lapses_with_the_deal_and_with_the_match():
    table = table_for_two()
    ask(table, asker := step(table), Request.TAKE_BACK)
    seen = table.revision
    finish_deal(table)
    step(table, 2)
    ask(table, 1 - asker, Request.ALLOW)
    table.ask(asker, Request.TAKE_BACK, seen)
    assert (table.asked.asker, len(table.record.in_play.moves), table.record.assisted) == (None, 2, False)
    ask(table, asker, Request.TAKE_BACK)
    table.resign(asker)
    assert table.asked.asker is None


@pytest.mark.parametrize("game", ["swedish", "rubicon"])
def test_under_any_requests_only_a_yes_to_the_question_on_show_takes_moves_back(game):
    table, rng, allowed = table_for_two(rules=PRESETS[game]), Random(1), 0
    for _turn in range(400):
        if rng.random() < 0.5:
            step(table)
            continue
        seat, request = rng.randrange(2), rng.choice([Request.TAKE_BACK, Request.ALLOW, Request.DECLINE])
        shown, lag = table.update(seat), rng.choice([0, 0, 1, 2])
        table.ask(seat, request, table.revision - lag)
        is_yes = (request, lag, shown.asked.asker) == (Request.ALLOW, 0, 1 - seat)
        assert table.update(seat).move == (shown.asked.back_to if is_yes else shown.move)
        assert not is_yes or table.match.deal.turn == 1 - seat
        allowed += is_yes
    assert allowed > 5


def test_a_review_without_hints_takes_both_and_is_kept(database):
    table = table_for_two(database)
    finish_deal(table)
    ask(table, 0, Request.REVIEW)
    ask(table, 0, Request.REVIEW)
    assert reviewable_deals(table.record, table.asked) == []
    ask(table, 1, Request.NO_REVIEW)
    ask(table, 1, Request.REVIEW)
    assert reviewable_deals(table.record, table.asked) == []
    ask(table, 0, Request.REVIEW)
    ask(table, 1, Request.NO_REVIEW)
    table = restarted(table, database)
    assert (reviewable_deals(table.record, table.asked), table.record.assisted) == ([0], False)


def test_an_offer_of_a_rematch_survives_a_restart_and_the_old_match_names_the_new(database):
    table = table_for_two(database)
    table.resign(0)
    ask(table, 1, Request.REMATCH)
    old, seen, table = table.record.id, table.revision, restarted(table, database)
    assert table.update(0).asked.rematch == (False, True)
    ask(table, 0, Request.REMATCH)
    assert saved_seats(database, old)[0].asked.next_match == table.record.id != old
    table.resign(0)
    table.ask(1, Request.REMATCH, seen)
    assert table.asked.rematch == (False, False)


@pytest.mark.parametrize(("moves", "called_off"), [(0, True), (1, True), (2, False)])
def test_a_match_can_be_called_off_until_both_have_moved(moves, called_off):
    table = table_for_two()
    for _move in range(moves):
        step(table)
    assert table.update(1).can_call_off == called_off
    ask(table, 1, Request.CALL_OFF)
    step(table)
    table.resign(0)
    assert (table.update(0).called_off, table.record.over) == (called_off, not called_off)
    assert len(table.record.in_play.moves) == moves + (not called_off)
