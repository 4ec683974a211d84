"""The page in a real browser."""

import re

from bezique_rules import Card, Declare, Play, Rules
from bezique_rules.goal import Goal
from bezique_rules.perspective.copies import distinct_moves
from bezique_rules.perspective.refusals import refusal
from bezique_tui.i18n import Translator
from bezique_tui.i18n.game import refusal_text, sentence
from bezique_tui.store.house.devices import forget_guests, known_guests
from bezique_tui.table.updates import Link, Request, Said
from tests.matches import until
from tests.moments import double_bezique, mid_deal, must_follow
from tests.web.tables import ONE_LOOP, OUT_OF_REACH, SCROLLS, leading, shows, tap
from tools.driving.phone import by_name, scan

pytestmark = ONE_LOOP
HOSTILE = "<img src=x onerror=alert(1)>{a}"
SMALLEST = [(568, 320), (320, 568)]
SIZES = [(390, 844), (844, 390), (768, 1024), (1366, 768), *SMALLEST]


def declarations(count):
    return lambda view: sum(isinstance(move, Declare) for move in distinct_moves(view)) >= count


def full_table(view):
    return view.led and not view.endgame and len(set(view.hand) & set(view.served)) >= 10 and len(view.known) >= 9


async def test_every_button_is_within_reach_without_scrolling(tables, phones):
    page = await phones.new(locale="sv-SE")
    for preset, moment, sizes in [
        ("swedish", declarations(5), SIZES),
        ("six-pack", full_table, SIZES),
        ("six-pack", leading, SMALLEST),
        ("six-pack", declarations(12), SMALLEST),
    ]:
        await scan(page, await tables.at(moment, rules=Rules.preset(preset), players=("W" * 32, "M" * 32)))
        await page.wait_for_selector("[data-move]")
        for width, height in sizes:
            await page.set_viewport_size({"width": width, "height": height})
            await page.evaluate("new Promise(requestAnimationFrame)")
            assert (await page.evaluate(OUT_OF_REACH), await page.evaluate(SCROLLS)) == ([], False), (preset, width)


async def test_a_tap_raises_a_card_a_second_plays_it_and_a_barred_one_says_why(tables, phones):
    host = await tables.at(must_follow)
    page, revision = await phones.seated(host), host.table.revision
    assert await page.title() == "● Your turn · Bezique"
    view, barred = host.table.update(1).view, await page.locator("[data-barred]").first.get_attribute("data-card")
    await page.locator("[data-barred]").first.tap()
    await shows(page, "#said .bad", sentence(refusal_text(Translator(), refusal(view, Play(Card.parse(barred)))))[:12])
    first, second = await page.locator("[data-move]").all()
    await first.tap()
    await second.tap()
    assert [await card.get_attribute("aria-pressed") for card in (first, second)] == ["false", "true"]
    assert host.table.revision == revision
    move = await second.get_attribute("data-move")
    await second.tap()
    await until(lambda: host.table.revision > revision)
    assert str(host.table.record.in_play.moves[-1]) == move


async def test_the_keyboard_and_a_screen_reader_can_play(tables, phones):
    host = await tables.at(double_bezique)
    page = await phones.seated(host, has_touch=False, is_mobile=False, reduced_motion="no-preference")
    await page.get_by_role("button", name="Menu").click()
    await page.get_by_role("button", name="slow").click()
    await page.keyboard.press("Escape")
    await page.wait_for_selector("#drawer", state="hidden")
    await page.get_by_role("button", name="Double bezique queen of spades").wait_for()
    await page.keyboard.press("ArrowRight")
    assert await page.locator("#own [data-raised]").count() == 4
    await page.keyboard.press("Enter")
    await page.wait_for_selector(".confetti", state="attached")
    await shows(page, "[aria-live]", "You declare double bezique queen of spades")
    await page.get_by_role("button", name=re.compile("^queen of spades, tabled in .*double bezique")).first.wait_for()
    await until(lambda: host.table.update(0).view.turn == 1 and not host.table.update(0).view.declaring)
    move = await page.locator("#hand [data-move]").first.get_attribute("data-move")
    await page.keyboard.press("1")
    await page.keyboard.press("Enter")
    await until(lambda: str(host.table.record.in_play.moves[-1]) == move)
    assert await page.title() == "Bezique"


