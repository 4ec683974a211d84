from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.web.tables import Phones, Tables
from tools.phone import CHROMIUM, launch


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
