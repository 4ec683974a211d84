from dataclasses import replace
from datetime import date, timedelta

import pytest

from bezique_rules import Rules
from bezique_tui.coach.practice.mistakes import due, own_mistakes
from bezique_tui.coach.practice.schedule import after_answer
from bezique_tui.coach.review.own_matches import own_matches
from bezique_tui.store.coach.practice import keep_schedule, schedules
from bezique_tui.store.matches.seats import delete_match
from tests.matches import finished, keep
from tests.reviews import QUICK, QuickJudge, reviewed

TODAY = date(2026, 3, 1)


@pytest.fixture
def whole(database):
    keep(database, finished(4))
    return reviewed(database, keep(database, finished(3)))


def waiting(database, days=0, name="Åsa"):
    return due(
        own_mistakes(QUICK, own_matches(database, name, or_anyones=True)), schedules(database), TODAY + timedelta(days)
    )


@pytest.mark.parametrize(("name", "seat"), [("Åsa", 0), ("bo", 1), ("Someone else", 0)])
def test_the_players_reviewed_mistakes_are_due_at_once_the_costliest_first(database, whole, name, seat):
    marked = [move for move in whole.marked_moves(seat) if move.verdict.loss >= 25]
    marked.sort(key=lambda move: -move.verdict.loss)
    found = waiting(database, name=name)
    assert [each.move.index for each in found] == [move.verdict.index for move in marked] != []
    view = found[0].puzzle(None).start.replay(Rules()).view(0)
    assert (view.turn, view.legal_moves) == (0, marked[0].comparison.view.legal_moves)


def test_a_mistake_comes_back_after_growing_intervals_until_it_is_solved(database, whole):
    move, day, intervals = waiting(database)[-1].move, 0, []
    for right in (True, False, True, True, True):
        assert move in [each.move for each in waiting(database, day)]
        keep_schedule(database, move, after_answer(schedules(database).get(move), right, TODAY + timedelta(day)))
        mistakes, kept = own_mistakes(QUICK, own_matches(database, "Åsa")), schedules(database)
        back = (days for days in range(400) if due(mistakes, kept, TODAY + timedelta(day + days))[0].move == move)
        intervals.append(next(back, None))
        day += intervals[-1] or 0
    assert intervals == [3, 1, 3, 7, None]


def test_a_mistake_that_the_coach_cannot_explain_is_not_set(database, whole):
    class OnlyEndgames(QuickJudge):
        def can_explain(self, comparison):
            return comparison.view.endgame

    matches = own_matches(database, "Åsa")
    puzzles = [each.puzzle(None) for each in own_mistakes(OnlyEndgames(), matches)]
    assert 0 < len(puzzles) < len(own_mistakes(QUICK, matches))
    assert all(puzzle.start.replay(Rules()).view(0).endgame for puzzle in puzzles)


def test_a_deleted_match_takes_its_mistakes_along(database, whole):
    mistake = waiting(database)[0]
    keep_schedule(database, mistake.move, after_answer(None, False, TODAY))
    delete_match(database, whole.record.id)
    keep_schedule(database, replace(mistake.move, index=1), after_answer(None, False, TODAY))
    assert (waiting(database, 9), schedules(database)) == ([], {})
