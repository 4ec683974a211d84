"""The steps that the manual gives for saving everything, for going back to a backup, and to an earlier release."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bezique_tui.settings import Settings, load_settings, save_settings
from bezique_tui.store.backups import restoring
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.history import entries
from tests.cli.test_scores import bezique  # noqa: F401
from tests.pads import keep_pad, new_pad

# ruff: noqa: F811

RELEASED = Path(__file__).parents[1] / "released"


def add_match(home, name):
    with closing(Database(home)) as database:
        keep_pad(database, new_pad(players=(name, "Bo")))
    save_settings(home, Settings(name=name))


def state(home):
    """The first player of each match, and the name in the settings."""
    with closing(Database(home)) as database:
        return sorted(entry.sides[0].player.name for entry in entries(database)), load_settings(home)[0].name


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone(), list(connection.iterdump())


def killed_while_adding(home, name):
    """Leaves the match in the log alone, as `kill -9` does."""
    with closing(Database(home)) as database:
        keep_pad(database, new_pad(players=(name, "Bo")))
        left = {path: path.read_bytes() for path in home.glob("bezique.sqlite3*")}
    for path, data in left.items():
        path.write_bytes(data)
    assert (home / "bezique.sqlite3-wal").stat().st_size


def test_a_restore_brings_back_matches_and_settings_and_can_be_undone(bezique, home, tmp_path):
    add_match(home, "Åsa")
    assert bezique("backup", "safe.sqlite3") == (0, "Saved 1 match and the settings in safe.sqlite3\n", "")
    saved = Path("safe.sqlite3").read_bytes()
    add_match(home, "Cia")
    status, out, _err = bezique("restore", "safe.sqlite3")
    assert (status, state(home)) == (0, (["Åsa"], "Åsa"))
    assert [path.read_bytes() for path in tmp_path.glob("safe*")] == [saved]
    assert bezique(*out.splitlines()[-1].split()[1:])[0] == 0
    assert state(home) == (["Cia", "Åsa"], "Cia")
    assert bezique("restore")[1].count("before-restore-") == 2


def test_a_backup_moves_everything_to_a_new_machine(bezique, home, tmp_path, monkeypatch):
    add_match(home, "Åsa")
    (stick := tmp_path / "stick").mkdir()
    bezique("backup", stick)
    (file,) = stick.iterdir()
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0
    monkeypatch.setenv("BEZIQUE_HOME", str(new := tmp_path / "new" / "home"))
    assert "undo" not in bezique("restore", file)[1]
    assert dump(new / "bezique.sqlite3") == dump(home / "bezique.sqlite3")
    assert state(new) == (["Åsa"], "Åsa")


def test_after_a_kill_both_commands_keep_what_was_only_in_the_log(bezique, home):
    add_match(home, "Åsa")
    killed_while_adding(home, "Cia")
    bezique("backup", "safe.sqlite3")
    killed_while_adding(home, "Dan")
    undo = bezique("restore", "safe.sqlite3")[1].split()[-1]
    assert state(home)[0] == ["Cia", "Åsa"]
    bezique("restore", undo)
    assert state(home)[0] == ["Cia", "Dan", "Åsa"]


def test_while_a_game_is_open_a_backup_is_made_and_a_restore_changes_nothing(bezique, home, database, monkeypatch):
    monkeypatch.setattr(restoring, "BUSY_SECONDS", 0)
    keep_pad(database, new_pad())
    with database.writing() as connection:
        connection.execute("DELETE FROM matches")
        assert bezique("backup", "safe.sqlite3")[1].startswith("Saved 1 match")
    status, _out, err = bezique("restore", "safe.sqlite3")
    assert (status, "is open in another window" in err, entries(database)) == (1, True, [])
    database.close()
    assert (bezique("restore", "safe.sqlite3")[0], state(home)[0]) == (0, ["Åsa"])


@pytest.mark.parametrize("version", [1, 2])
def test_going_back_to_an_earlier_release_after_a_kill_leaves_its_own_database(bezique, home, tmp_path, version):
    home.mkdir()
    shutil.copy(RELEASED / f"database-{version}.sqlite3", home / "bezique.sqlite3")
    as_released = dump(shutil.copy(home / "bezique.sqlite3", tmp_path))
    add_match(home, "Cia")
    killed_while_adding(home, "Dan")
    copy = home / f"bezique.sqlite3.version-{version}"
    kept = copy.read_bytes()
    assert bezique("restore")[1].startswith(copy.name)
    status, out, _err = bezique("restore", copy.name)
    assert (status, "install it now" in out) == (0, True)
    assert not (home / "bezique.sqlite3-wal").exists()
    assert (dump(home / "bezique.sqlite3"), copy.read_bytes()) == (as_released, kept)
    assert load_settings(home)[0].name == "Cia"


def newer(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")


def cut_short(path):
    path.write_bytes(path.read_bytes()[:20_000])


def overwritten(path):
    path.write_bytes(b"not a database" * 500)


@pytest.mark.parametrize("spoil", [cut_short, overwritten])
def test_a_damaged_database_is_not_backed_up_and_a_restore_keeps_it_as_it_was(bezique, home, spoil):
    add_match(home, "Åsa")
    name = Path(bezique("backup")[1].strip()).name
    spoil(path := home / "bezique.sqlite3")
    damaged = path.read_bytes()
    assert (bezique("backup", "bad.sqlite3")[0], Path("bad.sqlite3").exists()) == (1, False)
    assert "'bezique restore'" in bezique("scores")[2]
    assert "The damaged database is kept" in bezique("restore", name)[1]
    assert [each.read_bytes() for each in home.glob("backups/damaged-*.sqlite3")] == [damaged]
    assert state(home) == (["Åsa"], "Åsa")


def test_a_restore_takes_the_place_of_a_newer_releases_database_and_keeps_it(bezique, home):
    add_match(home, "Åsa")
    bezique("backup", "safe.sqlite3")
    newer(home / "bezique.sqlite3")
    undo = bezique("restore", "safe.sqlite3")[1].split()[-1]
    assert (state(home)[0], dump(home / "backups" / undo)[0]) == (["Åsa"], (99,))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (newer, "from a newer release"),
        (cut_short, "is damaged"),
        (overwritten, "is not a database or a backup"),
        (lambda path: path.write_bytes(b""), "is not a database or a backup"),
        (Path.unlink, "no such file as"),
    ],
)
def test_a_backup_that_cannot_be_used_changes_nothing(bezique, home, spoil, cause):
    add_match(home, "Åsa")
    bezique("backup", "safe.sqlite3")
    add_match(home, "Cia")
    spoil(Path("safe.sqlite3"))
    status, _out, err = bezique("restore", "safe.sqlite3")
    assert (status, cause in err, state(home)) == (1, True, (["Cia", "Åsa"], "Cia"))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("all.zip", "such as all.sqlite3"),
        ("all.json", "such as all.sqlite3"),
        ("letter", "is not a backup"),
        ("home/bezique.sqlite3", "is not a backup"),
        ("nowhere/all.sqlite3", "no such file or folder"),
    ],
)
def test_a_backup_takes_no_name_that_promises_or_holds_something_else(bezique, home, name, cause):
    add_match(home, "Åsa")
    Path("letter").write_text("precious")
    status, _out, err = bezique("backup", name)
    assert (status, cause in err, Path("letter").read_text(), state(home)[0]) == (1, True, "precious", ["Åsa"])


KILLED_AT_EVERY_LINE = """
import os, shutil, signal, sys
from itertools import count
from pathlib import Path
from bezique_tui.store.backups import restoring

