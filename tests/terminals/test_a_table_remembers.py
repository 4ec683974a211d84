"""Chat, rematches, calling off, take-backs and older saves between two terminals."""

import re
import shutil

import pytest

from bezique_tui.net.protocol.handshake import Sealed
from bezique_tui.net.protocol.messages import DealTranscript
from bezique_tui.net.transport.client import Problem
from bezique_tui.store.matches.history import entries
from bezique_tui.table.resuming import has_rematch_asked
from bezique_tui.table.updates import CAUGHT_UP, Link, Remark, Request, Said
from tests.lan import noticed, problem, sees, take_turns
from tests.matches import until


def ask(seat, request):
    seat.ask(request, seat.updates.newest.revision)


def chat_of(seat):
    return [*seat.chat, *(notice for notice in seat.notices._items if isinstance(notice, Said))]


async def ended(two):
    two.south.resign()
    for seat in (two.north, two.south):
        last = await sees(seat, lambda update: update.record.over)
    return last.record


async def test_the_chat_and_a_line_for_one_who_is_away_outlast_a_restart(two):
    two.south.say("hej")
    await noticed(two.north, Said)
    await two.south.leave()
    await until(lambda: two.north.link is Link.LEFT)
    two.north.say("your move")
    await two.restart_everything()
    await two.south_comes_back()
    await two.play(0)
    assert chat_of(two.north) == chat_of(two.south) == [Said(1, "hej"), Said(0, "your move")]


async def test_a_line_for_a_house_that_is_down_is_said_once_when_both_are_back(two):
    await two.stop_house()
    await until(lambda: not two.south.is_connected)
    two.south.say("anybody?")
    await two.south.leave()
    await two.start_house()
    for _visit in range(2):
        await two.south_comes_back()
        await until(lambda: chat_of(two.north) and chat_of(two.south))
        await two.south.leave()
    assert chat_of(two.north) == chat_of(two.south) == [Said(1, "anybody?")]


@pytest.mark.parametrize("offering", ["north", "south"])
async def test_an_offer_of_a_rematch_outlasts_a_restart(two, offering):
    two.north.say("again?")
    first = await ended(two)
    ask(getattr(two, offering), Request.REMATCH)
    for seat in (two.north, two.south):
        await sees(seat, lambda update: any(update.asked.rematch))
    await two.restart_everything()
    await two.south_comes_back()
    assert (await two.play(0)).asked.rematch == (offering == "north", offering == "south")
    ask(two.south if offering == "north" else two.north, Request.REMATCH)
    await sees(two.north, lambda update: update.record.id != first.id)
    second = (await two.play(4)).record
    assert (two.copies(), two.copies(first.id)) == ([second] * 3, [first] * 3)
    assert chat_of(two.south) == [Said(0, "again?")]


async def test_a_rematch_that_began_without_a_player_is_found_after_a_restart(two):
    first = await ended(two)
    ask(two.south, Request.REMATCH)
    await sees(two.south, lambda update: update.asked.rematch[1])
    await two.south.leave()
    await sees(two.north, lambda update: update.asked.rematch[1])
    ask(two.north, Request.REMATCH)
    second = (await sees(two.north, lambda update: update.record.id != first.id)).record
    await two.restart_everything()
    await two.south_comes_back()
    assert (await two.play(4)).record.id == second.id


async def test_a_rematch_asked_of_a_house_that_is_down_is_offered_later_unless_a_host_has_gone_on(two):
    first = await ended(two)
    await two.stop_house()
    await until(lambda: not two.south.is_connected)
    ask(two.south, Request.REMATCH)
    await two.south.leave()
    await (two.start_house() if two.served else two.lan.host(place=two.house.place))
    south = await two.south_comes_back()
    if two.served:
        assert (await sees(two.north, lambda update: update.asked.rematch[1])).record == first
    else:
        await until(lambda: south.link is Link.CLOSED)
        assert not has_rematch_asked(two.lan.database("south"), first.id)


@pytest.mark.parametrize("caller", ["north", "south"])
async def test_calling_off_leaves_no_match_anywhere(two, caller):
    await two.play(1)
    ask(getattr(two, caller), Request.CALL_OFF)
    for seat in (two.north, two.south):
        await sees(seat, lambda update: update.called_off)
        await seat.leave()
    assert [entries(two.lan.database(home)) for home in ("north", "south", two.houses_home)] == [[]] * 3


async def test_a_player_who_was_away_learns_that_the_match_was_called_off(two):
    await two.south.leave()
    ask(two.north, Request.CALL_OFF)
    await sees(two.north, lambda update: update.called_off)
    await two.north.leave()
    if not two.served:
        await two.lan.host(place=two.house.place)
    south = await two.south_comes_back()
    await until(lambda: south.link is Link.CLOSED)
    assert (south.failure.problem, entries(two.lan.database("south"))) == (Problem.CALLED_OFF, [])


async def test_a_match_is_called_off_once_the_house_is_back(two):
    await two.stop_house()
    await until(lambda: not two.south.is_connected)
    ask(two.south, Request.CALL_OFF)
    await two.south.leave()
    await two.start_house()
    await two.south_comes_back()
    await until(lambda: not any(entries(two.lan.database(home)) for home in ("north", "south", two.houses_home)))


async def test_a_match_in_which_both_have_played_is_not_called_off(two):
    await two.play(2)
    ask(two.south, Request.CALL_OFF)
    two.south.say("done")
    await noticed(two.north, Said)
    assert not (await two.play(1)).called_off


