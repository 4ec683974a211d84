"""The page's panels and chat, and how it looks in a browser with settings of its own."""

from io import BytesIO

import pytest
from PIL import Image

from bezique_rules import Rank, Rules, Suit
from bezique_rules.events import TrickWon
from bezique_rules.goal import Goal
from tests.moments import mid_deal
from tests.web.tables import ONE_LOOP, leading, shows, tap

pytestmark = [ONE_LOOP, pytest.mark.slow]
FIGURES_THAT_SPILL = """cells => cells.filter((cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    const [text, room] = [range.getBoundingClientRect(), cell.getBoundingClientRect()];
    return text.width && (text.left < room.left || text.right > room.right);
}).map((cell) => cell.textContent)"""
LEFT_EDGES = """(element, pieces) => pieces.map((piece) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(piece));
    const [range, at] = [document.createRange(), walker.currentNode.data.indexOf(piece)];
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + piece.length);
    return range.getBoundingClientRect().left;
})"""
TOP = "list => list.scrollTop"


def after_a_black_card(view):
    tricks = [event for event in view.history if isinstance(event, TrickWon)]
    return mid_deal(view) and tricks[-1].reply.suit is Suit.SPADES and tricks[-1].reply.rank < Rank.JACK


async def test_reading_and_writing_are_not_interrupted(tables, phones):
    host = await tables.at(mid_deal, players=("דוד", "Åsa"))
    page = await phones.seated(host)
    for number in range(30):
        host.say(f"Q♠ {number} ❤\ufe0f")
    await tap(page, "menu")
    for panel in ("log", "chat"):
        await tap(page, panel)
        await shows(page, "#drawer .scroller", "Q♠ 29 ❤\ufe0f")
        assert await page.locator("#drawer .scroller").evaluate(TOP) > 100
        await page.locator("#drawer .scroller").evaluate("list => { list.scrollTop = 40 }")
        host.say(f"More in the {panel}")
        await shows(page, "#drawer .scroller", f"More in the {panel}")
        assert await page.locator("#drawer .scroller").evaluate(TOP) == 40
        assert not await page.locator("#drawer .good .chip").count()
        await tap(page, "drawer-menu")
    await tap(page, "chat")
    await page.keyboard.type("Well pl")
    host.resign()
    await page.wait_for_selector("[data-action=see-ending]")
    await page.keyboard.type("ayed\n")
    await shows(page, ".chat .own", "Well played")
    await tap(page, "see-ending")
    await shows(page, ".verdict", "You win!")
    edges = await page.locator(".verdict p").nth(1).evaluate(LEFT_EDGES, ["Åsa", "1", "0", "דוד"])
    assert edges == sorted(edges)
    await tap(page, "result-tally")
    await shows(page, "#drawer h3", "Åsa 1–0 דוד")


async def test_back_closes_a_panel_and_every_deal_opens_when_the_host_has_gone(tables, phones):
    host = await tables.at(leading, rules=Rules.preset("six-pack"), goal=Goal(deals=9), deals_before=4)
    page, record = await phones.seated(host, locale="sv-SE"), host.table.record
    assert max(record.totals) > 9999
    entries = await page.evaluate("history.length")
    await tap(page, "menu", "drawer-close", "menu", "sheet")
    await page.go_back()
    await page.wait_for_selector("#drawer", state="hidden")
    assert await page.locator("[data-move]").count()
    assert await page.evaluate("history.length") == entries + 1
    await host.leave()
    await page.wait_for_selector("#offline")
    await tap(page, "menu", "sheet")
    for number, deal in enumerate(record.deals, 1):
        await tap(page, f"deal-{number}")
        await shows(page, "#drawer h3", f"Parti {number}")
        settlements = page.locator(".accounts .sum + .entry:not(.total) b")
        assert await settlements.all_inner_texts() == [str(points) for points in reversed(deal.settlement)]
    assert await page.locator(".pad.wide .strong td").all_inner_texts() == list(map(str, reversed(record.totals)))
    assert await page.locator("#drawer .pad :is(td, th)").evaluate_all(FIGURES_THAT_SPILL) == []


@pytest.mark.parametrize(("forced", "scheme"), [("dark mode", "dark"), ("dark mode", "light"), ("colours", "dark")])
async def test_black_suits_can_be_read_when_the_browser_picks_the_colours(tables, phones, forced, scheme):
    """A browser that darkens a page without asking it for its dark scheme heeds nothing that the page says."""
    settings = {"color_scheme": scheme, "forced_colors": "active" if forced == "colours" else "none"}
    page = await phones.seated(await tables.at(after_a_black_card), device_scale_factor=2, **settings)
    if forced == "dark mode":
        session = await page.context.new_cdp_session(page)
        await session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
        await tap(page, "menu", "theme-light", "drawer-close")

    async def stands_out(selector):
        picture = Image.open(BytesIO(await page.locator(selector).last.screenshot())).convert("L")
        width, height = picture.size
        shades = sorted(picture.crop((width // 8, height // 8, width * 7 // 8, height * 7 // 8)).tobytes())
        return shades[-len(shades) // 20] - shades[len(shades) // 20] > 150

    assert await stands_out("#own .card:is(.spades, .clubs) .corner:not([transform]) use")
    assert await stands_out("#own .card:is(.spades, .clubs) .corner:not([transform]) text")
    assert await stands_out("#last-trick .card:is(.spades, .clubs)")
    await tap(page, "menu", "log")
    assert await stands_out("#drawer .chip:is(.spades, .clubs)")
