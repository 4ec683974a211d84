import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from bezique_tui.store.database import migration, schema
from bezique_tui.store.database.connection import Database
from bezique_tui.store.database.sqlite import file_uri
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.store.matches.saver import MatchSaver
from tests.matches import finished, keep

RELEASED = Path(__file__).parents[1] / "released" / "database-1.sqlite3"
COPY = "bezique.sqlite3.version-1"
KILLED_AT_EVERY_LINE = """
import os, shutil, signal, sys
from itertools import count
from pathlib import Path
from bezique_tui.store.database import migration, sqlite
from bezique_tui.store.database.connection import Database

for last in count():
    home = Path(sys.argv[2], str(last))
    home.mkdir()
    shutil.copy(sys.argv[1], home / "bezique.sqlite3")
    if not (child := os.fork()):
        lines, begun = count(), []
        def trace(frame, event, _argument):
            if frame.f_code.co_filename == migration.__file__:
                begun.append(True)
            elif frame.f_code.co_filename != sqlite.__file__:
                return None
            if begun and event == "line" and next(lines) == last:
                os.kill(os.getpid(), signal.SIGKILL)
            return trace
        sys.settrace(trace)
        Database(home).check()
        os._exit(0)
    if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
        break
"""


def install(home):
    home.mkdir(exist_ok=True)
    shutil.copy(RELEASED, home / "bezique.sqlite3")
    return Database(home)


def contents(path):
    """The version, and every row of every table."""
    with closing(sqlite3.connect(f"{file_uri(path)}?immutable=1", uri=True)) as look:
        tables = [name for (name,) in look.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        rows = {table: look.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
        return *look.execute("PRAGMA user_version").fetchone(), rows


@pytest.mark.skipif("sys.platform == 'win32'", reason="Windows cannot fork")
def test_a_kill_at_any_line_of_the_migration_loses_nothing(tmp_path):
    (homes := tmp_path / "homes").mkdir()
    subprocess.run([sys.executable, "-c", KILLED_AT_EVERY_LINE, RELEASED, homes], check=True, timeout=120)
    with closing(install(tmp_path / "undisturbed")) as undisturbed:
        undisturbed.check()
    released, migrated, left_behind = contents(RELEASED), contents(undisturbed.path), set()
    assert (released[0], migrated[0]) == (1, len(schema.MIGRATIONS))
    for table in ("players", "matches", "deals", "reviews", "own_tokens"):  # later steps have only added columns
        before, after = released[1][table], migrated[1][table]
        assert [row[: len(old)] for old, row in zip(before, after, strict=True)] == before
    for home in homes.iterdir():
        left_behind |= {path.name for path in home.iterdir()}
        with closing(Database(home)) as database:
            assert len(entries(database)) == 9
        assert sorted(path.name for path in home.iterdir()) == ["bezique.sqlite3", COPY]
        assert (contents(database.path), contents(home / COPY)) == (migrated, released)
    assert "bezique.sqlite3.copying" in left_behind


def test_the_copy_has_what_a_crashed_release_left_in_its_log(home, tmp_path):
    with closing(sqlite3.connect(install(tmp_path / "running").path, isolation_level=None)) as running:
        running.execute("UPDATE players SET name = 'Asta' WHERE name = 'Åsa'")
        home.mkdir()
        for name in ("bezique.sqlite3", "bezique.sqlite3-wal"):
            shutil.copy(tmp_path / "running" / name, home)
    with closing(Database(home)) as database:
        database.check()
    assert "Asta" in str(contents(home / COPY))


def test_an_earlier_copy_is_never_replaced(home):
    database = install(home)
    (home / COPY).write_text("another")
    with closing(database):
        database.check()
    assert ((home / COPY).read_text(), contents(home / f"{COPY}-2")) == ("another", contents(RELEASED))


def test_with_no_room_for_the_copy_the_old_file_is_read_and_left_as_it_is(home, monkeypatch):
    def full(_file):
        raise OSError(28, "No space left on device")

    with closing(install(home)) as database:
        with monkeypatch.context() as patch:
            patch.setattr(migration.os, "fsync", full)
            saver = MatchSaver(database)
            assert len(entries(database)) == 9
            assert not saver.save(finished(1), SavedSeat(Role.HOST))
            assert "the disk is full" in saver.error
            assert contents(database.path) == contents(RELEASED)
        keep(database, finished(2))
        assert len(entries(database)) == 10


def test_a_new_database_has_no_copy_and_asks_macos_for_a_full_sync(database):
    with database.reading() as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)
    assert not list(database.home.glob("*version*"))


@pytest.mark.parametrize("path", [r"\\server\share\bezique.sqlite3", r"\\?\C:\a b\50%#.sqlite3"])
def test_a_windows_network_path_is_no_host_to_sqlite(path):
    address = urlsplit(file_uri(PureWindowsPath(path)))
    assert (address.netloc, address.query, address.fragment, unquote(address.path)) == ("", "", "", path)
