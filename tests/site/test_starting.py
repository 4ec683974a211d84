import hashlib

import pytest

from tests.web.tables import ONE_LOOP, holds, shows
from tools.driving.phone import by_name
from tools.driving.site import come_in, play_a_move, play_the_bot, tap

pytestmark = [ONE_LOOP, pytest.mark.slow]


async def test_a_second_tab_waits_and_can_take_over(phone, host):
    first = await phone.start()
    await come_in(first, host.link, "Åsa")
    await tap(first, "pad", "start", "declare-0-bezique")
    await shows(first, ".big", "40")
    second = await first.context.new_page()
    await second.goto(host.link)
    await shows(second, "#curtain", "open in another tab")
    assert second.workers == []
    await tap(second, "play_here", "go-on", "declare-0-marriage")
    await shows(second, ".big", "60")
    await shows(first, "#curtain", "open in another tab")
    await tap(first, "play_here")
    await shows(second, "#curtain", "open in another tab")
    await shows(first, ".big", "60")


async def test_a_download_that_fails_goes_on_and_a_new_release_waits_for_the_next_start(phone, host, site):
    page, host.replaced["python/numpy.zip"] = await phone.start(), b"of another release"
    await page.goto(host.link)
    await shows(page, "#curtain", "could not be fetched")
    host.replaced.clear()
    await tap(page, "retry")
    await page.wait_for_selector("input[name=name]")
    await come_in(page, host.link, "Åsa")
    await play_the_bot(page, "beginner")

    old = (site / "table/game.js").read_bytes()
    new = host.replaced["table/game.js"] = old + b"window.isNew = true;"
    old_hash, new_hash = (hashlib.sha256(each).hexdigest().encode() for each in (old, new))
    host.replaced["service_worker.js"] = (site / "service_worker.js").read_bytes().replace(old_hash, new_hash)
    host.asked.clear()
    await page.evaluate("async () => void (await navigator.serviceWorker.ready).update()")
    await holds(page, "async () => (await navigator.serviceWorker.ready).waiting !== null")
    assert set(host.asked) == {"service_worker.js", "table/game.js"}
    assert await play_a_move(page)
    assert not await page.evaluate("window.isNew")
    await page.reload()
    await holds(page, "window.isNew")
    assert await play_a_move(page)


async def test_a_browser_that_stores_nothing_says_so_before_anything_is_played(phone, host):
    page = await phone.start(locale="sv-SE")
    await page.goto(by_name(host.link))  # not a secure context, and so with no storage or service worker
    await shows(page, "#welcome .warning", "Här sparas ingenting")
    await page.locator("input[name=name]").fill("Åsa")
    await tap(page, "sit")
    await shows(page, "#screen .warning", "Här sparas ingenting")
    await play_the_bot(page, "beginner")
