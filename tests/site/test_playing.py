import gzip

import pytest

from tests.web.tables import ONE_LOOP, shows
from tools.driving.site import AT_THE_TABLE, SELF_PLAY, come_in, play_a_move, play_the_bot, tap

pytestmark = [ONE_LOOP, pytest.mark.slow]


async def test_the_first_download_is_small(site):
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in site.rglob("*") if path.is_file()) <= 15_000_000


async def test_after_one_visit_a_pad_a_deal_and_its_review_need_no_server(phone, host):
    page = await phone.start()
    await page.goto(host.link)
    await shows(page, "#curtain", "Fetching the game")
    await shows(page, "#welcome .warning", "save a backup now and then")
    await come_in(page, host.link, "Åsa")
    installing = await (await page.context.new_cdp_session(page)).send("Page.getInstallabilityErrors")
    assert installing["installabilityErrors"] == []
    await page.context.close()
    host.server_close()

    page = await phone.start()
    await page.goto(host.link)
    await tap(page, "pad", "start", "declare-0-bezique", "more")
    await page.wait_for_selector("[data-action=end-match]")
    assert await page.locator("[data-action=follow]").count() == 0
    await page.reload()
    await shows(page, ".big", "40")
    assert len(page.workers) == 1, "a pad needs no worker that thinks"
    await tap(page, "back")

    await play_the_bot(page, "expert", goal="deals-1")
    await page.wait_for_selector("[data-move]")
    await tap(page, "hint")
    await page.wait_for_selector("[data-hinted]")
    await play_a_move(page)
    await page.wait_for_selector("[data-move]")
    await tap(page, "undo")
    await page.evaluate(SELF_PLAY, AT_THE_TABLE)
    await page.wait_for_selector("[data-action=rematch]")
    await page.evaluate("clearInterval(selfPlay)")
    await tap(page, "review")
    await page.locator("[data-action^=error-]").first.tap()
    await page.wait_for_selector(".held")
    assert [url for url in phone.fetched if not url.startswith(host.link)] == []
