import os
from pathlib import Path

import pytest

from bezique_tui.errors import UserError
from bezique_tui.store import files
from bezique_tui.store.files import typed_path, unquoted, write_file
from tests.matches import finished, keep

POSIX = pytest.mark.skipif("sys.platform == 'win32'", reason="it needs POSIX paths, links or limits")


@POSIX
@pytest.mark.parametrize(
    "dragged",
    [
        "~/Åsa's  match (1).json",
        r"~/Åsa\'s\ \ match\ \(1\).json ",
        r"'HOME/Åsa'\''s  match (1).json' ",
        '"HOME/Åsa\'s  match (1).json"',
        "file://HOME/%C3%85sa's%20%20match%20(1).json\r\n",
        "file://laptopHOME/%C3%85sa%27s%20%20match%20%281%29.json",
    ],
)
def test_a_dragged_file_is_found_however_the_terminal_writes_it(tmp_path, monkeypatch, dragged):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert typed_path(dragged.replace("HOME", str(tmp_path))) == tmp_path / "Åsa's  match (1).json"


@pytest.mark.parametrize(
    ("dragged", "path"),
    [
        (r"C:\Users\Bo\match.json", r"C:\Users\Bo\match.json"),
        (r'"C:\Mina filer\match.json"', r"C:\Mina filer\match.json"),
        (r"& 'C:\Bo''s filer\match.json'", r"C:\Bo's filer\match.json"),
        ("file:///C:/Mina%20filer/match.json", "C:/Mina filer/match.json"),
        ("file://server/share/match.json", "//server/share/match.json"),
    ],
)
def test_and_on_windows(dragged, path):
    assert unquoted(dragged, windows=True) == path


@POSIX
def test_a_name_that_exists_is_taken_as_it_is(tmp_path):
    (path := tmp_path / "a\\b'c'").touch()
    assert typed_path(str(path)) == path


def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path, home, monkeypatch):
    def full(_file):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "backup.json").write_text("good")
    monkeypatch.setattr(files.os, "fsync", full)
    with pytest.raises(UserError, match="the disk is full"):
        write_file(path, b"new", home)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("backup.json", "good")]


@POSIX
def test_a_file_keeps_its_mode_and_a_link_stays_a_link(tmp_path, home):
    (real := tmp_path / "real").touch(0o600)
    (link := tmp_path / "link").symlink_to(real)
    write_file(link, b"new", home)
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)


@pytest.mark.parametrize(
    "name",
    [
        "bezique.sqlite3",
        "BEZIQUE.sqlite3-wal",
        "bezique.sqlite3.version-1",
        "settings.json",
        "locks/../settings.json",
        "locks/a",
    ],
)
def test_our_own_files_are_refused(database, home, name):
    keep(database, finished(1))
    (home / "locks").mkdir(exist_ok=True)
    with pytest.raises(UserError, match="own files"):
        write_file(home / name, b"", home)
    write_file(home / "match.json", b"", home)


@POSIX
def test_and_so_is_a_link_to_one(database, home, tmp_path):
    keep(database, finished(1))
    (link := tmp_path / "backup.json").symlink_to(database.path)
    with pytest.raises(UserError, match="own files"):
        write_file(link, b"", home)


@POSIX
def test_a_pipe_is_written_to_and_not_replaced(home):
    reading, writing = os.pipe()
    write_file(Path(f"/dev/fd/{writing}"), b"sheet", home)
    assert os.read(reading, 9) == b"sheet"
    os.close(reading)
    os.close(writing)
