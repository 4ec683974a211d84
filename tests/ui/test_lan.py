import asyncio
from dataclasses import replace

from bezique_rules import parse_move
from bezique_rules.goal import Goal
from bezique_tui.launch import Host, Join, Terms
from bezique_tui.net.transport import timing
from bezique_tui.presenter.table import pacing
from bezique_tui.table.solo import play
from bezique_tui.table.updates import Link, Request
from bezique_tui.ui.screens.network import lobby
from tests.lan import announcing, shown
from tests.matches import until
from tests.ui.player import opened
from tools.driving.flaky_link import Proxy, fair
from tools.trials.soak import HERE


async def test_a_host_waits_in_the_lobby_and_plays_chats_and_offers_a_rematch(home, lan, monkeypatch):
    monkeypatch.setattr(lobby, "ALONE", 0.01)
    monkeypatch.setattr(pacing, "A_WAIT", 0)
    async with opened(home, Host(Terms(goal=Goal(deals=1)), False, HERE)) as player:
        bells = []
        monkeypatch.setattr(player.app, "bell", lambda: bells.append(True))
        await player.sees("Join code   CODE", "firewall", "Local Network", "Guest Wi-Fi", "swap roles")
        (host,) = player.app.seats
        assert host.invitation in player.text
        guest = await lan.guest(host, name="Al[/]")
        playing = asyncio.create_task(play(guest, "beginner", 0))
        assert "h hint" not in await player.sees("Al[/]", "Your turn")
        assert len(bells) == 2
        guest.say("[b]hej")
        await player.sees("Al[/]: [b]hej")
        await player.click("c chat")
        await player.press(*"hej q", "enter")
        await player.sees("You: hej q")
        await player.enter_until("This deal")
        guest.say("well played")
        await player.sees("This deal", "Al[/]: well played")
        await player.press("c", *"thanks", "enter")
        await player.sees("This deal", "You: thanks")
        await player.enter_until("Rematch")
        guest.ask(Request.REMATCH, (await playing).revision)
        await player.sees("Al[/] asks for a rematch")
        guest.say("one more? " * 19 + "please")
        await player.sees("Al[/]: one more?", "please", "Leave the table")
        await player.press("c", *"yes", "enter")
        await player.sees("You: yes", "Rematch")
        await player.press("enter", "enter")
        await player.sees("deal 1 of 1", "48")
        await guest.leave()
        await player.sees("Al[/] has left for now")


async def test_a_guest_picks_a_table_sees_its_terms_and_types_the_code(home, lan, monkeypatch, quick):
    host = await lan.host(aids=True, name="[b]North")
    announcing(monkeypatch, (host.listener, host.addresses))
    async with opened(home) as player:
        await player.click("Join a table")
        await player.click("[b]North")
        await player.sees("2 deals", "Swedish rules", "allowed for both", "Type the join code")
        assert host.link is Link.WAITING
        await player.press(*"nope", "enter")
        await player.sees("Wrong code")
        await player.press(*"code", "enter")
        await player.sees("deal 1 of 2", "a aids")


async def test_a_guest_is_shown_the_new_terms_when_the_host_has_opened_another_match(home, lan):
    first = await lan.host()
    async with opened(home, Join(first.addresses[0], "code")) as player:
        await player.sees("2 deals", "Sit down")
        await first.leave()
        second = await lan.host(goal=Goal(deals=5), place=first.place)
        await player.click("▶ Sit down")
        await player.sees("5 deals", "has opened another match")
        assert second.link is Link.WAITING
        await player.click("▶ Sit down")
        await player.sees("deal 1 of 5")


async def test_the_list_of_tables_offers_no_key_that_would_be_typed_into_the_address(home):
    async with opened(home, Join()) as player:
        footer = (await player.sees("none found yet")).split("\n")[-1]
        assert footer.split("  ")[-2:] == ["F1 help", "Esc back"]
        assert not {"?", "q"} & set(footer.split())


async def test_a_typed_address_works_and_a_lost_link_is_shown_until_it_is_back(home, lan, monkeypatch):
    async def down(_to_guest, _data):
        return True

    monkeypatch.setattr(timing, "SECOND", 0.5)
    host = await lan.host()
    async with Proxy(host.place.port) as proxy, opened(home, Join(code="code")) as player:
        await player.sees("none found yet")
        await player.press(*"127.0.0.1:1", "enter")
        await player.sees("Nobody there")
        await player.press("backspace", *str(proxy.address.port), "enter")
        await player.click("Sit down")
        await player.sees("deal 1 of 2")
        proxy.weather = down
        await player.sees("Your connection to the table is lost", "you are not connected", "r address")
        proxy.weather = fair
        await until(lambda: "not connected" not in player.text)
        host.resign()
        await player.sees("You win!", "North resigned")


async def test_a_guest_resumes_from_the_menu_and_is_asked_for_a_changed_address(home, lan):
    host = await lan.host()
    await (await lan.guest(host, home.name)).leave()
    await host.leave()
    host = await lan.resume("north", port=0)
    async with opened(home) as player:
        await player.click("Go on against North")
        await player.sees("Waiting for North at")
        await player.click("a change the address")
        await player.press(*str(host.addresses[0]), "enter")
        await player.sees("deal 1 of 2")


async def test_a_host_that_is_behind_is_told_that_the_deal_is_dealt_anew(home, lan):
    host = await lan.host(home.name)
    guest = await lan.guest(host)
    first = await guest.updates.latest()
    await host.leave()
    guest.machine.copy.seat = replace(guest.machine.copy.seat, revision=50)
    async with opened(home) as player:
        await player.click("Go on against South")
        await player.sees("deal 1 of 2", "save was older")
        assert (await shown(guest, lambda update: update.revision > 50)).view.hand != first.view.hand


async def test_a_move_made_while_the_host_is_away_is_kept_and_not_asked_for_again(home, lan):
    host = await lan.host()
    async with opened(home, Join(host.addresses[0], "code", at_once=True)) as player:
        await player.sees("deal 1 of 2", "no hints")
        if (update := host.table.update(0)).my_turn:
            host.submit(update.revision, update.view.legal_moves[0])
        await player.sees("Your turn")
        await player.press("enter")
        move = parse_move(player.cursor.choice.move)
        await host.leave()
        await player.sees("North has left for now")
        await player.press("enter")
        await player.sees("Your move is kept")
        by_mistake = await lan.host(place=host.place)
        await player.sees("has opened another match")
        assert player.cursor is None
        await by_mistake.leave()
        host = await lan.resume("north")
        await until(lambda: move in host.table.record.transcripts[0].moves)
