"""What a phone's pad and forms keep through slips, reloads and a lost link."""

from dataclasses import replace

import pytest

from bezique_rules.goal import Goal
from bezique_rules.pad import entries as pad
from bezique_rules.sheet import PadDeal
from bezique_tui.i18n import Translator
from bezique_tui.presenter.typed import typed_day
from bezique_tui.store.matches.rows import load_match
from tests.pads import declarations, new_pad, written
from tests.web.tables import ONE_LOOP, shows, tap

pytestmark = [ONE_LOOP, pytest.mark.slow]


async def choose(page, *labels):
    for label in labels:
        await page.locator("dialog").get_by_role("button", name=label).tap()


async def values(page, *names):
    return [await page.locator(f"#screen input[name={name}]").input_value() for name in names]


async def test_no_form_drops_what_was_typed(phones, household):
    asa = await household.phone(phones, "Åsa")
    await tap(asa, "settings")
    await asa.locator("#own-name").fill("Åsa-Lena")
    await asa.locator(".setting").last.locator("button[aria-pressed=false]").first.tap()
    assert await values(asa, "own-name") == ["Åsa-Lena"]
    await asa.reload()
    assert await values(asa, "own-name") == ["Åsa-Lena"]
    await tap(asa, "back", "pad")
    typed = {"first": "Mormor", "second": "", "date": "1998-12-24"}
    for name, text in typed.items():
        await asa.locator(f"#screen input[name={name}]").fill(text)
    await asa.locator("[name=game]").select_option("rubicon")
    await asa.locator("[name=rules]").wait_for(state="detached")
    assert await values(asa, *typed) == list(typed.values())
    await asa.locator("[name=second]").fill("Morfar")
    await asa.reload()
    await tap(asa, "start")
    await asa.locator("dialog [name=first]").fill("1500")
    await asa.reload()
    await asa.locator("dialog [name=second]").fill("860")
    await tap(asa, "write", "instead")
    await choose(asa, "Mormor 1100")
    await shows(asa, ".pad-news", "Mormor wins")
    assert load_match(household.database, None).players == ("Mormor", "Morfar")


async def test_a_struck_deal_comes_back_and_the_match_ends_in_mid_deal(phones, household):
    household.keep(written(new_pad(), PadDeal(0, totals=(950, 980))), "Åsa")
    asa = await household.phone(phones, "Åsa", size=(320, 568))
    await tap(asa, "go-on", "correct")
    await choose(asa, "950–980", "Strike out", "Yes")
    await shows(asa, ".pad-news", "Deal 1 is struck out.")
    await tap(asa, "back", "go-on")
    await shows(asa, ".pad-undoes", "Undo takes back striking out deal 1.")
    await tap(asa, "undo", "redo")
    await shows(asa, ".pad-news", "Done again")
    await tap(asa, "undo")
    await shows(asa, ".big", "950")
    await tap(asa, "declare-0-four_queens", "stop")
    await choose(asa, "as it stands, at 1010–980")
    await shows(asa, ".pad-news", "Åsa wins 1010–980.")


async def test_a_declaration_after_an_end_that_did_not_come_through_is_not_written(phones, household):
    record = household.keep(written(new_pad(), PadDeal(0, declarations("0 seven"))), "Åsa")
    asa = await household.phone(phones, "Åsa")
    await tap(asa, "go-on")
    await shows(asa, ".big", "10")
    await household.stop()
    await asa.wait_for_selector("#offline:not([hidden])")
    await tap(asa, "declare-1-marriage", "end-deal", "declare-0-bezique")
    await shows(asa, ".pad-news", "Not written: deal 1 has not been ended yet.")
    await household.open()
    await shows(asa, ".big", "20")
    await tap(asa, "end-deal", "answer-9", "answer-0")
    await shows(asa, ".pad-facts", "Deal 2")
    await tap(asa, "declare-0-bezique")
    await shows(asa, ".pad-news", "Bezique: 40")
    stored = load_match(household.database, record.id)
    assert [pad.deal_at(stored, at).declarations for at in (0, 1)] == [
        declarations("0 seven, 1 marriage"),
        declarations("0 bezique"),
    ]


async def test_the_match_after_an_old_sheet_gets_its_own_date(phones, household):
    old = replace(new_pad(goal=Goal(deals=1)), date=typed_day(Translator(), "1998-12-24"))
    record = household.keep(written(old, PadDeal(0, totals=(330, 190))), "Åsa")
    asa = await household.phone(phones, "Åsa")
    await asa.evaluate("place => history.replaceState({...history.state, place}, '')", f"pad/{record.id}")
    await asa.reload()
    await tap(asa, "again")
    await asa.locator("dialog [name=date]").fill("1998-12-26")
    await tap(asa, "write")
    await shows(asa, "dialog h2", "Deal 1 · 1998-12-26")
