"""What the computer's own screen says about the house: who is playing, what starts and ends, what is unsaved."""

from __future__ import annotations

from contextlib import suppress

from bezique_rules.records.record import Origin, Record

from ..errors import UserError
from ..i18n import Translator
from ..i18n.game import goal_text, player_names, rules_in_full
from ..reports.sheet import result_line
from ..store.database.connection import Database
from ..store.house.devices import Device
from ..store.house.seats import seats_to_go_on_from
from ..store.matches.history import entries_from
from ..store.matches.rows import short_id
from .house import House

PLACES_OF_PLAY = "waiting", "table", "pad", "lesson", "practice", "review", "try"


def is_anybody_playing(house: House) -> bool:
    """A page that is only left open on the home screen or a list does not count."""
    return any(tab.present and (tab.place or "").partition("/")[0] in PLACES_OF_PLAY for tab in house.tabs)


def saving_line(tr: Translator, database: Database) -> str:
    """Says that saving has stopped, or that it works again."""
    if cause := database.unsaved.cause:
        return tr("Saving has stopped, but play goes on. Keep serving until it works again.") + f" {cause}"
    return tr("Saving works again, and everything is saved.")


def unsaved_lines(tr: Translator, database: Database) -> list[str]:
    """A line for each match or pad that is ahead of the database."""
    lines = []
    for failure in database.unsaved.failures:
        for record in failure.records:
            (first, second), match = player_names(tr, record), short_id(database, record.id)
            told = tr("Match {match}, {first} against {second}: nothing is saved since {time}.")
            lines.append(told.format(match=match, first=first, second=second, time=f"{failure.since:%Y-%m-%d %H:%M}"))
    return lines


def report_line(tr: Translator, database: Database, record: Record) -> str:
    (first, second), match = player_names(tr, record), short_id(database, record.id)
    if record.over:
        told = tr("Match {match} is over, between {first} and {second}.", match=match, first=first, second=second)
        return f"{told} {result_line(tr, record)}"
    terms = f"{goal_text(tr, record.goal)} · {rules_in_full(tr, record.rules)}"
    if record.origin is Origin.PAD:
        terms += " · " + tr("with real cards")
    told = tr("Match {match} has begun: {first} against {second} ({terms}).")
    return told.format(match=match, first=first, second=second, terms=terms)


def who_is_here(tr: Translator, house: House) -> list[str]:
    """A line for each table, and one for everyone else."""
    lines, placed = [], set[str]()
    for table in house.tables:
        record = table.table.record
        (first, second), (own, other) = player_names(tr, record), record.totals
        lines.append(tr("{first} against {second}", first=first, second=second) + f"  {own}–{other}")
        placed.update(table.devices[seat.number] for seat in table.seats)
    with suppress(UserError):  # the tables in play go on without the database
        for waiting in house.waiting:
            lines.append(tr("{name} waits for a player", name=waiting.name))
            placed.add(waiting.opener)
    others = {each.device.id: each.device.name for each in house.tabs if each.present}
    if names := ", ".join(name for device, name in others.items() if device not in placed):
        lines.append(tr("Not at a table: {names}", names=names))
    return lines


def seats_line(tr: Translator, database: Database, device: Device) -> str:
    """Tells apart two devices that have the same name."""
    entries = entries_from(database, seats_to_go_on_from(database, device.id))
    others = dict.fromkeys(entry.sides[1 - (entry.seat or 0)].player.name for entry in entries)
    return tr("{name}, who plays against {others}", name=device.name, others=", ".join(others))
