"""What the page says is whole and in sight on the smallest phone, and up to date."""

from dataclasses import replace

import pytest

from bezique_rules.goal import Goal
from bezique_rules.melds import Kind
from bezique_rules.sheet import PadDeal
from tests import moments
from tests.house.test_phones import scanned
from tests.matches import finished, stopped
from tests.pads import new_pad, written
from tests.reviews import QUICK, reviewed
from tests.web.tables import ONE_LOOP, holds, shows, tap
from tools.driving.phone import by_name

pytestmark = [ONE_LOOP, pytest.mark.slow]
IS_CUT = "element => element.scrollWidth > element.clientWidth"
IS_ON_TOP = """button => {
    const { x, width, top, bottom } = button.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => button.contains(document.elementFromPoint(x + width / 2, y)));
}"""
TEXT_AND_LINES = "element => [element.textContent, element.getClientRects().length]"
TOPS = "all => all.map((each) => each.getBoundingClientRect().top)"


async def open_at(page, place):
    await page.evaluate("place => history.replaceState({...history.state, place}, '')", place)
    await page.reload()


async def rename(page, name):
    await page.locator("#own-name").fill(name)
    await tap(page, "rename")


async def test_the_bots_name_and_the_line_under_the_table_are_not_cut(phones, household):
    record = household.keep(replace(stopped(moments.mid_deal, goal=Goal(target=1000)), assisted=True))
    page = await household.phone(phones, locale="sv-SE")
    await open_at(page, f"table/{record.id}")
    await page.wait_for_selector("[data-move]")
    assert await page.inner_text("#other-score .name") == "Boten"
    assert not await page.locator("#facts").evaluate(IS_CUT)
    await page.set_viewport_size({"width": 600, "height": 900})
    await shows(page, "#other-score .name", "Nybörjare (bot)")
    await shows(page, "#facts", " ger")


async def test_a_score_is_never_broken_at_its_dash(phones, household):
    record = household.keep(written(new_pad(), PadDeal(0, totals=(600, 320))), "Åsa")
    page = await household.phone(phones, locale="sv-SE")
    await open_at(page, f"pad/{record.id}")
    await tap(page, "declare-0-double_bezique", "declare-1-sequence")
    await shows(page, ".big", "570")
    await tap(page, "stop")
    score = page.locator("dialog").get_by_text("600–320")
    await score.wait_for()
    for width in range(280, 340, 10):
        await page.set_viewport_size({"width": width, "height": 568})
        assert await score.evaluate(TEXT_AND_LINES) == ["600–320", 1]


async def test_the_reviews_buttons_are_in_sight_under_a_long_comment(phones, household):
    household.house.judge = QUICK
    review = reviewed(household.database, household.keep(finished(2)))
    page = await household.phone(phones, locale="sv-SE")
    await open_at(page, f"review/{review.record.id}/at/0/{next(iter(review.marked_moves())).verdict.index}")
    await page.wait_for_selector("[data-action=try]")
    await page.locator(".comment").evaluate("comment => { comment.style.minHeight = '20em' }")
    for action in ("sight", "try"):
        await holds(page, f"() => ({IS_ON_TOP})(document.querySelector('[data-action={action}]'))")


async def test_no_period_stands_alone_and_every_match_has_a_mark_in_the_chart(phones, household):
    won, lost = (1000, 200), (200, 1000)
    for month, totals in (("2001-05", won), ("2001-06", lost), ("2002-05", lost), ("2002-06", won)):
        record = replace(new_pad(), date=f"{month}-01T12:00:00+00:00")
        household.keep(written(record, PadDeal(0, totals=totals)), "Åsa")
    page = await household.phone(phones, locale="sv-SE")
    await tap(page, "matches")
    await page.wait_for_selector(".periods")
    tops = await page.locator(".periods button").evaluate_all(TOPS)
    assert [tops.count(top) for top in sorted(set(tops))] == [3, 3]
    await page.get_by_text("2–2").tap()
    await page.locator(".chart").scroll_into_view_if_needed()
    heights = await page.locator(".chart rect").evaluate_all("all => all.map((each) => each.getBBox().height)")
    assert [height > 0 for height in heights] == [True] * 4


async def test_the_old_phone_offers_the_name_as_it_was_mended(phones, household):
    old, new = await household.phone(phones, "Håkna"), await phones.new()
    await tap(old, "settings")
    await rename(old, "Håkan")
    await tap(old, "name-spelling")
    await shows(old, "#told", "You now play as Håkan.")
    await tap(old, "move")
    await new.goto(by_name(await scanned(old)))
    await tap(old, "read")
    await old.wait_for_selector("input[name=name]")
    assert await old.input_value("input[name=name]") == "Håkan"


async def test_a_card_left_from_a_declaration_says_which_where_that_fits(phones, tables):
    def lone_card(view):
        married = {card for meld in view.melds[0] if meld.kind is Kind.MARRIAGE for card in meld.cards}
        return len(view.known) == 1 and view.known[0] in married and not (view.endgame or view.declaring)

    page = await phones.seated(await tables.at(lone_card), size=(390, 844))
    assert await page.locator("#other [data-meld]").get_attribute("data-meld") == "from marriage"
