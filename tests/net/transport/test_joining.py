import asyncio
import shutil
import socket
from dataclasses import replace

import pytest

from bezique_tui.errors import UserError
from bezique_tui.net.transport import server
from bezique_tui.net.transport.addresses import Address
from bezique_tui.net.transport.client import Problem, peek
from bezique_tui.store.house.devices import forget_guests, known_guests
from bezique_tui.store.house.tokens import own_tokens
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.locks import SeatOpen
from bezique_tui.store.matches.seats import delete_match
from bezique_tui.store.matches.tallies import tallies
from bezique_tui.table.updates import CHAT_LINES, Link, Request, Said
from tests.lan import make_moves, problem, sees, shown, take_turns
from tests.matches import until
from tools.driving.flaky_link import Proxy
from tools.trials.soak import HERE


async def test_both_sides_see_and_store_the_same_match(lan):
    host = await lan.host()
    guest = await lan.guest(host)
    await make_moves(host, guest)
    await host.settled()
    assert (await guest.updates.latest()).view == host.table.update(1).view
    assert lan.stored("north") == lan.stored("south")
    assert (lan.stored("south").over, lan.stored("south").players) == (True, ("North", "South"))


async def test_two_of_one_name_keep_their_own_wins_whoever_hosts(lan):
    for hosting, joining in ("ab", "ba"):
        host = await lan.host(hosting, name="Anna")
        guest = await lan.guest(host, joining, name="Anna")
        (guest if joining == "b" else host).resign()
        await shown(guest, lambda update: update.record.over)
    for home, wins in (("a", [("Anna", 2), ("Anna (2)", 0)]), ("b", [("Anna", 0), ("Anna (2)", 2)])):
        (tally,) = tallies(entries(lan.database(home)))
        assert [(side.player.name, side.matches_won) for side in tally.sides] == wins


async def test_an_offer_of_a_rematch_stays_when_the_guest_has_left(lan):
    host = await lan.host()
    guest = await lan.guest(host)
    guest.resign()
    guest.ask(Request.REMATCH, host.table.revision)
    await shown(host, lambda update: update.asked.rematch[1])
    await guest.leave()
    await until(lambda: host.link is Link.LEFT)
    host.ask(Request.REMATCH, host.table.revision)
    assert not host.table.record.over
    back = await lan.resume("south")
    assert (await sees(back, lambda update: not update.record.over)).record.id == host.table.record.id


async def test_a_table_can_be_joined_over_ipv6(lan):
    try:
        host = await lan.host(place=replace(HERE, bind="::1"))
    except UserError as trouble:
        pytest.skip(str(trouble))
    assert host.invitation == f'bezique join "[::1]:{host.place.port}" --code CODE'
    assert (await lan.guest(host)).link is Link.HERE


async def test_the_ways_of_failing_are_told_apart(lan, quick):
    host = await lan.host()
    assert await problem(lan.guest(host, code=None)) is Problem.NEEDS_CODE
    assert await problem(lan.guest(host, code="nope")) is Problem.WRONG_CODE
    assert own_tokens(lan.database("south"), await peek(host.addresses[0])) == {}
    await lan.guest(host)
    assert await problem(lan.guest(host, "west")) is Problem.TABLE_FULL
    with pytest.raises(SeatOpen):
        await lan.guest(host, "south")
    await host.leave()
    assert await problem(peek(host.addresses[0])) is Problem.NOBODY


@pytest.mark.parametrize(
    "answer",
    [
        b"SSH-2.0\r\n",
        b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n",
        b"HTTP/1.1 302 Found\r\nLocation: ws://127.0.0.1:1/\r\n\r\n",
    ],
)
async def test_another_kind_of_server_is_not_a_table(answer):
    async def serve(reader, writer):
        await reader.read(999)
        writer.write(answer)
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as other:
        assert await problem(peek(Address(*other.sockets[0].getsockname()))) is Problem.NOT_A_TABLE


