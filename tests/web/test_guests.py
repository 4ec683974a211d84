"""Who gets the guest's seat from a browser, and what each side is told."""

import asyncio
import json

import pytest

from bezique_rules.goal import Goal
from bezique_tui.errors import UserError
from bezique_tui.house.page.screens import SCREENS
from bezique_tui.net.transport import timing
from bezique_tui.table.updates import Link, Request, Said
from tests.matches import finished, keep, until
from tests.reviews import QUICK
from tests.web.tables import ONE_LOOP, leading

pytestmark = ONE_LOOP


async def answer_to(tables, host, phone="South", **fields):
    return await (await tables.connection(host, phone)).enter(**fields)


async def lock_screen(page, host, monkeypatch):
    """Until the host has noticed."""
    with monkeypatch.context() as patch:
        patch.setattr(timing, "SECOND", 0.05)
        await page.send("open", panel="tally")
        await page.next("tally")
        await asyncio.sleep(0.1)
        await page.sleep()
        await until(lambda: host.link is Link.LOST)


async def test_a_wrong_code_slows_the_next_guess(tables):
    host = await tables.new()
    host.listener.entrance.guesses._clock = lambda: 0
    answers = [await answer_to(tables, host, code=code) for code in ("", "no", "code")]
    assert [(answer["asks_code"], answer["wait"]) for answer in answers] == [(True, 0), (True, 0), (False, 1)]
    assert host.link is Link.WAITING


async def test_the_link_shows_the_terms_and_asks_for_a_name(tables):
    host = await tables.new()
    form = await answer_to(tables, host, name="")
    assert (form["title"], form["asks_name"], "no hints" in form["text"]) == ("Play with North", True, True)


async def test_a_taken_seat_goes_to_its_token_but_never_to_the_code(tables):
    host = await tables.new()
    await tables.seated(host)
    for code in ("code", "#key=" + "0" * 20):
        answer = await answer_to(tables, host, "another", name="South", code=code)
        assert (answer["type"], "South" in json.dumps(answer)) == ("welcome", False)
    assert "The seat is taken" in (await answer_to(tables, host, "another"))["text"]
    assert (await answer_to(tables, host, code="", name=""))["type"] == "entered"


async def test_of_two_who_sit_down_at_once_one_is_seated(tables):
    host = await tables.new()
    answers = await asyncio.gather(answer_to(tables, host, "Åsa"), answer_to(tables, host, "Eva"))
    assert [answer["name"] for answer in answers if answer["type"] == "entered"] == [host.table.record.players[1]]


async def test_a_guest_who_was_reading_an_earlier_sheet_is_led_to_the_new_table(tables):
    first = await tables.at(leading)
    await first.leave()
    host = await tables.new()
    page = await tables.seated(host, "Åsa", place=f"sheet/{first.table.record.id}")
    assert (await page.next("table"))["match"] == host.table.record.id


async def test_a_guest_sees_nothing_of_a_match_that_its_device_did_not_play(tables, database):
    others = [keep(database, finished(seed, ("Bo", name))) for seed, name in enumerate(["Åsa", "Åsa", "Secret"])]
    host = await tables.at(leading, goal=Goal(deals=3), deals_before=1)
    host.house.judge, own = QUICK, host.table.record.id
    page = await tables.seated(host, "Åsa")
    host.resign()
    result = (await page.table_with("result"))["shown"]["result"]
    await page.send("open", panel="tally")
    assert (await page.next("tally"))["tally"]["notes"][0] == "1 match"
    assert all("1–0" in line for line in result["standing"])
    opened = []
    for name in SCREENS.keys() - {"", "table", "settings", "move"}:
        tab = await tables.seated(host, "Åsa", place="settings")  # one page that asked it all would be slowed
        for match in (own, others[0].id, others[2].id):
            await tab.go(place := f"{name}/{match}" + "/0/3" * (name == "try"))
            answer = await tab.next("showing", "at_table", "told", where=lambda it: it.get("place") in (None, place))
            opened += [(name, match)] * (answer["type"] != "told")
        page.frames += tab.frames
        await tab.sleep()
    assert set(opened) == {(name, own) for name in ("sheet", "review", "try")}
    await page.go("")
    home = await page.shown()
    assert ([way["place"] for way in home["following"]], home["ways"]) == ([f"sheet/{own}"], [])
    assert "Secret" not in "".join(page.frames)


