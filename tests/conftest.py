import asyncio
import gc
import os
import signal
import sys
import time
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from bezique_tui.i18n.current import speak
from bezique_tui.net.transport import addresses, client, discovery, server, timing
from bezique_tui.net.transport.addresses import Address
from bezique_tui.store.database.connection import Database
from tests.lan import Lan
from tests.web.tables import Phones, Tables
from tools.driving.phone import CHROMIUM, launch


def pytest_configure():
    # As in the program. NumPy's idle threads spin, and take the cores from the tests that run beside them.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    # Without bytecode, each of the many programs that the tests start would first compile our source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    gc.set_threshold(50_000)  # as in the program; with the default, a sixth of a screen test is spent collecting


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def signals_reach_programs():
    """Under `nohup` or `&` pytest ignores some signals. The programs that it starts inherit that, but not a handler."""
    for name in ("SIGHUP", "SIGINT", "SIGQUIT"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_arguments: None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own saved data, in English, whatever the machine's settings."""
    for name in [name for name in os.environ if name.startswith(("LC_", "LANG", "NO_COLOR"))]:
        monkeypatch.delenv(name)
    for name, value in {"BEZIQUE_HOME": tmp_path / "home", "LANG": "C.UTF-8", "LANGUAGE": "en"}.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setenv("COLORTERM", "truecolor")
    speak("en")
    return tmp_path / "home"


@pytest.fixture
def time_zone():
    """Gives a function that moves this process to the zone of a POSIX name, such as `EST5`."""

    def move(name):
        if not hasattr(time, "tzset"):
            pytest.skip("Windows cannot change the zone of one process")
        patch.setenv("TZ", name)
        time.tzset()

    with pytest.MonkeyPatch.context() as patch:
        yield move
    if hasattr(time, "tzset"):
        time.tzset()


@pytest.fixture
def database(home):
    database = Database(home)
    yield database
    database.close()


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Whatever a test asks for in this process, nothing listens, dials or announces beyond the loopback."""
    listen, connect = server._listen, client.connect

    def connect_here(uri, **options):
        if not Address(options["host"]).on_this_machine:
            raise OSError("tests reach no other machine")
        return connect(uri, **options)

    async def silence(*_arguments):
        await asyncio.Event().wait()

    monkeypatch.setattr(server, "_listen", lambda bind, port: listen("::1" if bind == "::1" else "127.0.0.1", port))
    monkeypatch.setattr(addresses, "own_addresses", lambda bind=None: [bind or "127.0.0.1"])
    monkeypatch.setattr(client, "connect", connect_here)
    monkeypatch.setattr(discovery, "browse", silence)
    monkeypatch.setattr(discovery, "announce", silence)


@pytest.fixture
async def lan(tmp_path):
    async with AsyncExitStack() as stack:
        yield Lan(tmp_path, stack)


@pytest.fixture
def quick(monkeypatch):
    """Every wait on the network is five times shorter."""
    monkeypatch.setattr(timing, "SECOND", 0.2)


@pytest_asyncio.fixture(loop_scope="session")
async def tables(database):
    async with AsyncExitStack() as stack:
        yield Tables(database, stack)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    if CHROMIUM is None:
        pytest.skip("the page's tests need a browser: install Chromium, as 'chromium' on the PATH")
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(loop_scope="session")
async def phones(browser):
    """A script's error, or anything that the content security policy stops, fails the test."""
    async with AsyncExitStack() as stack:
        yield (phones := Phones(browser, stack))
    assert phones.faults == []


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test in a browser takes seconds."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.slow)
