import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bezique_rules.formats.record import write_record
from bezique_tui.store.coach.lessons import lessons_done
from bezique_tui.store.database import schema
from bezique_tui.store.database.connection import Database, Unusable
from bezique_tui.store.house.chat import saved_chat
from bezique_tui.store.house.devices import terminal_with_key
from bezique_tui.store.house.seats import seats_of, was_called_off
from bezique_tui.store.house.tokens import house_id, own_tokens
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.pad_steps import read_steps
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.matches.saved_seat import Role, SavedSeat, token_key
from bezique_tui.store.matches.saver import MatchSaver
from bezique_tui.store.matches.seats import saved_seats
from tests.matches import finished

RELEASED = Path(__file__).with_name("databases")


def install(home, version):
    home.mkdir()
    shutil.copy(RELEASED / f"{version}.sqlite3", home / "bezique.sqlite3")
    return Database(home)


def assert_whole(database, version):
    listed = entries(database)
    exports = "".join(write_record(load_match(database, entry.id)) for entry in listed)
    assert exports == (RELEASED / f"{version}.txt").read_text(encoding="utf-8")
    seats = {seat.role: seat for entry in listed for seat in saved_seats(database, entry.id)}
    assert seats.keys() == set(Role)
    token = seats[Role.GUEST].token
    guest = terminal_with_key(database, token_key(token), served=False)
    assert (guest.token, guest.admitted) == (token, True)
    assert [seats_of(database, guest.id)] == [
        {entry.id: 1} for entry in listed if len(saved_seats(database, entry.id)) == 2
    ]
    assert list(own_tokens(database, house_id(database, served=False))) == [token]
    assert [len(load_match(database, entry.id).transcripts[-1].moves) for entry in listed if not entry.deals] == [9]


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_a_database_of_every_version_opens_whole(home, version):
    assert_whole(install(home, version), version)


def test_a_database_of_version_4_keeps_what_lies_beside_its_matches(home):
    database = install(home, 4)
    said = saved_chat(database, "qwxqpkhshbkxndgnkfpqqxgd")
    assert [(line.seat, line.text) for line in said] == [(0, "Din tur"), (1, "Strax, häller upp te")]
    assert was_called_off(database, "0" * 32)
    assert lessons_done(database, "Anna") == {"tricks"}
    pad = load_match(database, "djwggmdgwttqqfnzwgsgjpjh")
    with database.reading() as connection:
        assert read_steps(connection, pad).undone(pad).date == "2026-12-24"


def test_a_migration_is_applied_once_and_keeps_everything(home, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["ALTER TABLE matches ADD COLUMN note TEXT"]])
    assert_whole(install(home, 1), 1)
    with Database(home).reading() as connection:
        assert connection.execute("SELECT count(note) FROM matches").fetchone() == (0,)


def test_a_failed_migration_changes_nothing(home, monkeypatch):
    database = install(home, 1)
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["DELETE FROM deals", "DROP TABLE nothing"]])
        assert not MatchSaver(database).save(finished(1), SavedSeat(Role.HOST))
    assert_whole(Database(home), 1)


def newer(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (newer, "newer release.*Upgrade"),
        (foreign, "damaged.*move it away"),
        (lambda path: path.write_bytes(b"not a database" * 500), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_bytes((data := path.read_bytes())[:-4096] + b"\xff" * len(data[-4096:])), "damaged"),
    ],
)
def test_a_newer_or_damaged_database_is_left_untouched(home, spoil, advice):
    database = install(home, 1)
    spoil(database.path)
    before = database.path.read_bytes()
    with pytest.raises(Unusable, match=advice):
        database.check()
    assert not MatchSaver(database).save(finished(1), SavedSeat(Role.HOST))
    database.close()
    assert database.path.read_bytes() == before


def test_a_home_that_cannot_be_made_reads_as_empty(tmp_path):
    (tmp_path / "file").touch()
    assert entries(Database(tmp_path / "file" / "home")) == []
