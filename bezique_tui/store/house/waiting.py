"""The tables that wait for a second player. They are stored, so that one outlasts a locked screen and a restart."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from bezique_rules import Rules
from bezique_rules.goal import Goal

from ..database.connection import Database
from ..matches import codec
from .browsers import Browser

WAITING_MINUTES = 60
"""How long a table is offered after its opener last looked at it."""


class WaitingTable(NamedTuple):
    match: str
    """The id that the match will have."""
    opener: Browser
    rules: Rules
    goal: Goal
    aids: bool


def open_table(database: Database, table: WaitingTable, now: float) -> None:
    """In place of the opener's earlier one."""
    values = table.opener.id, table.match, int(now), codec.rules_text(table.rules)
    with database.writing() as connection:
        connection.execute(
            """INSERT OR REPLACE INTO waiting_tables (browser, match, opened, rules, goal_deals, goal_target, aids)
            VALUES (?, ?, ?, ?, ?, ?, ?)""",
            [*values, table.goal.deals, table.goal.target, table.aids],
        )


def keep_waiting(database: Database, match_id: str, now: float) -> None:
    database.write_soon("UPDATE waiting_tables SET opened = ? WHERE match = ?", int(now), match_id)


def stop_waiting(connection: Connection, browsers: Iterable[str]) -> None:
    connection.executemany("DELETE FROM waiting_tables WHERE browser = ?", [[browser] for browser in browsers])


def waiting_tables(database: Database, now: float) -> list[WaitingTable]:
    """In the order in which they were opened."""
    query = """SELECT match, browser, name, rules, goal_deals, goal_target, aids
        FROM waiting_tables JOIN browsers ON browsers.id = browser
        WHERE opened > ? ORDER BY waiting_tables.rowid"""
    with database.reading() as connection:
        rows = connection.execute(query, [now - 60 * WAITING_MINUTES]).fetchall()
    try:
        return [
            WaitingTable(match, Browser(browser, name), codec.rules_from(rules), Goal(deals, target), bool(aids))
            for match, browser, name, rules, deals, target, aids in rows
        ]
    except codec.UNREADABLE:
        raise database.damaged() from None
