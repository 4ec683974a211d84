"""The questions that end a deal. Each chain gives the record with that deal counted."""

from __future__ import annotations

from dataclasses import replace

from msgspec import structs

from bezique_rules.pad import entries as pad
from bezique_rules.pad.limits import check_brisques
from bezique_rules.records.errors import Fault, RecordError
from bezique_rules.records.record import Record
from bezique_rules.sheet import PadDeal, added, leader

from ...errors import UserError
from ...i18n import Translator
from ...i18n.text import shortened
from ...reports.breakdown import settlement_lines
from ..typed import typed_count, typed_totals
from .news import deal_text
from .questions import Chain, explained, one_of, who
from .render import is_copy, old_day
from .shown import INSTEAD, PadAnswer, PadQuestion


def count_tricks(tr: Translator, record: Record, index: int) -> Chain[Record]:
    spec, old = record.rules.spec, pad.deal_at(record, index)
    deal, known = PadDeal(old.dealer, old.declarations), ""
    if spec.brisque_points:
        taken = _count(tr, record, (yield _brisques_question(tr, record, index)))
        deal, (first, second) = replace(deal, brisques=taken), _names(record)
        known = tr("Aces and tens") + f": {first} {taken}, {second} {spec.brisques - taken}.\n"
    question = tr("Who took the last trick?")
    if (number := record.rules.bonus_trick_number) != spec.tricks:
        question = tr("Who took trick {number}, the last before the stock ran out?", number=number)
    seat = yield from who(_title(tr, record, index), known + question, record.players)
    return (yield from rewrite(tr, record, index, replace(deal, last_trick=seat)))


def type_totals(tr: Translator, record: Record, index: int) -> Chain[Record]:
    (first, second), counted = _names(record), index < len(record.deals)
    one_line = tr("This deal's points for {first}, a space, and then for {second}:")
    caption = tr("Each player's points in this deal")
    if record.rules.spec.stakes:
        one_line = tr("This deal's score for {first}, a space, and then for {second}. Leave out aces and tens.")
        caption = tr("Each player's score in this deal, without aces and tens")
    typed = yield PadQuestion(
        "totals",
        _title(tr, record, index),
        "" if counted else _so_far(tr, record),
        one_line=one_line.format(first=first, second=second),
        caption=caption,
        value="{} {}".format(*record.deals[index].scores) if counted else "",
        switch=tr("running totals") if not counted and takes_running_totals(record) else "",
    )
    return (yield from _with_totals(tr, record, index, typed_totals(tr, typed)))


def takes_running_totals(record: Record) -> bool:
    """A sheet of settlements does not tell the scores, which the pad needs."""
    return bool(record.deals) and not record.rules.spec.stakes


def type_running_totals(tr: Translator, record: Record, index: int) -> Chain[Record]:
    """Of the deal in play: the match's totals after it, as many paper sheets have them."""
    first, second = _names(record)
    typed = yield PadQuestion(
        "totals",
        _title(tr, record, index),
        _so_far(tr, record),
        one_line=tr(
            "The total after this deal for {first}, a space, and then for {second}:", first=first, second=second
        ),
        caption=tr("Each player's total after this deal"),
        switch=tr("deal's points"),
    )
    totals = typed_totals(tr, typed)
    for name, total, before in zip(_names(record), totals, record.totals, strict=True):
        if total < before:
            raise UserError(tr("{name} already has {points}, and a total cannot fall.", name=name, points=before))
    points = totals[0] - record.totals[0], totals[1] - record.totals[1]
    try:
        with explained(tr):
            return (yield from _with_totals(tr, record, index, points))
    except UserError as error:
        gives = tr("That gives {first} and {second} in this deal.", first=points[0], second=points[1])
        raise UserError(f"{gives} {error}") from None


def _with_totals(tr: Translator, record: Record, index: int, totals: tuple[int, int]) -> Chain[Record]:
    """Too few points for a whole deal, that yet reach the target, are how a paper sheet shows a stop in mid-deal."""
    old, spec = pad.deal_at(record, index), record.rules.spec
    if old.part_played:
        return pad.rewritten(record, index, pad.cut_short(spec, old, totals))
    try:
        return (yield from rewrite(tr, record, index, PadDeal(old.dealer, old.declarations, totals=totals)))
    except RecordError as error:
        if error.fault is not Fault.TOTALS_TOO_LOW or not _would_end_the_match(record, index, totals):
            raise
    ended = pad.rewritten(record, index, pad.cut_short(spec, old, totals))
    text = tr("That is too little for a whole deal. Did the match end in the middle of it?")
    answers = [(PadAnswer(tr("No")), record), (PadAnswer(tr("Yes, at {score}", score=score_text(ended))), ended)]
    return (yield from one_of(_title(tr, record, index), text, answers))


