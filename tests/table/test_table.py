import asyncio
import threading
from dataclasses import replace

import pytest

from bezique_rules import Draw, IllegalMove, Reason, Rules
from bezique_rules.goal import Goal
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.table.packs import Packs
from bezique_tui.table.solo import new_solo, play
from bezique_tui.table.table import Table
from bezique_tui.table.thinking import think
from bezique_tui.table.updates import Request
from tests.matches import stopped


def table_at(moment, **changes):
    table = Table(replace(stopped(moment), **changes), SavedSeat(Role.SOLO))
    table.open()
    return table


def step(table):
    table.submit(table.match.deal.turn, table.revision, table.match.deal.legal_moves()[-1])


def test_a_move_for_an_old_revision_is_ignored():
    table = table_at(lambda view: view.declaring)
    revision = table.revision
    table.submit(0, revision, Draw())
    after = table.update(0)
    table.submit(0, revision, after.view.legal_moves[0])
    assert table.update(0) == after


def test_a_move_out_of_turn_is_refused_without_a_word_about_the_other_hand():
    table = table_at(lambda view: view.led)
    with pytest.raises(IllegalMove) as refused:
        table.submit(1, table.revision, table.update(0).view.legal_moves[0])
    assert (refused.value.reason, refused.value.card) == (Reason.NOT_YOUR_TURN, None)


def test_an_update_holds_no_pack_in_play():
    assert table_at(lambda view: view.tricks == 5).update(0).record.transcripts == ()


def test_undo_goes_back_over_forced_moves_to_the_last_real_choice():
    table = table_at(lambda view: view.tricks == 5 and view.led)
    before, revision = table.update(0).view, table.revision
    step(table)
    while table.match.deal.turn != 0 or len(table.match.deal.legal_moves()) == 1:
        step(table)
    assert table.undo()
    assert (table.update(0).view, table.record.assisted) == (before, True)
    assert table.revision > revision + 1


def test_there_is_no_undo_against_a_person_and_no_mark_where_aids_are_off():
    table = table_at(lambda view: view.tricks == 5, bot=None, aids=False)
    table.mark_assisted()
    assert (table.undo(), table.record.assisted) == (False, False)


def test_the_same_seed_gives_the_same_packs_and_no_seed_does_not():
    assert Packs(7).pack(0) == Packs(7).pack(0) != Packs(7).pack(1)
    assert Packs().pack(0) != Packs().pack(0)


async def test_the_bot_accepts_a_rematch_which_is_a_new_match_with_new_packs(database):
    seat = new_solo(database, "Åsa", "beginner", Rules(), Goal(deals=1), seed=3)
    first = await play(seat, "beginner", 0)
    seat.ask(Request.REMATCH, seat.table.revision)
    while (await seat.updates.get()).record.over:
        pass
    seat.updates.put(seat.table.update(0))
    second = await play(seat, "beginner", 0)
    await seat.leave()
    assert first.record.transcripts[0].pack != second.record.transcripts[0].pack
    assert [entry.id for entry in entries(database)] == [second.record.id, first.record.id]


async def test_thinking_is_never_waited_for():
    release = threading.Event()
    assert await think(lambda: threading.current_thread().daemon)
    task = asyncio.create_task(think(release.wait))
    await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task])
    release.set()
    assert task.cancelled()
