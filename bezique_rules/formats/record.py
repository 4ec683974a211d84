"""Records as JSON, in formats 1 to 3: writing them, and reading them with every move checked."""

from __future__ import annotations

import json
from dataclasses import replace

from ..cards import Card, quoted
from ..games import TWO_PACK, GameSpec
from ..goal import MAX_DEALS, Goal
from ..match import Match
from ..moves import IllegalMove, parse_move
from ..pad.limits import check_shares
from ..records.errors import Fault, RecordError
from ..records.record import ID, Origin, Record
from ..rules import Rules
from ..sheet import FinishedDeal
from ..transcript import Transcript
from .dates import utc_date, written_date
from .fields import MAX_BYTES, Json, decoded, optional, pair_at, required, seat_at, word, wrong_value
from .pad import finished_from, finished_json, unfinished_from, unfinished_json
from .rules import rules_from_format_1, rules_from_json, rules_json

__all__ = ["MAX_BYTES", "Fault", "RecordError", "goal_json", "read_record", "utc_date", "write_record"]

NEWEST_FORMAT = 3
MAX_RECORDED_DEALS = TWO_PACK.max_recorded_deals
"""The most of any game."""

_DEALS = "[{...}, {...}]"
_FORMATS = "1 / 2 / 3"


def format_of(record: Record) -> int:
    """The lowest that will do, so that an earlier release reads what it can and refuses the rest."""
    if record.deals and record.deals[-1].part_played:
        return 3
    return 1 if record.rules.fits_release_1 and record.origin is not Origin.PAD else 2


def write_record(record: Record) -> str:
    """One deal to a line. Letters outside ASCII are escaped, so that no shell's redirection can garble them."""
    head: Json = {
        "format": format_of(record),
        "id": record.id,
        "date": record.date,
        "kind": record.origin.value,
        "players": record.players,
        "bot": record.bot,
        "rules": rules_json(record.rules),
        "goal": goal_json(record.goal),
        "state": record.state.value,
        "resigned": record.resigned,
        "aids": record.aids,
        "assisted": record.assisted,
    }
    if record.origin is Origin.PAD:
        head |= {"stopped": record.stopped, "in_play": record.pad_in_play and unfinished_json(record.pad_in_play)}
    deals = [json.dumps(_deal_json(deal, record.rules.spec)) for deal in record.deals]
    return json.dumps(head).removesuffix("}") + ', "deals": [\n' + ",\n".join(deals) + "\n]}\n"


def goal_json(goal: Goal) -> dict[str, int]:
    return {"deals": goal.deals} if goal.deals else {"target": goal.target or 0}


def transcript_json(transcript: Transcript) -> Json:
    return {
        "dealer": transcript.dealer,
        "pack": [str(card) for card in transcript.pack],
        "moves": [str(move) for move in transcript.moves],
    }


def _deal_json(deal: FinishedDeal, spec: GameSpec) -> Json:
    if deal.transcript is None:
        return finished_json(spec, deal)
    written = transcript_json(deal.transcript)
    written["scores"] = deal.scores
    if spec.stakes:
        written["settlement"] = deal.settlement
    return written


def read_record(data: bytes) -> Record:
    """Read and replay a record, or raise `RecordError`. Its id and date are empty if it has none."""
    document = decoded(data)
    if not isinstance(document, dict) or not {"format", "deals"} & document.keys():
        raise RecordError(Fault.NOT_A_RECORD)
    version = required(document, "format", int, _FORMATS)
    if version > NEWEST_FORMAT:
        raise RecordError(Fault.NEWER_FORMAT, format=version)
    if version < 1:
        raise wrong_value("format", _FORMATS)
    players = _players(document)
    deals = required(document, "deals", list, _DEALS)
    written_rules = required(document, "rules", dict, json.dumps(rules_json(Rules())))
    says_pad = word(document.get("kind")) == Origin.PAD
    rules = _format_1_rules(written_rules, says_pad) if version == 1 else rules_from_json(written_rules)
    if len(deals) > rules.spec.max_recorded_deals:
        raise RecordError(Fault.TOO_MANY_DEALS, limit=rules.spec.max_recorded_deals)
    is_pad = version > 1 and says_pad
    goal = _goal(document, len(deals), rules.spec, is_pad)
    if is_pad:
        return _pad(document, _described(document, players, rules, goal), deals)
    match = Match(rules, goal)
    for number, written in enumerate(deals, 1):
        try:
            _replay(written, match)
        except RecordError as error:
            error.deal = number
            raise
    return _described(document, players, rules, match.goal).following(match)


def _format_1_rules(written: Json, says_pad: bool) -> Rules:
    try:
        return rules_from_format_1(written)
    except RecordError:
        if says_pad or {"game", "played_seven_scores"} & written.keys():
            raise RecordError(Fault.NEEDS_FORMAT_2) from None
        raise


