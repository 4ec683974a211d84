import gzip

import pytest

from tests.web.tables import ONE_LOOP, shows
from tools.driving.site import AT_THE_TABLE, SELF_PLAY, come_in, play_a_move, play_the_bot, tap

pytestmark = [ONE_LOOP, pytest.mark.slow]

EXPERTS_CHOICES = """
from random import Random
from bezique_rules import Deal, Rules
from bezique_rules.bots import make_bot

moves = []
for preset in ["swedish"] * 10 + ["rubicon"]:
    rules = Rules.preset(preset)
    deal = Deal(rules.spec.shuffled(Random(len(moves))), rules, 0)
    for index in range(70):
        if deal.turn is not None:
            moves.append(str(make_bot("expert").choose(deal.view(deal.turn))))
            deal.apply(deal.legal_moves()[index % len(deal.legal_moves())])
"""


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
    await page.wait_for_selector(".standard .strong", timeout=240_000)
    await page.locator("[data-action^=error-]").first.tap()
    await page.wait_for_selector(".held")

    await page.goto(f"{host.link}?anew")
    await tap(page, "learn")
    await page.wait_for_selector(".progress")  # it is read from the review, in a worker that thinks
    await tap(page, "practice-mixed")
    assert await play_a_move(page)
    await page.go_back()
    await page.locator("[data-action^=lesson-]").first.tap()
    assert await play_a_move(page)
    assert [url for url in phone.fetched if not url.startswith(host.link)] == []

    exec(EXPERTS_CHOICES, here := {})
    thinker = next(worker for worker in page.workers if "thinking" in worker.url)
    there = await thinker.evaluate("(code) => python.runPython(code)", EXPERTS_CHOICES + "'|'.join(moves)")
    same = [one == other for one, other in zip(here["moves"], there.split("|"), strict=True)]
    assert sum(same) >= 0.99 * len(same) > 700, "expert is as strong as on the computer"
