import re
from dataclasses import replace

import pytest
from textual import events

from bezique_tui.launch import Host, Join, Terms
from bezique_tui.net.transport import addresses
from bezique_tui.net.transport.client import JoinError, Problem
from bezique_tui.store.house.devices import known_guests
from bezique_tui.table.updates import Link, Remark, Said
from tests.lan import announcing
from tests.matches import until
from tests.ui.player import opened
from tools.trials.soak import HERE

HOSTING = Host(Terms(), False, HERE)


async def test_ctrl_c_offers_to_copy_the_invitation_and_closes_nothing_unasked(home):
    async with opened(home, HOSTING) as player:
        await player.sees("c copy the invitation")
        (host,) = player.app.seats
        await player.press("ctrl+c")
        await player.click("Copy the invitation")
        await player.sees("Join code")
        assert (player.app.clipboard, player.app.seats) == (host.invitation, {host})
        player.app.copy_to_clipboard("")
        await player.press("c", "escape")
        await player.sees("Close the table?")
        assert player.app.clipboard == host.invitation
        await player.press("q")
        await until(lambda: not player.app.seats)


async def test_a_guest_that_comes_while_the_host_is_asked_something_takes_it_to_the_table(home, lan):
    async with opened(home, HOSTING) as player:
        await player.sees("Join code")
        await player.press("escape")
        await player.sees("Close the table?")
        await lan.guest(*player.app.seats)
        await player.sees("South", "deal 1")


async def test_the_lobby_follows_the_network_and_forgets_a_player(home, lan, monkeypatch, quick):
    earlier = await lan.host(home.name)
    await (await lan.guest(earlier, name="Al[/]")).leave()
    await earlier.leave()
    async with opened(home, Host(HOSTING.terms, HOSTING.aids, replace(HERE, bind=None))) as player:
        await player.sees("on no network", "No code needed: Al[/]")
        monkeypatch.setattr(addresses, "own_addresses", lambda _bind: ["192.0.2.7"])
        assert "127.0.0.1" not in await player.sees("bezique join 192.0.2.7:", "This machine: 192.0.2.7")
        await player.press("f")
        await player.sees("Forget a player")
        await player.press("down", "enter")
        await until(lambda: "Al[/]" not in player.text)
        assert "forget" not in await player.sees("Join code")
    assert known_guests(lan.database(home.name)) == []


async def test_the_names_of_known_guests_are_cut_after_a_whole_one(home, lan):
    for name in ("Annabella", "Christina", "Magdalena"):
        earlier = await lan.host(home.name)
        await (await lan.guest(earlier, name=name)).leave()
        await earlier.leave()
    async with opened(home, HOSTING) as player:
        assert re.search(r"No code needed: \w{9}, \w{9},…", await player.sees("No code needed"))


@pytest.mark.parametrize("focus", [[], ["tab"]], ids=["on the list", "on the field"])
async def test_a_pasted_invitation_needs_no_typing(home, lan, focus):
    host = await lan.host()
    async with opened(home, Join()) as player:
        await player.sees("none found yet")
        await player.press(*focus)
        player.app.post_message(events.Paste(host.invitation + "\n"))
        await player.sees(host.invitation)
        await player.press("enter")
        await player.click("Sit down")
        await player.sees("deal 1 of 2")


async def test_the_list_says_that_a_table_is_full_and_drops_it_when_its_host_goes(home, lan, monkeypatch, quick):
    host = await lan.host()
    announcing(monkeypatch, (host.listener, host.addresses))
    async with opened(home, Join()) as player:
        await player.sees("North", "2 deals")
        await lan.guest(host)
        await player.sees("North", "full")
        await player.press("enter")
        await player.sees("Table full", "Tables on your network")
        await host.leave()
        await player.sees("none found yet")


@pytest.mark.parametrize("form", ["invitation", "page_link"])
async def test_a_whole_invitation_can_be_pasted_where_the_code_is_asked_for(home, lan, form):
    host = await lan.host()
    async with opened(home, Join(host.addresses[0])) as player:
        await player.sees("Type the join code")
        player.app.post_message(events.Paste(getattr(host, form)))
        assert "North" not in await player.sees(getattr(host, form))
        await player.press("enter")
        await player.sees("The table of North")
        await player.click("Sit down")
        await player.sees("deal 1 of 2")


async def test_ctrl_c_copies_the_link_to_a_seat_and_closes_nothing(home, lan):
    async with opened(home, HOSTING) as player:
        await player.sees("Join code")
        (host,) = player.app.seats
        await (await lan.guest(host)).leave()
        await player.sees("r move seat")
        await player.press("r")
        await player.sees("c copy the link")
        await player.press("ctrl+c")
        await until(lambda: player.app.clipboard)
        assert (player.app.clipboard, player.app.seats) == (f'bezique join "{host.moving_link}"', {host})


@pytest.mark.parametrize("waiting", ["host", "guest"])
async def test_a_line_is_left_while_waiting_to_resume(home, lan, waiting):
    host = await lan.host(home.name if waiting == "host" else "north")
    await (await lan.guest(host, home.name if waiting == "guest" else "south")).leave()
    await host.leave()
    async with opened(home) as player:
        await player.click("Go on against")
        await player.click("m leave a message")
        await player.press(*"at eight?", "enter")
        await player.sees("Your message waits for")
        other = await lan.resume("south" if waiting == "host" else "north")
        await player.sees("deal 1 of 2")
        said = Said(int(waiting == "guest"), "at eight?")
        await until(lambda: said in (*other.chat, *other.notices._items))
        await player.press("l")
        assert (await player.sees("You: at eight?")).count("at eight?") == 1


async def test_old_trouble_goes_when_the_match_is_known_to_be_called_off(home, lan):
    host = await lan.host()
    await (await lan.guest(host, home.name)).leave()
    await host.leave()
    async with opened(home) as player:
        await player.click("Go on against")
        await player.sees("Waiting for North at")
        (guest,) = player.app.seats
        guest.notices.put(Remark("Table full"))
        await player.sees("Table full")
        guest.failure = JoinError(Problem.CALLED_OFF, guest.address)
        guest.linked(Link.CLOSED)
        assert "Table full" not in await player.sees("called off")


async def test_a_new_table_points_to_the_match_that_is_unfinished(home, lan):
    host = await lan.host(home.name)
    await (await lan.guest(host)).leave()
    await host.leave()
    async with opened(home, HOSTING) as player:
        await player.sees("This is a new match. North : South")
