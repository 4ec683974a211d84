import asyncio
import shutil
from random import Random

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.net.transport import timing
from bezique_tui.store.house.seats import ends_owed
from bezique_tui.table.updates import CAUGHT_UP, Link, Remark, Request
from tests.lan import make_moves, noticed, shown, take_turns
from tests.matches import until
from tests.positions import EVERY_RULE
from tools.driving.flaky_link import Proxy, fair, stormy
from tools.trials.soak import match_through

pytestmark = pytest.mark.usefixtures("quick")


async def down(_to_guest, _data):
    return True


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
async def test_a_match_through_a_storm_ends_with_the_same_record_on_both_sides(tmp_path, seed, monkeypatch):
    monkeypatch.setattr(timing, "SECOND", 0.1)
    rules = EVERY_RULE if seed else Rules()
    at_host, at_guest, connections = await match_through(stormy(Random(seed)), tmp_path, Goal(deals=2), rules)
    assert at_host == at_guest
    assert at_host.over
    assert connections > 1


async def test_a_silent_link_is_noticed_on_both_sides_and_a_move_made_meanwhile_is_made_once(lan):
    async def silent(_to_guest, _data):
        await asyncio.Event().wait()

    host = await lan.host()
    async with Proxy(host.place.port) as proxy:
        guest = await lan.guest(host, via=proxy.address)
        await make_moves(host, guest, stop=lambda: host.table.match.deal.turn == 1)
        update = await shown(guest, lambda update: update.revision == host.table.revision)
        proxy.weather = silent
        guest.submit(update.revision, update.view.legal_moves[0])
        await until(lambda: (host.link, guest.link) == (Link.LOST, Link.CUT_OFF))
        proxy.weather = fair
        await shown(guest, lambda new: new.revision > update.revision)
        assert (host.link, guest.link, host.table.revision) == (Link.HERE, Link.HERE, update.revision + 1)


@pytest.mark.parametrize("deals", [1, 2], ids=["of a match", "of a deal"])
@pytest.mark.parametrize("lost", [True, False], ids=["to the guest", "to the host"])
async def test_a_link_cut_at_the_last_move(lan, deals, lost):
    host = await lan.host(goal=Goal(deals=deals))
    cuts = []

    async def cut_at_the_end(to_guest, _data):
        cuts.append(not any(cuts) and to_guest == lost and bool(host.table.record.deals))
        return cuts[-1]

    async with Proxy(host.place.port, cut_at_the_end) as proxy:
        guest = await lan.guest(host, via=proxy.address)
        await make_moves(host, guest)
        await host.settled()
    assert any(cuts)
    assert lan.stored("north") == lan.stored("south")


@pytest.mark.parametrize("first", ["north", "south"])
async def test_either_side_may_resume_first(lan, first):
    host = await lan.host()
    guest = await lan.guest(host)
    await make_moves(host, guest, 30)
    view = host.table.update(1).view
    await host.leave()
    await until(lambda: guest.link is Link.LEFT)
    await guest.leave()
    seats = {home: await lan.resume(home) for home in sorted(["north", "south"], key=first.__ne__)}
    await until(lambda: len(seats["south"].updates))
    assert seats["north"].table.update(1).view == view
    await make_moves(seats["north"], seats["south"])
    await seats["north"].settled()
    assert lan.stored("north") == lan.stored("south")


async def test_a_guest_is_told_where_its_host_has_moved(lan):
    host = await lan.host()
    await (await lan.guest(host)).leave()
    await host.leave()
    host, guest = await lan.resume("north", port=0), await lan.resume("south")
    guest.redirect(str(host.addresses[0]))
    await until(lambda: guest.link is Link.HERE)
    assert guest.machine.copy.seat.address == str(host.addresses[0])


async def ended_unseen(lan):
    """The host has stored a match's end, and the guest, cut off, has not."""
    host = await lan.host(goal=Goal(deals=1))

    async def until_the_end(_to_guest, _data):
        return bool(host.table.record.deals)

    async with Proxy(host.place.port, until_the_end) as proxy:
        guest = await lan.guest(host, via=proxy.address)
        await make_moves(host, guest, stop=lambda: host.table.record.deals)
        host.resign()  # changes nothing, unless the deal was level
        await guest.leave()
        await host.leave()
    assert not lan.stored("south").over
    return host.table.record.id


@pytest.mark.parametrize("meeting", ["both resume", "a new match", "the guest resumes at a new table"])
async def test_an_end_that_the_guest_missed_is_handed_over_at_their_next_meeting(lan, meeting):
    match = await ended_unseen(lan)
    host = await lan.resume("north") if meeting == "both resume" else await lan.host()
    if meeting == "a new match":
        await lan.guest(host, code=None)
    else:
        await lan.resume("south", address=str(host.addresses[0]))
    database = lan.database("north")
    await until(lambda: not ends_owed(database))
    assert lan.stored("south", match) == lan.stored("north", match).public()
    assert host.at.is_taken == (meeting != "the guest resumes at a new table")


async def test_a_rematch_that_began_while_the_link_was_down_is_found(lan):
    host = await lan.host()
    async with Proxy(host.place.port) as proxy:
        guest = await lan.guest(host, via=proxy.address)
        host.resign()
        await shown(guest, lambda update: update.record.over)
        guest.ask(Request.REMATCH, host.table.revision)
        await shown(host, lambda update: update.asked.rematch[1])
        proxy.weather = down
        host.ask(Request.REMATCH, host.table.revision)
        await until(lambda: guest.link is Link.CUT_OFF)
        proxy.weather = fair
        assert (await shown(guest, lambda update: not update.record.over)).record.id == host.table.record.id


async def test_a_host_that_resumes_behind_says_so_and_deals_anew_from_the_guests_deals(lan, tmp_path):
    host = await lan.host(goal=Goal(deals=3))
    guest = await lan.guest(host)
    await make_moves(host, guest, 10)
    shutil.copytree(tmp_path / "north", tmp_path / "backup")
    await make_moves(host, guest, 120)
    seen = (await shown(guest, lambda update: update.revision == host.table.revision)).record
    await host.leave()
    host = await lan.resume("backup")
    assert [await noticed(seat, Remark) for seat in (host, guest)] == [Remark(CAUGHT_UP)] * 2
    assert host.table.record.deals == seen.deals != ()
    await take_turns(host, guest)
    await host.settled()
    assert lan.stored("backup") == lan.stored("south")
    assert lan.stored("backup").deals[:1] == seen.deals


async def test_a_hint_and_a_resignation_while_the_host_is_away_are_passed_on_days_later(lan):
    host = await lan.host(aids=True)
    guest = await lan.guest(host)
    await host.leave()
    await until(lambda: guest.link is Link.LEFT)
    guest.mark_assisted()
    guest.resign()
    await guest.leave()
    await lan.resume("north")
    await shown(await lan.resume("south"), lambda update: update.record.over)
    assert lan.stored("north").public() == lan.stored("south")
    assert (lan.stored("north").resigned, lan.stored("north").assisted) == (1, True)