async def test_the_language_is_the_browsers_and_can_be_switched(tables, phones):
    page = await phones.seated(await tables.at(mid_deal), locale="sv-FI", color_scheme="light")
    await shows(page, "#said", "Din tur")
    assert await page.get_attribute("html", "data-theme") == "light"
    await tap(page, "menu", "language-en", "pack-four_colours")
    await shows(page, "#said", "Your turn")
    await page.reload()
    await shows(page, "#said", "Your turn")
    colours = "cards => new Set(cards.map(card => getComputedStyle(card).fill)).size"
    suits = "cards => new Set(cards.map(card => card.className)).size"
    faces = page.locator(".card:not(.back)")
    assert await faces.evaluate_all(colours) == await faces.evaluate_all(suits) > 2


async def test_names_and_chat_stay_text_from_the_bare_address_to_a_rematch(tables, phones):
    host, page = await tables.new(name=HOSTILE), await phones.new()
    await page.goto(by_name(f"http://{host.addresses[0]}/"))
    await page.fill("input[name=name]", "</b>\u202e'\"&amp;")
    await page.fill("input[name=code]", "wrong")
    await tap(page, "sit")
    await shows(page, "#refusal", "not the code")
    await page.fill("input[name=code]", f"{host.page_link}.")
    await tap(page, "sit")
    await shows(page, "#other-score", HOSTILE)
    assert host.table.record.players[1] == "</b>'\"&amp;"
    host.say(HOSTILE)
    await page.locator("#toast").tap()
    await page.fill("input[name=chat]", "<script>hej")
    await tap(page, "say")
    await shows(page, ".chat .own", "<script>hej")
    assert await page.locator(".chat p").all_inner_texts() == [HOSTILE, "<script>hej"]
    assert Said(1, "<script>hej") in [await host.notices.get() for _notice in range(len(host.notices))]
    await tap(page, "drawer-close")
    host.resign()
    await tap(page, "rematch")
    await shows(page, ".verdict", "<img src=x onerror")
    assert not await page.locator("img, body script").count()
    first = host.table.record.id
    host.ask(Request.REMATCH, host.table.revision)
    await page.wait_for_selector("#ending", state="hidden")
    assert host.table.record.id != first


async def test_the_sheet_the_rules_the_log_and_the_coach_are_at_hand(tables, phones):
    host = await tables.at(leading, goal=Goal(deals=3), deals_before=2)
    page, first = await phones.seated(host), host.table.record.deals[0]
    await tap(page, "hint")
    await page.wait_for_selector(".hint")
    assert await page.locator("#own [data-hinted]").count() == 1
    assert host.table.record.assisted
    await tap(page, "menu", "sheet", "deal-1")
    await shows(page, "#drawer h3", "Deal 1")
    assert await page.locator(".deal .points").first.inner_text() == str(first.settlement[1])
    for panel, text in [
        ("rules", "Double bezique"),
        ("log", "You draw"),
        ("tally", "Åsa 0–0 Bo"),
        ("aids", "Possible"),
    ]:
        await tap(page, "drawer-menu", panel)
        await shows(page, "#drawer .scroller", text)
    await tap(page, "unseen")
    await shows(page, "#drawer .aid", "♠")


async def test_a_guest_from_an_earlier_match_sits_down_with_one_tap(tables, phones):
    first, page = await tables.new(), await phones.new()
    await scan(page, first)
    await page.fill("input[name=name]", "Åsa")
    await tap(page, "sit")
    await page.wait_for_selector("#hand button")
    await first.leave()
    second = await tables.new(port=first.place.port)
    await page.wait_for_selector("[data-action=sit]")
    assert await page.locator("input[name=code]").is_hidden()
    await tap(page, "sit")
    await page.wait_for_selector("#hand button")
    assert second.table.record.players == ("North", "Åsa")

    await second.leave()
    forget_guests(tables.database, known_guests(tables.database))
    third = await tables.new(port=first.place.port)
    await page.wait_for_selector("input[name=code]")
    assert await page.input_value("input[name=code]") == ""
    await page.fill("input[name=code]", "code")
    await tap(page, "sit")
    await page.wait_for_selector("#hand button")
    assert third.table.record.players == ("North", "Åsa")


async def test_a_guest_sees_the_new_terms_before_sitting_down_when_the_host_has_opened_another_match(tables, phones):
    first, page = await tables.new(HOSTILE), await phones.new()
    await scan(page, first)
    await shows(page, "h1", HOSTILE)
    await page.fill("input[name=name]", "Åsa")
    await first.leave()
    second = await tables.new(port=first.place.port, rules=Rules.preset("six-pack"))
    await tap(page, "sit")
    await shows(page, "#refusal", "has opened another match")
    await shows(page, "#terms", "six-pack")
    assert second.link is Link.WAITING
    await tap(page, "sit")
    await page.wait_for_selector("#hand button")
