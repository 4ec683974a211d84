"""A real page behind a proxy that hangs, delays, drops and goes deaf in one direction."""

import asyncio

import pytest

from bezique_rules.goal import Goal
from bezique_tui.table.updates import Link, Said
from tests.matches import until
from tests.web.tables import ONE_LOOP, first_move, holds, leading, play_on, shows, tap
from tools.driving.flaky_link import TO_GUEST, TO_HOST, Proxy, deaf, dropping, fair, silent, slow
from tools.driving.phone import by_name, make_move

pytestmark = [ONE_LOOP, pytest.mark.slow]
NO_TRIES_COUNTED = "() => (history.state?.tries ?? 0) === 0"


async def through_proxy(tables, phones, host, weather=fair):
    page, proxy = await phones.new(), await tables.stack.enter_async_context(Proxy(host.place.port, weather))
    link = by_name(host.page_link).replace(str(host.place.port), str(proxy.address.port), 1)
    await page.goto(link, wait_until="commit")
    await page.wait_for_selector("[data-move]")
    return page, proxy


async def say(page, text):
    await page.fill("input[name=chat]", text)
    await tap(page, "say")


async def heard(host):
    notices = [await host.notices.get() for _notice in range(len(host.notices))]
    return [notice.text for notice in notices if isinstance(notice, Said)]


async def test_what_is_sent_in_any_weather_says_that_it_waits_and_arrives_once(tables, phones):
    host = await tables.at(leading)
    page, proxy = await through_proxy(tables, phones, host)
    await tap(page, "menu", "chat")
    for name, weather in {"drop": dropping, "mute": deaf(TO_HOST), "deaf": deaf(TO_GUEST)}.items():
        proxy.weather = weather
        await say(page, name)
        await shows(page, "#drawer", "not sent yet")
        proxy.weather = fair
        await page.locator("#offline").wait_for(state="hidden")
    await page.evaluate("document.querySelector('input[name=chat]').value = 'half' + '🙂'[0]")
    await tap(page, "say", "drawer-close")
    revision, move = host.table.revision, await first_move(page)
    proxy.weather = silent
    await make_move(page, move)
    await shows(page, "#offline", "What you did is waiting")
    assert "Your turn" not in await page.inner_text("#said")
    proxy.weather = fair
    await page.reload()
    await page.wait_for_selector(f'#trick [data-card="{move.split()[1]}"]')
    assert (host.table.revision, await heard(host)) == (revision + 1, ["drop", "mute", "deaf", "half"])


async def test_a_link_that_is_slow_to_open_and_to_carry_still_plays(tables, phones):
    host = await tables.at(leading)
    page, proxy = await through_proxy(tables, phones, host)
    proxy.opening, proxy.weather = 2, slow(0.3)
    proxy.cut()
    await play_on(page, host)


async def test_a_drop_on_the_last_cards_keeps_the_host_until_the_page_has_the_result(tables, phones):
    host = await tables.at(
        lambda view: len(view.hand) == 2 and abs(view.scores[0] - view.scores[1]) > 60, goal=Goal(deals=1)
    )
    page, proxy = await through_proxy(tables, phones, host)
    proxy.weather, table = deaf(TO_GUEST), host.table
    await play_on(page, host)
    while not table.record.over:
        table.submit(turn := table.match.deal.turn, table.revision, table.match.deal.view(turn).legal_moves[0])
    await until(lambda: host.link is Link.LOST)
    assert not host.is_settled
    proxy.weather = fair
    await until(lambda: host.is_settled)
    await tap(page, "continue")
    proxy.weather = silent
    await shows(page, "#ending", "No connection")
    proxy.weather = fair
    await page.locator("#ending").filter(has_not_text="No connection").wait_for()
    await until(lambda: host.link is Link.HERE)
    await host.leave()
    await shows(page, "#ending", "has been stopped")


@pytest.mark.parametrize("reloads", [False, True])
async def test_a_phone_that_was_offline_leaves_the_seat_and_the_card_to_its_successor(tables, phones, reloads):
    host = await tables.at(leading)
    (page, proxy), revision = await through_proxy(tables, phones, host), host.table.revision
    proxy.weather = silent
    await make_move(page, await first_move(page))
    if reloads:
        address = page.url
        await page.goto("about:blank")
    successor = await tables.seated(host)
    proxy.weather = fair
    if reloads:
        await page.goto(address)
    await page.wait_for_selector("input[name=code]")
    await successor.table_with("question")
    assert (await page.locator("[data-card]:visible:not(#welcome *)").count(), host.table.revision) == (0, revision)


async def test_a_guest_who_was_offline_when_the_host_resigned_is_told_at_the_next_table(tables, phones):
    host = await tables.at(leading)
    page, proxy = await through_proxy(tables, phones, host)
    proxy.weather = dropping
    host.resign()
    await host.leave()
    later = await tables.new(port=host.place.port)
    proxy.weather = fair
    await shows(page, "#refusal", "Bo resigned, so Åsa wins.")
    await tap(page, "sit")
    await until(lambda: later.link is Link.HERE)


async def test_a_page_whose_files_are_lost_on_the_way_loads_itself_again(tables, phones):
    lost = [b"GET /table/game.js", b"GET /words.json", b"GET /styles/cards.css"]
    loads = []

    async def weather(_to_guest, data):
        if data.startswith(b"GET / "):
            loads.append(lost[len(loads)] if len(loads) < len(lost) else None)
        if not (loads[-1] and data.startswith(loads[-1])):
            return False
        if len(loads) == 1:
            await asyncio.Event().wait()
        return True

    host = await tables.at(leading)
    page, _proxy = await through_proxy(tables, phones, host, weather)
    await until(lambda: len(loads) > len(lost))
    await holds(page, NO_TRIES_COUNTED)
    await play_on(page, host)
    assert len(loads) == len(lost) + 1
    phones.faults[:] = [fault for fault in phones.faults if "Failed to fetch" not in fault]


async def test_a_page_that_comes_slowly_at_its_last_try_has_all_its_tries_again(tables, phones):
    loads = []

    async def weather(_to_guest, data):
        if data.startswith(b"GET / "):
            loads.append(data)
        if not data.startswith(b"GET /words.json"):
            return False
        if len(loads) == 5:
            await asyncio.sleep(0.6)
        return len(loads) < 5

    page, _proxy = await through_proxy(tables, phones, await tables.at(leading), weather)
    await holds(page, NO_TRIES_COUNTED)
    assert len(loads) == 5
    phones.faults[:] = [fault for fault in phones.faults if "Failed to fetch" not in fault]


async def test_a_browser_without_javascript_is_told_what_is_needed(tables, phones):
    page = await phones.new(java_script_enabled=False)
    await page.goto(by_name((await tables.new()).page_link))
    await page.get_by_text("It needs JavaScript").wait_for()
    await page.get_by_text("Sidan kräver JavaScript").wait_for()
