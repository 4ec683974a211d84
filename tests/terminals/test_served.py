"""Terminals that come to a served house: which table they get, and who they are there."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.errors import UserError
from bezique_tui.net.protocol.messages import Terms
from bezique_tui.net.transport.client import NameInQuestion, Problem, peek
from bezique_tui.net.transport.guest_seat import GuestSeat
from bezique_tui.store.matches.history import entries
from bezique_tui.table.resuming import find_seat
from bezique_tui.table.updates import Link, Remark
from tests.lan import HOUSE_CODE, noticed, problem, sees, take_turns
from tests.matches import until

pytestmark = pytest.mark.usefixtures("quick")


@pytest.fixture
async def house(lan):
    return await lan.serve(port=0)


async def entered(lan, house, name, home=None, answer="", code=HOUSE_CODE):
    """As from the menu: in the house, and at no table yet."""
    address = house.addresses[0]
    seat = GuestSeat(lan.database(home or name.lower()), name, address, await peek(address))
    lan.stack.push_async_callback(seat.leave)
    await seat.enter(code, answer)
    return seat


def waiting(house):
    return [table.name for table in house.house.waiting]


@pytest.mark.parametrize("is_away", [False, True])
async def test_join_sits_at_the_table_that_has_waited_longest_on_its_terms(lan, house, is_away):
    first, second = await entered(lan, house, "Ann"), await entered(lan, house, "Bo")
    await first.open_table(Terms.of(Rules.preset("rubicon"), Goal(deals=3), aids=True))
    await second.open_table(Terms.of(Rules(), Goal(deals=2), aids=False))
    if is_away:
        first._channel.cut()
        await first.leave()
        await until(lambda: any(map(house.house.waiting.is_away, house.house.waiting)))
    record = (await sees(await lan.join(house, "Cia"), bool)).record
    assert (record.players, record.rules.game, record.goal.deals, record.aids) == (("Ann", "Cia"), "rubicon", 3, True)
    assert waiting(house) == ["Bo"]


@pytest.mark.parametrize("home", [None, "shared", "house"], ids=["own homes", "one home", "the house's home"])
async def test_six_who_join_at_the_same_moment_make_three_matches(lan, house, home):
    names = ["Ann", "Bo", "Cia", "Dag", "Eva", "Finn"]
    seats = await asyncio.gather(*(lan.join(house, name, home) for name in names))
    firsts = [await sees(seat, bool) for seat in seats]
    assert [update.record.players[update.view.seat] for update in firsts] == names
    assert (len(entries(lan.database("house"))), waiting(house)) == (3, [])


async def test_two_who_join_while_the_database_is_busy_still_meet(lan, house):
    seats = [await entered(lan, house, name) for name in ("Ann", "Bo")]
    with closing(sqlite3.connect(house.house.database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        opening = [seat.open_table(Terms.of(Rules(), Goal(deals=1), False), unless_others_wait=True) for seat in seats]
        opening = asyncio.gather(*opening, return_exceptions=True)
        await asyncio.wait([opening], timeout=0.1)
    assert [outcome is None for outcome in await opening].count(True) == len(waiting(house)) == 1


@pytest.mark.parametrize("home", ["shared", "house"])
async def test_two_who_share_a_home_each_resume_their_own_seat(lan, house, home):
    seats = await lan.pair(house, home=home)
    await take_turns(*seats, count=10)
    for seat in seats:
        await seat.leave()
    south, north = [await lan.resume(home, name=name) for name in ("South", "North")]
    last = await take_turns(north, south)
    assert (north.number, south.number) == (0, 1)
    assert lan.stored(home) == lan.stored("house") == last.record


async def test_a_waiting_table_outlasts_a_restart_and_closes_when_its_opener_leaves(lan, house):
    north = await lan.join(house, "North")
    await house.stop()
    house = await lan.serve()
    await take_turns(north, await lan.join(house, "South"), count=2)
    await (await lan.join(house, "West")).leave()
    await until(lambda: not waiting(house))


async def test_an_opener_who_was_killed_finds_the_match_that_began_without_it(lan, house):
    north = await lan.join(house, "North")
    north._channel.cut()
    await north.leave()
    south = await lan.join(house, "South")
    with pytest.raises(UserError, match="join that house again"):
        find_seat(lan.database("north"), None)
    await take_turns(await lan.join(house, "North", code=None), south, count=2)


async def test_join_leaves_an_unfinished_match_to_resume(lan, house):
    north, _south = await lan.pair(house)
    await north.leave()
    north = await lan.join(house, "North")
    assert (waiting(house), [offer.state for offer in north.tables.tables]) == (["North"], ["yours"])


async def test_a_new_code_shuts_a_terminal_out_until_it_gives_that_one(lan, house):
    north, south = await lan.pair(house)
    await house.stop()
    house = await lan.serve(code=None, new_code=True)
    assert "needs the join code" in (await noticed(north, Remark)).text
    await south.leave()
    assert await problem(lan.join(house, "South", code=None)) is Problem.NEEDS_CODE
    assert await problem(lan.join(house, "South")) is Problem.WRONG_CODE
    south = await lan.resume("south", code=house.place.code)
    await sees(south, bool)
    assert north.link is not Link.HERE
    assert not any(isinstance(notice, Remark) and "needs" in notice.text for notice in north.notices._items)
    north.redirect(house.link(house.place.code))
    await until(lambda: north.link is Link.HERE)
    await take_turns(north, south, count=2)


async def test_a_name_in_use_is_asked_about_and_gives_no_seat(lan, house):
    await lan.pair(house)
    with pytest.raises(NameInQuestion) as asked:
        await entered(lan, house, "north", "laptop")
    assert (asked.value.question.about, asked.value.question.name) == ("in_use", "North")
    assert (await entered(lan, house, "north", "laptop", answer="same")).tables.tables == ()


@pytest.mark.parametrize(("answer", "stored"), [("spelling", "Nord"), ("other", "North")])
async def test_a_changed_name_is_a_new_spelling_or_another_person(lan, house, answer, stored):
    north, _south = await lan.pair(house)
    await north.leave()
    with pytest.raises(NameInQuestion) as asked:
        await entered(lan, house, "Nord", "north", code=None)
    assert (asked.value.question.about, asked.value.question.name) == ("changed", "North")
    await entered(lan, house, "Nord", "north", answer, code=None)
    await entered(lan, house, "Nord", "north", code=None)
    assert lan.stored("house").players == (stored, "South")


async def test_nobody_plays_themselves(lan, house):
    await lan.join(house, "North")
    await lan.join(house, "North", "laptop")
    assert waiting(house) == ["North", "North"]


async def test_a_token_of_the_hosts_tables_does_not_open_the_served_house(lan):
    host = await lan.host("house")
    await (await lan.guest(host)).leave()
    await host.leave()
    assert await problem(lan.join(await lan.serve(port=0), "South", code=None)) is Problem.NEEDS_CODE
