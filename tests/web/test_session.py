"""The host's side of the page, without a browser."""

import asyncio
import json
import time
from random import Random

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.i18n.text import MAX_CHAT
from bezique_tui.net.transport.throttle import BURST, PER_SECOND
from bezique_tui.table.updates import Link
from tests.matches import until
from tests.web.tables import ONE_LOOP, leading, leaks
from tools.driving.phone import eager_move

pytestmark = ONE_LOOP


@pytest.mark.parametrize("preset", ["swedish", "classic", "rubicon", "six-pack"])
async def test_no_frame_of_a_whole_match_holds_a_hidden_card_or_is_large(tables, preset):
    host, rng = await tables.new(rules=Rules.preset(preset)), Random(1)
    table, views = host.table, {}

    def play_the_host():
        views[table.revision] = table.update(1).view
        if (update := table.update(0)).my_turn:
            asyncio.get_running_loop().call_soon(host.submit, update.revision, eager_move(update.view, rng))

    table.watch(play_the_host)
    page = await tables.seated(host)
    while True:
        message = await page.next("table")
        shown = message["shown"]
        for frame in page.frames:
            assert not leaks(frame, views[shown["revision"]])
            assert len(frame.encode()) < 16_000
        page.frames.clear()
        if shown["result"]:
            break
        if shown["summary"]:  # the totals were level
            await page.send("go_on", summary=True)
        elif shown["question"]:
            await page.move(message, rng.choice(shown["question"]["choices"][:3])["move"])
    assert shown["summary"]["own"]["total"]["points"] == table.record.totals[1]
    await asyncio.wait_for(host.settled(), 10)


async def test_a_move_is_made_once_and_only_if_it_was_on_offer(tables):
    host = await tables.at(leading)
    page, deal, revision = await tables.seated(host), host.table.match.deal, host.table.revision
    table = await page.table_with("question")
    legal = deal.view(1).legal_moves
    await page.move(table, f"play {deal.view(0).hand[0]}")
    await page.move(table | {"match": "another"}, legal[1])
    await page.move(table, legal[0])
    await page.move(table, legal[1])
    await page.send("open", panel="rules")
    await page.next("rules")
    assert (host.table.revision, deal.view(0).led) == (revision + 1, legal[0].card)


async def test_a_tap_meant_for_a_pause_does_not_end_the_summary(tables):
    host = await tables.at(lambda view: len(view.hand) == 1 and view.led, goal=Goal(deals=2))
    page = await tables.seated(host)
    await page.table_with("summary")
    await page.send("go_on", summary=False)
    await page.send("say", text="Still reading")
    await page.next("chat")
    assert (await page.next("table"))["shown"]["summary"]


NONSENSE = ["", [[[]]], None, {"type": "enter"}, {"type": "move", "revision": 1e99}, {"type": "open", "panel": "x"}]


async def test_nonsense_seats_nobody_and_unseats_nobody(tables):
    host = await tables.at(leading)
    seated = await tables.seated(host)
    await seated.table_with("question")
    for frame in NONSENSE:
        stranger = await tables.connection(host, "another")
        for page in (stranger, seated):
            page.send_raw(frame)
        assert (await stranger.enter(code=""))["asks_code"]
    await seated.send("marking", question=-(10**18), move="x")
    await seated.send("mark", question=1, card="")
    await seated.send("open", panel="rules")
    await seated.next("rules")
    assert host.link is Link.HERE


async def test_a_flood_is_read_slowly(tables):
    host = await tables.at(leading)
    page, began = await tables.seated(host), time.monotonic()
    for _line in range(BURST + PER_SECOND + 2):
        await page.send("say", text="hello")
    await until(lambda: len(host.notices) > BURST + PER_SECOND + 2)
    assert time.monotonic() - began > 0.9


async def test_the_longest_chat_outlasts_the_connection_in_small_frames(tables):
    host = await tables.at(leading)
    first = await tables.seated(host)
    await first.table_with("question")
    for _line in range(40):
        host.say("🂡" * MAX_CHAT)
    await first.next("chat", where=lambda chat: chat["lines"])
    second = await tables.seated(host)
    await second.next("table")
    sent = {
        kind: [line for frame in map(json.loads, second.frames) if frame["type"] == kind for line in frame["lines"]]
        for kind in ("chat", "log")
    }
    assert sent["chat"] == [{"own": False, "text": "🂡" * MAX_CHAT}] * 40
    assert sent["log"].count({"text": f"Bo: {'🂡' * MAX_CHAT}", "ink": "good"}) == 40
    assert max(len(frame.encode()) for frame in first.frames + second.frames) < 16_000


async def test_hints_and_aids_come_only_if_the_host_allowed_them(tables):
    host = await tables.new(aids=False)
    page = await tables.seated(host)
    await page.send("aid", name="unseen")
    if (update := host.table.update(0)).my_turn:
        host.submit(update.revision, update.view.legal_moves[0])
    shown = (await page.table_with("question"))["shown"]
    await page.send("hint")
    await page.send("open", panel="rules")
    await page.next("rules")
    assert not (shown["aid"] or shown["allowed"]["hint"] or host.table.record.assisted)
