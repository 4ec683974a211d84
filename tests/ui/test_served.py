"""A terminal's screens at a served house."""

import re
from dataclasses import replace

import pytest

from bezique_rules.goal import Goal
from bezique_tui.launch import Host, Join, Terms
from bezique_tui.net.transport.addresses import Address
from bezique_tui.store.house.listening import keep_served
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.saved_seat import ListenOptions
from bezique_tui.table.updates import Link, Request
from tests.lan import HOUSE_CODE, announcing, sees
from tests.matches import until
from tests.ui.player import opened
from tools.trials.soak import HERE

pytestmark = pytest.mark.usefixtures("quick")


@pytest.fixture
async def house(lan):
    return await lan.serve(port=0)


async def test_join_a_table_finds_the_house_and_its_tables_as_they_come(home, lan, house, monkeypatch):
    announcing(monkeypatch, (house, house.addresses))
    async with opened(home, Join()) as player:
        await player.click("A served house")
        await player.sees("Type the join code")
        await player.press(*HOUSE_CODE, "enter")
        await player.sees("Nobody is waiting")
        other = await lan.join(house, "Al[/]")
        await player.click("Play with Al[/]")
        await player.sees("deal 1 of 1")
        assert (await sees(other, bool)).record.players == ("Al[/]", "Åsa")


async def test_the_list_has_room_for_all_of_the_usual_terms_in_swedish(home, lan, house):
    await lan.join(house, "Annabella", goal=Goal(target=1000))
    async with opened(home, Join(house.addresses[0], HOUSE_CODE), language="sv") as player:
        await player.sees("Spela med Annabella  först till 1000 · svenska regler · inga tips")


async def test_a_terminal_opens_a_table_and_waits_through_a_restart(home, lan, house):
    async with opened(home, Join(house.addresses[0], HOUSE_CODE)) as player:
        await player.click("▶ Open a table")
        await player.click("▶ Open the table")
        await player.sees("Waiting for a player")
        await house.stop()
        await player.sees("does not answer")
        house = await lan.serve()
        await player.sees("Waiting for a player")
        await lan.join(house, "Bo")
        await player.sees("Bo", "first to 1000", "stock")


async def test_a_name_in_use_is_asked_about_and_another_is_typed(home, lan, house):
    other = await lan.join(house, "åsa", "elsewhere")
    async with opened(home, Join(house.addresses[0], HOUSE_CODE)) as player:
        await player.click("No, I am someone else")
        await player.sees("is taken", "still Åsa")
        await player.press(*"Åsa K", "enter")
        await player.click("Play with åsa")
        assert (await sees(other, bool)).record.players == ("åsa", "Åsa K")


async def test_an_unfinished_match_is_listed_and_calling_it_off_is_told(home, lan, house):
    other, own = await lan.join(house, "Bo"), await lan.join(house, "Åsa", home.name)
    await own.leave()
    async with opened(home, Join(house.addresses[0])) as player:
        await player.click("Go on against Bo")
        await player.sees("deal 1 of 1")
        other.ask(Request.CALL_OFF, other.updates.newest.revision)
        await player.sees("called off")
    assert entries(lan.database(home.name)) == []


async def test_the_person_at_the_serving_computer_plays_and_the_house_stays_open(home, lan, database):
    keep_served(database, ListenOptions(HOUSE_CODE, 0))
    async with opened(home) as player:
        await player.click("Play on phones")
        address = Address.parse(re.search(r"127.0.0.1:\d+", await player.sees("p play here"))[0])
        other = await lan.join(None, "Bo", via=address)
        await player.sees("Bo waits for a player")
        await player.press("p")
        await player.click("Play with Bo")
        await player.sees("deal 1 of 1")
        await player.press("q")
        await player.click("Leave for now")
        await player.sees("Join code", "Bo against Åsa")
        await until(lambda: other.link is Link.LEFT)
        await player.press("p")
        await player.click("Go on against Bo")
        await player.sees("deal 1 of 1")
        other.resign()
        await player.sees("You win!")
    assert lan.stored(home.name).public() == lan.stored("bo")


async def test_with_an_outer_address_the_lobby_shows_and_copies_the_whole_link(home):
    place = replace(HERE, code="", url="https://a-rather-long-name-of-a-tunnel.example.org/bezique/")
    async with opened(home, Host(Terms(), False, place)) as player:
        link = re.search(r"https://\S+/bezique/#\w{8}", await player.sees("Send this link"))[0]
        await player.press("c")
        assert (player.app.clipboard, "127.0.0.1" in player.text) == (link, False)
