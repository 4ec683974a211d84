"""The questions that end a deal. Each chain gives the record with that deal counted."""

from __future__ import annotations

from dataclasses import replace

from bezique_rules.pad import entries as pad
from bezique_rules.pad.limits import check_brisques
from bezique_rules.records.errors import Fault, RecordError
from bezique_rules.records.record import Record
from bezique_rules.sheet import PadDeal

from ...errors import UserError
from ...i18n import Translator
from ...i18n.text import shortened
from ...reports.breakdown import settlement_lines
from .news import deal_text
from .questions import Chain, explained, one_of, who
from .render import is_copy, old_day
from .shown import PadAnswer, PadQuestion
from .typed import typed_count, typed_totals


def count_tricks(tr: Translator, record: Record, index: int) -> Chain[Record]:
    spec, old = record.rules.spec, pad.deal_at(record, index)
    deal, known = PadDeal(old.dealer, old.declarations), ""
    if spec.brisque_points:
        taken = yield from _ask_brisques(tr, record, index, "")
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
    old = pad.deal_at(record, index)
    return rewrite(tr, record, index, PadDeal(old.dealer, old.declarations, totals=totals))


def rewrite(tr: Translator, record: Record, index: int, deal: PadDeal) -> Chain[Record]:
    """In Rubicon, asks for the aces and tens if the settlement hangs on them."""
    try:
        return pad.rewritten(record, index, deal)
    except RecordError as error:
        if error.fault is not Fault.BRISQUES_NEEDED:
            raise
    taken = yield from _ask_brisques(tr, record, index, tr("The aces and tens decide this settlement.") + " ")
    return pad.rewritten(record, index, replace(deal, brisques=taken))


def _ask_brisques(tr: Translator, record: Record, index: int, why: str) -> Chain[int]:
    spec, before, (first, second) = record.rules.spec, pad.deal_at(record, index).brisques, _names(record)
    text = tr("How many aces and tens did {first} take? {second} gets the rest of the {count}.")
    text = why + text.format(first=first, second=second, count=spec.brisques)
    value = "" if before is None else str(before)
    typed = yield PadQuestion("count", _title(tr, record, index), text, value=value, most=spec.brisques)
    check_brisques(spec, count := typed_count(tr, typed))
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
    return deal_text(tr, record) + " " + tr("In all {score}.", score="{}–{}".format(*record.totals))


def _title(tr: Translator, record: Record, index: int) -> str:
    return " · ".join(filter(None, [tr("Deal {number}", number=index + 1), old_day(record)]))


def _names(record: Record) -> tuple[str, str]:
    return shortened(record.players[0], 20), shortened(record.players[1], 20)
