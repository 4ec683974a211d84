"""Who gets the guest's seat from a browser, and what each side is told."""

import asyncio

import pytest
from bezique_tui.store.guests.tokens import guest_in_browser, keep_guest_token

from bezique_rules.goal import Goal
from bezique_tui.net.transport import timing
from bezique_tui.table.updates import Link, Request, Said
from tests.matches import until
from tests.web.tables import ONE_LOOP, leading

pytestmark = ONE_LOOP
MINE, OTHER = "a" * 32, "b" * 32


async def sit(tables, host, **asked):
    page = await tables.connection(host)
    answer = await page.sit(**{"token": MINE} | asked)
    return page, answer.get("reason") or answer["token"]


async def greeted(tables, host, **hello):
    page = await tables.connection(host)
    await page.send("hello", **hello)
    return page, await page.next("greeting")


async def lock_screen(page, host, monkeypatch):
    """Until the host has noticed."""
    with monkeypatch.context() as patch:
        patch.setattr(timing, "SECOND", 0.05)
        await page.send("open", panel="tally")
        await page.next("tally")
        await asyncio.sleep(0.1)
        await page.sleep()
        await until(lambda: host.link is Link.LOST)


async def test_a_browser_is_admitted_as_a_terminal_is(tables, monkeypatch):
    monkeypatch.setattr(timing, "now", lambda: 0)
    host = await tables.new()
    tries = [{}, {"token": "short", "code": "code"}, {"name": [], "code": "code"}, {"code": "no"}, {"code": "code"}]
    answers = [(await sit(tables, host, **asked))[1] for asked in tries]
    assert answers == ["NEEDS_CODE", "MALFORMED", "MALFORMED", "WRONG_CODE", "SLOW_DOWN"]
    assert host.link is Link.WAITING


async def test_a_taken_seat_goes_to_its_token_or_the_return_key_but_never_to_the_code(tables):
    host = await tables.new()
    first, _token = await sit(tables, host, code="code")
    assert (await sit(tables, host, token=OTHER, code="code"))[1] == "TABLE_FULL"
    assert (await sit(tables, host, token=OTHER, key="é" * 20))[1] == "TABLE_FULL"
    assert (await sit(tables, host, token=OTHER, key=host.return_key.upper()))[1] == MINE
    assert (await first.next("refused"))["reason"] == "TAKEN_OVER"
    await first.over.wait()
    assert guest_in_browser(tables.database, MINE)
    assert host.link is Link.HERE


async def test_the_greeting_says_whose_the_seat_is(tables):
    host = await tables.new()
    await sit(tables, host, code="code")
    for hello, yours in (({}, False), ({"token": OTHER}, False), ({"token": MINE}, True), ({"token": "å"}, False)):
        _page, greeting = await greeted(tables, host, **hello)
        assert (greeting["taken"], greeting["yours"], greeting["known"]) == (True, yours, yours)
    _page, greeting = await greeted(tables, await tables.new(), token=MINE)
    assert (greeting["taken"], greeting["yours"], greeting["known"]) == (False, False, True)


async def test_a_tab_that_comes_back_by_itself_gives_way_to_one_that_has_sat_down_since(tables):
    host = await tables.new()
    old = (await (await tables.connection(host)).sit(token=MINE, code="code"))["ticket"]
    new = (await (await tables.connection(host)).sit(token=MINE))["ticket"]
    assert (await sit(tables, host, ticket=old))[1] == "TAKEN_OVER"
    assert (await sit(tables, host, ticket=new))[1] == MINE
    assert (await sit(tables, host))[1] == MINE


async def test_chat_goes_both_ways_and_each_side_is_told_when_the_other_leaves(tables):
    host = await tables.new()
    page, _token = await sit(tables, host, code="code")
    await page.send("say", text="hej")
    assert [await host.notices.get() for _notice in range(2)] == [Link.HERE, Said(1, "hej")]
    host.say("hej hej")
    await page.next("chat", where=lambda chat: [line["own"] for line in chat["lines"]] == [True, False])
    await page.send("leave")
    await until(lambda: host.link is Link.LEFT)
    page, _token = await sit(tables, host)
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
    await until(lambda: not host.table.saved_seat.owing)


async def test_a_guest_who_was_away_when_the_host_resigned_is_told_once_at_the_next_table(tables, monkeypatch):
    host = await tables.at(leading)
    await lock_screen(await tables.seated(host), host, monkeypatch)
    host.resign()
    await host.leave()
    later, token = await tables.new(), host.table.saved_seat.token
    keep_guest_token(tables.database, token)  # as when it first sat down
    stranger, _greeting = await greeted(tables, later, token=OTHER)
    page, _greeting = await greeted(tables, later, token=token)
    ended = await page.next("ended")
    assert (ended["won"], ended["lines"]["en"]) == (True, "Bo resigned, so Åsa wins.")
    await until(lambda: not later.machine.owed_to_browser(token))
    await stranger.sit()
    assert "Åsa" not in "".join(stranger.frames)


async def test_a_guest_who_still_reads_a_summary_is_told_the_result_when_the_host_leaves(tables):
    host = await tables.at(lambda view: view.tricks == 0, goal=Goal(deals=3), deals_before=1)
    page = await tables.seated(host)
    await page.table_with("summary")
    host.resign()
    await host.leave()
    assert (await page.next("ended"))["won"]
