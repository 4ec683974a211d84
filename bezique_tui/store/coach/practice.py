"""When each of the player's reviewed mistakes is next to be practised, and the set that is under way."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from ...errors import UserError
from ..database.connection import Database
from ..database.sqlite import first_text
from ..players import spelling_key


@dataclass(frozen=True, slots=True)
class MoveId:
    match: str
    deal: int
    index: int


@dataclass(frozen=True, slots=True)
class Schedule:
    streak: int
    """How many times running it has been got right."""
    due: date


def schedules(database: Database) -> dict[MoveId, Schedule]:
    """A mistake that has never been practised has none, and nor has one whose row cannot be read."""
    with database.reading() as connection:
        rows = connection.execute("SELECT match, number, move, streak, due FROM practice").fetchall()
    found = {}
    for match, deal, index, streak, due in rows:
        with suppress(ValueError, TypeError):
            found[MoveId(match, deal, index)] = Schedule(max(0, int(streak)), date.fromisoformat(due))
    return found


def keep_schedule(database: Database, move: MoveId, schedule: Schedule) -> None:
    """If it cannot be kept, the position only comes back sooner."""
    statement = "INSERT OR REPLACE INTO practice SELECT id, ?, ?, ?, ? FROM matches WHERE id = ?"
    database.write_soon(statement, move.deal, move.index, schedule.streak, schedule.due.isoformat(), move.match)


def saved_set(database: Database, name: str) -> str | None:
    with suppress(UserError), database.reading() as connection:
        return first_text(connection.execute("SELECT kept FROM practice_sets WHERE spelling = ?", [spelling_key(name)]))
    return None


def keep_set(database: Database, name: str, kept: str) -> None:
    """If it cannot be kept, a reload only begins a new set."""
    database.write_soon("INSERT OR REPLACE INTO practice_sets VALUES (?, ?)", spelling_key(name), kept)


def forget_set(database: Database, name: str) -> None:
    database.write_soon("DELETE FROM practice_sets WHERE spelling = ?", spelling_key(name))