def _pad(document: Json, record: Record, deals: list[object]) -> Record:
    spec = record.rules.spec
    finished: list[FinishedDeal] = []
    in_play = optional(document, "in_play", dict, '{"dealer": 0}')
    stopped = document.get("goal") is None or bool(optional(document, "stopped", bool, "true / false"))
    try:
        for written in deals:
            if not isinstance(written, dict):
                raise wrong_value("deals", _DEALS)
            deal = finished_from(spec, written)
            if deal.part_played and (len(finished) < len(deals) - 1 or (in_play and in_play.get("declarations"))):
                raise RecordError(Fault.NOT_LAST)
            stopped = stopped or deal.part_played
            if deal.written:
                check_shares(spec, deal.written)
            finished.append(deal)
        unfinished = None if in_play is None else unfinished_from(spec, in_play)
    except RecordError as error:
        error.deal = len(finished) + 1
        raise
    return replace(record, origin=Origin.PAD, deals=tuple(finished), pad_in_play=unfinished, stopped=stopped)


def _players(document: Json) -> tuple[str, str]:
    match required(document, "players", list, example := '["North", "South"]'):
        case [str(first), str(second)] if first.strip() and second.strip():
            return first, second
    raise wrong_value("players", example)


def _goal(document: Json, deals: int, spec: GameSpec, is_pad: bool) -> Goal:
    written = optional(document, "goal", dict, example := '{"deals": 5} / {"target": 1000}')
    if written is None:
        if not deals:
            raise RecordError(Fault.NO_DEALS)
        return Goal(deals=deals)
    asked = optional(written, "deals", int, "5"), optional(written, "target", int, "1000")
    try:
        goal = Goal(*asked)
    except ValueError:
        raise wrong_value("goal", example) from None
    # A bare record's goal is the deals that it came with, and a pad may since have struck some out.
    from_bare = goal.deals is not None and (goal.deals <= spec.max_recorded_deals if is_pad else goal.deals == deals)
    if not spec.allows(goal) and not from_bare:
        raise RecordError(Fault.PAST_LIMITS, deals=MAX_DEALS, target=spec.max_target)
    return goal


def _pack(written: Json, spec: GameSpec) -> list[Card]:
    texts, pack = required(written, "pack", list, '["KSa", "7Cb", ...]'), []
    if len(texts) != len(spec.cards):
        raise RecordError(Fault.PACK_SIZE, count=len(texts), size=len(spec.cards))
    in_game = set(spec.cards)
    for text in texts:
        try:
            card = Card.parse(text)
        except ValueError:
            card = None
        if card is None or card not in in_game:
            raise RecordError(Fault.NOT_A_CARD, text=quoted(text))
        pack.append(card)
    if lacking := in_game.difference(pack):
        raise RecordError(Fault.PACK_LACKS, lacking=min(lacking))
    return pack


def _replay(written: object, match: Match) -> None:
    if not isinstance(written, dict):
        raise wrong_value("deals", _DEALS)
    if match.over:
        raise RecordError(Fault.MATCH_OVER)
    if "scores" in written and not {"pack", "moves"} & written.keys():
        raise RecordError(Fault.ONLY_SCORES)
    match.start_deal(_pack(written, match.rules.spec), seat_at(written, "dealer"))
    for number, text in enumerate(required(written, "moves", list, '["play KSa", "draw", ...]'), 1):
        try:
            match.apply(parse_move(text))
        except (IllegalMove, ValueError) as cause:
            fault = Fault.ILLEGAL if isinstance(cause, IllegalMove) else Fault.NOT_A_MOVE
            error = RecordError(fault, text=quoted(text), reason=cause)
            error.move = number
            raise error from None
    if match.in_deal:
        raise RecordError(Fault.UNFINISHED)
    deal = match.deals[-1]
    _check_count(Fault.WRONG_SCORES, pair_at(written, "scores", "[330, 190]"), deal.scores)
    if match.rules.spec.stakes and written.get("settlement") is not None:
        _check_count(Fault.WRONG_SETTLEMENT, pair_at(written, "settlement", "[800, 0]"), deal.settlement)


def _check_count(fault: Fault, given: tuple[int, int], counted: tuple[int, int]) -> None:
    if given != counted:
        raise RecordError(fault, given=str(list(given))[:40], counted=list(counted))


def _described(document: Json, players: tuple[str, str], rules: Rules, goal: Goal) -> Record:
    """The record without its deals, from the keys that an export adds."""
    date = optional(document, "date", str, example := '"1998-12-24" / "2026-01-31T19:30:00+01:00"')
    try:
        date = date and written_date(date)
    except RecordError:
        raise
    except ValueError:
        raise wrong_value("date", example) from None
    written_id, kind = word(document.get("id")), word(document.get("kind"))
    origin = Origin(kind) if kind in (Origin.SOLO, Origin.LAN) and document.get("goal") else Origin.IMPORTED
    bot = optional(document, "bot", str, '"club"') if origin is Origin.SOLO else None
    return Record(
        id=written_id if ID.fullmatch(written_id) else "",
        date=date or "",
        origin=origin,
        players=players,
        rules=rules,
        goal=goal,
        bot=bot and word(bot),
        aids=optional(document, "aids", bool, "true / false") is not False,
        assisted=bool(optional(document, "assisted", bool, "true / false")),
        resigned=None if document.get("resigned") is None else seat_at(document, "resigned"),
    )
