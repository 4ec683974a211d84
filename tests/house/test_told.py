"""How long a page shows what the house has told it."""

import pytest

from tests.house.test_small_phone import open_at, rename
from tests.web.tables import ONE_LOOP, shows, tap

pytestmark = [ONE_LOOP, pytest.mark.slow]


async def test_a_message_stays_on_its_screen_unless_it_says_why_that_was_left(phones, household):
    page = await household.phone(phones)
    await tap(page, "settings")
    await rename(page, " ")
    await shows(page, "#told:visible", "A name cannot be empty.")
    await tap(page, "back")
    await page.wait_for_selector("[data-action=bot]")
    assert not await page.locator("#told").is_visible()
    await tap(page, "settings")
    await open_at(page, "nowhere")
    await page.wait_for_selector("[data-action=bot]")
    assert await page.locator("#told:visible").all_inner_texts() == ["There is no such page."]
