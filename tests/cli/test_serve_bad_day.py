"""`bezique serve` on a computer that fills its disk, pauses its terminal or would go to sleep."""

import asyncio
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

import psutil
import pytest
import wakepy

from bezique_tui import awake
from bezique_tui.event_loop import OPEN_FILES, allow_many_connections, run_loop
from bezique_tui.home import home as find_home
from tests.cli.test_serve import served
from tests.matches import outcome, stopped, until
from tests.web.tables import leading
from tools.driving.house import HousePage, store_served

POSIX = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals and limits that Windows lacks")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it sets another process's limits")
@pytest.mark.parametrize("mended", [False, True])
async def test_it_says_when_saving_stops_and_fails_if_it_ends_so(home, database, mended):
    match = store_served(database, stopped(leading))
    with served(home, "--port", "0") as (process, port, code):
        async with HousePage(port, "Åsa") as page:
            await page.enter(f"table/{match.id}", code=code)
            await page.table_with("question")
            limits = psutil.Process(process.pid).rlimit(psutil.RLIMIT_FSIZE)
            psutil.Process(process.pid).rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
            await page.send("resign", match=match.id)
            assert "Saving has stopped, but play goes on." in await asyncio.to_thread(process.stderr.readline)
            if mended:
                psutil.Process(process.pid).rlimit(psutil.RLIMIT_FSIZE, limits)
                assert "Saving works again" in await asyncio.to_thread(process.stderr.readline)
            process.send_signal(signal.SIGTERM)
            status, _printed, errors = await asyncio.to_thread(outcome, process)
    if mended:
        assert (status, errors) == (128 + signal.SIGTERM, "")
    else:
        named, failed = errors.splitlines()
        assert named.startswith(f"Match {match.id[:4]}, Åsa against Beginner bot: nothing is saved since 2")
        assert (status, failed.startswith("Error: The latest moves are lost. Nothing can be saved")) == (1, True)


PRINTING = """
import logging, sys
from bezique_tui.cli import unblocked
unblocked.LAST_WAIT = 0.01
with unblocked.unblocked_output():
    for _line in range(2000):
        print("x" * 1000)
        logging.error("y" * 1000)
sys.exit(7)
"""


def test_output_that_nobody_reads_holds_up_neither_the_work_nor_its_end():
    with subprocess.Popen([sys.executable, "-c", PRINTING], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            assert process.wait(60) == 7
        finally:
            process.kill()


@POSIX
def test_a_signal_ends_a_loop_that_it_does_not_itself_interrupt():
    """As on Windows, where the signal always comes to another thread."""

    def signal_this_thread():
        signal.pthread_kill(threading.get_ident(), signal.SIGTERM)

    async def sleep():
        threading.Timer(0.05, signal_this_thread).start()
        asyncio.get_running_loop().call_later(20, woken_late.set)
        await asyncio.Event().wait()

    woken_late = threading.Event()
    with pytest.raises(SystemExit):
        run_loop(sleep())
    assert not woken_late.is_set()


@POSIX
@pytest.mark.parametrize(("hard", "raised_to"), [(1000, 1000), (4096, OPEN_FILES)])
def test_the_limit_on_open_files_is_raised_as_far_as_it_may_be(monkeypatch, hard, raised_to):
    import resource

    limits = [(256, hard)]
    monkeypatch.setattr(resource, "getrlimit", lambda _which: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", lambda _which, new: limits.append(new))
    allow_many_connections()
    assert limits[-1] == (raised_to, hard)


@POSIX
def test_a_relative_home_outlasts_the_folder_that_the_program_began_in(tmp_path, monkeypatch):
    (tmp_path / "start").mkdir()
    monkeypatch.chdir(tmp_path / "start")
    monkeypatch.setenv("BEZIQUE_HOME", f"../{tmp_path.name}")
    before = find_home()
    (tmp_path / "start").rmdir()
    assert find_home() == before


async def test_the_computer_stays_awake_while_anybody_plays_and_a_while_longer(monkeypatch):
    playing, held = [], []

    @contextmanager
    def running(on_fail):
        held.append(on_fail)
        yield
        held.pop()

    monkeypatch.setattr(wakepy.keep, "running", running)
    monkeypatch.setattr(awake, "LOOK_AGAIN", 0.001)
    keeping = asyncio.create_task(awake.keep_awake(lambda: bool(playing)))
    await asyncio.sleep(0.02)
    assert not held
    playing.append("Åsa")
    await until(lambda: held)
    playing.clear()
    await asyncio.sleep(0.02)
    assert held == ["pass"]
    monkeypatch.setattr(awake, "LINGER", 0.01)
    await until(lambda: not held)
    playing.append("Bo")
    await until(lambda: held)
    keeping.cancel()
    await until(lambda: not held)


@pytest.mark.filterwarnings("error")
async def test_play_goes_on_where_sleep_cannot_be_held_off(monkeypatch):
    tries = []

    def running(on_fail):
        tries.append(on_fail)
        raise RuntimeError("no session bus")

    monkeypatch.setattr(wakepy.keep, "running", running)
    monkeypatch.setattr(awake, "LOOK_AGAIN", 0.001)
    keeping = asyncio.create_task(awake.keep_awake(lambda: True))
    await until(lambda: tries)
    await asyncio.sleep(0.02)
    assert (keeping.done(), len(tries)) == (False, 1)
    keeping.cancel()


async def test_a_host_stays_awake_from_when_its_guest_comes(lan, monkeypatch):
    held = []
    monkeypatch.setattr(awake, "LOOK_AGAIN", 0.001)
    monkeypatch.setattr(awake, "_hold_off_sleep", held.append)
    host = await lan.host()
    await asyncio.sleep(0.02)
    assert not held
    await lan.guest(host)
    await until(lambda: held)
    await host.leave()
    await until(held[0].is_set)
