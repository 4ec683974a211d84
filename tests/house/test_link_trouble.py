"""What the served page does and says while its link is down or refused, or a script that is not ours fails."""

import asyncio

import pytest

from bezique_rules.pad import entries
from bezique_tui.store.matches.rows import load_match
from tests.house.proxied import behind_proxy
from tests.moments import many_declarations
from tests.pads import declarations, new_pad
from tests.web.tables import ONE_LOOP, OUT_OF_REACH, holds, leading, shows, tap
from tools.driving.flaky_link import fair, silent

pytestmark = [ONE_LOOP, pytest.mark.slow]
UNDER_THE_BANNER = """() => {
    const banner = document.getElementById("offline").getBoundingClientRect();
    const all = document.querySelectorAll("button, h2, .name, .big, input");
    return [...all].filter((each) => {
        const box = each.getBoundingClientRect();
        return box.width && box.top < banner.bottom - 1 && box.right > banner.left + 1;
    }).map((each) => each.outerHTML.slice(0, 80));
}"""
FOREIGN_FAULTS = """addEventListener("DOMContentLoaded", () => {
    for (const filename of ["", location.href, "user-script:1", "safari-extension://x/inject.js"])
        dispatchEvent(new ErrorEvent("error", { filename, message: "Can't find variable: __firefox__" }));
    document.body.appendChild(new Image()).dispatchEvent(new Event("error"));
})"""
FAKE_WAKE_LOCK = """window.locks = [];
navigator.wakeLock = { request: async () => {
    const lock = { released: false, release: async () => { lock.released = true } };
    locks.push(lock);
    return lock;
} }"""


async def at_a_pad(phones, household):
    record = household.keep(new_pad(), "Åsa")
    page, proxy = await behind_proxy(phones, household)
    await tap(page, "go-on")
    await page.wait_for_selector("[data-action=end-deal]")
    return page, proxy, lambda: entries.in_play(load_match(household.database, record.id)).declarations


async def test_a_declaration_waits_for_the_link_and_ending_the_deal_is_refused_at_once(phones, household):
    page, proxy, written = await at_a_pad(phones, household)
    proxy.weather = silent
    await shows(page, "#offline", "Nothing is lost")
    await tap(page, "declare-0-bezique")
    await shows(page, "#offline", "What you did is waiting")
    await tap(page, "end-deal")
    assert "was not done" in await page.inner_text("#offline")
    proxy.weather = fair
    await shows(page, ".big", "40")
    assert (written(), await page.locator("dialog[open]").count()) == (declarations("0 bezique"), 0)


async def test_nothing_is_written_behind_an_end_of_the_deal_that_is_on_its_way(phones, household):
    page, proxy, written = await at_a_pad(phones, household)
    proxy.weather = silent
    await tap(page, "end-deal")
    await shows(page, "#offline", "What you did is waiting")
    await tap(page, "declare-0-bezique")
    assert not await page.locator("[data-pending]").count()
    proxy.weather = fair
    await page.wait_for_selector("dialog[open] [data-action=answer-9]")
    assert not written()


async def test_a_hint_is_not_taken_later_than_it_was_asked_for(phones, household):
    match = household.match_at(leading)
    page, proxy = await behind_proxy(phones, household)
    await tap(page, "go-on")
    await page.wait_for_selector("[data-move]")
    proxy.weather = silent
    await page.wait_for_selector("#offline")
    await tap(page, "hint")
    assert "was not done" in await page.inner_text("#offline")
    proxy.weather = fair
    await page.wait_for_selector("#offline", state="hidden")  # the page moves up as the banner goes
    await tap(page, "menu", "rules")
    await page.wait_for_selector("#drawer h3")
    assert not load_match(household.database, match.id).assisted


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (568, 320)], ids=str)
async def test_the_banner_covers_no_name_or_button(phones, household, size):
    household.match_at(many_declarations)
    table, pad = [await household.phone(phones, name, size=size, locale="sv-SE") for name in ("Åsa", "Eva")]
    household.keep(new_pad(), "Eva")
    await pad.reload()
    for page, ready in [(table, "[data-move]"), (pad, "[data-action=end-deal]")]:
        await tap(page, "go-on")
        await page.wait_for_selector(ready)
    key = await pad.locator("[data-action=declare-0-bezique]").bounding_box()
    await household.stop()
    for page in (table, pad):
        await page.wait_for_selector("#offline")
        assert await page.evaluate(UNDER_THE_BANNER) == []
    assert await pad.locator("[data-action=declare-0-bezique]").bounding_box() == key
    assert await table.evaluate(OUT_OF_REACH) == []
    await tap(table, "menu")
    assert await table.locator("#drawer").evaluate("d => d.getBoundingClientRect().top >= offline.offsetHeight")
    assert await table.locator("#drawer").evaluate("d => d.getBoundingClientRect().bottom <= innerHeight")


async def test_a_refusal_is_shown_with_its_cause_and_a_proxy_without_the_house_is_no_connection(phones, household):
    page = await household.phone(phones)
    refused = "The connection was refused, with HTTP status"
    for status, kind, body, said in [
        (403, "text/plain; charset=utf-8", "<b>Not</b> from here.\n", f"{refused} 403. <b>Not</b> from here."),
        (404, "text/html", "<h1>Not found</h1>", f"{refused} 404."),
        (429, "text/plain", "long " * 99, f"{refused} 429."),
        (502, "text/plain", "Bad gateway", "No connection to the computer. Nothing is lost. Trying again…"),
    ]:
        reply = {"status": status, "content_type": kind, "body": body}
        await page.route("**/link", lambda route, _request, reply=reply: route.fulfill(**reply))
        await holds(page, "said => offline.textContent.trim() === said", said)
    await page.unroute("**/link")
    await page.wait_for_selector("#offline", state="hidden")


async def test_the_page_works_under_a_path_and_marks_its_requests(phones, household):
    page, asked = await household.phone(phones), []

    async def strip_path(route):
        asked.append((route.request.url, route.request.headers))
        await route.continue_(url=route.request.url.replace("/games/bezique/", "/"))

    await page.goto("about:blank")
    await page.route("**/*", strip_path)
    await page.goto(f"http://table.test:{household.port}/games/bezique/")
    await tap(page, "pad", "start", "end-deal")
    assert [url for url, _headers in asked if "/games/bezique/" not in url] == []
    assert {headers.get("bezique") for url, headers in asked if url.endswith("/link")} == {"page"}


async def test_the_failure_of_a_script_that_is_not_ours_does_not_load_the_page_again(phones, household):
    page, loads = await household.phone(phones), []
    await page.add_init_script(FOREIGN_FAULTS)
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    await page.reload()
    await page.wait_for_selector("[data-action=bot]")
    await asyncio.sleep(1)  # four rounds of the start-up watch
    assert len(loads) == 1


async def test_the_screen_stays_on_at_a_table_and_a_pad_and_nowhere_else(phones, household):
    household.match_at(leading)
    page = await household.phone(phones)
    await page.evaluate(FAKE_WAKE_LOCK)
    held = "count => locks.filter((lock) => !lock.released).length === count"
    for actions in [("go-on",), ("pad", "start")]:
        await tap(page, *actions)
        await holds(page, held, 1)
        await page.evaluate("locks.at(-1).release(); document.dispatchEvent(new Event('visibilitychange'))")
        await holds(page, held, 1)
        await page.go_back()
        await holds(page, held, 0)