async def test_a_busy_default_port_gives_way_but_one_that_was_asked_for_is_an_error(lan, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr(server, "DEFAULT_PORT", port := busy.getsockname()[1])
        assert port < (await lan.host(place=replace(HERE, port=None))).place.port < port + server.PORTS_TRIED
        with pytest.raises(UserError, match=f"Port {port} is already in use"):
            await lan.host(place=replace(HERE, port=port, insist=True))


async def test_two_who_have_played_need_no_code_and_wrong_guesses_do_not_hold_them_up(lan):
    first = await lan.host()
    await (await lan.guest(first)).leave()
    await first.leave()
    second = await lan.host(place=replace(HERE, code="OTHER"))
    assert await problem(lan.guest(second, "west", code="nope")) is Problem.WRONG_CODE
    assert (await lan.guest(second, code=None)).link is Link.HERE


async def test_a_forgotten_guest_needs_the_code_again_but_keeps_the_match_that_it_began(lan):
    for home in ("south", "west"):
        host = await lan.host()
        await (await lan.guest(host, home, name=home.title())).leave()
        await host.leave()
    west, south = known_guests(database := lan.database("north"))
    assert (west.name, south.name) == ("West", "South")
    forget_guests(database, [west])
    assert known_guests(database) == [south]
    host = await lan.host()
    assert await problem(lan.guest(host, "west", code=None)) is Problem.UNKNOWN_KEY
    await lan.resume("north")
    await shown(guest := await lan.resume("west"), lambda _update: True)
    await guest.leave()
    assert (await lan.guest(host, "west", name="West")).link is Link.HERE
    assert west.token not in [guest.token for guest in known_guests(database)]
    delete_match(database, lan.stored("south").id)
    assert [guest.name for guest in known_guests(database)] == ["West", "South"]
    await host.leave()
    assert (await lan.guest(await lan.host(), code=None)).link is Link.HERE


async def test_a_second_connection_with_the_token_shares_the_seat(lan, tmp_path):
    host = await lan.host()
    old = await lan.guest(host)
    shutil.copytree(tmp_path / "south", tmp_path / "laptop")
    new = await lan.guest(host, "laptop", code=None)
    last = await take_turns(host, new, count=6)
    await sees(old, lambda update: update.revision == last.revision)
    await new.leave()
    await take_turns(host, old, count=6)
    assert host.link is Link.HERE


@pytest.mark.parametrize("step", range(10))
async def test_a_link_cut_at_any_step_of_joining_never_leaves_the_table_full(lan, quick, step):
    passed = []

    async def cut_once(_to_guest, data):
        passed.append(data)
        return len(passed) == step + 1

    host = await lan.host()
    async with Proxy(host.place.port, cut_once) as proxy:
        await make_moves(host, await lan.guest(host, via=proxy.address), 6)
        assert proxy.connections >= 2


async def test_chat_resigning_a_rematch_and_leaving_are_each_told(lan):
    host = await lan.host()
    guest = await lan.guest(host)
    guest.say("hej \x1b[2J")
    while not isinstance(heard := await host.notices.get(), Said):
        pass
    assert heard == Said(1, "hej [2J")
    guest.resign()
    first = (await shown(host, lambda update: update.record.over)).record
    host.ask(Request.REMATCH, host.table.revision)
    await shown(guest, lambda update: update.asked.rematch == (True, False))
    guest.ask(Request.REMATCH, host.table.revision)
    second = (await shown(guest, lambda update: not update.record.over)).record
    await make_moves(host, guest, 0)
    await guest.leave()
    await until(lambda: host.link is Link.LEFT)
    assert (lan.stored("south", first.id).winner, lan.stored("north").id) == (0, second.id)
    assert not lan.stored("north").over


@pytest.mark.parametrize("aids", [False, True])
async def test_a_match_is_marked_as_assisted_on_both_sides_only_where_aids_are_allowed(lan, aids):
    host = await lan.host(aids=aids)
    guest = await lan.guest(host)
    guest.mark_assisted()
    guest.resign()
    await shown(guest, lambda update: update.record.over)
    assert lan.stored("north").assisted == lan.stored("south").assisted == aids


async def test_a_guest_keeps_only_the_latest_lines_that_come_before_its_first_update(lan):
    waiting = await lan.join(await lan.serve(), "North")
    for number in range(CHAT_LINES + 50):
        waiting._heed(Said(0, str(number)))
    assert [said.text for said in waiting.chat] == [str(number) for number in range(50, CHAT_LINES + 50)]
