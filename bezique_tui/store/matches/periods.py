"""The stretches of local time that lists, tallies and standings are shown for."""

from __future__ import annotations

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from sqlite3 import Connection

from bezique_rules.formats.dates import EARLIEST_YEAR
from bezique_rules.records.record import Origin, Record

from ..database.connection import Database
from .history import ALL_TIME, Period, Selection

DAY_TURNS = timedelta(hours=4)
"""An evening that goes on past midnight is still one day."""
EVENING, MONTH, YEAR, ALL = "evening", "month", "year", ALL_TIME.key
_FIRST_DAY, _LAST_DAY = date(EARLIEST_YEAR - 2, 6, 1), date(3000, 6, 1)
"""No match lies outside these, and every system can tell their time zone."""


def clock() -> datetime:
    """The local time."""
    return datetime.now()


def evening_of(moment: datetime) -> date:
    return (moment - DAY_TURNS).date()


def _stored(local: datetime) -> str:
    return local.astimezone(UTC).isoformat(timespec="seconds")


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time())


def days(first: date | None, last: date | None, key: str = "") -> Period:
    """Both days are included, and `None` is no limit."""
    first, last = (min(max(day, _FIRST_DAY), _LAST_DAY) for day in (first or _FIRST_DAY, last or _LAST_DAY))
    return Period(key, _stored(_midnight(first)), _stored(_midnight(last + timedelta(1))))


def whole_year(year: int) -> Period:
    return days(date(year, 1, 1), date(year, 12, 31), YEAR if year == clock().year else f"in-{year}")


def period_named(key: str) -> Period:
    """The period with that key as of now. Any other word is all time."""
    now, year = clock(), key.removeprefix("in-")
    if key == EVENING:
        start = _midnight(evening_of(now)) + DAY_TURNS
        return Period(key, _stored(start), _stored(start + timedelta(1)), also_ended=True)
    if key == MONTH:
        first = now.date().replace(day=1)
        return days(first, (first + timedelta(31)).replace(day=1) - timedelta(1), key)
    if key == YEAR:
        return whole_year(now.year)
    if key.startswith("in-") and year.isdecimal() and len(year) == 4 and int(year) >= _FIRST_DAY.year:
        return whole_year(int(year))
    return ALL_TIME


def earlier_years(database: Database, selection: Selection) -> list[int]:
    """The years before this one in which the selection has matches, whatever its period. The latest first."""
    years = []
    with database.reading() as connection:
        for year in range(clock().year - 1, _FIRST_DAY.year, -1):
            where, values = replace(selection, period=whole_year(year)).condition()
            if connection.execute(f"SELECT 1 FROM matches WHERE {where} LIMIT 1", values).fetchone():
                years.append(year)
    return years


def note_ending(connection: Connection, record: Record) -> None:
    """Keep the time at which a match in play ends. It is called before the match is written.

    Correcting a finished pad does not end it again, and an old paper sheet, which is dated at noon, ended on its day.
    """
    is_copied = record.origin is Origin.PAD and datetime.fromisoformat(record.date).astimezone().time() == time(12)
    connection.execute(
        """UPDATE matches SET ended = CASE state WHEN 'unfinished' THEN :now ELSE date END
        WHERE id = :id AND ended IS NULL AND (:over OR state != 'unfinished')""",
        {"id": record.id, "over": record.over, "now": record.date if is_copied else _stored(clock())},
    )