def _would_end_the_match(record: Record, index: int, totals: tuple[int, int]) -> bool:
    if record.rules.spec.stakes or not record.goal.target or index < len(record.deals) - 1:
        return False
    return record.goal.reached(index + 1, added([*(deal.settlement for deal in record.deals[:index]), totals]))


def type_points_so_far(tr: Translator, record: Record) -> Chain[Record]:
    """Of the deal in play, which ends the match. Some players score each ace and ten as it is taken."""
    (first, second), index = _names(record), len(record.deals)
    deal, spec = pad.in_play(record), record.rules.spec
    one_line = tr("This deal's points so far for {first}, a space, and then for {second}:", first=first, second=second)
    typed = yield PadQuestion(
        "totals",
        _title(tr, record, index),
        one_line=one_line,
        caption=tr("Each player's points so far in this deal"),
        value="{} {}".format(*deal.declared(spec)) if deal.declarations else "",
    )
    return pad.rewritten(record, index, pad.cut_short(spec, deal, typed_totals(tr, typed)))


def score_text(record: Record) -> str:
    return "{}–{}".format(*record.totals)


def rewrite(tr: Translator, record: Record, index: int, deal: PadDeal) -> Chain[Record]:
    """In Rubicon, asks for the aces and tens if the settlement hangs on them, or else for the settlement itself."""
    try:
        return pad.rewritten(record, index, deal)
    except RecordError as error:
        if error.fault is not Fault.BRISQUES_NEEDED:
            raise
    question = _brisques_question(tr, record, index)
    text = tr("The aces and tens decide this settlement.") + " " + question.text
    typed = yield structs.replace(question, text=text, instead=tr("the settlement"))
    if typed.strip() != INSTEAD:
        return pad.rewritten(record, index, replace(deal, brisques=_count(tr, record, typed)))
    choices = [
        (_settlement_answer(tr, record, each), each) for each in pad.possible_settlements(record.rules.spec, deal)
    ]
    settlement = yield from one_of(question.title, tr("What did the deal give on the sheet?"), choices)
    return pad.rewritten(record, index, replace(deal, settlement=settlement))


def _settlement_answer(tr: Translator, record: Record, settlement: tuple[int, int]) -> PadAnswer:
    if (winner := leader(settlement)) is None:
        return PadAnswer(tr("Nothing to either"), "0")
    return PadAnswer(_names(record)[winner], str(settlement[winner]))


def _brisques_question(tr: Translator, record: Record, index: int) -> PadQuestion:
    spec, before, (first, second) = record.rules.spec, pad.deal_at(record, index).brisques, _names(record)
    text = tr("How many aces and tens did {first} take? {second} gets the rest of the {count}.")
    text = text.format(first=first, second=second, count=spec.brisques)
    value = "" if before is None else str(before)
    return PadQuestion("count", _title(tr, record, index), text, value=value, most=spec.brisques)


def _count(tr: Translator, record: Record, typed: str) -> int:
    check_brisques(record.rules.spec, count := typed_count(tr, typed))
    return count


def tell_settlement(tr: Translator, record: Record) -> Chain[Record]:
    """How the last deal's settlement arose. It changes nothing."""
    deal, title = record.deals[-1], _title(tr, record, len(record.deals) - 1)
    scores = ", ".join(f"{name} {score}" for name, score in zip(_names(record), deal.scores, strict=True))
    text = "\n".join([f"{scores}.", *settlement_lines(tr, record.rules.spec, deal, record.players)])
    return one_of(title, text, [(PadAnswer(tr("OK")), record)])


def _so_far(tr: Translator, record: Record) -> str:
    """Whoever copies a sheet checks each line against the paper."""
    if not record.deals or not is_copy(record):
        return ""
    return deal_text(tr, record) + " " + tr("In all {score}.", score=score_text(record))


def _title(tr: Translator, record: Record, index: int) -> str:
    return " · ".join(filter(None, [tr("Deal {number}", number=index + 1), old_day(record)]))


def _names(record: Record) -> tuple[str, str]:
    return shortened(record.players[0], 20), shortened(record.players[1], 20)
