"""Taking a record into the store: all of it or nothing, and each match once."""

from __future__ import annotations

import asyncio
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum, auto
from pathlib import Path
from sqlite3 import Connection
from typing import BinaryIO

from bezique_rules.bots import LEVELS
from bezique_rules.formats.dates import EARLIEST_YEAR
from bezique_rules.formats.record import MAX_BYTES, Fault, RecordError, read_record, write_record
from bezique_rules.match import Match
from bezique_rules.pad import entries as pad
from bezique_rules.records.record import Origin, Record, id_from

from ...errors import UserError
from ...i18n.causes import cause
from ...i18n.current import _, plural, translator
from ...i18n.game import fault_text, player_names
from ...i18n.text import clean, clean_name, told_apart
from ..database.connection import Database
from ..database.sqlite import first_text
from .locks import SeatLock
from .rows import fingerprint, read_match, short_id, write_match
from .saved_seat import LOCKS, Role, SavedSeat
from .seats import write_seat


class Outcome(Enum):
    NEW = auto()
    KNOWN = auto()
    EXTENDED = auto()


class Rejected(UserError):
    """The fault lies in the record, not in the store."""


def clock() -> datetime:
    return datetime.now(UTC)


def read_file(source: Path | BinaryIO) -> tuple[str, bytes]:
    """Its name, and as much of it as tells whether it is too large."""
    name = clean(str(source), 200) if isinstance(source, Path) else "-"
    try:
        with source.open("rb") if isinstance(source, Path) else nullcontext(source) as file:
            return name, file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise UserError(_("{path} cannot be read: {cause}", path=name, cause=cause(error))) from None


async def import_file(database: Database, name: str, data: bytes) -> tuple[Record, Outcome]:
    try:
        record = await asyncio.to_thread(_checked, data)  # a long record takes seconds to replay
        return await database.when_free(lambda: _store(database, record))
    except Rejected as rejected:
        raise UserError(_("{path} was not imported: {cause}", path=name, cause=rejected)) from None


def outcome_text(database: Database, record: Record, outcome: Outcome) -> str:
    told = {
        Outcome.NEW: _("Imported as match {match}: {players}, {deals}."),
        Outcome.KNOWN: _("Already stored as match {match}: {players}, {deals}."),
        Outcome.EXTENDED: _("Extended match {match}: {players}, {deals}."),
    }
    deals = plural("{count} deal", "{count} deals", len(record.deals))
    return told[outcome].format(
        match=short_id(database, record.id), players=" : ".join(player_names(translator(), record)), deals=deals
    )


def _checked(data: bytes) -> Record:
    if data.startswith(b"SQLite format 3"):
        raise Rejected(_("it is a database; a backup is put back with 'bezique restore'"))
    try:
        return _tidied(read_record(data))
    except RecordError as error:
        raise Rejected(fault_text(translator(), error)) from None


def _store(database: Database, record: Record) -> tuple[Record, Outcome]:
    with ExitStack() as locks, database.writing() as connection:
        is_bare_pad = record.origin is Origin.PAD and not record.id
        match_id = _pad_id_here(connection, record) if is_bare_pad else _id_here(connection, record)
        record = replace(record, id=match_id, date=record.date or clock().isoformat(timespec="seconds"))
        stored = read_match(connection, record.id)
        if not stored:
            _check_date(record.date)
        merged = _merged(stored, record) if stored else record
        if stored and merged != stored:
            for lock in LOCKS:
                locks.enter_context(SeatLock(database.home, record.id, lock))
        write_match(connection, merged, _running(connection, merged) if merged == stored else (0, 0))
        if not stored and record.bot and not record.over:
            write_seat(connection, record.id, SavedSeat(Role.SOLO))
    return merged, Outcome.NEW if not stored else Outcome.KNOWN if merged == stored else Outcome.EXTENDED


def _tidied(record: Record) -> Record:
    first, second = (clean_name(name) or "?" for name in record.players)
    bot = record.bot if record.bot in LEVELS else None
    return replace(record, players=(first, second) if bot else told_apart(first, second), bot=bot)


def _id_here(connection: Connection, record: Record) -> str:
    """A record without an id is known by its content, and so is a stored match that came without one."""
    content = fingerprint(record)
    if not record.id and content is None:
        raise Rejected(_("it holds no deals"))
    found = connection.execute(
        """SELECT id FROM matches WHERE id = :id OR (fingerprint = :content AND (:id = '' OR id = :content))
        ORDER BY id != :id""",
        {"id": record.id, "content": content},
    )
    return first_text(found) or str(record.id or content)


