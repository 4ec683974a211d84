import asyncio
import sqlite3
from contextlib import closing
from itertools import pairwise

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin
from bezique_tui.store.coach.reviews import keep_review, saved_review
from bezique_tui.store.database import waiting
from bezique_tui.store.house import tokens
from bezique_tui.store.house.seats import note_known
from bezique_tui.store.matches import saver
from bezique_tui.store.matches.rows import load_match
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.table.table import Table, new_record
from bezique_tui.table.table_seat import TableSeat
from tests.lan import make_moves, shown
from tests.matches import until


def holding(database):
    other = sqlite3.connect(database.path, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    return closing(other)


def move(table):
    table.submit(table.match.deal.turn, table.revision, table.match.deal.legal_moves()[0])


@pytest.fixture
async def seat(database, monkeypatch):
    """Were a write to wait for the database, it would outlast the test's patience."""
    monkeypatch.setattr("bezique_tui.store.database.connection.BUSY_SECONDS", 60)
    monkeypatch.setattr("bezique_tui.store.database.sqlite.BUSY_SECONDS", 60)
    monkeypatch.setattr(waiting, "BUSY_SECONDS", 60)
    record = new_record(Origin.SOLO, ("Åsa", "Club bot"), Rules(), Goal(deals=1), "club", True)
    seat = TableSeat(0, Table(record, SavedSeat(Role.SOLO, seed=1), saver.MatchSaver(database)))
    seat.table.open()
    await seat.updates.get()
    yield seat
    await seat.leave()


async def test_while_another_program_holds_the_database_moves_wait_unseen_and_nothing_else_does(seat, database):
    before = seat.table.update(0)
    with holding(database):
        move(seat.table)
        move(seat.table)
        assert (len(seat.updates), seat.table.update(0)) == (0, before)
    first, second = await seat.updates.get(), await seat.updates.get()
    assert (first.revision - before.revision, second.revision - before.revision) == (1, 2)
    assert first.saved
    assert load_match(database, None) == seat.table.record


async def test_past_its_patience_the_table_says_why_plays_on_and_says_when_all_is_stored(seat, database, monkeypatch):
    monkeypatch.setattr(waiting, "BUSY_SECONDS", 0.05)
    monkeypatch.setattr(waiting, "WHILE_FAILING", 0.01)
    with holding(database):
        move(seat.table)
        assert "another program holds the database" in (await seat.updates.get()).save_error
        move(seat.table)
        assert len(seat.updates) == 1
        unsaved = await seat.updates.get()
    saved = await seat.updates.get()
    assert (unsaved.saved, saved.saved, saved.revision, seat.save_error) == (False, True, unsaved.revision, None)
    assert load_match(database, None) == seat.table.record


async def test_a_last_write_on_leaving_takes_not_saved_back(seat, database, monkeypatch):
    monkeypatch.setattr(waiting, "BUSY_SECONDS", 0)
    with holding(database):
        move(seat.table)
        await until(lambda: seat.save_error)
    await seat.leave()
    assert (seat.save_error, load_match(database, None)) == (None, seat.table.record)


async def test_a_held_database_holds_up_neither_opening_a_table_nor_a_receipt(lan):
    await (await lan.host()).leave()
    with holding(database := lan.database("north")):
        statements = []
        with database.reading() as connection:
            connection.set_trace_callback(statements.append)
        assert tokens.house_id(database, served=False) == tokens.house_id(database, served=False)
        note_known(database, "b" * 24, "a" * 64, 1, True)
    assert {before for before, each in pairwise(statements) if each == "BEGIN IMMEDIATE"} == {"PRAGMA busy_timeout = 0"}


async def test_a_guest_neither_shows_nor_confirms_what_it_has_not_stored(lan, monkeypatch):
    monkeypatch.setattr(waiting, "BUSY_SECONDS", 60)
    host = await lan.host()
    guest = await lan.guest(host)
    await make_moves(host, guest, 4)
    await shown(guest, lambda update: update.revision == host.table.revision)
    with holding(lan.database("south")):
        host.resign()
        await until(lambda: guest.machine.copy.record.over)
        assert (len(guest.updates), host.is_settled) == (0, False)
    await host.settled()
    assert (await guest.updates.get()).record == lan.stored("south") == lan.stored("north").public()


async def test_tokens_and_reviews_hold_up_nothing_and_are_written_in_turn_once_the_database_is_free(seat, database):
    match, kept, refused = seat.table.record.id, "a" * 32, "b" * 32
    with holding(database):
        host = tokens.house_id(database, served=False)
        tokens.keep_own_token(database, host, refused, None)
        tokens.forget_own_token(database, refused)
        tokens.keep_own_token(database, host, kept, "Bo")
        keep_review(database, match, 0, 1, "[]")
    await until(lambda: saved_review(database, match, 0, 1) == (1, "[]"))
    assert (tokens.house_id(database, served=False), tokens.own_tokens(database, host)) == (host, {kept: "Bo"})


async def test_a_crash_in_a_later_try_is_reported_and_does_not_keep_the_player_from_leaving(
    seat, database, monkeypatch
):
    reported = []
    asyncio.get_running_loop().set_exception_handler(lambda _loop, context: reported.append(context["message"]))
    with monkeypatch.context() as patch:
        with holding(database):
            move(seat.table)
        patch.setattr(saver, "write_match", lambda *_arguments: {}["planted"])
        await until(lambda: reported)
    await seat.leave()
    assert reported == ["A background task has crashed"]
