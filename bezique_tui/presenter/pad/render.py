"""What a pad shows for a record, to whoever writes on it or follows it."""

from __future__ import annotations

import hashlib
import json
from contextlib import suppress
from datetime import date, datetime

from bezique_rules.formats.pad import finished_json, unfinished_json
from bezique_rules.kinds import TRUMP_FOURS, Kind
from bezique_rules.pad import entries as pad
from bezique_rules.records.record import Record

from ...errors import UserError
from ...i18n import Translator
from ...i18n.game import game_name, goal_text, kind_label, kind_name
from ...i18n.text import shortened
from ...reports.dates import local_day
from ...reports.result import record_lines, standing_lines, tallies_after
from ...reports.sheet import match_sheet, result_line
from ...store.database.connection import Database
from ..typed import NOON
from .shown import PadRow, PadShown, PadSide
from .standing import at_target, target_text


def render(tr: Translator, database: Database, record: Record) -> PadShown:
    spec = record.rules.spec
    note = tr("Last trick {points}", points=spec.last_trick_points)
    if spec.brisque_points:
        note = tr("Each ace and ten {points}", points=spec.brisque_points) + " · " + note
    return PadShown(
        state=state_of(record),
        deal=len(record.deals) + 1,
        earlier=earlier_deals(record),
        facts=_facts(tr, record),
        sides=(_side(tr, record, 0), _side(tr, record, 1)),
        rows=tuple(_row(tr, record, kind) for kind in spec.points),
        note=note,
        sheet=match_sheet(tr, record, 0),
        over=record.over,
        status=_status(tr, database, record),
        copying=is_copy(record) and not record.over,
        reached=bool(at_target(record)),
    )


def state_of(record: Record) -> str:
    deals = [finished_json(record.rules.spec, deal) for deal in record.deals]
    head = [record.id, record.date, record.goal.deals, record.goal.target, record.stopped, record.resigned]
    return _digest([head, deals, unfinished_json(pad.in_play(record))])


def earlier_deals(record: Record) -> str:
    return _digest([deal.scores for deal in record.deals])


def _digest(written: object) -> str:
    return hashlib.sha256(json.dumps(written).encode()).hexdigest()[:16]


def old_day(record: Record) -> str:
    """The match's day, unless that is today."""
    day = local_day(record.date)
    return "" if day == date.today().isoformat() else day


def is_backdated(record: Record) -> bool:
    """Whether it has been given an earlier day, and was not merely begun on one."""
    return bool(old_day(record)) and datetime.fromisoformat(record.date).astimezone().time() == NOON


def is_copy(record: Record) -> bool:
    """Whether it has been given an earlier day, and has nothing but totals."""
    only_totals = all(deal.points is None for deal in record.deals) and not pad.in_play(record).declarations
    return only_totals and is_backdated(record)


def _facts(tr: Translator, record: Record) -> tuple[str, ...]:
    number, spec = len(record.deals) + 1, record.rules.spec
    if record.over:
        facts = [goal_text(tr, record.goal)]
    elif record.goal.deals:
        facts = [tr("Deal {number} of {count}", number=number, count=max(number, record.goal.deals))]
    else:
        facts = [tr("Deal {number}", number=number), goal_text(tr, record.goal)]
    return tuple(filter(None, [*facts, game_name(tr, spec) if spec.stakes else "", old_day(record)]))


def _side(tr: Translator, record: Record, seat: int) -> PadSide:
    """With a settlement, the large figure is the deal's score, since that is what the rubicon is measured on."""
    spec, name, total = record.rules.spec, record.players[seat], record.totals[seat]
    short = shortened(name, 22)
    if record.over:
        return PadSide(name, f"★ {short}" if record.winner == seat else short, total, (), 0)
    deal = pad.in_play(record)
    points = deal.declared(spec)[seat]
    title = tr("{name} (deals)", name=short) if deal.dealer == seat else short
    if spec.stakes:
        lacking = spec.stakes.rubicon - points
        facts = [tr("{points} to the rubicon", points=lacking) if lacking > 0 else tr("past the rubicon")]
        if record.deals:
            facts.append(tr("total {points}", points=total))
        return PadSide(name, title, points, tuple(facts), points)
    facts = [tr("this deal {points}", points=points)]
    if record.goal.target:
        facts.append(tr("{points} to go", points=max(0, record.goal.target - total - points)))
    return PadSide(name, title, total + points, tuple(facts), points)


def _row(tr: Translator, record: Record, kind: Kind) -> PadRow:
    short_name = tr("Plain run") if kind is Kind.PLAIN_SEQUENCE else kind_label(tr, kind).capitalize()
    first, second = (0 if record.over else pad.in_play(record).kinds(seat).count(kind) for seat in (0, 1))
    name = kind_name(tr, kind)
    label = short_name if kind in (Kind.QUADRUPLE_BEZIQUE, *TRUMP_FOURS.values()) else name
    return PadRow(kind.value, name, label, short_name, record.rules.spec.points[kind], (first, second))


def _status(tr: Translator, database: Database, record: Record) -> str:
    if at_target(record):
        return target_text(tr, record)
    if not record.over:
        deal = pad.in_play(record)
        return "" if deal.declarations else tr("{name} deals.", name=shortened(record.players[deal.dealer], 14))
    with suppress(UserError):
        if tallies := tallies_after(database, record.id, 0):
            standing = (f"{line}.".replace("….", "…") for line in standing_lines(tr, tallies))
            return " ".join([result_line(tr, record), *standing, *record_lines(tr, tallies)[:1]])
    return result_line(tr, record)
