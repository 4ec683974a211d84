"""Real programs, on the loopback, and killed."""

import json
import re
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from random import Random

import pytest

from bezique_tui.store.database.connection import Database
from bezique_tui.store.house.waiting import waiting_tables
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.matches.seats import saved_seats
from bezique_tui.web.qr_code import qr_lines
from tests.cli.test_serve import served
from tests.matches import outcome, start

AUTOPLAY = "--autoplay", "beginner"
HOST = "host", "--bind", "127.0.0.1", "--no-announce", "--port", 0, "--name", "North", *AUTOPLAY
WATCHED_SOLO = """
import sys
from bezique_tui.cli import main
from bezique_tui.table.seat import Inbox
from bezique_tui.table.updates import Update

put = Inbox.put
def report(inbox, item):
    if isinstance(item, Update):
        print(item.revision, flush=True)
    put(inbox, item)
Inbox.put = report
main(sys.argv[1:])
"""


def sit_down(host, home):
    host.stdout.readline()
    _bezique, *join = host.stdout.readline().split()
    host.stdout.readline()
    for _line in qr_lines(host.stdout.readline().strip()):
        host.stdout.readline()
    return start(*join, "--name", "South", *AUTOPLAY, home=home)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def revision(home):
    database = Database(home)
    try:
        return max(
            (seat.revision for entry in entries(database) for seat in saved_seats(database, entry.id)), default=0
        )
    finally:
        database.close()


@pytest.mark.parametrize(
    ("guests_home", "goal", "target"),
    [pytest.param("guest", [], 1000, marks=pytest.mark.slow), ("home", ["--target", 100], 100)],
    ids=["two homes", "one home"],
)
def test_a_whole_match_between_two_processes(home, tmp_path, guests_home, goal, target):
    host = start(*HOST, *goal, home=home)
    guest = sit_down(host, tmp_path / guests_home)
    at_guest, at_host = outcome(guest), outcome(host)
    assert at_host == at_guest
    assert (at_host[0], at_host[2]) == (0, "")
    assert int(re.search(r"wins (\d+)", at_host[1])[1]) >= target
    exports = [outcome(start("export", home=each))[1] for each in (home, tmp_path / guests_home)]
    assert exports[0] == exports[1]
    assert len(json.loads(outcome(start("scores", "--format", "json", home=home))[1])["matches"]) == 1


@pytest.mark.slow
def test_after_kill_9_at_any_moment_a_solo_match_goes_on_from_the_last_move_seen(home, tmp_path):
    rng, solo = Random(1), ["solo", "--seed", "1", "--deals", "12", "--level", "beginner"]
    for command in [solo, *[["resume"]] * 5]:
        with subprocess.Popen(
            [sys.executable, "-c", WATCHED_SOLO, *command, *AUTOPLAY], stdout=subprocess.PIPE
        ) as process:
            seen = [process.stdout.readline() for _update in range(rng.randrange(1, 150))]
            time.sleep(rng.random() / 200)
            process.kill()
            seen += process.stdout.read().split()
        assert 0 <= revision(home) - int(seen[-1]) <= 1
    assert (
        outcome(start("resume", *AUTOPLAY, home=home))[0]
        == outcome(start(*solo, *AUTOPLAY, home=tmp_path / "calm"))[0]
        == 0
    )
    assert load_match(Database(home), None).transcripts == load_match(Database(tmp_path / "calm"), None).transcripts


@pytest.mark.slow
def test_either_side_of_a_network_match_can_be_killed_and_resumed(tmp_path):
    rng, homes = Random(2), [tmp_path / "north", tmp_path / "south"]
    host = start(*HOST, "--deals", 14, home=homes[0])
    running = [host, sit_down(host, homes[1])]
    try:
        for victim in (0, 1, 1, 0):
            goal = revision(homes[1]) + rng.randrange(1, 60)
            wait_until(lambda goal=goal: revision(homes[1]) >= goal)
            running[victim].kill()
            running[victim].communicate()
            running[victim] = start("resume", *AUTOPLAY, home=homes[victim])
        assert [outcome(process)[0] for process in running] == [0, 0]
    finally:
        for process in running:
            process.kill()
    assert load_match(Database(homes[0]), None) == load_match(Database(homes[1]), None)


@pytest.mark.slow
def test_many_copies_can_start_on_one_new_home_at_once(home):
    running = [start("solo", "--deals", 1, *AUTOPLAY, home=home) for _copy in range(5)]
    assert [outcome(process)[::2] for process in running] == [(0, "")] * 5
    assert [entry.state for entry in entries(Database(home))] == ["finished"] * 5


def test_two_terminals_at_a_served_house_export_the_same_deals_as_the_house(home, tmp_path):
    homes = home, tmp_path / "north", tmp_path / "south"
    with served(home, "--port", 0) as (_house, port, code):
        joining = "join", f"http://127.0.0.1:{port}/#{code}", "--deals", 1, *AUTOPLAY
        guests = [start(*joining, "--name", each.name, home=each) for each in homes[1:]]
        assert [outcome(guest)[::2] for guest in guests] == [(0, "")] * 2
    exports = [outcome(start("export", home=each))[1] for each in homes]
    assert (exports, json.loads(exports[0])["state"]) == ([exports[0]] * 3, "finished")


@pytest.mark.slow
@pytest.mark.parametrize("is_shared", [False, True], ids=["three homes", "one home"])
def test_the_server_and_either_terminal_can_be_killed_and_a_waiting_table_outlasts_that(home, tmp_path, is_shared):
    rng, names = Random(3), ("North", "South")
    homes = {name: home if is_shared else tmp_path / name for name in names}
    with ExitStack() as stack:

        def run(name, *command):
            stack.callback((process := start(*command, "--name", name, *AUTOPLAY, home=homes[name])).kill)
            return process

        house, port, code = stack.enter_context(served(home, "--port", 0))
        joining = "join", f"127.0.0.1:{port}", "--code", code, "--deals", 6
        running = {"North": run("North", *joining)}
        wait_until(lambda: waiting_tables(stack.enter_context(closing(Database(home)))))
        house.kill()
        house.wait()
        running["South"] = run("South", *joining)
        running["house"] = stack.enter_context(served(home))[0]
        for victim in ("house", "North", "South", "house"):
            goal = revision(homes["South"]) + rng.randrange(5, 60)
            wait_until(lambda goal=goal: min(map(revision, homes.values())) >= goal)
            running[victim].kill()
            running[victim].wait()
            running[victim] = stack.enter_context(served(home))[0] if victim == "house" else run(victim, "resume")
        assert [outcome(running[name])[::2] for name in names] == [(0, "")] * 2
    at_house, *copies = (load_match(Database(each), None) for each in (home, *homes.values()))
    assert (copies, at_house.over, at_house.players) == ([at_house] * 2, True, names)


def test_a_terminal_that_waits_in_vain_says_so_and_closes_its_table(home, database, tmp_path):
    with served(home, "--port", 0) as (_house, port, code):
        joining = start("join", f"127.0.0.1:{port}", "--code", code, *AUTOPLAY, "--wait", 0.2, home=tmp_path / "north")
        assert outcome(joining) == (1, "", "Error: The opponent did not come in time.\n")
        wait_until(lambda: not waiting_tables(database))
