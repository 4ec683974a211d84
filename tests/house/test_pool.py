import asyncio
import os
import signal
import time
from functools import partial

import pytest

from bezique_tui.errors import UserError
from bezique_tui.i18n import Translator
from bezique_tui.i18n.current import _
from bezique_tui.i18n.reader import reader
from bezique_tui.table.pool import Pool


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
