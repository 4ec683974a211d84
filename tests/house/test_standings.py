"""Periods and standings, on bare pages and on a phone."""

import pytest

from bezique_rules.goal import Goal
from bezique_rules.sheet import PadDeal
from tests.house.test_matches import evening
from tests.matches import finished
from tests.pads import new_pad, written
from tests.web.tables import ONE_LOOP, shows, tap

pytestmark = ONE_LOOP


def names(shown):
    return [line["name"] for sheet in shown["standings"]["sheets"] for line in sheet["lines"] if line["place"]]


async def test_the_standings_follow_the_results_and_keep_their_choices_in_the_place(household, database):
    evening(database, (330, 190))
    page = await household.page("Åsa", "standings")
    assert names(await page.shown()) == ["Åsa", "Bo"]
    await page.choose("period", key="evening")
    await page.shown(lambda shown: shown["standings"]["nothing"])
    household.keep(finished(1, ("Cia", "Dan")))
    household.keep(finished(1, ("Cia", "Club bot"), bot="club"))
    household.house.changed()
    assert sorted(names(await page.shown())) == ["Cia", "Dan"]
    await page.choose("bots", counted=True)
    assert (len(names(await page.shown())), page.place) == (3, "standings/evening/bots")


async def test_my_matches_has_my_years_only_and_leads_to_the_standings_once_there_are_three(household, database):
    evening(database, (330, 190))
    page = await household.page("Bo", "matches")
    assert (await page.shown())["ways"] == []
    household.keep(finished(1, ("Cia", "Dan"), date="2019-06-01T12:00:00+00:00"))
    await page.go("matches/month")
    shown = await page.shown()
    assert ([each["key"] for each in shown["periods"]][4:], shown["tallies"]) == (["in-2020"], [])
    await page.choose("period", key="in-2020")
    shown = await page.shown()
    assert (page.place, len(shown["tallies"]), shown["ways"][0]["place"]) == ("matches/in-2020", 1, "standings/in-2020")


async def test_a_phone_finds_the_pads_that_it_kept_for_others(household):
    pad = household.keep(written(new_pad(goal=Goal(deals=1)), PadDeal(0, totals=(330, 190))), "Cia")
    page = await household.page("Cia", "matches")
    shown = await page.shown()
    assert shown["nothing"] == ""
    await page.go(shown["ways"][0]["place"])
    (line,) = (await page.shown())["matches"]["lines"]
    assert (line["match"], line["opponent"], line["outcome"]) == (pad.id, "Åsa and Bo", "Åsa won")


@pytest.mark.slow
async def test_a_phone_taps_to_a_year_a_best_deal_and_the_standings(phones, household, database):
    evening(database, (330, 190), (100, 420))
    evening(database, (330, 190), players=("Cia", "Åsa"))
    page = await household.phone(phones, "Bo")
    for action in ("matches", "period-in-2020"):
        await tap(page, action)
    await shows(page, ".periods [aria-pressed=true]", "2020")
    for action in ("tally", "best-deal-0"):
        await tap(page, action)
    await shows(page, ".accounts .sum", "420")
    assert await page.locator(".chart polyline").count() == 2
    await tap(page, "back")
    await shows(page, "h3", "Bo 1–0 Åsa")
    for action in ("back", "open-standings"):
        await tap(page, action)
    await shows(page, ".ranking tbody tr:last-child", "Åsa")
    await shows(page, ".periods [aria-pressed=true]", "2020")
    assert await page.evaluate("document.querySelector('[data-screen]').scrollWidth") <= 320
