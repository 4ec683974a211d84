from datetime import date, datetime

from bezique_tui.coach.practice.schedule import after_answer, is_due, practice_day


def test_a_mistake_missed_just_before_midnight_is_not_due_until_four_in_the_morning():
    schedule = after_answer(None, False, practice_day(datetime(2026, 3, 1, 23, 56)))
    moments = datetime(2026, 3, 2, 0, 1), datetime(2026, 3, 2, 3, 59), datetime(2026, 3, 2, 4, 0)
    assert [is_due(schedule, practice_day(now)) for now in moments] == [False, False, True]


def test_a_mistake_answered_with_the_clock_years_ahead_comes_back_when_the_clock_is_set_right():
    for right in (False, True):
        assert is_due(after_answer(None, right, date(2036, 3, 1)), date(2026, 3, 1))
        assert not is_due(after_answer(None, right, date(2026, 3, 1)), date(2026, 3, 1))
