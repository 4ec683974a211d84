import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from bezique_tui.store.house.devices import (
    MOVING_MINUTES,
    Device,
    Kind,
    device_id,
    devices_with_seats,
    keep_device,
    move_seats,
    moving_key,
    moving_keys,
    saved_device,
)
from bezique_tui.store.house.listening import keep_served, last_served
from bezique_tui.store.house.seats import device_seats, seats_to_go_on_from
from bezique_tui.store.house.waiting import waiting_tables
from bezique_tui.store.matches.history import last_network_match, resumable, unfinished
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.matches.saved_seat import ListenOptions
from bezique_tui.store.players import find_player, merge, rename

CILLA = Device(device_id("a" * 32, served=True), "Cilla", Kind.UNKNOWN, served=True)
DAG = replace(CILLA, id=device_id("b" * 32, served=True), name="Dag")
OPENED = 1_800_000_000


@pytest.fixture
def match(home, database):
    """Database 3 has Cilla's and Dag's served match, and a table at which Dag waits."""
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "databases" / "3.sqlite3", database.path)
    return load_match(database, None).id


def test_database_3_has_the_house(database, match):
    assert last_served(database) == ListenOptions("KITCHEN7", 24100)
    assert devices_with_seats(database) == [CILLA, DAG]
    assert device_seats(database, match)[:2] == ((CILLA.id, DAG.id), 97)
    assert len(load_match(database, match).in_play.moves) == 5
    waiting = [(table.opener, table.name, table.rules.game, table.seen) for table in waiting_tables(database)]
    assert waiting == [(DAG.id, "Dag", "rubicon", OPENED)]


def test_the_terminal_is_never_offered_a_phones_seat(database, match):
    offered = [*resumable(database), *unfinished(database, 100), last_network_match(database)]
    assert match not in [entry.id for entry in offered]


def test_another_port_shuts_nobody_out(database, match):
    keep_served(database, ListenOptions("KITCHEN7", 24101))
    assert saved_device(database, DAG.id) == DAG


def test_a_new_code_shuts_everyone_out_but_keeps_their_seats(database, match):
    moving_key(database, DAG.id, OPENED)
    keep_served(database, ListenOptions("PANTRY88", 24100))
    assert saved_device(database, DAG.id) == replace(DAG, admitted=False)
    assert (moving_keys(database, True, OPENED), waiting_tables(database)) == ({}, [])
    assert seats_to_go_on_from(database, DAG.id) == {match: 1}


def test_a_moving_key_works_once_and_runs_out(database, match):
    key = moving_key(database, DAG.id, OPENED)
    assert moving_key(database, DAG.id, OPENED) == key
    assert (moving_keys(database, True, OPENED), moving_keys(database, False, OPENED)) == ({key: DAG.id}, {})
    assert moving_keys(database, True, OPENED + 60 * MOVING_MINUTES) == {}
    move_seats(database, DAG.id, replace(DAG, id="new"), key)
    assert (moving_keys(database, True, OPENED), saved_device(database, DAG.id)) == ({}, None)
    assert (seats_to_go_on_from(database, "new"), seats_to_go_on_from(database, DAG.id)) == ({match: 1}, {})
    assert [(table.opener, table.name) for table in waiting_tables(database)] == [("new", "Dag")]


def test_no_device_gets_both_seats_at_a_table(database, match):
    move_seats(database, DAG.id, CILLA, "key")
    assert device_seats(database, match).devices == (CILLA.id, DAG.id)


def test_a_device_follows_its_player_through_a_new_name_and_a_merge(database, match):
    rename(database, find_player(database, "Dag"), "Dagge")
    assert saved_device(database, DAG.id).name == "Dagge"
    merge(database, find_player(database, "Dagge"), find_player(database, "North"))
    assert saved_device(database, DAG.id).name == "North"


def test_a_name_that_only_a_device_has_can_be_given_to_a_player(database, match):
    keep_device(database, newcomer := replace(DAG, id="new", name="Dagny"))
    rename(database, dag := find_player(database, "Dag"), "Dagny")
    assert (find_player(database, "Dagny").id, saved_device(database, "new")) == (dag.id, newcomer)
