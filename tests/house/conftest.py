from contextlib import AsyncExitStack

import pytest_asyncio

from tests.house.either import Hosted, Served
from tests.house.household import Household


@pytest_asyncio.fixture(loop_scope="session")
async def household(database, caplog, monkeypatch):
    """A served house. A screen that fails is only logged, and that fails the test."""
    async with AsyncExitStack() as stack:
        yield (household := await Household(database, stack, monkeypatch).open())
        await household.stop()  # before its pages, which it would wait for
    assert [record.exc_text or record.message for record in caplog.get_records("call") if record.levelno >= 40] == []


@pytest_asyncio.fixture(loop_scope="session", params=["host", "serve"])
async def either(request, household, tables):
    """A host's table, or a served house."""
    if request.param == "serve":
        return Served(household)
    await household.stop()
    return Hosted(tables)
