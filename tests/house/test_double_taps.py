"""Double taps at a served table. Each tap is stamped with its time, so a slow machine can test it."""

import asyncio
import time

import pytest

from bezique_tui.presenter.table import pacing
from bezique_tui.store.matches.rows import load_match
from tests.house.proxied import behind_proxy
from tests.moments import many_declarations
from tests.web.tables import ONE_LOOP, first_move, holds, shows, tap
from tools.driving.flaky_link import fair, slow
from tools.driving.phone import make_move

pytestmark = [ONE_LOOP, pytest.mark.slow]
WATCH = """() => {
    window.taps = 0;
    document.addEventListener("click", () => window.taps++, true);
    new MutationObserver(() => {
        if (document.querySelector("[data-move=draw][data-unsettled]")) window.offeredAt ??= Date.now() / 1000;
    }).observe(document, { subtree: true, attributes: true });
}"""


async def tap_at_times(page, selector, times):
    """Gives whether each tap got past the guard."""
    await page.wait_for_selector(f"{selector}:not([data-unsettled])")
    box, session = await page.locator(selector).bounding_box(), await page.context.new_cdp_session(page)
    point, passed = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}, []
    for when in times():
        await asyncio.sleep(when - time.time())
        before = await page.evaluate("taps")
        for kind, points in [("touchStart", [point]), ("touchEnd", [])]:
            await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": when})
        await page.evaluate("new Promise(requestAnimationFrame)")
        passed.append(await page.evaluate("taps") > before)
    return passed


async def double_tap(page, selector, apart=0.18):
    await asyncio.sleep(0.5)  # or it would be part of the tap before
    await page.evaluate(WATCH)
    return await tap_at_times(page, selector, lambda: [now := time.time(), now + apart])


async def taps_at_new_choices(phones, household, delays):
    match = household.match_at(many_declarations)
    page = await household.phone(phones, guarded=True)
    await page.evaluate(WATCH)
    await tap(page, "go-on")
    await holds(page, "() => window.offeredAt")
    offered = await page.evaluate("offeredAt")
    return match, await tap_at_times(page, "[data-move=draw]", lambda: [offered + delay for delay in delays])


async def test_the_second_half_of_a_refused_double_tap_is_refused_too(phones, household):
    match, passed = await taps_at_new_choices(phones, household, [0.28, 0.46])
    assert (passed, load_match(household.database, match.id).in_play) == ([False, False], match.in_play)


async def test_someone_who_keeps_tapping_gets_through(phones, household):
    _match, passed = await taps_at_new_choices(phones, household, [0.1, 0.28, 0.46, 0.64])
    assert passed == [False, False, False, True]


async def against_the_computer(phones, household, moves):
    """Through a proxy. Gives the hand before each of so many moves."""
    (page, proxy), hands = await behind_proxy(phones, household, guarded=True), []
    await tap(page, "bot", "start")
    for _move in range(moves):
        move = await first_move(page)
        hands.append(await offered(page))
        await make_move(page, move)
        await page.wait_for_selector(f'[data-move="{move}"]', state="detached")
    await first_move(page)
    return page, proxy, hands


async def offered(page):
    return await page.locator("[data-move]").evaluate_all("all => all.map((each) => each.dataset.move)")


@pytest.mark.parametrize(("weather", "apart"), [(fair, 0.18), (slow(1), 0.6)], ids=["quick", "slower than the link"])
async def test_a_double_tap_on_undo_takes_back_one_move(phones, household, weather, apart):
    page, proxy, hands = await against_the_computer(phones, household, 3)
    undos = []
    page.on("request", lambda request: undos.append((request.post_data or "").count('"undo"')))
    proxy.weather = weather
    await double_tap(page, "#tools [data-action=undo]", apart)
    proxy.weather = fair
    await holds(page, "move => document.querySelector(`[data-move='${move}']`)", hands[-1][0])
    await tap(page, "menu", "rules")
    await page.wait_for_selector("#drawer h3")  # the house has read all that came before
    assert (await offered(page), max(undos)) == (hands[-1], 1)


async def test_a_double_tap_passes_no_lessons_answer(phones, household):
    page = await household.phone(phones, guarded=True)
    await tap(page, "learn", "lesson-choices")
    await page.locator('[data-move="play ADa"]').tap()
    await double_tap(page, '#own [data-card="ADa"]')
    await shows(page, "#said", "hands the tutor 10 points")
    assert await double_tap(page, "[data-action=continue]") == [True, False]
    await make_move(page, "play 7Da")
    await shows(page, "#said", "Sevens, eights and nines")


async def test_a_tap_that_was_meant_for_a_pause_does_not_pass_the_lessons_answer_that_follows(household, monkeypatch):
    monkeypatch.setattr(pacing, "TRICK", 600)
    page = await household.page("Åsa", "lesson/choices", speed="normal")
    await page.move(await page.table_with("question"), "play 7Da")
    await page.next("table", where=lambda table: table["shown"]["allowed"]["go_on"] and not table["waits"])
    await page.send("go_on", summary=False, pause=True)
    assert "Sevens, eights and nines" in str(await page.next("table", where=lambda table: table["waits"]))
    await page.send("go_on", summary=False, pause=True)
    for _round_trip in range(3):
        await page.send("open", panel="rules")
        assert (await page.next("table", "rules"))["type"] == "rules"
