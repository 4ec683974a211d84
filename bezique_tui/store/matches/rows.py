"""A match's rows in the database: writing what is missing, and reading it back whole."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from sqlite3 import Connection, Row

from bezique_rules import IllegalMove
from bezique_rules.bots import LEVELS
from bezique_rules.goal import Goal
from bezique_rules.melds import Kind
from bezique_rules.records.record import Origin, Record, id_from
from bezique_rules.sheet import FinishedDeal

from ...errors import UserError
from ...i18n.current import _
from ...i18n.text import caseless, clean
from ..database.connection import Database
from ..database.errors import DamagedMatch
from ..database.schema import MELD_LETTERS
from ..database.sqlite import first_text
from ..players import two_players
from . import codec
from .pads import with_pad_deals, write_pad_deals

SHORT_ID = 4


def write_match(connection: Connection, record: Record, running: tuple[int, int] = (0, 0)) -> None:
    """Store all that is not stored yet. `running` is the scores of the deal in play; a pad knows its own."""
    found = connection.execute("SELECT deals, resigned FROM matches WHERE id = ?", [record.id]).fetchone()
    if found is None:
        _insert(connection, record)
    stored, resigned = found or (0, None)
    if record.origin is Origin.PAD:
        write_pad_deals(connection, record)
        running = record.pad_in_play.declared(record.rules.spec) if record.pad_in_play else (0, 0)
        changed = True
    else:
        _write_deals(connection, record, stored)
        newly_resigned = resigned is None and record.resigned is not None
        changed = len(record.deals) > stored or (len(record.deals) == stored and newly_resigned)
    # `touched` counts up, so that the match last played stays the last when the clock is set back.
    connection.execute(
        """UPDATE matches SET touched = (SELECT max(touched) + 1 FROM matches),
        assisted = assisted OR ?, running0 = ?, running1 = ? WHERE id = ?""",
        [record.assisted, *running, record.id],
    )
    if changed:
        _sum_up(connection, record)


def _write_deals(connection: Connection, record: Record, stored: int) -> None:
    """A finished deal is never rewritten, so host and guest can share the rows."""
    for number, transcript in enumerate(record.transcripts[stored:], stored):
        row = codec.row_text(record.rules.spec, record.deals[number]) if number < len(record.deals) else None
        connection.execute(
            "INSERT OR REPLACE INTO deals (match, number, dealer, pack, moves, row) VALUES (?, ?, ?, ?, ?, ?)",
            [record.id, number, *codec.transcript_columns(transcript), row],
        )


def _insert(connection: Connection, record: Record) -> None:
    taken = "SELECT 1 FROM matches WHERE short = ?"
    prefixes = (record.id[:length] for length in range(SHORT_ID, len(record.id) + 1))
    first, second = two_players(connection, record.players, record.bot)
    columns = {
        "id": record.id,
        "short": next(prefix for prefix in prefixes if not connection.execute(taken, [prefix]).fetchone()),
        "date": record.date,
        "origin": record.origin,
        "player0": first,
        "player1": second,
        "game": record.rules.game,
        "rules": codec.rules_text(record.rules),
        "goal_deals": record.goal.deals,
        "goal_target": record.goal.target,
        "aids": record.aids,
        "touched": 0,
    }
    values = ", ".join(f":{column}" for column in columns)
    connection.execute(f"INSERT INTO matches ({', '.join(columns)}) VALUES ({values})", columns)


def _sum_up(connection: Connection, record: Record) -> None:
    deals = record.deals
    played_out = [deal for deal in deals if not deal.part_played]
    sums: dict[str, object] = {
        "state": record.state,
        "resigned": record.resigned,
        "stopped": record.stopped,
        "deals": len(deals),
        "totals_only": sum(deal.points is None for deal in played_out),
        "goal_deals": record.goal.deals,
        "goal_target": record.goal.target,
        "fingerprint": fingerprint(record),
    }
    if record.origin is Origin.PAD:
        sums["date"] = record.date
    for seat in (0, 1):
        sums[f"total{seat}"] = record.totals[seat]
        sums[f"won{seat}"] = sum(deal.winner == seat for deal in played_out)
        sums[f"best{seat}"] = max((deal.settlement[seat] for deal in played_out), default=0)
        sums[f"melds{seat}"] = "".join(MELD_LETTERS[kind] for deal in deals for kind in _declared(deal, seat))
    columns = ", ".join(f"{column} = :{column}" for column in sums)
    connection.execute(f"UPDATE matches SET {columns} WHERE id = :id", {**sums, "id": record.id})


def _declared(deal: FinishedDeal, seat: int) -> list[Kind]:
    if deal.points:
        return [meld.kind for meld in deal.points[seat].melds]
    return deal.written.kinds(seat) if deal.written else []


def fingerprint(record: Record) -> str | None:
    """What a match that has no id is known by: its players and its first deal. Two pads can share one."""
    if not record.deals:
        return None
    first = record.deals[0]
    deal = codec.transcript_columns(first.transcript) if first.transcript else (first.dealer, first.scores)
    return id_from(json.dumps([[*map(caseless, record.players)], deal]).encode())


def read_match(connection: Connection, match_id: str, transcripts: bool = True) -> Record | None:
    """`DamagedMatch` if it cannot be read or replayed. Without `transcripts` it is only good for a sheet, and quick."""
    cursor = connection.cursor()
    cursor.row_factory = Row  # type: ignore[assignment,unused-ignore]
    found = cursor.execute(
        """SELECT date, origin, first.name AS first, second.name AS second, second.bot AS bot, rules,
            goal_deals, goal_target, aids, assisted, resigned, stopped
        FROM matches LEFT JOIN players first ON first.id = player0 LEFT JOIN players second ON second.id = player1
        WHERE matches.id = ?""",
        [match_id],
    ).fetchone()
    if found is None:
        return None
    try:
        datetime.fromisoformat(found["date"]).astimezone()
        if None in (found["first"], found["second"]) or found["bot"] not in (None, *LEVELS):
            raise ValueError("there is no such player")
        if found["resigned"] not in (None, 0, 1):
            raise ValueError("there is no such seat")
        record = Record(
            id=match_id,
            date=found["date"],
            origin=Origin(found["origin"]),
            players=(found["first"], found["second"]),
            rules=codec.rules_from(found["rules"]),
            goal=Goal(found["goal_deals"], found["goal_target"]),
            bot=found["bot"],
            aids=bool(found["aids"]),
            assisted=bool(found["assisted"]),
            resigned=found["resigned"],
            stopped=bool(found["stopped"]),
        )
        if record.origin is Origin.PAD:
            return with_pad_deals(connection, record)
        return _with_deals(connection, record, transcripts)
    except (*codec.UNREADABLE, IllegalMove, OverflowError):
        raise damaged_match(connection, match_id) from None


def damaged_match(connection: Connection, match_id: str) -> DamagedMatch:
    return DamagedMatch(match_id, _short_id(connection, match_id))


def _with_deals(connection: Connection, record: Record, transcripts: bool) -> Record:
    deals, in_play = [], None
    query = "SELECT dealer, pack, moves, row FROM deals WHERE match = ? ORDER BY number"
    for dealer, pack, moves, row in connection.execute(query, [record.id]):
        transcript = codec.transcript_from(dealer, pack, moves) if transcripts else None
        replayed = transcript.replay(record.rules) if transcript else None
        if row:
            deals.append(codec.row_from(record.rules.spec, row, dealer, transcript))
            if replayed and replayed.settlement != deals[-1].settlement:
                raise ValueError("the moves give another result")
        else:
            in_play = transcript
    return replace(record, deals=tuple(deals), in_play=in_play)


def sheets(database: Database, match_ids: Iterable[str], damaged: list[DamagedMatch] | None = None) -> Iterator[Record]:
    """Those of the matches that are still there, one at a time and without their transcripts.

    One that cannot be read is passed over, and added to `damaged`.
    """
    with database.reading() as connection:
        for match_id in match_ids:
            try:
                if record := read_match(connection, match_id, transcripts=False):
                    yield record
            except DamagedMatch as error:
                if damaged is not None:
                    damaged.append(error)


def saved_match(database: Database, match_id: str) -> Record | None:
    with database.reading() as connection:
        return read_match(connection, match_id)


def load_match(database: Database, typed: str | None) -> Record:
    """The match with that short or whole id; with none, the match last played or imported."""
    with database.reading() as connection:
        if typed is None:
            match_id = first_text(connection.execute("SELECT id FROM matches ORDER BY touched DESC LIMIT 1"))
        else:
            typed = clean(typed, 40).lower()
            query = "SELECT id FROM matches WHERE short = :id OR id = :id"
            match_id = first_text(connection.execute(query, {"id": typed}))
        record = read_match(connection, match_id) if match_id else None
    if record:
        return record
    if typed is None:
        raise UserError(_("No match has been played or imported yet."))
    raise UserError(_("There is no match called '{match}'. 'bezique scores' lists them.", match=typed))


def short_id(database: Database, match_id: str) -> str:
    try:
        with database.reading() as connection:
            return _short_id(connection, match_id)
    except UserError:
        return match_id[:SHORT_ID]


def _short_id(connection: Connection, match_id: str) -> str:
    return first_text(connection.execute("SELECT short FROM matches WHERE id = ?", [match_id])) or match_id[:SHORT_ID]
