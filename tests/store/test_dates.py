"""The dates of imported records, in several time zones."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bezique_rules.formats.record import read_record
from bezique_tui.errors import UserError
from bezique_tui.reports.dates import local_day, local_time
from bezique_tui.store.matches import importing
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.importing import Outcome
from tests.matches import encoded, imported
from tests.pads import bare, keep_pad, new_pad

NEW_YORK, STOCKHOLM, KIRITIMATI = "EST5", "CET-1", "LINT-14"


def dated(date):
    return encoded(bare([330, 190]) | {"date": date})


@pytest.fixture(params=[NEW_YORK, STOCKHOLM, KIRITIMATI])
def anywhere(request, time_zone):
    time_zone(request.param)


def test_a_date_without_a_zone_is_local(anywhere):
    assert local_day(read_record(dated("1998-12-24")).date) == "1998-12-24"
    for time in ("00:10", "23:50"):
        assert local_time(read_record(dated(f"1998-12-24T{time}")).date) == f"1998-12-24 {time}"
    assert read_record(dated("1998-12-24T20:00-03:00")).date == "1998-12-24T23:00:00+00:00"


def test_one_day_spelt_in_several_ways_is_one_match_and_the_next_day_another(anywhere, database):
    first, *others = "1998-12-24", "19981224", "1998/12/24", "1998-12-24 00:00", "1998-12-24T23:59", "1998-12-24T00:00Z"
    assert imported(database, dated(first))[1] is Outcome.NEW
    assert {imported(database, dated(other))[1] for other in others} == {Outcome.KNOWN}
    assert imported(database, dated("1998-12-25"))[1] is Outcome.NEW


def test_a_pad_that_the_second_release_imported_is_still_known(time_zone, database):
    time_zone(NEW_YORK)
    keep_pad(database, replace(read_record(dated("1998-12-24T00:00:00+00:00")), id=new_pad().id))
    assert imported(database, dated("1998-12-24"))[1] is Outcome.KNOWN


def test_import_keeps_to_the_pads_range(time_zone, database, monkeypatch):
    time_zone(NEW_YORK)
    monkeypatch.setattr(importing, "clock", lambda: datetime(2026, 3, 1, 23, 30, tzinfo=UTC))
    for day in ("1971-12-31", "2026-03-02", "2999-01-01", "9999-12-31"):
        with pytest.raises(UserError, match=f"its date must be from 1972 to today, and is {day}"):
            imported(database, dated(day))
    assert entries(database) == []
    for date in ("1972-01-01", "2026-03-01T23:59", "2026-03-02T12:00+01:00"):  # the last is today in Stockholm
        assert imported(database, dated(date))[1] is Outcome.NEW
