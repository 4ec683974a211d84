"""A seat belongs to a device: moving it, and keeping the proof."""

import time

import pytest

from bezique_tui.store.house.devices import saved_device
from bezique_tui.store.house.seats import device_seats
from bezique_tui.store.matches.rows import load_match
from tests.web.tables import ONE_LOOP, first_move, leading, shows
from tools.driving.phone import by_name, make_move

pytestmark = ONE_LOOP
SPENT = "That link has been used, or is too old. Ask for a new one."


def holder(either, match):
    return device_seats(either.database, match.id).devices[1]


async def test_a_link_takes_the_seat_from_the_old_phone_at_once_and_works_once(either):
    match = await either.match_at(leading)
    place = f"table/{match.id}"
    old = await either.page("Åsa", place)
    table, link = await old.table_with("question"), await either.moving_link()
    new = await either.stranger("new")
    assert (await new.enter(place, name="", code=link + "."))["name"] == "Åsa"
    assert (await old.next("shut_out"))["text"] == "Your seats are now on the other device."
    await old.over.wait()
    assert (await new.table_with("question"))["shown"]["layout"] == table["shown"]["layout"]
    for phone in ("Åsa", "third"):
        assert (await (await either.stranger(phone)).enter(place, name="", code=link))["refusal"] == SPENT
    assert holder(either, match) == either.device("new")


async def test_the_old_phone_has_nothing_left_after_a_restart_also_with_the_code_and_the_name(either):
    match = await either.match_at(leading)
    table = await (await either.page("Åsa", f"table/{match.id}")).table_with("question")
    await either.page("new", code=await either.moving_link())
    await either.restart()
    old = await either.stranger("Åsa")
    await old.enter(f"table/{match.id}")
    await old.move(table, table["shown"]["question"]["choices"][0]["move"])
    await old.go("")
    await (old.shown() if either.served else old.enter())
    assert not any('"layout"' in frame for frame in old.frames)
    assert load_match(either.database, match.id).in_play == match.in_play


async def test_a_link_is_still_good_in_a_second_tab(either):
    match = await either.match_at(leading)
    link = await either.moving_link()
    for _tab in range(2):
        page = await either.page("new", f"table/{match.id}", code=link, name="")
        await page.table_with("question")
        assert SPENT not in "".join(page.frames)


async def test_a_link_on_ones_own_phone_changes_nothing_and_is_not_spent(either):
    match = await either.match_at(leading)
    link = await either.moving_link()
    own = await either.page("Åsa", f"table/{match.id}", code=link)
    await own.table_with("question")
    assert ("is for your new phone" in "".join(own.frames)) == either.served
    await either.page("new", code=link)
    assert holder(either, match) == either.device("new")


@pytest.mark.parametrize("name", ["Bo", "Åsa"])
async def test_a_link_on_the_opponents_phone_changes_nothing_whatever_it_is_called(household, name):
    match = household.match_at(leading)
    bo = await household.page("Bo", "settings")
    await bo.choose("rename", name=name, answer="same")
    await bo.told()
    link = (await (await household.page("Åsa", "move")).shown(lambda shown: shown["code"]))["code"]["link"]
    seats = device_seats(household.database, match.id)
    assert "another player's seats" in await (await household.page("Bo", code=link)).told()
    assert device_seats(household.database, match.id) == seats
    assert saved_device(household.database, seats.devices[0]).name == name
    assert await (await household.page("new", code=link)).told() == "Your seats are now on this device."


async def test_a_hosts_link_on_an_earlier_guests_phone_changes_nothing(tables):
    await (await tables.at(leading, players=("Bo", "Eva"))).leave()
    host = await tables.at(leading)
    devices = host.at.devices
    form = await (await tables.connection(host, "Eva")).enter(code=host.page_link)
    assert ("another player's seats" in form["refusal"], host.at.devices) == (True, devices)


async def test_a_link_runs_out(either, monkeypatch):
    await either.match_at(leading)
    link = await either.moving_link()
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 3601)
    assert (await (await either.stranger("new")).enter(code=link))["refusal"] == SPENT


async def test_a_waiting_table_moves_too(household):
    old = await household.page("Åsa", "open-table")
    await old.choose("start")
    place = (await old.next("moved"))["place"]
    await old.go("move")
    link = (await old.shown(lambda shown: shown["code"]))["code"]["link"]
    assert [way["place"] for way in (await (await household.page("new", code=link)).shown())["go_on"]] == [place]


async def test_a_player_whose_seats_are_elsewhere_is_told_how_to_get_them(either):
    await either.match_at(leading)
    page = await either.stranger("new")
    answer = await page.enter(name="Åsa")
    if not either.served:
        assert "If it is yours, ask the host to show the QR code" in answer["text"]
        return
    [way] = (await page.shown())["go_on"]
    assert way["title"] == "1 match is on another device"
    await page.go(way["place"])
    assert "--move-seats" in (await page.shown())["note"].replace("\u2060", "")


async def test_the_cookie_keeps_the_seat_when_the_pages_storage_is_deleted(either, phones):
    await either.match_at(leading)
    page = await either.phone(phones)
    move = await first_move(page)
    [cookie] = await page.context.cookies()
    assert (cookie["httpOnly"], cookie["expires"] > time.time() + 300 * 86_400) == (True, True)
    await page.evaluate("localStorage.clear(); sessionStorage.clear()")
    await either.restart()
    later = await page.context.new_page()
    await page.close()
    await later.goto(either.link.partition("#")[0])
    await either.to_the_table(later)
    assert await first_move(later) == move


async def test_a_card_that_waits_on_the_old_phone_is_not_played_after_a_restart(either, phones):
    match = await either.match_at(leading)
    old, new = await either.phone(phones), await phones.new()
    await old.context.set_offline(True)
    await make_move(old, await first_move(old))
    await shows(old, "#offline", "What you did is waiting")
    await new.goto(by_name(await either.moving_link()))
    await either.to_the_table(new)
    await either.restart()
    await old.context.set_offline(False)
    await old.wait_for_selector("#welcome")
    await old.reload()
    await old.wait_for_selector("#welcome")
    assert not await old.locator("#own [data-card]").count()
    await new.wait_for_selector("[data-move]")
    assert load_match(either.database, match.id).in_play == match.in_play
