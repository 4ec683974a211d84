"""A match's date: as people write it in a record, and in the one form that is stored and sent."""

import re
from datetime import UTC, date, datetime, time

from ..records.errors import Fault, RecordError

EARLIEST_YEAR = 1972
"""Of a pad or an import."""
_DAY = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")


def utc_date(text: str) -> str:
    """From ISO 8601, in UTC unless it names a zone. `ValueError` for a date that not every system can show."""
    moment = datetime.fromisoformat(text)
    return _stored(moment.replace(tzinfo=moment.tzinfo or UTC))


def written_date(text: str) -> str:
    """A time without a zone is local, and a day without a time is its noon, as on a pad."""
    text = text.strip()
    if day := _DAY.match(text):
        text = "{}-{:0>2}-{:0>2}".format(*day.groups()) + text[day.end() :]
    try:
        moment = datetime.combine(date.fromisoformat(text), time(12))
    except ValueError:
        moment = datetime.fromisoformat(text)
    return _stored(moment)


def _stored(moment: datetime) -> str:
    if not EARLIEST_YEAR - 1 <= moment.year < 3000:
        raise RecordError(Fault.DATE_RANGE, year=EARLIEST_YEAR, date=moment.date())
    return moment.astimezone(UTC).isoformat(timespec="seconds")
