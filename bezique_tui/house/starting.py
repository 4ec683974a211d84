"""Starting a match: against the bot, or by sitting down at a table that waits."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from bezique_rules.records.record import Origin, Record

from ..errors import UserError
from ..i18n.game import terms_text
from ..i18n.text import told_apart
from ..launch import Terms
from ..presenter.key import Key
from ..store.house.seats import write_served_seats
from ..store.house.waiting import WaitingTable, stop_waiting, waiting_tables
from ..store.matches.rows import write_match
from ..table.solo import solo_record
from ..table.table import new_record
from .tab import Tab


class Offered(Struct, frozen=True):
    """A table that waits."""

    match: Key
    title: str
    terms: str


class Join(Struct, tag="join"):
    match: Key


def others_waiting(tab: Tab) -> list[WaitingTable]:
    return [table for table in waiting_tables(tab.database, time.time()) if table.opener.id != tab.device.id]


def own_waiting(tab: Tab) -> WaitingTable | None:
    tables = waiting_tables(tab.database, time.time())
    return next((table for table in tables if table.opener.id == tab.device.id), None)


def offered(tab: Tab) -> tuple[Offered, ...]:
    tr = tab.tr
    return tuple(
        Offered(
            each.match, tr("Play with {name}", name=each.opener.name), terms_text(tr, each.goal, each.rules, each.aids)
        )
        for each in others_waiting(tab)
    )


async def start_against_bot(tab: Tab, level: str, terms: Terms) -> str:
    """Gives the match's id."""
    record = solo_record(tab.name, level, terms.rules, terms.goal)
    await tab.database.when_free(lambda: _start(tab, record, [tab.device.id]))
    return record.id


async def join(tab: Tab, match_id: str) -> None:
    """Of two who tap the same table, the second is told that it is taken."""

    def sit_down() -> None:
        if table := next((table for table in others_waiting(tab) if table.match == match_id), None):
            players = told_apart(table.opener.name, tab.name)
            record = new_record(Origin.LAN, players, table.rules, table.goal, None, table.aids)
            _start(tab, replace(record, id=table.match), [table.opener.id, tab.device.id])
        elif not tab.holds(match_id):
            raise UserError(tab.tr("That table is taken, or has been closed."))

    await tab.database.when_free(sit_down)


def _start(tab: Tab, record: Record, browsers: Sequence[str]) -> None:
    tab.house.tables.check_room(tab.tr)
    with tab.database.writing() as connection:
        write_match(connection, record)
        write_served_seats(connection, record.id, browsers)
        stop_waiting(connection, browsers)
    tab.house.report(record)
