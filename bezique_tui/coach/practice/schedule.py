"""When a practised mistake comes back: after growing intervals, until it is solved."""

from __future__ import annotations

from datetime import date, datetime, timedelta

from ...store.coach.practice import Schedule
from ...store.matches.periods import evening_of

DAYS_UNTIL_AGAIN = (1, 3, 7)
"""After a wrong answer, after one right one, and after two running. The third solves it."""


def practice_day(now: datetime | None = None) -> date:
    return evening_of(now or datetime.now())


def after_answer(before: Schedule | None, right: bool, today: date) -> Schedule:
    streak = (before.streak if before else 0) + 1 if right else 0
    return Schedule(streak, today + _interval(streak))


def is_solved(schedule: Schedule) -> bool:
    return schedule.streak >= len(DAYS_UNTIL_AGAIN)


def is_due(schedule: Schedule, today: date) -> bool:
    """One that lies further off than its interval was set by a clock that ran ahead, and is due at once."""
    return not is_solved(schedule) and not today < schedule.due <= today + _interval(schedule.streak)


def _interval(streak: int) -> timedelta:
    return timedelta(DAYS_UNTIL_AGAIN[min(streak, len(DAYS_UNTIL_AGAIN) - 1)])
