"""At a served table in real browsers: a take-back, calling off, dragging, the keys and the size of the text."""

from dataclasses import replace

import pytest

from bezique_rules.rules import PRESETS
from bezique_tui.store.matches.rows import load_match
from tests.matches import until
from tests.web.tables import ONE_LOOP, OUT_OF_REACH, SCROLLS, first_move, holds, leading, shows, tap
from tools.driving.phone import make_move, stopped_at

pytestmark = [ONE_LOOP, pytest.mark.slow]


async def at_the_table(household, phones, name="Åsa", **options):
    page = await household.phone(phones, name, **options)
    await page.locator("[data-action=go-on]").click()
    await page.wait_for_selector("#hand button")
    return page


def last_move(household):
    return str(load_match(household.database, None).in_play.moves[-1])


async def drag(page, card, rise):
    """With a finger, which Playwright itself can only tap with."""
    box, browser = await card.bounding_box(), await page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for kind, up in [("touchStart", 0), ("touchMove", rise / 2), ("touchMove", rise)]:
        await browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y - up}]})
    await browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


async def test_a_take_back_is_declined_and_then_allowed_after_a_reload(household, phones):
    match = household.match_at(leading)
    asa, bo = await at_the_table(household, phones), await at_the_table(household, phones, "Bo")
    await make_move(asa, move := await first_move(asa))
    await bo.wait_for_selector("#hand [data-move]")
    await tap(asa, "take-back")
    await shows(bo, "#asking", "Åsa asks to take back:")
    assert (await bo.evaluate(OUT_OF_REACH), await bo.evaluate(SCROLLS)) == ([], False)
    await tap(bo, "decline")
    await shows(asa, "#said", "Bo has declined your take-back.")
    await tap(asa, "take-back")
    await bo.reload()
    await tap(bo, "allow")
    await asa.wait_for_selector(f'[data-move="{move}"]')
    stored = load_match(household.database, None)
    assert (stored.in_play, stored.assisted) == (match.in_play, True)


async def test_a_match_is_called_off_from_the_menu_and_both_are_told(household, phones):
    household.match_at(lambda view: True)
    asa, bo = await at_the_table(household, phones), await at_the_table(household, phones, "Bo")
    await tap(asa, "menu", "call-off", "call-off-surely")
    await shows(asa, "#ending", "You have called the match off.")
    await shows(bo, "#ending", "Åsa has called the match off.")
    await tap(bo, "result-leave")
    await bo.wait_for_selector("[data-action=bot]")


async def test_a_card_that_is_dragged_to_the_table_is_played_and_one_let_go_in_the_hand_is_not(household, phones):
    household.match_at(leading)
    page, before = await at_the_table(household, phones), last_move(household)
    cards = page.locator("#hand [data-move]")
    move = await cards.nth(2).get_attribute("data-move")
    await drag(page, cards.first, 25)
    await page.locator("[data-dragged]").wait_for(state="detached")
    await drag(page, cards.nth(2), 260)
    await until(lambda: last_move(household) != before)
    assert last_move(household) == move
    await page.locator("[data-dragged]").wait_for(state="detached")


async def test_a_mouse_that_carries_a_raised_card_away_and_back_does_not_play_it(household, phones):
    household.match_at(leading)
    page = await at_the_table(household, phones, size=(1200, 800), has_touch=False, is_mobile=False)
    first, second = page.locator("#hand [data-move]").first, page.locator("#hand [data-move]").nth(1)
    before, move = last_move(household), await second.get_attribute("data-move")
    await first.click()
    await page.mouse.down()
    await page.mouse.move(400, 300)
    box = await first.bounding_box()
    await page.mouse.move(box["x"] + 10, box["y"] + 40)
    await page.mouse.up()
    await second.drag_to(page.locator("#trick"))
    await until(lambda: last_move(household) != before)
    assert last_move(household) == move


async def test_the_keys_of_the_last_three_cards_and_of_sorting(household, phones):
    household.match_at(lambda view: not view.declaring, rules=PRESETS["six-pack"])
    page = await at_the_table(household, phones)
    await page.wait_for_selector("#hand [data-move]")
    for place, key in enumerate("0yz", 9):
        await page.keyboard.press(key)
        assert await page.locator("#hand button").nth(place).get_attribute("data-raised") == "true"
    await page.keyboard.press("o")
    by_rank = """() => [...document.querySelectorAll("#hand button")].map(({ dataset }) => "ATKQJ987".indexOf(dataset.card[0]))
        .every((rank, at, ranks) => !at || rank >= ranks[at - 1])"""  # noqa: E501
    await holds(page, by_rank)
    await tap(page, "menu")
    assert await page.locator("[data-action^=speed-]").all_inner_texts() == ["slow", "normal", "fast", "instant"]


async def test_text_grows_with_the_screen_and_with_the_systems_size(household, phones):
    household.match_at(leading)
    page = await at_the_table(household, phones, size=(390, 844))
    size = "() => parseFloat(getComputedStyle(document.getElementById('said')).fontSize)"
    on_a_phone = await page.evaluate(size)
    await page.set_viewport_size({"width": 2560, "height": 1440})
    assert await page.evaluate(size) > 1.6 * on_a_phone
    await page.set_viewport_size({"width": 390, "height": 844})
    browser = await page.context.new_cdp_session(page)
    await browser.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    await holds(page, f"(least) => ({size})() > least", 1.35 * on_a_phone)
    await holds(page, f"() => !({OUT_OF_REACH})().length && !({SCROLLS})()")


async def test_a_line_that_was_left_is_news_once(household, phones):
    household.match_at(leading)
    asa = await at_the_table(household, phones)
    await tap(asa, "menu", "chat")
    await asa.locator("input[name=chat]").fill("back at eight")
    await tap(asa, "say")
    await shows(asa, ".chat .own", "back at eight")
    bo = await at_the_table(household, phones, "Bo")
    await shows(bo, "#toast", "back at eight")
    await bo.reload()
    await bo.wait_for_selector("#hand button")
    assert not await bo.locator("#toast, #menu-button[data-unread]").count()


async def test_without_hints_the_review_of_a_deal_opens_for_both_when_both_have_asked(household, phones):
    household.keep(replace(stopped_at(lambda view: not view.tricks, deals_before=1).record, aids=False))
    asa, bo = await at_the_table(household, phones), await at_the_table(household, phones, "Bo")
    await tap(asa, "review")
    await shows(asa, "#ending", "Waiting for Bo to agree")
    await shows(bo, "#ending", "Åsa asks to review deal 1.")
    await tap(bo, "summary-decline")
    await shows(asa, "#ending", "Bo would rather not")
    await tap(asa, "review")
    await shows(bo, "#ending", "Åsa asks to review deal 1.")
    await tap(bo, "review")
    for page in (asa, bo):
        await page.get_by_text("Costliest moves").first.wait_for()
