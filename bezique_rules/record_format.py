"""Records as JSON, format 1: writing them, and reading them with every move checked."""

from __future__ import annotations

import json
from dataclasses import asdict, fields
from datetime import UTC, datetime
from enum import Enum
from typing import Any, TypeVar

from .cards import CARDS, Card, quoted
from .goal import MAX_DEALS, MAX_TARGET, Goal
from .match import Match, Transcript
from .moves import IllegalMove, parse_move
from .record import ID, Origin, Record
from .rules import STOCK_TRICKS, TRICKS, Rules

FORMAT = 1
MAX_BYTES = 5_000_000
MAX_RECORDED_DEALS = 1000
"""Far more than the longest match takes, and few enough that any export is under `MAX_BYTES`."""

T = TypeVar("T")


class Fault(Enum):
    """What is wrong with a record. The value is the English sentence."""

    TOO_LARGE = "a record is at most {limit} MB"
    TOO_DEEP = "it is nested far too deeply to be a record"
    TOO_MANY_DEALS = "a record holds at most {limit} deals"
    NOT_JSON = "it is not JSON: look at line {line}, column {column}"
    NOT_A_RECORD = "it is not a Bezique record"
    NEWER_FORMAT = "it is in format {format}, from a newer release: upgrade Bezique"
    REPEATED_KEY = "the key {key} is given twice"
    MISSING_KEY = "the key {key} is missing"
    WRONG_VALUE = "{key} must be like this: {example}"
    PAST_LIMITS = "a match is at most {deals} deals, or to {target} points"
    NO_DEALS = "it holds no deals"
    NOT_A_CARD = "{text} is not a card"
    NOT_A_MOVE = "{text} is not a move"
    PACK_SIZE = "the pack has {count} cards, not {size}"
    PACK_LACKS = "the pack lacks {lacking}, and holds another card twice"
    ILLEGAL = "{text} is not allowed: {reason}"
    UNFINISHED = "the moves end before the deal does"
    WRONG_SCORES = "the scores are given as {given}, but the moves give {counted}"
    MATCH_OVER = "the match was already over"


class RecordError(ValueError):
    """`deal` and `move` count from 1, where the fault lies in one."""

    def __init__(self, fault: Fault, **facts: object) -> None:
        super().__init__(fault.value.format(**facts))
        self.fault, self.facts = fault, facts
        self.deal: int | None = None
        self.move: int | None = None


def write_record(record: Record) -> str:
    """One deal to a line. Letters outside ASCII are escaped, so that no shell's redirection can garble them."""
    head = {
        "format": FORMAT,
        "id": record.id,
        "date": record.date,
        "kind": record.origin,
        "players": record.players,
        "bot": record.bot,
        "rules": asdict(record.rules),
        "goal": goal_json(record.goal),
        "state": record.state,
        "resigned": record.resigned,
        "aids": record.aids,
        "assisted": record.assisted,
    }
    deals = [
        json.dumps({**transcript_json(transcript), "scores": row.scores})
        for transcript, row in zip(record.transcripts, record.rows, strict=False)
    ]
    return json.dumps(head).removesuffix("}") + ', "deals": [\n' + ",\n".join(deals) + "\n]}\n"


def goal_json(goal: Goal) -> dict[str, int]:
    return {"deals": goal.deals} if goal.deals else {"target": goal.target or 0}


def transcript_json(transcript: Transcript) -> dict[str, object]:
    return {
        "dealer": transcript.dealer,
        "pack": [str(card) for card in transcript.pack],
        "moves": [str(move) for move in transcript.moves],
    }


def read_record(data: bytes) -> Record:
    """Read and replay a record, or raise `RecordError`. Its id and date are empty if it has none."""
    document = _decoded(data)
    if not isinstance(document, dict) or not {"format", "deals"} & document.keys():
        raise RecordError(Fault.NOT_A_RECORD)
    version = _get(document, "format", int, "1")
    if version != FORMAT:
        raise RecordError(Fault.NEWER_FORMAT, format=version) if version > FORMAT else _wrong("format", "1")
    players = _get(document, "players", list, example := '["North", "South"]')
    if len(players) != 2 or not all(isinstance(name, str) and name.strip() for name in players):
        raise _wrong("players", example)
    deals = _get(document, "deals", list, "[{...}, {...}]")
    if len(deals) > MAX_RECORDED_DEALS:
        raise RecordError(Fault.TOO_MANY_DEALS, limit=MAX_RECORDED_DEALS)
    match = Match(_rules(document), _goal(document, len(deals)))
    for number, written in enumerate(deals, 1):
        try:
            _replay(written, match)
        except RecordError as error:
            error.deal = number
            raise
    return _described(document, (players[0], players[1]), match)


