"""Real browsers at a served house."""

import asyncio
import json
import re
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image

from bezique_rules.goal import Goal
from bezique_tui.house.page import entering as page_entering
from bezique_tui.i18n import Translator
from bezique_tui.reports.sheet import result_line
from bezique_tui.store.matches.rows import load_match
from tests.house.either import served
from tests.matches import until
from tests.web.tables import CARD, CARD_IN_WORDS, ONE_LOOP, first_move, leading, leaks, shows, tap
from tools.driving.phone import by_name, make_move, overhear

pytestmark = [ONE_LOOP, pytest.mark.slow]


async def come_in(household, phones, name, **options):
    page = await phones.new(**options)
    await page.goto(household.link)
    await page.locator("input[name=name]").fill(name)
    await tap(page, "sit")
    return page


async def scanned(page):
    picture = Image.open(BytesIO(await page.locator(".qr svg").screenshot()))
    return zxingcpp.read_barcode(picture).text


async def test_three_phones_come_in_two_play_and_the_third_takes_the_bot(phones, household):
    asa = await come_in(household, phones, "Åsa")
    await tap(asa, "open-table", "start")
    assert await scanned(asa) == household.link
    eva = await come_in(household, phones, "<b>Eva</b>", locale="sv-SE")
    await shows(eva, "[data-action=join]", "Spela med Åsa")
    bo = await come_in(household, phones, "Bo")
    await tap(bo, "join")
    await eva.locator("[data-action=join]").wait_for(state="detached")
    table = await until(lambda: next(iter(household.house.tables), None))
    leader = (asa, bo)[table.table.match.deal.turn]
    await make_move(leader, await first_move(leader))
    await (bo if leader is asa else asa).wait_for_selector("[data-move]")
    assert (table.table.record.rules.game, table.table.record.players) == ("two-pack", ("Åsa", "Bo"))
    await shows(eva, "[data-action=settings]", "<b>Eva</b>")
    await tap(eva, "bot")
    await eva.locator("select[name=level]").select_option("club")
    await tap(eva, "start")
    await eva.wait_for_selector("[data-move]")
    assert load_match(household.database, None).bot == "club"
    await eva.go_back()
    await shows(eva, "[data-action=go-on]", "Mot")
    assert not await eva.locator("[data-move], #own [data-card]").count()
    await asa.go_back()
    await shows(asa, "[data-action=go-on]", "Bo is at the table.")
    await shows(bo, "#said", "Åsa has left for now")


async def test_after_a_kill_every_page_comes_back_by_itself_with_what_was_tapped_meanwhile(
    phones, household, monkeypatch
):
    match = household.match_at(leading)
    await household.stop()
    with served(household.database.home) as process:
        asa, bo, eva = [await household.phone(phones, name) for name in ("Åsa", "Bo", "Eva")]
        for page in (asa, bo):
            await tap(page, "go-on")
        await tap(eva, "bot")
        move = await first_move(asa)
        await eva.wait_for_selector("select[name=game]")
        process.kill()
    await shows(bo, "#offline", "No connection to the computer")
    await make_move(asa, move)
    await shows(asa, "#offline", "What you did is waiting")
    await asa.go_back()
    await eva.locator("select[name=game]").select_option("rubicon")
    await household.open(port=None)
    await bo.wait_for_selector("[data-move]")
    assert str(load_match(household.database, match.id).in_play.moves[-1]) == move
    await shows(asa, "[data-action=go-on]", "Against Bo")
    await eva.locator("select[name=rules]").wait_for(state="detached")
    monkeypatch.setattr(page_entering, "_release", lambda: "the next")
    async with eva.expect_event("load"):
        await household.restart()
    assert await eva.locator("select[name=game]").input_value() == "rubicon"
    await tap(eva, "back")
    await eva.wait_for_selector("[data-action=bot]")
    await household.stop()
    await shows(eva, "#offline", "has been stopped on the computer")


async def test_a_new_phone_scans_the_old_and_a_new_code_shuts_it_out(phones, household):
    household.match_at(leading)
    old, new = await household.phone(phones), await phones.new()
    await tap(old, "settings", "move")
    await new.goto(by_name(await scanned(old)))
    await shows(old, "#notice", "Your seats are now on the other device.")
    await tap(new, "go-on")
    await new.wait_for_selector("[data-move]")
    assert new.url == household.link
    await new.go_back()
    await tap(new, "settings", "move")
    await tap(old, "read", "sit", "name-same")
    await shows(old, "[data-action=go-on]", "1 match is on another device")
    await tap(old, "go-on")
    await old.locator("#pasted-link").fill(await new.locator("figcaption").inner_text())
    await tap(old, "move-here", "go-on")
    await old.wait_for_selector("[data-move]")
    await household.restart(new_code=True)
    await shows(old, "#refusal", "not the code that the computer shows now")
    assert not await old.locator("#table").is_visible()
    await old.locator("input[name=code]").fill(household.house.code.lower())
    await tap(old, "sit")
    await old.wait_for_selector("[data-move]")


async def test_two_phones_finish_a_match_and_no_message_to_any_of_three_has_a_hidden_card(phones, household):
    match = household.match_at(lambda view: view.tricks == 22 and not view.declaring, goal=Goal(deals=1))
    pages, heard = [await household.phone(phones, name) for name in ("Bo", "Åsa", "Eva")], []
    for page in pages:
        heard.append(overhear(page))
    for page in pages[:2]:
        await tap(page, "go-on")
    await asyncio.gather(*map(play_to_the_end, pages[:2]))
    record = load_match(household.database, match.id)
    positions = list(record.transcripts[0].positions(record.rules))[len(match.in_play.moves) :]
    for seat in (0, 1):
        await shows(pages[seat], ".verdict", result_line(Translator(), record))
        waiting = []
        for _number, frame in sorted(heard[seat].items()):
            waiting.append(frame)
            if (message := json.loads(frame))["type"] == "table":
                assert not leaks("".join(waiting), positions[message["shown"]["revision"]].view(seat))
                waiting.clear()
        assert len(heard[seat]) > 16
    assert not re.search(f"{CARD.pattern}|{CARD_IN_WORDS.pattern}", "".join(heard[2].values()))
    await tap(pages[0], "result-leave")
    await pages[0].wait_for_selector("[data-action=bot]")
    assert not await pages[0].locator("[data-action=go-on]").count()


async def play_to_the_end(page):
    while True:
        found = await page.wait_for_selector("[data-move], #ending [data-action=continue]")
        if not (move := await found.get_attribute("data-move")):
            return await found.tap()
        await make_move(page, move)
