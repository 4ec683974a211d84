"""A match's rows in the database: writing what is missing, and reading it back whole."""

from __future__ import annotations

import json
import time
from dataclasses import asdict
from sqlite3 import Connection

from bezique_rules import Card, Rules, Suit, parse_move
from bezique_rules.games import TWO_PACK
from bezique_rules.goal import Goal
from bezique_rules.match import Transcript
from bezique_rules.melds import Kind, Meld
from bezique_rules.record import Origin, Record, id_from
from bezique_rules.rules_codec import rules_json
from bezique_rules.sheet import FinishedDeal, Points, Row

from ..errors import UserError
from ..i18n.current import _
from ..i18n.text import clean, name_key
from .database import Database
from .players import two_players

SHORT_ID = 4
MELD_LETTERS = dict(zip(TWO_PACK.points, "SRM7BDAKQJ", strict=True))
"""How `matches.melds0` and `melds1` list declarations, a letter for each."""


def write_match(connection: Connection, record: Record, running: tuple[int, int] = (0, 0)) -> None:
    """Store all that is not stored yet. A finished deal is never rewritten, so host and guest can share the rows."""
    found = connection.execute("SELECT deals, resigned FROM matches WHERE id = ?", [record.id]).fetchone()
    if found is None:
        _insert(connection, record)
    stored, resigned = found or (0, None)
    for number, transcript in list(enumerate(record.transcripts))[stored:]:
        row = _row_text(record.rows[number]) if number < len(record.rows) else None
        connection.execute(
            "INSERT OR REPLACE INTO deals VALUES (?, ?, ?, ?, ?, ?)", [record.id, number, *_columns(transcript), row]
        )
    connection.execute(
        "UPDATE matches SET touched = ?, assisted = assisted OR ?, running0 = ?, running1 = ? WHERE id = ?",
        [time.time_ns(), record.assisted, *running, record.id],
    )
    if len(record.rows) > stored or (len(record.rows) == stored and resigned is None and record.resigned is not None):
        _sum_up(connection, record)


def _insert(connection: Connection, record: Record) -> None:
    taken = "SELECT 1 FROM matches WHERE short = ?"
    prefixes = (record.id[:length] for length in range(SHORT_ID, len(record.id) + 1))
    short = next(prefix for prefix in prefixes if not connection.execute(taken, [prefix]).fetchone())
    players = two_players(connection, record.players, record.bot)
    rules = json.dumps(rules_json(record.rules))
    connection.execute(
        """INSERT INTO matches
        (id, short, date, origin, player0, player1, rules, goal_deals, goal_target, aids, touched)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)""",
        [record.id, short, record.date, record.origin, *players, rules, *asdict(record.goal).values(), record.aids],
    )


def _sum_up(connection: Connection, record: Record) -> None:
    sums: dict[str, object] = {
        "state": record.state,
        "resigned": record.resigned,
        "deals": len(record.rows),
        "goal_deals": record.goal.deals,
        "goal_target": record.goal.target,
        "fingerprint": fingerprint(record),
    }
    for seat in (0, 1):
        points = [row.points[seat] for row in record.rows]
        sums[f"total{seat}"] = record.totals[seat]
        sums[f"won{seat}"] = sum(row.scores[seat] > row.scores[1 - seat] for row in record.rows)
        sums[f"best{seat}"] = max((each.total for each in points), default=0)
        sums[f"melds{seat}"] = "".join(MELD_LETTERS[meld.kind] for each in points for meld in each.melds)
    columns = ", ".join(f"{column} = ?" for column in sums)
    connection.execute(f"UPDATE matches SET {columns} WHERE id = ?", [*sums.values(), record.id])


def fingerprint(record: Record) -> str | None:
    """What tells a match that has no id from all others: its players and its first deal."""
    if not record.rows:
        return None
    return id_from(json.dumps([[*map(name_key, record.players)], _columns(record.transcripts[0])]).encode())


def _columns(transcript: Transcript) -> tuple[int, str, str]:
    return transcript.dealer, " ".join(map(str, transcript.pack)), ",".join(map(str, transcript.moves))


def _row_text(row: Row) -> str:
    seats = [
        [[[meld.kind.value, *map(str, meld.cards)] for meld in points.melds], points.brisques, points.last_trick]
        for points in row.points
    ]
    return json.dumps([row.trump.letter, seats], separators=(",", ":"))


def _row(transcript: Transcript, text: str) -> FinishedDeal:
    trump, seats = json.loads(text)
    first, second = (
        Points(
            tuple(
                Meld(Kind.parse(kind), tuple(map(Card.parse, cards)), TWO_PACK.points[Kind.parse(kind)])
                for kind, *cards in melds
            ),
            *tricks,
        )
        for melds, *tricks in seats
    )
    scores = first.total, second.total
    return FinishedDeal(transcript.dealer, scores, scores, Suit("CDHS".index(trump)), (first, second), None, transcript)


def read_match(database: Database, connection: Connection, match_id: str) -> Record | None:
    found = connection.execute(
        """SELECT date, origin, first.name, second.name, second.bot, rules, goal_deals, goal_target, aids, assisted,
            resigned
        FROM matches JOIN players first ON first.id = player0 JOIN players second ON second.id = player1
        WHERE matches.id = ?""",
        [match_id],
    ).fetchone()
    if found is None:
        return None
    date, origin, first, second, bot, rules, goal_deals, goal_target, aids, assisted, resigned = found
    query = "SELECT dealer, pack, moves, row FROM deals WHERE match = ? ORDER BY number"
    deals = connection.execute(query, [match_id]).fetchall()
    try:
        transcripts = tuple(
            Transcript(
                dealer, tuple(map(Card.parse, pack.split())), tuple(map(parse_move, filter(None, moves.split(","))))
            )
            for dealer, pack, moves, _row_json in deals
        )
        rows = tuple(_row(transcript, row) for transcript, (*_, row) in zip(transcripts, deals, strict=True) if row)
        in_play = transcripts[-1] if len(transcripts) > len(rows) else None
        terms = Rules(**json.loads(rules)), Goal(goal_deals, goal_target), bot, bool(aids)
        return Record(match_id, date, Origin(origin), (first, second), *terms, bool(assisted), resigned, rows, in_play)
    except (ValueError, TypeError, KeyError):
        raise database.damaged() from None


def saved_match(database: Database, match_id: str) -> Record | None:
    with database.reading() as connection:
        return read_match(database, connection, match_id)


def load_match(database: Database, typed: str | None) -> Record:
    """The match with that short or whole id; with none, the match last played or imported."""
    with database.reading() as connection:
        if typed is None:
            found = connection.execute("SELECT id FROM matches ORDER BY touched DESC LIMIT 1").fetchone()
        else:
            typed = clean(typed, 40).lower()
            found = connection.execute("SELECT id FROM matches WHERE short = :id OR id = :id", {"id": typed}).fetchone()
        record = found and read_match(database, connection, found[0])
    if isinstance(record, Record):
        return record
    if typed is None:
        raise UserError(_("No match has been played or imported yet."))
    raise UserError(_("There is no match called '{match}'. 'bezique scores' lists them.", match=typed))


def short_id(database: Database, match_id: str) -> str:
    try:
        with database.reading() as connection:
            found = connection.execute("SELECT short FROM matches WHERE id = ?", [match_id]).fetchone()
    except UserError:
        found = None
    return str(found[0]) if found else match_id[:SHORT_ID]
