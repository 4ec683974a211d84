import multiprocessing
import re
import subprocess
import sys
from math import inf
from pathlib import Path

import pytest

from bezique_rules import Rules
from bezique_tui import arena
from bezique_tui.arena import ArenaError, ArenaProblem

BAD_BOTS = """
import os, time
from bezique_rules import Draw

class Bot:
    def __init__(self, choose):
        self.choose = choose

def raises(seed): return Bot(lambda view: 1 / 0)
def draws(seed): return Bot(lambda view: Draw())
def talks(seed): return Bot(lambda view: "play KSa")
def dies(seed): return Bot(lambda view: os._exit(3))
def never_declares(seed): return Bot(lambda view: view.legal_moves[-1])
def hangs(seed): return Bot(lambda view: os.write(1, b'%d\\n' % os.getpid()) and time.sleep(600))
def seedless(): return None
"""


def run(a, b, packs=2, seed=0, on_progress=lambda done: None):
    return arena.run(a, b, packs, seed, Rules(), on_progress)


def test_the_better_bot_leads_and_progress_is_told():
    told = []
    result = run("casual", "beginner", 30, on_progress=told.append)
    assert result.lead > result.interval > 0
    assert result.won > 0.5
    assert min(result.slowest) > 0
    assert told == list(range(1, 31))


def test_a_long_game_is_counted_by_its_settlements(tmp_path, monkeypatch):
    (tmp_path / "bad_bots.py").write_text(BAD_BOTS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    result = arena.run("casual", "bad_bots:never_declares", 1, 0, Rules.preset("rubicon"), lambda done: None)
    assert result.lead >= 1400, "the least that a rubicon brings"
    assert result.lead % 50 == 0


def test_a_bot_is_exactly_level_with_itself():
    result = run("casual", "casual", 3)
    assert (result.lead, result.interval, result.won) == (0, 0, 0.5)


def test_the_result_depends_on_the_seed_and_not_on_the_cores(monkeypatch):
    first, other_seed = run("casual", "beginner", 3), run("casual", "beginner", 3, seed=1)
    monkeypatch.setattr(arena, "_cores", lambda: 1)
    again = run("casual", "beginner", 3)
    assert (again.lead, again.interval) == (first.lead, first.interval) != (other_seed.lead, other_seed.interval)


def test_the_example_in_the_docs_can_be_entered(tmp_path, monkeypatch):
    page = (Path(__file__).parents[1] / "docs" / "development" / "bots.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(# mybot\.py\n.*?)```", page, re.DOTALL)
    (tmp_path / "mybot.py").write_text(example, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    (name,) = re.findall(r"bezique arena (mybot:\w+)", page)
    result = run(name, "club", 1)
    assert result.lead < 0
    assert result.interval == inf


@pytest.mark.parametrize(
    ("name", "problem", "detail"),
    [
        ("wizard", ArenaProblem.UNKNOWN_BOT, ""),
        ("bad_bots:", ArenaProblem.UNKNOWN_BOT, ""),
        ("nowhere:bot", ArenaProblem.CANNOT_LOAD, "No module named 'nowhere'"),
        ("bad_bots:missing", ArenaProblem.CANNOT_LOAD, "no attribute 'missing'"),
        ("bad_bots:seedless", ArenaProblem.BOT_FAILED, "seed"),
        ("bad_bots:raises", ArenaProblem.BOT_FAILED, "ZeroDivisionError"),
        ("bad_bots:dies", ArenaProblem.BOT_FAILED, "its process ended"),
        ("bad_bots:draws", ArenaProblem.ILLEGAL_MOVE, "draw: a card must be played"),
        ("bad_bots:talks", ArenaProblem.ILLEGAL_MOVE, "type str"),
    ],
)
def test_a_bad_bot_is_named_with_its_fault(name, problem, detail, tmp_path, monkeypatch):
    (tmp_path / "bad_bots.py").write_text(BAD_BOTS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ArenaError) as caught:
        run("beginner", name, 1)
    assert (caught.value.problem, caught.value.name) == (problem, name)
    assert detail in caught.value.detail


def test_an_interrupt_leaves_no_worker_behind():
    def interrupt(done):
        raise KeyboardInterrupt

    before = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt):
        run("beginner", "casual", 1000, on_progress=interrupt)
    assert set(multiprocessing.active_children()) <= before


def test_the_workers_end_when_the_arena_is_killed(tmp_path):
    (tmp_path / "bad_bots.py").write_text(BAD_BOTS, encoding="utf-8")
    command = [sys.executable, "-m", "bezique_tui", "arena", "bad_bots:hangs", "beginner"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as running:
        assert int(running.stdout.readline()) != running.pid
        running.kill()
        # The pipe closes only when every worker has gone too.
        running.communicate(timeout=60)