def _pad_id_here(connection: Connection, record: Record) -> str:
    """Two evenings can well begin with the same scores, so a pad is known only if all that both have agrees."""
    if not record.deals:
        raise Rejected(_("it holds no deals"))
    query = "SELECT id, date FROM matches WHERE fingerprint = ? ORDER BY deals != ?"
    for match_id, began in connection.execute(query, [fingerprint(record), len(record.deals)]).fetchall():
        if record.date and not _days_meant(record.date) & _days_meant(began):
            continue
        stored = read_match(connection, match_id)
        if stored and stored.rules == record.rules and _first_difference(stored, record) is None:
            return stored.id
    return id_from(write_record(record).encode())


def _days_meant(began: str) -> set[date]:
    """Its day here. Midnight in UTC is also how a bare day is often written, and was stored by the second release."""
    moment = datetime.fromisoformat(began)
    return {moment.astimezone().date(), *([moment.date()] if moment.time() == time() else [])}


def _check_date(began: str) -> None:
    """A pad is dated at noon, so today's from a zone further east can be up to twelve hours ahead."""
    moment, now = datetime.fromisoformat(began).astimezone(), clock()
    to_come = moment.date() > now.astimezone().date() and moment > now + timedelta(hours=12)
    if to_come or moment.year < EARLIEST_YEAR:
        error = RecordError(Fault.DATE_RANGE, year=EARLIEST_YEAR, date=moment.date())
        raise Rejected(fault_text(translator(), error))


def _running(connection: Connection, record: Record) -> tuple[int, int]:
    first, second = connection.execute("SELECT running0, running1 FROM matches WHERE id = ?", [record.id]).fetchone()
    return first, second


def _merged(stored: Record, record: Record) -> Record:
    """The longer of two tellings of one match; `Rejected` if they disagree."""

    if Origin.PAD in (stored.origin, record.origin):
        return _merged_pad(stored, record)
    open_ended = Origin.IMPORTED in (stored.origin, record.origin)
    if stored.rules != record.rules or (stored.goal != record.goal and not open_ended):
        raise _conflict(_("the rules or the goal differ"))
    # An export leaves out the deal in play, so a solo match that went on elsewhere was dealt another there.
    binding = stored.public() if stored.bot else stored
    for number, (ours, theirs) in enumerate(zip(binding.transcripts, record.transcripts, strict=False), 1):
        if ours != replace(theirs, moves=theirs.moves[: len(ours.moves)]):
            raise _conflict(_("deal {deal} differs", deal=number))
    went_on = len(stored.deals) > len(record.deals) or (stored.over and len(stored.deals) == len(record.deals))
    if record.resigned not in (None, stored.resigned) and (went_on or stored.resigned is not None):
        raise _conflict(_("it ended in another way"))
    merged = replace(stored, assisted=stored.assisted or record.assisted)
    if len(record.deals) > len(stored.deals):
        goal = record.goal if stored.origin is Origin.IMPORTED else stored.goal
        try:
            match = Match(stored.rules, goal, record.transcripts)
        except ValueError:
            raise _conflict(_("it ended in another way")) from None
        if stored.resigned is not None and record.resigned is None:
            raise _conflict(_("it ended in another way"))
        return replace(merged, goal=goal, resigned=record.resigned).following(match)
    if len(record.deals) == len(stored.deals) and not stored.over:
        return replace(merged, resigned=record.resigned)
    return merged


def _merged_pad(stored: Record, record: Record) -> Record:
    if (stored.origin, stored.rules) != (record.origin, record.rules):
        raise _conflict(_("the rules or the goal differ"))
    if number := _first_difference(stored, record):
        raise _conflict(_("deal {deal} differs", deal=number))
    if _progress(record) <= _progress(stored):
        if record.resigned not in (None, stored.resigned):
            raise _conflict(_("it ended in another way"))
        return stored
    if stored.resigned not in (None, record.resigned):
        raise _conflict(_("it ended in another way"))
    deals = (*stored.deals, *record.deals[len(stored.deals) :])
    return replace(record, players=stored.players, date=stored.date, deals=deals)


def _progress(record: Record) -> tuple[int, bool, int]:
    return len(record.deals), record.over, len(pad.in_play(record).declarations)


def _first_difference(one: Record, other: Record) -> int | None:
    """The number of the first deal in which two pads disagree."""
    for number, (ours, theirs) in enumerate(zip(one.deals, other.deals, strict=False), 1):
        same_count = (ours.dealer, ours.scores, ours.settlement) == (theirs.dealer, theirs.scores, theirs.settlement)
        same_points = not (ours.points and theirs.points) or ours.points == theirs.points
        if not (same_count and same_points and ours.part_played == theirs.part_played):
            return number
    shared = min(len(one.deals), len(other.deals))
    begun = zip(pad.deal_at(one, shared).declarations, pad.deal_at(other, shared).declarations, strict=False)
    return shared + 1 if any(ours != theirs for ours, theirs in begun) else None


def _conflict(what: str) -> Rejected:
    return Rejected(_("it conflicts with the same match as it is stored here: {what}", what=what))
