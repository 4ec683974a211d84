"""Bits that have changed on the disk, in a backup or in the database."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bezique_tui.errors import UserError
from bezique_tui.store.backups.file import back_up, read_backup
from bezique_tui.store.database.connection import Database
from bezique_tui.store.database.errors import DamagedMatch
from bezique_tui.store.matches.rows import load_match, sheets
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.store.matches.saver import MatchSaver
from bezique_tui.store.matches.seats import delete_match
from tests.cli.test_backups import add_match, killed_while_adding, state
from tests.cli.test_scores import bezique  # noqa: F401
from tests.matches import finished, keep
from tests.released.pins import RELEASED, install

# ruff: noqa: F811


def change(path, old, new):
    data = Path(path).read_bytes()
    assert old in data
    Path(path).write_bytes(data.replace(old, new))


def spoil(home, statement, match):
    with closing(sqlite3.connect(home / "bezique.sqlite3", isolation_level=None)) as connection:
        assert connection.execute(statement, [match.id]).rowcount


@pytest.fixture
def two_matches(home):
    with closing(Database(home)) as database:
        return keep(database, finished(1)), keep(database, finished(2))


FAULTS = [
    "UPDATE deals SET moves = 'q' || substr(moves, 2) WHERE match = ?",
    "UPDATE deals SET moves = CAST(x'f0' AS TEXT) || substr(moves, 2) WHERE match = ?",
    "UPDATE deals SET moves = substr(moves, 10) WHERE match = ?",
    "UPDATE deals SET moves = substr(moves, 1, length(moves) - 9) WHERE match = ?",
    "UPDATE deals SET pack = 'XX' WHERE match = ?",
    "UPDATE deals SET row = '[' WHERE match = ?",
    "UPDATE matches SET date = 'r027' WHERE id = ?",
    "UPDATE matches SET origin = 'sole' WHERE id = ?",
    "UPDATE matches SET player1 = 99 WHERE id = ?",
    "UPDATE matches SET resigned = 4 WHERE id = ?",
]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_damaged_match_is_named_stops_nothing_else_and_can_be_deleted(two_matches, home, database, fault):
    bad, good = two_matches
    spoil(home, fault, bad)
    with pytest.raises(DamagedMatch, match=f"Match {bad.id[:4]} is damaged"):
        load_match(database, bad.id)
    assert load_match(database, good.id) == good
    assert MatchSaver(database).save(finished(3), SavedSeat(Role.HOST))
    assert back_up(home, home / "all").damaged_matches == (bad.id[:4],)
    delete_match(database, bad.id)
    assert back_up(home, home / "all").damaged_matches == ()


def test_a_wrong_query_is_not_taken_for_damage(database):
    with pytest.raises(sqlite3.ProgrammingError), database.reading() as connection:
        connection.execute("SELECT ?")
    assert MatchSaver(database).save(finished(3), SavedSeat(Role.HOST))


def test_the_sheets_of_all_matches_pass_over_a_damaged_one(two_matches, home, database):
    (bad, good), damaged = two_matches, []
    spoil(home, "UPDATE deals SET row = '[' WHERE match = ?", bad)
    assert [record.id for record in sheets(database, [bad.id, good.id], damaged)] == [good.id]
    assert [error.match_id for error in damaged] == [bad.id]


@pytest.mark.parametrize(
    "fault",
    [FAULTS[0], "UPDATE matches SET total0 = total0 + 8 WHERE id = ?", "UPDATE seats SET details = '' WHERE match = ?"],
)
def test_damage_is_never_written_over_a_backup_and_the_rest_goes_to_a_new_file(bezique, two_matches, home, fault):
    bad, good = two_matches
    bezique("backup", "safe.sqlite3")
    saved, named = Path("safe.sqlite3").read_bytes(), f"1 match is damaged: {bad.id[:4]}."
    spoil(home, fault, bad)
    status, _out, err = bezique("backup", "safe.sqlite3")
    assert (status, named in err, "to a new file" in err, Path("safe.sqlite3").read_bytes()) == (1, True, True, saved)
    for command in ("backup", "restore"):
        status, _out, err = bezique(command, "rest.sqlite3")
        assert (status, err.startswith(named)) == (0, True)
    assert bezique("export", good.id)[0] == 0
    assert bezique("restore", "safe.sqlite3")[::2] == bezique("export", bad.id)[::2] == (0, "")


def test_a_backup_with_any_bit_changed_is_refused(two_matches, home, tmp_path):
    back_up(home, path := tmp_path / "safe.sqlite3")
    sound, rng = path.read_bytes(), Random(1)
    names = [at for at in range(len(sound)) if sound.startswith(b"backup_checksum", at)]
    used = [at for at, byte in enumerate(sound) if byte]
    for at in [*names, names[0] - 2, *rng.sample(used, 40), *rng.sample(range(len(sound)), 10)]:
        path.write_bytes(sound[:at] + bytes([sound[at] ^ 1 << rng.randrange(8)]) + sound[at + 1 :])
        with pytest.raises(UserError), read_backup(path):
            pass


def test_a_changed_backup_is_restored_only_if_that_is_insisted_on(bezique, home):
    add_match(home, "Åsa")
    bezique("backup", "safe.sqlite3")
    add_match(home, "Cia")
    change("safe.sqlite3", "Åsa".encode(), "Åse".encode())
    status, _out, err = bezique("restore", "safe.sqlite3")
    assert (status, "has changed since it was saved" in err, state(home)[0]) == (1, True, ["Cia", "Åsa"])
    status, _out, err = bezique("restore", "safe.sqlite3", "--anyway")
    assert (status, "may be wrong" in err, state(home)[0]) == (0, True, ["Åse"])


def test_a_backup_whose_checksum_cannot_be_found_counts_as_changed(bezique, home):
    add_match(home, "Åsa")
    bezique("backup", "safe.sqlite3")
    change("safe.sqlite3", b"sha256 BLOB", b"rha256 BLOB")
    assert "has changed since it was saved" in bezique("restore", "safe.sqlite3")[2]
    assert bezique("restore", "safe.sqlite3", "--anyway")[0] == 0


def test_in_a_backup_without_a_checksum_every_match_is_read(bezique, home):
    shutil.copy(RELEASED / "backup-3.sqlite3", "old.sqlite3")
    with closing(sqlite3.connect("old.sqlite3", isolation_level=None)) as connection:
        connection.execute("UPDATE deals SET moves = 'q' || substr(moves, 2) WHERE match LIKE 'ccbm%'")
    status, _out, err = bezique("restore", "old.sqlite3")
    assert (status, "1 match is damaged: ccbm." in err, home.exists()) == (1, True, False)
    status, _out, err = bezique("restore", "old.sqlite3", "--anyway")
    assert (status, "1 match is damaged: ccbm." in err, bezique("export", "fgzh")[0]) == (0, True, 0)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_no_match_that_a_release_stored_is_taken_for_damaged(home, version):
    install(f"database-{version}.sqlite3", home)
    assert back_up(home, home / "all").damaged_matches == ()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"CREATE TABLE deals", b"CREATE T\xc1BLE deals"),
        (b"CREATE TABLE deals", b"CREATE TABLE d\xe5als"),
        (b"moves TEXT", b"m\xefves TEXT"),
        (b"streak INT", b"stream INT"),
    ],
)
def test_a_damaged_list_of_tables_is_told_as_damage_and_a_restore_mends_it(bezique, home, old, new):
    add_match(home, "Åsa")
    bezique("backup", "safe.sqlite3")
    for path in (home / "bezique.sqlite3", shutil.copy("safe.sqlite3", "bad.sqlite3")):
        change(path, old, new)
    for command in (["scores"], ["backup"], ["restore", "bad.sqlite3"], ["restore", "bad.sqlite3", "--anyway"]):
        status, _out, err = bezique(*command)
        assert (status, "is damaged and was left untouched" in err) == (1, True)
    assert "The damaged database is kept" in bezique("restore", "safe.sqlite3")[1]
    assert (state(home)[0], bezique("restore")[0]) == (["Åsa"], 0)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a link")
def test_a_restore_from_a_folder_that_cannot_be_written_to_takes_the_log_along(bezique, home, tmp_path):
    add_match(stick := tmp_path / "stick", "Åsa")
    killed_while_adding(stick, "Cia")
    (index := stick / "bezique.sqlite3-shm").unlink()
    index.symlink_to("nowhere/index")  # unlike the folder's permissions, this also stops an administrator
    assert bezique("restore", stick / "bezique.sqlite3")[1].startswith("Restored 2 matches")
    assert state(home)[0] == ["Cia", "Åsa"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has other permissions")
@pytest.mark.parametrize("made_by", ["playing", "upgrading", "restoring"])
def test_only_its_owner_can_read_the_database_and_its_copies(bezique, home, database, made_by):
    if made_by == "upgrading":
        Path(install("database-3.sqlite3", home)).chmod(0o644)
    elif made_by == "restoring":
        bezique("restore", RELEASED / "backup-3.sqlite3")
        assert (home / "bezique.sqlite3").stat().st_mode & 0o077 == 0
    keep(database, finished(1))
    modes = {path.name: path.stat().st_mode & 0o777 for path in home.glob("bezique.sqlite3*")}
    assert (set(modes.values()), len(modes)) == ({0o600}, 3 if made_by == "playing" else 4)
