"""The tables that wait for a second player. They are stored, so that one outlasts a locked screen and a restart."""

from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from bezique_rules import Rules
from bezique_rules.goal import Goal

from ..database.connection import Database
from ..matches import codec

WAITING_MINUTES = 60
"""How long a table is offered after its opener has gone."""


class WaitingTable(NamedTuple):
    match: str
    """The id that the match will have."""
    opener: str
    """The device."""
    name: str
    seen: float
    """When the opener was last in the house."""
    rules: Rules
    goal: Goal
    aids: bool


def open_table(database: Database, table: WaitingTable) -> None:
    """In place of the opener's earlier one."""
    values = table.opener, table.match, int(table.seen), codec.rules_text(table.rules)
    with database.writing() as connection:
        connection.execute(
            """INSERT OR REPLACE INTO waiting_tables (device, match, opened, rules, goal_deals, goal_target, aids)
            VALUES (?, ?, ?, ?, ?, ?, ?)""",
            [*values, table.goal.deals, table.goal.target, table.aids],
        )


def keep_waiting(database: Database, match_id: str, now: float) -> None:
    database.write_soon("UPDATE waiting_tables SET opened = ? WHERE match = ?", int(now), match_id)


def stop_waiting(connection: Connection, devices: Iterable[str]) -> None:
    connection.executemany("DELETE FROM waiting_tables WHERE device = ?", [[device] for device in devices])


def waiting_tables(database: Database) -> list[WaitingTable]:
    """In the order in which they were opened. One that is damaged is left out, and can be opened again."""
    query = """SELECT match, device, name, opened, rules, goal_deals, goal_target, aids
        FROM waiting_tables JOIN devices ON devices.id = device JOIN players ON players.id = player
        ORDER BY waiting_tables.rowid"""
    tables = []
    with database.reading() as connection:
        for match, device, name, seen, rules, deals, target, aids in connection.execute(query):
            with suppress(*codec.UNREADABLE):
                terms = codec.rules_from(rules), Goal(deals, target), bool(aids)
                tables.append(WaitingTable(match, device, name, float(seen), *terms))
    return tables
