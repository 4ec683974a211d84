"""Periods, and what a tally and a result say of time."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bezique_rules.goal import Goal
from bezique_rules.sheet import PadDeal
from bezique_tui.i18n import Translator
from bezique_tui.presenter.history.listing import MatchList
from bezique_tui.presenter.history.tally import PairHistory, saved_pairing
from bezique_tui.reports.as_json import history_json
from bezique_tui.reports.result import record_lines, standing_lines, tallies_after
from bezique_tui.store.matches import periods
from bezique_tui.store.matches.history import ALL_TIME, Selection, entries
from bezique_tui.store.matches.rows import write_match
from tests.matches import finished, keep
from tests.pads import keep_pad, new_pad, written

EN = Translator()
WON, LOST = (300, 100), (100, 300)


def stored(local):
    return datetime.fromisoformat(local).astimezone(UTC).isoformat(timespec="seconds")


def played(database, local, *totals, players=("Åsa", "Bo"), **changes):
    deals = [PadDeal(number % 2, totals=pair) for number, pair in enumerate(totals or [WON])]
    record = written(new_pad(goal=Goal(deals=len(deals)), players=players), *deals)
    return keep_pad(database, replace(record, date=stored(local), **changes))


@pytest.fixture
def now(monkeypatch):
    return lambda local: monkeypatch.setattr(periods, "clock", lambda: datetime.fromisoformat(local))


def ids_in(database, key):
    return [entry.id for entry in entries(database, Selection(period=periods.period_named(key)))]


def tally_with(database, record, period="all"):
    return PairHistory(database, saved_pairing(EN, database, record.id, 0), period).shown(EN).sheet


@pytest.mark.parametrize("name", ["UTC0", "CET-1CEST,M3.5.0,M10.5.0/3", "HST10"])
@pytest.mark.parametrize(
    ("moment", "key", "count"),
    [
        ("2026-10-25 03:59", "evening", 3),  # the night when summer time ends
        ("2026-10-25 04:00", "evening", 1),
        ("2026-10-31 23:00", "month", 6),
        ("2026-11-01 00:00", "month", 0),
        ("2026-12-31 23:59", "year", 8),
        ("2027-01-01 00:00", "year", 0),
        ("2027-01-01 00:00", "in-2025", 1),
    ],
)
def test_an_evening_turns_at_four_and_a_month_or_a_year_at_midnight(database, time_zone, now, name, moment, key, count):
    time_zone(name)
    times = "10-25 04:00", "10-25 03:59", "10-24 23:00", "10-24 04:00", "10-24 03:59", "10-01 00:00", "09-30 23:59"
    for local in (*(f"2026-{time}" for time in times), "2026-01-01 00:00", "2025-12-31 23:59"):
        played(database, local)
    now(moment)
    assert len(ids_in(database, key)) == count


@pytest.mark.parametrize("key", ["", "in-", "in-0000", "in-²²²²", "in-20255", "2025", "tallies"])
def test_any_other_word_is_all_time(key):
    assert periods.period_named(key) == ALL_TIME


def test_the_list_offers_the_years_that_have_matches_and_shows_no_id(database, now):
    for year in (1998, 2025, 2027):
        record = keep(database, finished(1, date=stored(f"{year}-01-02 20:00")))
    now("2027-03-01 20:00")
    matches = MatchList(EN, database)
    shown = matches.shown(76)
    names = ["All time", "This evening", "This month", "This year", "2025", "1998"]
    assert [period.name for period in shown.periods] == names
    assert (shown.lines[0].split()[0], record.id[:4] in shown.lines[0], "LAN" in shown.lines[0]) == ("2027-01-02", 0, 0)
    matches.show_period("in-1998")
    assert [line[:10] for line in matches.shown(76).lines] == ["1998-01-02"]
    matches.show_period("month")
    assert (matches.shown(76).note, matches.tallies().meanings) == ("No match was played in this period.", ())


def test_a_match_that_is_taken_up_again_counts_for_the_evening_when_it_ends(database, now):
    def write(record):
        with database.writing() as connection:
            periods.note_ending(connection, record)
            write_match(connection, record)
        return record

    begun, copied = (replace(new_pad(goal=Goal(deals=1)), date=stored(f"2026-03-06 {at}")) for at in ("20:00", "12:00"))
    corrected = played(database, "2026-03-06 21:00")
    now("2026-03-13 20:00")
    for record in (begun, copied, replace(corrected, deals=())):
        write(written(write(record), PadDeal(0, totals=WON)))
    assert ids_in(database, "evening") == [begun.id]
    now("2026-03-14 20:00")
    assert ids_in(database, "evening") == []


def test_six_wins_in_a_row_are_remembered_after_a_loss(database):
    for day, totals in enumerate([WON] * 6 + [(100, 1500)], 1):
        record = played(database, f"2026-03-0{day} 20:00", totals)
    tally = tally_with(database, record)
    assert [(line.own, line.other) for line in tally.figures[-2:]] == [(0, 1), (6, 1)]
    assert (tally.title, tally.chart.leads) == ("Åsa 6–1 Bo", (1, 2, 3, 4, 5, 6, 5))
    assert tally.chart.dates == ("2026-03-01", "2026-03-04", "2026-03-07")
    assert json.loads(history_json(entries(database)))["tallies"][0]["longest_run"] == [6, 1]


def test_a_draw_ends_a_run(database):
    for day, totals in enumerate([WON, WON, (200, 200), WON], 1):
        record = played(database, f"2026-03-0{day} 20:00", totals, stopped=True)
    assert [line.own for line in tally_with(database, record).figures[-2:]] == [1, 2]


def test_a_record_is_dated_where_it_was_first_set_and_a_resignation_while_ahead_is_no_large_win(database):
    first = played(database, "2026-03-01 20:00", (100, 200), (500, 100))
    played(database, "2026-03-02 20:00", (200, 500), players=("Bo", "Åsa"))
    last = played(database, "2026-03-03 20:00", (450, 100), players=("Bo", "Åsa"), resigned=0)
    assert [
        (feat.kind, feat.side, feat.points, feat.day, feat.match, feat.seat)
        for feat in tally_with(database, first).feats
    ] == [
        ("deal", 0, 500, "2026-03-01", first.id, 0),
        ("deal", 1, 450, "2026-03-03", last.id, 0),
        ("win", 0, 300, "2026-03-01", first.id, 0),
    ]


def test_a_result_has_the_evening_all_time_and_only_the_records_that_it_broke(database, now):
    def told(record, among=None):
        after = tallies_after(database, record.id, 1, among)
        return [*standing_lines(EN, after), *record_lines(EN, after)]

    now("2026-03-07 01:00")
    assert told(played(database, "2026-02-01 20:00", (400, 150))) == ["All time: Bo 0–1 Åsa"]
    assert told(played(database, "2026-03-06 20:00", (400, 150))) == [
        "This evening: Bo 0–1 Åsa",
        "All time: Bo 0–2 Åsa",
    ]
    last = played(database, "2026-03-07 00:30", (450, 100))
    assert told(last) == [
        "This evening: Bo 0–2 Åsa",
        "All time: Bo 0–3 Åsa",
        "A record deal for Åsa: 450. The record was 400.",
        "A record win for Åsa: by 350. The record was 250.",
        "A record run for Åsa: 3 wins in a row.",
    ]
    assert told(last, among=[last.id]) == ["This evening: Bo 0–1 Åsa", "All time: Bo 0–1 Åsa"]


def test_a_match_from_last_week_that_is_finished_at_the_table_is_in_this_evenings_tally(database, now):
    record = finished(1, deals=2, date=stored("2026-03-06 20:00"))
    keep(database, replace(record, deals=record.deals[:1]))
    now("2026-03-13 20:00")
    keep(database, record)
    keep(database, finished(2, date=stored("2026-03-07 20:00")))
    after = tallies_after(database, record.id, 0)
    assert (after.evening.matches, after.all_time.matches) == (1, 2)
