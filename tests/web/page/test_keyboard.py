"""The page without a finger or eyes: its keys, what it announces, and its sound."""

import pytest

from bezique_rules.goal import Goal
from tests.matches import until
from tests.moments import must_follow
from tests.web.tables import ONE_LOOP, first_move, leading, shows, tap
from tools.driving.phone import make_move

pytestmark = [ONE_LOOP, pytest.mark.slow]
LAPTOP = {"size": (1366, 768), "has_touch": False, "is_mobile": False}
COUNT_CHIMES = """() => {
    window.chimes = [];
    navigator.vibrate = () => chimes.push("vibration");
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { chimes.push("tone"); start.call(this, when) };
}"""


async def test_enter_on_a_barred_card_plays_no_other(tables, phones):
    host = await tables.at(must_follow)
    page, revision = await phones.seated(host, **LAPTOP), host.table.revision
    await page.keyboard.press("ArrowRight")
    await page.locator("[data-barred]").first.focus()
    await page.keyboard.press("Enter")
    await page.wait_for_selector("#said .bad")
    assert not await page.locator("[data-raised]").count()
    await page.keyboard.press("ArrowLeft")
    move = await page.locator("[data-raised]").get_attribute("data-move")
    assert host.table.revision == revision
    await page.keyboard.press("Enter")
    await until(lambda: move in map(str, host.table.record.in_play.moves[-2:]))


async def test_a_deals_score_the_new_trump_and_the_winner_are_announced_and_enter_goes_on(tables, phones):
    host = await tables.at(lambda view: len(view.hand) == 2 and view.led, goal=Goal(deals=9))
    page = await phones.seated(host, **LAPTOP)
    number = len(host.table.record.deals) + 1
    tables.play_for(host)
    await page.keyboard.press("ArrowRight")
    await page.keyboard.press("Enter")
    [deal] = await until(lambda: host.table.record.deals[number - 1 :])
    await shows(page, "[aria-live]", f"Deal {number}. This deal: Åsa {deal.scores[1]}, Bo {deal.scores[0]}. Total")
    await page.locator("[data-action=summary-chat]").click()
    await page.wait_for_selector("input[name=chat]:focus")
    await page.keyboard.press("Escape")
    await page.locator("#ending .scroller").focus()
    await page.keyboard.press("Enter")
    await shows(page, "[aria-live]", f"deal {number + 1} of 9, trump {host.table.update(1).view.trump.name.lower()}")
    host.resign()
    await shows(page, "[aria-live]", "You win! – Bo resigned, so Åsa wins.")


async def test_the_turn_comes_with_a_sound_and_a_vibration_until_they_are_switched_off(tables, phones):
    host = await tables.at(leading)
    page = await phones.seated(host)
    await page.evaluate(COUNT_CHIMES)
    for sound in ("on", "off"):
        await tap(page, "menu", f"sound-{sound}", "drawer-close")
        while host.table.update(1).my_turn:
            move, revision = await first_move(page), host.table.revision
            await make_move(page, move)
            await until(lambda was=revision: host.table.revision > was)
            await page.wait_for_selector("[data-move], #other-score.to-move")
        await page.wait_for_selector("#other-score.to-move")
        while not await page.locator("[data-move]").count():
            if (update := host.table.update(0)).my_turn:
                host.submit(update.revision, update.view.legal_moves[0])
        assert await page.evaluate("chimes") == ["vibration", "tone", "tone"]
