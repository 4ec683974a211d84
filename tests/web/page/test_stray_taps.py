"""Taps that were aimed at what lay there a moment ago. Each is stamped with its time, so a slow machine can test it."""

import time
from random import Random

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.presenter.table import pacing
from tests.matches import until
from tests.moments import declarations, many_declarations
from tests.web.tables import ONE_LOOP, tap
from tools.driving.phone import scan

pytestmark = [ONE_LOOP, pytest.mark.slow]
LAYOUTS = [(320, 568), (568, 320), (390, 844), (1366, 768)]
LYING_AT = """points => points.map((point) => {
    const element = document.elementFromPoint(...point);
    const { action, move, card } = element.closest("button")?.dataset ?? {};
    return [element.closest("dialog")?.id, element.matches("dialog"), action, move, card].join();
})"""
COUNT_TAPS = "document.addEventListener('click', () => { window.taps = (window.taps ?? 0) + 1 }, true)"
SETTLED = """() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(
    () => done(!document.querySelector("[data-unsettled]")))))"""


class Finger:
    def __init__(self, page, session, size):
        self.page, self.session, self.size = page, session, size
        self.rng, self.strays = Random(size[0]), 0

    @classmethod
    async def on(cls, page, size):
        await page.evaluate(COUNT_TAPS)
        return cls(page, await page.context.new_cdp_session(page), size)

    async def tap_at(self, point, when):
        for kind, points in [("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])]:
            await self.session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": when}
            )

    async def settle(self):
        while not await self.page.evaluate(SETTLED):
            await self.page.wait_for_selector("[data-unsettled]", state="detached")

    async def tap_and_stray(self, selector, brings):
        """A tap that counts, then its double, and others wherever something else has come to lie."""
        await self.settle()
        box = await self.page.locator(selector).first.bounding_box()
        points = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)]
        points += [tuple(self.rng.randrange(side) for side in self.size) for _ in range(200)]
        before, began = await self.page.evaluate(LYING_AT, points), time.time()
        await self.tap_at(points[0], began)
        await self.page.wait_for_selector(brings)
        await self.settle()
        after, taps = await self.page.evaluate(LYING_AT, points), await self.page.evaluate("taps")
        changed = {(then, now): point for point, then, now in zip(points, before, after, strict=True) if then != now}
        acting = [point for (_then, now), point in changed.items() if now.split(",")[1:] != ["false", "", "", ""]]
        for point in [*points[: before[0] != after[0]], *self.rng.sample(acting, min(4, len(acting)))]:
            await self.tap_at(point, began + self.rng.uniform(0.05, 0.35))
            self.strays += 1
        assert await self.page.evaluate("taps") == taps, selector


@pytest.mark.parametrize("size", LAYOUTS, ids=str)
async def test_no_tap_acts_on_what_has_just_appeared_moved_or_been_uncovered(tables, phones, size):
    host = await tables.at(many_declarations, goal=Goal(deals=1))
    page, revision = await phones.seated(host, size=size, guarded=True), host.table.revision
    finger = await Finger.on(page, size)
    await finger.tap_and_stray("[data-action=menu]", "#drawer[open]")
    await finger.tap_and_stray("[data-action=drawer-close]", "body:not(:has(dialog[open]))")
    assert host.table.revision == revision
    await finger.tap_and_stray("[data-move=draw]", "[data-move^=play]")
    assert (host.table.revision, host.table.record.assisted) == (revision + 1, False)
    assert finger.strays >= 8
    await page.locator("[data-move]").first.dblclick(delay=10)  # raising a card is no change to be noticed
    await until(lambda: host.table.revision == revision + 2)


async def test_taps_work_when_their_clock_has_fallen_behind_during_a_sleep(tables, phones):
    page = await phones.seated(await tables.at(many_declarations), guarded=True)
    finger = await Finger.on(page, LAYOUTS[0])
    for action, behind, state in [("menu", 0, "visible"), ("drawer-close", 5, "hidden")]:
        await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await finger.settle()
        box = await page.locator(f"[data-action={action}]").bounding_box()
        await finger.tap_at((box["x"] + 20, box["y"] + 20), time.time() - behind)
        await page.wait_for_selector("#drawer", state=state)


async def test_taps_that_go_on_neither_declare_nor_take_a_hint_nor_leave_the_table(tables, phones, monkeypatch):
    def two_to_declare(view):
        offered = [set(move.cards) for move in declarations(view)]
        return any(len(cards) == 2 for cards in offered) and any(offered[0].isdisjoint(cards) for cards in offered)

    monkeypatch.setattr(pacing, "DECLARATION", 600)
    host = await tables.at(two_to_declare, rules=Rules(several_melds=True))
    page = await phones.seated(host, guarded=True)
    await tap(page, "menu", "speed-normal", "drawer-close")
    finger, revision = await Finger.on(page, LAYOUTS[0]), host.table.revision
    await finger.tap_and_stray("[data-move^=declare]", "[data-action=continue]")
    await finger.tap_and_stray("[data-action=continue]", "[data-move=draw]")
    assert (host.table.revision, host.table.record.assisted) == (revision + 1, False)

    await scan(page, await tables.at(lambda view: len(view.hand) == 1 and view.led, goal=Goal(target=100)))
    await page.wait_for_selector("#ending[open]")
    finger = await Finger.on(page, LAYOUTS[0])
    await finger.tap_and_stray("#ending [data-action=continue]", ".verdict")
    assert finger.strays