@pytest.mark.parametrize("answer", [Request.ALLOW, Request.DECLINE])
async def test_a_take_back_waits_through_a_restart_for_its_answer(two, answer):
    made = (await two.play(9)).move
    ask(two.south, Request.TAKE_BACK)
    await sees(two.north, lambda update: update.asked.asker == 1)
    await two.restart_everything()
    await two.south_comes_back()
    back_to = (await two.play(0)).asked.back_to
    ask(two.north, answer)
    update = await sees(two.south, lambda update: update.asked.asker is None)
    assert (update.move, back_to < made) == (back_to if answer is Request.ALLOW else made, True)
    await two.play(6)
    assert [copy.assisted for copy in two.copies()] == [answer is Request.ALLOW] * 3


@pytest.mark.parametrize("since", ["a deal", "a resignation", "a take-back"])
async def test_a_house_with_an_older_save_loses_nothing_that_a_guest_has(two, tmp_path, since):
    await two.play(10)
    shutil.copytree(tmp_path / two.houses_home, tmp_path / "backup")
    if since == "a take-back":
        ask(two.south, Request.TAKE_BACK)
        await sees(two.north, lambda update: update.asked.asker == 1)
        ask(two.north, Request.ALLOW)
        await sees(two.south, lambda update: update.record.assisted)
    await (two.play(120) if since == "a deal" else ended(two) if since == "a resignation" else two.play(0))
    seen = two.south.updates.newest
    await two.stop_house()
    await two.start_house("backup")
    for seat in (two.north, two.south):
        await sees(seat, lambda update: update.revision > seen.revision)
    assert two.lan.stored("backup").public() == two.lan.stored("south") == seen.record
    await until(lambda: all(Remark(CAUGHT_UP) in seat.notices._items for seat in (two.north, two.south)))
    if since != "a resignation":
        assert (await two.play(2)).move == 2


async def test_a_moving_link_gives_the_seat_to_another_terminal_once_and_shuts_the_old_one_out(two):
    before, lan = await two.play(6), two.lan
    link = await two.moving_link()
    old, key = two.south, link.partition("#")[2]
    two.south = await lan.join(two.house, "South", "laptop", code=key)
    await until(lambda: old.link is Link.CLOSED)
    assert (await two.play(6)).record.id == before.record.id
    assert (old.failure.problem, old.updates.newest.revision) == (Problem.NO_SEAT, before.revision)
    assert await problem(lan.join(two.house, "South", "third", code=key)) is Problem.UNKNOWN_KEY
    await old.leave()
    old = await lan.resume("south")
    assert "does not know this terminal" in (await noticed(old, Remark)).text
    await two.south.leave()
    two.south = await lan.resume("laptop")
    await two.play(2)
    assert old.updates.newest is None


async def test_no_message_holds_a_card_that_its_seat_may_not_know(two, monkeypatch):
    (at,), send, named, leaked = two.house.house.tables, Sealed.send, [], []

    def spy(sealed, *messages):
        for seat in [seat for seat in at.seats if getattr(seat, "_sealed", None) is sealed]:
            for message in messages:
                if not (isinstance(message, DealTranscript) and message.number < len(at.table.record.deals)):
                    named.append(cards := set(re.findall(r"[789JQKTA][CDHS][ab]", repr(message))))
                    leaked.extend(cards.intersection(map(str, at.table.match.deal.view(seat.number).unseen)))
        send(sealed, *messages)

    monkeypatch.setattr(Sealed, "send", spy)
    await two.play(9)
    ask(two.south, Request.TAKE_BACK)
    await sees(two.north, lambda update: update.asked.asker == 1)
    ask(two.north, Request.DECLINE)
    await sees(two.south, lambda update: update.asked.outcome)
    await two.play(120)
    assert sum(len(cards) >= 9 for cards in named) > 120
    assert leaked == []


@pytest.mark.parametrize("served", [False, True])
async def test_two_who_share_the_houses_home_chat_rematch_and_call_that_off(lan, served):
    house = await (lan.serve("one", port=0) if served else lan.host("one"))
    north, south = await lan.pair(house, home="one") if served else (house, await lan.guest(house, "one"))
    await take_turns(north, south, count=4)
    south.say("hej")
    south.resign()
    for seat in (north, south):
        first = (await sees(seat, lambda update: update.record.over)).record
        ask(seat, Request.REMATCH)
    await sees(south, lambda update: not update.record.over)
    await take_turns(north, south, count=1)
    ask(south, Request.CALL_OFF)
    for seat in (north, south):
        await sees(seat, lambda update: update.called_off)
        await seat.leave()
    assert [(entry.id, entry.state) for entry in entries(lan.database("one"))] == [(first.id, "resigned")]
    assert chat_of(north) == chat_of(south) == [Said(1, "hej")]


async def test_a_resignation_stands_though_an_older_save_has_come_to_the_same_revision(lan, tmp_path):
    house = await lan.serve(port=0)
    mover, resigner = sorted(await lan.pair(house), key=lambda seat: not seat.updates.newest.my_turn)
    await mover.leave()
    shutil.copytree(tmp_path / "house", tmp_path / "backup")
    resigner.resign()
    seen = await sees(resigner, lambda update: update.record.over)
    await house.stop()
    house = await lan.serve("backup", port=0)
    mover = await lan.resume(mover.name.lower(), address=str(house.addresses[0]))
    update = await sees(mover, bool)
    mover.submit(update.revision, update.view.legal_moves[0])
    await sees(mover, lambda update: update.revision == seen.revision)
    resigner.redirect(str(house.addresses[0]))
    assert (await sees(mover, lambda update: update.record.over)).record == seen.record
