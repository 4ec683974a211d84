"""The built site in a real browser. One build serves all the tests, in every process of a run."""

import shutil
import subprocess
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import pytest
import pytest_asyncio
from filelock import FileLock
from playwright.async_api import Error, async_playwright

from tools.driving.phone import CHROMIUM
from tools.driving.site import Host, start_phone


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    if not (CHROMIUM and shutil.which("npm")):
        pytest.skip("the site's tests need Chromium and npm")
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "tools.site", folder], cwd=Path(__file__).parents[2], check=True)
    return folder


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


class Phone:
    """It keeps its storage from one start to the next."""

    def __init__(self, playwright, profile, stack):
        self.playwright, self.profile, self.stack = playwright, profile, stack
        self.faults, self.fetched = [], []

    async def start(self, **options):
        page = await start_phone(self.playwright, self.profile, **options)
        self.stack.push_async_callback(self._close, page)
        page.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        page.context.on("console", self._read)
        page.context.on("request", lambda request: self.fetched.append(request.url))
        return page

    def _read(self, line):
        if any(sign in line.text for sign in ("Content Security", "Traceback")):
            self.faults.append(line.text)

    async def _close(self, page):
        with suppress(Error):
            await page.context.close()

    def stored(self):
        """The database and its log, by their names. Chromium gives them names of its own."""
        files = filter(Path.is_file, (self.profile / "Default" / "File System").rglob("0*"))
        names = {b"SQL": "bezique.sqlite3", b"\x37\x7f\x06": "bezique.sqlite3-wal"}
        return {name: path for path in files if (name := names.get(path.read_bytes()[:3]))}


@pytest_asyncio.fixture(loop_scope="session")
async def phone(site, tmp_path):
    """A script's error, Python's, or anything that the content security policy stops, fails the test."""
    async with async_playwright() as playwright, AsyncExitStack() as stack:
        yield (phone := Phone(playwright, tmp_path / "profile", stack))
    assert phone.faults == []
