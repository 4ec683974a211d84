import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin
from bezique_tui.errors import UserError
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.locks import SeatOpen
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.store.matches.saver import MatchSaver
from bezique_tui.store.matches.seats import delete_match
from bezique_tui.table.resuming import find_seat
from bezique_tui.table.table import Table, new_record
from tests.matches import finished, keep


def open_table(database):
    record = new_record(Origin.SOLO, ("Åsa", "Club bot"), Rules(), Goal(deals=50), "club", True)
    table = Table(record, SavedSeat(Role.SOLO, seed=1), MatchSaver(database))
    table.open()
    return table


def make_moves(table, count):
    for _move in range(count):
        table.submit(table.match.deal.turn, table.revision, table.match.deal.legal_moves()[0])


def test_every_move_is_stored_before_anyone_is_told(database, home):
    table, other, stored = open_table(database), Database(home), []
    table.watch(lambda: stored.append(load_match(other, None) == table.record))
    make_moves(table, 120)
    assert stored == [True] * 121  # the moves, and the second deal


def test_on_a_full_disk_play_goes_on_and_the_next_write_leaves_no_hole(database, home):
    table = open_table(database)
    make_moves(table, 5)
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("VACUUM")  # the migrations have left free pages

    def fill_the_disk():
        with database.reading() as connection:
            connection.execute("PRAGMA max_page_count = 1")  # no page more than it has

    stop_filling = table.watch(fill_the_disk)
    make_moves(table, 600)
    stop_filling()
    database.close()
    assert len(load_match(Database(home), None).deals) < len(table.record.deals) - 1
    assert not table.update(0).saved
    assert "full" in str(table.saver.error)
    make_moves(table, 1)
    assert table.update(0).saved
    assert load_match(Database(home), None) == table.record


def test_a_match_begun_where_nothing_can_be_written_is_stored_whole_once_it_can(tmp_path):
    (blocked := tmp_path / "blocked").touch()
    table = open_table(Database(blocked))
    make_moves(table, 120)
    assert not table.update(0).saved
    blocked.unlink()
    make_moves(table, 1)
    assert load_match(Database(blocked), None) == table.record
    with pytest.raises(SeatOpen):
        find_seat(Database(blocked), None)


def test_a_seat_is_open_only_once_and_resume_takes_the_latest_that_is_not(database):
    first, second = open_table(database), open_table(database)
    for attempt in (lambda: find_seat(database, None), lambda: delete_match(database, first.record.id)):
        with pytest.raises(SeatOpen):
            attempt()
    first.saver.close()
    assert find_seat(database, None)[0].id == first.record.id
    second.saver.close()
    assert find_seat(database, None)[0].id == second.record.id


def test_host_and_guest_in_one_home_count_as_one_match_and_a_late_guest_takes_nothing_away(database):
    record = keep(database, finished(1, deals=2), Role.HOST)
    keep(database, replace(record, deals=record.deals[:1]), Role.GUEST)
    assert [(entry.deals, entry.state) for entry in entries(database)] == [(2, "finished")]
    assert load_match(database, None) == record


def test_short_ids_stay_apart_and_read_in_any_case(database):
    first, second = (keep(database, finished(1, id="bcdf" + letter * 20)) for letter in "gh")
    assert (load_match(database, "BCDF"), load_match(database, "bcdfh")) == (first, second)
    with pytest.raises(UserError, match="no match called 'zzzz'"):
        load_match(database, "zzzz")


def test_a_deleted_match_leaves_nothing(database):
    delete_match(database, keep(database, finished(1)).id)
    with database.reading() as connection:
        assert connection.execute("SELECT 1 FROM deals UNION SELECT 1 FROM seats").fetchall() == []