async def test_chat_goes_both_ways_and_each_side_is_told_when_the_other_leaves(tables):
    host = await tables.new()
    page = await tables.seated(host)
    await page.next("table")
    await page.send("say", text="hej")
    assert [await host.notices.get() for _notice in range(2)] == [Link.HERE, Said(1, "hej")]
    host.say("hej hej")
    await page.next("chat", where=lambda chat: [line["own"] for line in chat["lines"]] == [True, False])
    await page.send("leave")
    await until(lambda: host.link is Link.LEFT)
    page = await tables.seated(host)
    await host.leave()
    await until(lambda: page.closed)


async def test_a_locked_screen_does_not_withdraw_a_rematch(tables, monkeypatch):
    host = await tables.at(leading)
    page, match = await tables.seated(host), host.table.record.id
    host.resign()
    await page.table_with("result")
    await page.send("rematch", match=match)
    await lock_screen(page, host, monkeypatch)
    host.ask(Request.REMATCH, host.table.revision)
    page.wake()
    await page.next("table", where=lambda table: table["match"] != match)
    await page.send("resign", match=match)  # it is not meant for the rematch
    await page.send("open", panel="rules")
    await page.next("rules")
    assert (host.link, host.table.record.over) == (Link.HERE, False)


async def test_the_host_waits_until_the_page_has_acknowledged_the_result(tables, monkeypatch):
    host = await tables.at(leading)
    page = await tables.seated(host)
    await lock_screen(page, host, monkeypatch)
    host.resign()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(host.settled(), 0.2)
    page.wake()
    assert (await page.table_with("result"))["shown"]["result"]["won"]
    await until(lambda: host.is_settled)


async def test_a_guest_who_was_away_when_the_host_resigned_is_told_once_at_the_next_table(tables, monkeypatch):
    host = await tables.at(leading)
    await lock_screen(await tables.seated(host), host, monkeypatch)
    host.resign()
    await host.leave()
    later = await tables.new()
    assert "Åsa" not in json.dumps(await answer_to(tables, later, "another", name=""), ensure_ascii=False)
    told = [(await answer_to(tables, later, code="", name=""))["refusal"] for _visit in range(2)]
    assert told == ["Your last match is over. Bo resigned, so Åsa wins.", ""]


async def test_a_guest_whose_host_has_opened_a_new_table_is_told_that_its_match_is_saved(tables):
    host = await tables.at(leading)
    await tables.seated(host)
    await host.leave()
    form = await answer_to(tables, await tables.new(), code="", name="", place=f"table/{host.table.record.id}")
    assert form["refusal"] == "Your match is saved. To go on with it, ask the host to resume it."


async def test_a_guests_list_gives_a_finished_match_its_outcome(tables):
    host = await tables.at(leading, deals_before=1)
    page = await tables.seated(host)
    host.resign()
    await page.table_with("result")
    await page.go("")
    (sheet,) = (await page.shown())["following"]
    assert sheet["note"].startswith("Your opponent resigned · ")


async def test_a_guest_who_still_reads_a_summary_has_the_result_before_the_host_leaves(tables):
    host = await tables.at(lambda view: view.tricks == 0, goal=Goal(deals=3), deals_before=1)
    page = await tables.seated(host)
    await page.table_with("summary")
    host.resign()
    await asyncio.wait_for(host.settled(), 10)
    shown = (await page.table_with("result"))["shown"]
    assert (shown["result"]["won"], shown["summary"]["number"]) == (True, 1)


@pytest.mark.parametrize("fails", [["writing"], ["writing", "reading"]], ids=str)
async def test_a_guest_sits_down_comes_back_and_gets_the_result_while_nothing_can_be_saved(tables, monkeypatch, fails):
    def refuse():
        raise UserError("The disk is full.")

    host = await tables.new()
    for method in fails:
        monkeypatch.setattr(tables.database, method, refuse)
    await (await tables.seated(host)).next("table")
    page = await tables.seated(host, code="", name="")
    await page.next("table")
    host.resign()
    assert (await page.table_with("result"))["shown"]["result"]["standing"] == ["This match is not saved."]
