"""Using the files that the releases wrote."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.matches import outcome, start

RELEASED = Path(__file__).parent
AUTOPLAY = "--autoplay", "beginner"


def install(name, home):
    home.mkdir()
    return shutil.copy(RELEASED / name, home / "bezique.sqlite3")


def without_new_keys(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_keys(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [without_new_keys(*pair) for pair in zip(now, then, strict=True)]
    return now


def moves_of(path, match, deal):
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT moves FROM deals WHERE number = ? AND match LIKE ?"
        return connection.execute(query, [deal, f"{match}%"]).fetchone()[0]


def play_out(match, host_home, guest_home):
    hosting = start("resume", match, "--port", 0, *AUTOPLAY, home=host_home)
    try:
        hosting.stdout.readline()
        _bezique, _join, address, *_code = hosting.stdout.readline().split()
        joined = outcome(start("resume", match, "--address", address, *AUTOPLAY, home=guest_home))
        assert (joined[0], outcome(hosting)[0]) == (0, 0)
    finally:
        hosting.kill()
