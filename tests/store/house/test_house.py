import shutil
from pathlib import Path

import pytest

from bezique_tui.store.house.browsers import (
    MOVING_MINUTES,
    Browser,
    admit,
    admitted_browser,
    browser_id,
    browsers_with_seats,
    move_seats,
    moving_from,
    moving_key,
)
from bezique_tui.store.house.door import Door, keep_door, saved_door
from bezique_tui.store.house.seats import seats_to_go_on_from, served_seats
from bezique_tui.store.house.waiting import WAITING_MINUTES, waiting_tables
from bezique_tui.store.matches.history import last_network_match, resumable, unfinished
from bezique_tui.store.matches.rows import load_match

CILLA, DAG = Browser(browser_id("a" * 32), "Cilla"), Browser(browser_id("b" * 32), "Dag")
OPENED = 1_800_000_000


@pytest.fixture
def match(home, database):
    """Database 3 has Cilla's and Dag's served match, and a table at which Dag waits."""
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "databases" / "3.sqlite3", database.path)
    return load_match(database, None).id


def test_database_3_has_the_house(database, match):
    assert saved_door(database) == Door("KITCHEN7", 24100, None)
    assert browsers_with_seats(database) == [CILLA, DAG]
    assert served_seats(database, match) == ((CILLA.id, DAG.id), 97)
    assert len(load_match(database, match).in_play.moves) == 5
    assert [(table.opener, table.rules.game) for table in waiting_tables(database, OPENED)] == [(DAG, "rubicon")]
    assert waiting_tables(database, OPENED + 60 * WAITING_MINUTES) == []


def test_the_terminal_is_never_offered_a_served_seat(database, match):
    offered = [*resumable(database), *unfinished(database, 100), last_network_match(database)]
    assert match not in [entry.id for entry in offered]


def test_another_port_shuts_nobody_out(database, match):
    keep_door(database, Door("KITCHEN7", 24101, None))
    assert admitted_browser(database, DAG.id) == DAG


def test_a_new_code_shuts_everyone_out_but_keeps_their_seats(database, match):
    key = moving_key(database, DAG.id, OPENED)
    keep_door(database, Door("PANTRY88", 24100, None))
    assert (admitted_browser(database, DAG.id), moving_from(database, key, OPENED)) == (None, None)
    assert waiting_tables(database, OPENED) == []
    admit(database, DAG)
    assert seats_to_go_on_from(database, DAG.id) == {match: 1}


def test_a_moving_key_works_once_and_runs_out(database, match):
    key = moving_key(database, DAG.id, OPENED)
    assert moving_key(database, DAG.id, OPENED) == key
    assert moving_from(database, key, OPENED + 60 * MOVING_MINUTES) is None
    move_seats(database, moving_from(database, key, OPENED), "new")
    assert moving_from(database, key, OPENED) is None
    assert (seats_to_go_on_from(database, "new"), seats_to_go_on_from(database, DAG.id)) == ({match: 1}, {})
    assert waiting_tables(database, OPENED)[0].opener == Browser("new", "Dag")


def test_no_browser_gets_both_seats_at_a_table(database, match):
    move_seats(database, DAG, CILLA.id)
    assert served_seats(database, match).browsers == (CILLA.id, DAG.id)
