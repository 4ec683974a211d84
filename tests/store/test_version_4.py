"""What the step to database 4 makes of names and guests."""

import sqlite3
from contextlib import closing

import pytest

from bezique_tui.i18n.text import caseless, name_key
from bezique_tui.store.house.devices import Kind, device_id, known_guests, saved_device, terminal_with_key
from bezique_tui.store.house.seats import device_seats, ends_owed, seats_to_go_on_from
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.matches.saved_seat import token_key
from bezique_tui.store.players import find_player, players
from tests.released.pins import install

DAG, CIA = "88077366689c53650e28eb5ad2b00e56", "65a0251101ab5a7b2efe1ac44fee79ce"
ASA, BO = "adcf48ed0b94d42d239f57756e3efde2", "c1b215baef3ede83d0366b37a220eef3"


@pytest.fixture
def change(home):
    """Runs SQL on 1.2.0's database, before it is opened."""
    path = install("database-3.sqlite3", home)

    def run(statement, *values):
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute(statement, values)

    return run


def call(change, old, new):
    change("UPDATE spellings SET key = ? WHERE key = ?", f"name:{caseless(new)}", f"name:{caseless(old)}")
    change("UPDATE players SET name = ? WHERE name = ?", new, old)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *(("O'Neil", f"o{sign}neil") for sign in "’‘ʼ`´′"),
        *(("Anna-Lena", f"Anna{sign}Lena") for sign in "‐‑–—"),
        ('Bo "B" Ek', "Bo ”B” Ek"),
        ("Bo...", "Bo…"),
    ],
)
def test_what_keyboards_vary_does_not_count_in_a_name(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(("one", "other"), [("O'Neil", "ONeil"), ("Åsa", "Asa"), ("Anna-Lena", "Anna Lena")])
def test_what_people_vary_does(one, other):
    assert name_key(one) != name_key(other)


def test_two_stored_spellings_become_one_player_with_all_their_matches(change, database):
    (oneil,) = [player for player in players(database) if "Neil" in player.name]
    assert (oneil.name, find_player(database, "O’Neil")) == ("O'Neil", oneil)
    own = {entry.short for entry in entries(database) if entry.sides[0].player == oneil}
    assert own == {"fgzh", "tvfd", "xgxw", "xdmp", "cmbk"}


def test_a_lone_spelling_is_found_by_the_other(change, database):
    call(change, "Dag", "D´Arcy")
    assert find_player(database, "d'arcy").name == "D´Arcy"


def test_two_who_have_played_each_other_stay_two(change, database):
    call(change, "Dag", "O‘Neil")
    assert load_match(database, "xgxw").players == ("O'Neil", "O‘Neil (2)")
    assert find_player(database, "O'Neil (2)") != find_player(database, "O‘Neil")


def test_a_phones_token_is_no_longer_stored_and_opens_nothing_for_a_terminal(change, database):
    assert [(guest.name, guest.kind, guest.token) for guest in known_guests(database)] == [
        ("Cia", Kind.UNKNOWN, None),
        ("Dag", Kind.UNKNOWN, DAG),
    ]
    assert terminal_with_key(database, token_key(CIA), served=False) is None
    with database.reading() as connection:
        assert [line for line in connection.iterdump() if CIA in line] == []


def test_a_forgotten_guest_keeps_its_seat_and_still_needs_the_code(change, database):
    change("DELETE FROM guest_tokens WHERE token = ?", DAG)
    dag = terminal_with_key(database, token_key(DAG), served=False)
    assert (dag.admitted, device_seats(database, load_match(database, "xdmp").id)[:2]) == (False, (("", dag.id), 37))


@pytest.mark.parametrize("owing", [False, True])
def test_an_end_that_a_guest_has_missed_is_still_owed(change, database, owing):
    change("UPDATE seats SET owing = ? WHERE match LIKE 'xgxw%'", owing)
    assert [match[:4] for match in ends_owed(database)] == ["xgxw"] * owing


def test_a_guest_whose_matches_are_deleted_is_still_known(change, database):
    change("INSERT INTO guest_tokens VALUES (?, ?)", token_key("7" * 32), "7" * 32)
    assert terminal_with_key(database, token_key("7" * 32), served=False).name == ""


def test_two_phones_that_played_each_other_under_one_name_become_their_own_players(change, database):
    call(change, "Bo", "Åsa (2)")
    change("UPDATE browsers SET name = 'Åsa' WHERE name = 'Bo'")
    devices = [saved_device(database, device_id(token, served=True)) for token in (ASA, BO)]
    assert [device.name for device in devices] == ["Åsa", "Åsa (2)"]
    assert [list(seats_to_go_on_from(database, device.id).values()) for device in devices] == [[0], [1]]
