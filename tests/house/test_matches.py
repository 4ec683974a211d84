"""My matches, on bare pages and on a phone."""

import json
from dataclasses import replace

import pytest

from bezique_rules.goal import Goal
from bezique_rules.sheet import PadDeal
from bezique_tui.presenter.history import by_player
from bezique_tui.store.matches.seats import delete_match
from tests.matches import finished
from tests.pads import keep_pad, new_pad, written
from tests.web.tables import CARD, ONE_LOOP, leading, shows, tap
from tools.driving.phone import stopped_at

pytestmark = ONE_LOOP


def evening(database, *totals, players=("Åsa", "Bo"), day=1, **changes):
    deals = [PadDeal(number % 2, totals=pair) for number, pair in enumerate(totals)]
    record = written(new_pad(goal=Goal(deals=len(totals)), players=players), *deals)
    return keep_pad(database, replace(record, date=f"2020-01-{day:02}T12:00:00+00:00", **changes))


def told_of(lines):
    return [(line["opponent"], line["figures"], line["outcome"]) for line in lines]


async def test_a_name_sees_its_finished_matches_from_its_own_side_and_no_others(household, database):
    evening(database, (330, 190))
    evening(database, (100, 400), players=("bo", "Åsa"), day=2)
    evening(database, (500, 100), players=("Bo", "Cia"), day=3, resigned=0)
    evening(database, (200, 200), players=("Åsa", "Cia"), day=4, stopped=True)
    household.match_at(leading)
    shown = await (await household.page("BO", "matches")).shown()
    assert told_of(shown["matches"]["lines"]) == [
        ("Cia", [500, 100], "You resigned"),
        ("Åsa", [100, 400], "You lost"),
        ("Åsa", [190, 330], "You lost"),
    ]
    assert told_of(shown["tallies"]) == [("Cia", [0, 1], "You are behind"), ("Åsa", [0, 2], "You are behind")]
    shown = await (await household.page("Åsa", "matches", language="sv")).shown()
    assert told_of(shown["tallies"]) == [("Cia", [0, 0], "Det står lika"), ("Bo", [2, 0], "Du leder")]
    assert "Dan has not finished" in (await (await household.page("Dan", "matches")).shown())["nothing"]


async def test_a_tally_lists_the_matches_that_it_counts_a_part_at_a_time(household, database, monkeypatch):
    monkeypatch.setattr(by_player, "AT_A_TIME", 2)
    oldest, *_later = (evening(database, (300, 100), day=day) for day in (1, 2, 3))
    evening(database, (300, 100), players=("Bo", "Cia"))
    page = await household.page("Bo", f"tally/{oldest.id}")
    shown = await page.shown()
    assert (shown["tally"]["title"], shown["matches"]["heading"]) == ("Bo 0–3 Åsa", "Matches 1–2 of 3")
    await page.choose("turn", part=99)
    matches = (await page.shown())["matches"]
    assert ([line["match"] for line in matches["lines"]], matches["newer"], matches["older"]) == (
        [oldest.id],
        "Newer",
        "",
    )
    assert page.place == f"tally/{oldest.id}/1"


async def test_a_sheet_opens_any_deal_and_leads_to_its_review(household):
    record = household.keep(finished(1, deals=2))
    page = await household.page("Bo's other phone", f"sheet/{record.id}", name="Bo")
    assert (await page.shown())["review"]["place"] == f"review/{record.id}"
    for index in (-1, 2, 1):
        await page.choose("deal", index=index)
    shown = await page.shown()
    assert (shown["chosen"]["number"], shown["chosen"]["own"]["deal"]["points"]) == (2, record.deals[1].scores[1])
    assert [way["place"] for way in shown["ways"]] == [f"review/{record.id}/2", f"tally/{record.id}"]


@pytest.mark.parametrize("screen", ["sheet", "tally"])
async def test_a_name_opens_no_match_that_is_anothers_unfinished_or_deleted(household, database, screen):
    delete_match(database, (deleted := evening(database, (330, 190))).id)
    anothers, unfinished = evening(database, (330, 190), players=("Åsa", "Cia")), household.match_at(leading)
    page = await household.page("another phone", name="Bo")
    for words in (anothers.id, unfinished.id, deleted.id, "", "²/²"):
        await page.go(f"{screen}/{words}")
        assert "not one of yours" in await page.told()


@pytest.mark.parametrize("resigned", [None, 0])
async def test_a_sheet_holds_nothing_of_a_deal_that_was_not_played_out(household, resigned):
    record = stopped_at(lambda view: view.melds[0] and view.melds[1], goal=Goal(deals=2)).record
    household.keep(replace(record, resigned=resigned))
    shown = await (await household.page("Åsa", f"sheet/{record.id}")).shown()
    assert (shown["chosen"], shown["review"], shown["sheet"]["deals"]) == (None, None, [])
    assert (shown["sheet"]["foot"][0]["own"], CARD.findall(json.dumps(shown))) == (0, [])


@pytest.mark.slow
async def test_a_phone_goes_from_the_list_to_a_deal_and_back(phones, household, database):
    evening(database, (330, 190), (100, 420))
    page = await household.phone(phones, "Bo")
    await tap(page, "matches")
    await page.get_by_role("button", name="Åsa You won · 2020-01-01 · real cards 610–430").tap()
    await shows(page, ".terms", "? not written down")
    await tap(page, "deal-2")
    await shows(page, ".accounts .sum", "420")
    await page.reload()
    await shows(page, ".accounts .sum", "420")
    await tap(page, "open-tally")
    await shows(page, "h3", "Bo 1–0 Åsa")
    assert await page.evaluate("document.querySelector('[data-screen]').scrollWidth") <= 320
    await tap(page, "back")
    await shows(page, ".accounts .sum", "420")
