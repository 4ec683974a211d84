import asyncio
import os
import signal
import sys
import time
from functools import partial

import pytest

from bezique_tui.errors import UserError
from bezique_tui.i18n import Translator
from bezique_tui.i18n.current import _
from bezique_tui.i18n.reader import reader
from bezique_tui.table.pool import Pool, TerminalPool
from bezique_tui.table.thinking import think_of_each, thinker


@pytest.fixture
def pool():
    yield (pool := Pool())
    pool.stop()


async def test_a_move_is_thought_of_elsewhere_in_the_pages_language_and_outlasts_a_killed_process(pool):
    reader.set(lambda: Translator("sv"))
    assert await pool.think(partial(_, "Go on"), urgent=True) == "Fortsätt"
    first = await pool.think(os.getpid, urgent=True)
    assert first != os.getpid()
    os.kill(first, signal.SIGTERM)
    await pool.think(partial(time.sleep, 0.05), urgent=True)
    assert await pool.think(os.getpid, urgent=True) != first


async def test_past_the_limit_an_analysis_is_refused_but_a_move_never_waits_for_one(pool, monkeypatch, tmp_path):
    monkeypatch.setattr("bezique_tui.table.pool.MAX_ANALYSES", 1)
    pool.at_once = 1
    slow = asyncio.create_task(pool.think(partial(time.sleep, 600), urgent=False))
    await asyncio.sleep(0)
    (process,) = pool._patient._executor._processes.values()
    try:
        with pytest.raises(UserError, match="already has 1 analyses"):
            await pool.think(os.getpid, urgent=False)
        assert await pool.think(os.getpid, urgent=True) != process.pid
    finally:
        slow.cancel()
        process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let that folder be deleted")
async def test_a_process_starts_though_the_programs_folder_is_deleted(pool, monkeypatch, tmp_path):
    (folder := tmp_path / "gone").mkdir()
    monkeypatch.chdir(folder)
    folder.rmdir()
    assert await pool.think(os.getpid, urgent=True) != os.getpid()


async def test_the_terminal_thinks_of_a_move_in_a_thread_and_of_a_review_in_processes_that_end_when_idle(monkeypatch):
    monkeypatch.setattr("bezique_tui.table.pool.IDLE", 0)
    pool = TerminalPool()
    try:
        assert await pool.think(os.getpid, urgent=True) == os.getpid()
        first = await pool.think(os.getpid, urgent=False)
        await asyncio.sleep(0.01)
        assert await pool.think(os.getpid, urgent=False) not in (first, os.getpid())
    finally:
        pool.stop()


async def test_where_no_process_can_start_a_house_says_so_and_the_terminal_uses_a_thread(pool, monkeypatch):
    def refuse(*_arguments):
        raise OSError("no semaphores here")

    monkeypatch.setattr("concurrent.futures.process.ProcessPoolExecutor", refuse)
    with pytest.raises(UserError, match="cannot run just now"):
        await pool.think(os.getpid, urgent=False)
    assert await TerminalPool().think(os.getpid, urgent=False) == os.getpid()


async def test_a_long_job_is_handed_over_only_as_fast_as_the_thinker_takes_it():
    class Counting:
        at_once, busy, most = 3, 0, 0

        async def think(self, work, urgent):
            assert not urgent
            self.busy += 1
            self.most = max(self.most, self.busy)
            await asyncio.sleep(0)
            self.busy -= 1
            return work()

    thinker.set(counting := Counting())
    await think_of_each((partial(abs, -number) for number in range(10)), (results := []).append)
    assert (sorted(results), counting.most) == (list(range(10)), 3)
