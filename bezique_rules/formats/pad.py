"""A pad's deal as JSON, in a record and in the database."""

from dataclasses import replace

from ..games import GameSpec
from ..kinds import Kind
from ..pad.entries import counted, cut_short
from ..pad.limits import check_brisques, check_declarations
from ..records.errors import Fault, RecordError
from ..sheet import Declaration, FinishedDeal, PadDeal
from .fields import Json, optional, pair_at, required, seat_at, word, wrong_value

_DECLARATIONS = '[{"seat": 0, "kind": "bezique"}, ...]'


def unfinished_json(deal: PadDeal) -> Json:
    written: Json = {"dealer": deal.dealer}
    if deal.declarations:
        written["declarations"] = [{"seat": each.seat, "kind": each.kind.value} for each in deal.declarations]
    return written


def finished_json(spec: GameSpec, finished: FinishedDeal) -> Json:
    """What was not written down is left out."""
    deal = finished.written or PadDeal(finished.dealer)
    written = unfinished_json(deal)
    if deal.brisques is not None:
        written["aces_and_tens"] = deal.brisques, spec.brisques - deal.brisques
    if deal.last_trick is not None:
        written["last_trick_by"] = deal.last_trick
    if deal.part_played:
        written["part_played"] = True
    written["scores"] = finished.scores
    if spec.stakes:
        written["settlement"] = finished.settlement
    return written


def unfinished_from(spec: GameSpec, written: Json) -> PadDeal:
    listed = optional(written, "declarations", list, _DECLARATIONS) or []
    declarations = tuple(map(_declaration, listed))
    check_declarations(spec, declarations)
    return PadDeal(seat_at(written, "dealer"), declarations)


def _declaration(written: object) -> Declaration:
    if not isinstance(written, dict):
        raise wrong_value("declarations", _DECLARATIONS)
    name = required(written, "kind", str, example := '"bezique" / "four_kings" / ...')
    try:
        kind = Kind.parse(word(name))
    except ValueError:
        raise wrong_value("kind", example) from None
    return Declaration(seat_at(written, "seat"), kind)


def finished_from(spec: GameSpec, written: Json) -> FinishedDeal:
    scores = pair_at(written, "scores", "[330, 190]")
    deal = replace(unfinished_from(spec, written), brisques=_brisques(spec, written))
    if optional(written, "part_played", bool, "true / false"):
        deal = _part_played(spec, deal, written, scores)
    elif written.get("last_trick_by") is None:
        deal = replace(deal, totals=scores)
    else:
        deal = replace(deal, last_trick=seat_at(written, "last_trick_by"))
    settlement = None
    if spec.stakes and written.get("settlement") is not None:
        settlement = pair_at(written, "settlement", "[800, 0]")
    try:
        finished = counted(spec, deal)
    except RecordError as error:
        if error.fault is not Fault.BRISQUES_NEEDED:
            raise
        if settlement is None:
            raise RecordError(Fault.MISSING_KEY, key="'settlement'" if spec.stakes else "'aces_and_tens'") from None
        finished = counted(spec, replace(deal, settlement=settlement))
    if finished.scores != scores:
        raise RecordError(Fault.WRONG_SUM, given=str(list(scores))[:40], counted=list(finished.scores))
    if settlement not in (None, finished.settlement):
        raise RecordError(Fault.NO_SUCH_SETTLEMENT, given=str(written["settlement"])[:40])
    return finished


def _part_played(spec: GameSpec, deal: PadDeal, written: Json, scores: tuple[int, int]) -> PadDeal:
    for key in ("aces_and_tens", "last_trick_by"):
        if written.get(key) is not None:
            raise RecordError(Fault.NOT_COUNTED, key=repr(key))
    return cut_short(spec, deal, scores)


def _brisques(spec: GameSpec, written: Json) -> int | None:
    if written.get("aces_and_tens") is None:
        return None
    first, second = pair_at(written, "aces_and_tens", "[9, 7]")
    check_brisques(spec, first)
    if first + second != spec.brisques:
        raise RecordError(Fault.BRISQUES, limit=spec.brisques)
    return first
