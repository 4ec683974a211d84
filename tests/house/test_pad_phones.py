"""The pad in a served house, by taps in real browsers."""

import pytest

from bezique_rules.goal import Goal
from bezique_rules.pad import entries as pad
from bezique_rules.sheet import PadDeal
from bezique_tui.store.matches.rows import load_match
from tests.pads import declarations, new_pad, written
from tests.web.tables import ONE_LOOP, holds, shows, tap

pytestmark = [ONE_LOOP, pytest.mark.slow]

MISFITS = """() => [...document.querySelectorAll("#screen button, .big")].filter((each) => {
    const box = each.getBoundingClientRect();
    const small = each.matches(".pad-writing button") && Math.min(box.width, box.height) < 44;
    return box.width && (small || box.right > innerWidth || each.scrollWidth > each.clientWidth + 2);
}).map((each) => each.textContent)"""


async def type_totals(page, first, second):
    await page.locator("dialog [name=first]").fill(first)
    await page.locator("dialog [name=second]").fill(second)
    await tap(page, "write")


async def test_a_pad_is_written_by_taps_through_a_restart_while_another_phone_follows(phones, household):
    bo = await household.phone(phones, "Bo", locale="sv-SE")
    asa = await household.phone(phones, "Åsa", size=(320, 568))
    await tap(asa, "pad", "start", "declare-0-bezique")
    await bo.get_by_text("Riktiga kort: Åsa och Bo").tap()
    await shows(bo, ".pad-declarations li", "Bezique 40")
    await shows(asa, "#announcer", "Bezique: 40 for Åsa. Åsa 40, Bo 0")
    await household.stop()
    await tap(asa, "declare-1-marriage", "declare-1-marriage", "declare-1-four_kings")
    await asa.get_by_role("button", name="Marriage, 20, Bo, ×2", exact=True).wait_for()
    await household.open()
    await shows(bo, ".big", "120")
    await tap(asa, "undo")
    await shows(asa, ".pad-news", "Taken back: four kings for")
    await tap(asa, "end-deal", "answer-9")
    await asa.locator("dialog .who").get_by_text("Bo").tap()
    await shows(bo, ".pad-news", "Parti 1: Åsa 130, Bo 120.")
    await tap(asa, "correct")
    for words in ("130–120", "Åsa Bezique", "Give it to Bo"):
        await asa.locator("dialog").get_by_role("button", name=words).tap()
    await shows(asa, ".pad-news", "Corrected.")
    await tap(asa, "more", "totals")
    await type_totals(asa, "915", "100")
    await shows(asa, "dialog .bad", "whole tens")
    await asa.locator("dialog [name=first]").fill("920")
    await household.restart()
    await asa.locator("dialog .bad").wait_for(state="detached")
    await tap(asa, "write")
    await shows(bo, ".pad-news", "Åsa vinner")
    await tap(asa, "correct")
    await asa.wait_for_selector("dialog[open]")
    await asa.evaluate("history.back()")
    await asa.wait_for_selector("dialog[open]", state="detached")
    await holds(asa, "() => history.state.place.startsWith('pad/')")
    await tap(asa, "correct")
    await asa.wait_for_selector("dialog[open]")
    await asa.evaluate("location.hash = ''")  # as when the link is scanned anew, which leads home from any dialog
    await tap(asa, "bot")
    assert await asa.locator("#announcer").count() == 1
    record = load_match(household.database, None)
    assert record.deals[0].written.declarations == declarations("1 bezique, 1 marriage, 1 marriage")
    assert record.totals == (1010, 260)


async def test_the_largest_pad_fits_the_smallest_phone_and_a_double_tap_writes_once(phones, household):
    record = new_pad("six-pack", Goal(deals=3), players=("<b>" + "W" * 29, "Bo"))
    record = household.keep(written(record, PadDeal(0, totals=(12500, 2990))), "Åsa")
    asa = await household.phone(phones, "Åsa", size=(320, 568), locale="sv-SE", guarded=True)
    await tap(asa, "go-on")
    button = asa.locator("[data-action=declare-1-sequence]")
    await button.dblclick()
    await tap(asa, "declare-1-quadruple_bezique")
    await shows(asa, ".big", "4750")
    made = pad.in_play(load_match(household.database, record.id)).declarations
    assert (made, await asa.evaluate(MISFITS)) == (declarations("1 sequence, 1 quadruple_bezique"), [])