def _decoded(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise RecordError(Fault.TOO_LARGE, limit=MAX_BYTES // 10**6)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")  # what Windows calls ANSI
    try:
        return json.loads(text.lstrip("\ufeff"), object_pairs_hook=_without_repeats)
    except RecursionError:
        raise RecordError(Fault.TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise RecordError(Fault.NOT_JSON, line=error.lineno, column=error.colno) from None
    except RecordError:
        raise
    except ValueError:  # a number of thousands of digits
        raise RecordError(Fault.NOT_A_RECORD) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(Fault.REPEATED_KEY, key=quoted(key))
        found[key] = value
    return found


def _wrong(key: str, example: str) -> RecordError:
    return RecordError(Fault.WRONG_VALUE, key=quoted(key), example=example)


def _get(document: dict[str, Any], key: str, kind: type[T], example: str) -> T:
    if key not in document:
        raise RecordError(Fault.MISSING_KEY, key=quoted(key))
    value = _whole(document[key])
    if type(value) is not kind:
        raise _wrong(key, example)
    return value


def _whole(value: object) -> object:
    """JSON has one kind of number, and some programs write 1 as 1.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _optional(document: dict[str, Any], key: str, kind: type[T], example: str) -> T | None:
    return None if document.get(key) is None else _get(document, key, kind, example)


def _seat(document: dict[str, Any], key: str) -> int:
    seat = _get(document, key, int, "0 / 1")
    if seat not in (0, 1):
        raise _wrong(key, "0 / 1")
    return seat


def _rules(document: dict[str, Any]) -> Rules:
    written = _get(document, "rules", dict, json.dumps(asdict(Rules())))
    bonus_trick = _get(written, "bonus_trick", int, example := f"{TRICKS} / {STOCK_TRICKS}")
    if bonus_trick not in (TRICKS, STOCK_TRICKS):
        raise _wrong("bonus_trick", example)
    switches = [field.name for field in fields(Rules) if field.name != "bonus_trick"]
    return Rules(**{name: _get(written, name, bool, "true / false") for name in switches}, bonus_trick=bonus_trick)


def _goal(document: dict[str, Any], deals: int) -> Goal:
    written = _optional(document, "goal", dict, example := '{"deals": 5} / {"target": 1000}')
    if written is None:
        if not deals:
            raise RecordError(Fault.NO_DEALS)
        return Goal(deals=deals)
    try:
        goal = Goal(_optional(written, "deals", int, "5"), _optional(written, "target", int, "1000"))
    except ValueError:
        raise _wrong("goal", example) from None
    if not goal.within_limits and goal.deals != deals:
        raise RecordError(Fault.PAST_LIMITS, deals=MAX_DEALS, target=MAX_TARGET)
    return goal


def _pack(written: dict[str, Any]) -> list[Card]:
    texts, pack = _get(written, "pack", list, '["KSa", "7Cb", ...]'), []
    if len(texts) != len(CARDS):
        raise RecordError(Fault.PACK_SIZE, count=len(texts), size=len(CARDS))
    for text in texts:
        try:
            pack.append(Card.parse(text))
        except ValueError:
            raise RecordError(Fault.NOT_A_CARD, text=quoted(text)) from None
    if lacking := set(CARDS).difference(pack):
        raise RecordError(Fault.PACK_LACKS, lacking=min(lacking))
    return pack


def _replay(written: object, match: Match) -> None:
    if not isinstance(written, dict):
        raise _wrong("deals", "[{...}, {...}]")
    if match.over:
        raise RecordError(Fault.MATCH_OVER)
    match.start_deal(_pack(written), _seat(written, "dealer"))
    for number, text in enumerate(_get(written, "moves", list, '["play KSa", "draw", ...]'), 1):
        try:
            match.apply(parse_move(text))
        except (IllegalMove, ValueError) as cause:
            fault = Fault.ILLEGAL if isinstance(cause, IllegalMove) else Fault.NOT_A_MOVE
            error = RecordError(fault, text=quoted(text), reason=cause)
            error.move = number
            raise error from None
    if match.in_deal:
        raise RecordError(Fault.UNFINISHED)
    given = [_whole(score) for score in _get(written, "scores", list, "[330, 190]")]
    if len(given) != 2 or any(type(score) is not int for score in given):
        raise _wrong("scores", "[330, 190]")
    if given != (counted := list(match.rows[-1].scores)):
        raise RecordError(Fault.WRONG_SCORES, given=str(given)[:40], counted=counted)


def _described(document: dict[str, Any], players: tuple[str, str], match: Match) -> Record:
    """The record, with the keys that an export adds."""
    date = _optional(document, "date", str, example := '"2026-01-31T19:30:00+00:00"')
    try:
        date = date and utc_date(date)
    except ValueError:
        raise _wrong("date", example) from None
    written_id, kind = document.get("id"), document.get("kind")
    origin = Origin(kind) if kind in (Origin.SOLO, Origin.LAN) and document.get("goal") else Origin.IMPORTED
    return Record(
        id=written_id if isinstance(written_id, str) and ID.fullmatch(written_id) else "",
        date=date or "",
        origin=origin,
        players=players,
        rules=match.rules,
        goal=match.goal,
        bot=_optional(document, "bot", str, '"club"') if origin is Origin.SOLO else None,
        aids=_optional(document, "aids", bool, "true / false") is not False,
        assisted=bool(_optional(document, "assisted", bool, "true / false")),
        resigned=None if document.get("resigned") is None else _seat(document, "resigned"),
    ).following(match)


def utc_date(text: str) -> str:
    """An ISO 8601 date in the one form that is stored; `ValueError` for one that not every system can show."""
    moment = datetime.fromisoformat(text)
    if not 1971 <= moment.year < 3000:
        raise ValueError("the date is out of range")
    return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC).isoformat(timespec="seconds")
