from dataclasses import replace

from tests.web.tables import ONE_LOOP
from tools.driving.phone import stopped_at

pytestmark = ONE_LOOP


async def test_without_hints_only_the_deal_that_both_have_agreed_to_is_reviewed(household):
    match = household.keep(replace(stopped_at(lambda view: not view.tricks, deals_before=2).record, aids=False))

    async def opens(place):
        page = await household.page("Åsa", place)
        return (await page.next("showing", "told"))["type"] == "showing"

    async def agree(name, heard):
        page = await household.page(name, f"table/{match.id}")
        await page.send("ask", request="review", revision=(await page.next("table"))["shown"]["revision"])
        await page.next("table", where=lambda table: heard(table["shown"]))

    await agree("Åsa", lambda shown: shown["asking"])
    assert not await opens(f"review/{match.id}/2")
    await agree("Bo", lambda shown: not shown["asking"])
    assert [await opens(f"review/{match.id}{deal}") for deal in ("/2", "/1", "")] == [True, False, False]
