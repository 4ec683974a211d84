"""The questions that end a match before its last deal is counted, and the one that begins the next match."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from bezique_rules.pad import entries as pad
from bezique_rules.records.record import Record

from ...i18n import Translator
from ...i18n.text import shortened
from ...launch import NewPad
from ..typed import typed_earlier_day
from .counting import score_text, type_points_so_far
from .opening import next_match
from .questions import Chain, Choice, one_of
from .render import old_day
from .shown import PadAnswer, PadQuestion
from .standing import deal_until_target


@dataclass(frozen=True, slots=True)
class ThrownAway:
    """The players have no more use for a blank pad."""


def end_early(tr: Translator, record: Record) -> Chain[Record | ThrownAway]:
    spec, deal = record.rules.spec, pad.in_play(record)
    may_count = not spec.stakes and len(record.deals) < spec.max_recorded_deals
    endings: list[Choice | tuple[PadAnswer, ThrownAway]] = [(PadAnswer(tr("Play on")), record)]
    if may_count and deal.declarations:
        ended = pad.rewritten(record, len(record.deals), pad.cut_short(spec, deal))
        endings.append((PadAnswer(tr("End it as it stands, at {score}", score=score_text(ended))), ended))
    if may_count and (part := deal_until_target(record)) and part != deal:
        ended = pad.rewritten(record, len(record.deals), pad.cut_short(spec, part))
        name = shortened(record.players[part.declarations[-1].seat], 12)
        label = tr("End it when {name} reached {target}, at {score}")
        endings.append((PadAnswer(label.format(name=name, target=record.goal.target, score=score_text(ended))), ended))
    if record.deals:
        label = (
            tr("End it without this deal, at {score}") if deal.declarations else tr("End it as it stands, at {score}")
        )
        endings.append((PadAnswer(label.format(score=score_text(record))), replace(record, stopped=True)))
    for seat, name in enumerate(record.players):
        endings.append((PadAnswer(tr("{name} gives up", name=shortened(name, 32))), replace(record, resigned=seat)))
    if may_count:
        endings.append((PadAnswer(tr("Type this deal's points so far…")), partial(type_points_so_far, tr, record)))
    if pad.is_blank(record):
        endings.append((PadAnswer(tr("Throw the pad away")), ThrownAway()))
    text = tr("End the match now?")
    if spec.stakes and deal.declarations:
        text += " " + tr("Only a deal that is played out has a settlement.")
    chosen = yield from one_of(tr("End the match"), text, endings)
    return (yield from chosen()) if callable(chosen) else chosen


def date_next_match(tr: Translator, record: Record) -> Chain[NewPad]:
    """An old sheet is mostly followed by another, from the same day or a later one."""
    typed = yield PadQuestion("day", tr("New match"), tr("On which day was it played?"), value=old_day(record))
    return next_match(record, typed_earlier_day(tr, typed))