for last in count():
    home = shutil.copytree(sys.argv[1], Path("homes", str(last)))
    if not (child := os.fork()):
        lines = count()
        def trace(frame, event, _argument):
            if frame.f_code.co_filename == restoring.__file__:
                if event == "line" and next(lines) == last:
                    os.kill(os.getpid(), signal.SIGKILL)
                return trace
        sys.settrace(trace)
        restoring.restore(home, Path("safe.sqlite3"))
        os._exit(0)
    if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
        break
"""


@pytest.mark.slow
@pytest.mark.skipif("sys.platform == 'win32'", reason="Windows cannot fork")
def test_a_kill_at_any_line_of_a_restore_leaves_the_old_or_the_new_and_loses_neither(bezique, home):
    add_match(home, "Åsa")
    bezique("backup", "safe.sqlite3")
    killed_while_adding(home, "Cia")
    subprocess.run([sys.executable, "-c", KILLED_AT_EVERY_LINE, home], check=True, timeout=120)
    seen = set()
    for each in Path("homes").absolute().iterdir():
        seen.add(json.dumps(names := state(each)[0]))
        if names == ["Åsa"]:
            restoring.restore(each, *each.glob("backups/before-restore-*"))
        assert state(each)[0] == ["Cia", "Åsa"]
    assert len(seen) == 2
