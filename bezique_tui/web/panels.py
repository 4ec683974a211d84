"""The score sheet, the tally and the rules, which the page asks for when the player opens them."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

import msgspec

from bezique_rules import Rules
from bezique_rules.sheet import added

from ..errors import UserError
from ..i18n import Translator
from ..i18n.game import kind_name
from ..i18n.rulebook import ScoreRow, rules_sections, score_rows
from ..presenter.table.endings import summary_of
from ..presenter.table.shown import SheetLine, Summary
from ..reports.history import tally_title
from ..reports.sheet import result_line, terms_line
from ..store.database.connection import Database
from ..store.matches.history import Tally, tally_of
from ..table.updates import Update
from .messages import Message

CHARTED_MATCHES = 60


class DealRow(msgspec.Struct, frozen=True):
    """The guest's figure comes first."""

    points: tuple[int, int]
    totals: tuple[int, int]
    winner: int | None


class SheetPanel(Message, tag="sheet"):
    terms: str
    deals: list[DealRow]
    chosen: Summary | None
    result: str


class TallyPanel(Message, tag="tally"):
    standing: str
    note: str
    figures: tuple[SheetLine, ...] = ()
    leads: tuple[int, ...] = ()


class Section(msgspec.Struct, frozen=True):
    title: str
    paragraphs: list[str]


class RulesPanel(Message, tag="rules"):
    scores: list[ScoreRow]
    sections: list[Section]


def sheet_panel(tr: Translator, update: Update, chosen: int | None) -> SheetPanel:
    """The chosen deal, or else the latest, is shown in full."""
    record, me = update.record, update.view.seat
    lines, totals = [], (0, 0)
    for deal in record.deals:
        own, other = deal.settlement[me], deal.settlement[1 - me]
        totals = added([totals, (own, other)])
        lines.append(DealRow((own, other), totals, winner=None if own == other else int(other > own)))
    summary = None
    if record.deals:
        count = chosen + 1 if chosen is not None and 0 <= chosen < len(lines) else len(lines)
        summary = summary_of(tr, replace(update, record=replace(record, deals=record.deals[:count])))
    return SheetPanel(terms_line(tr, record), lines, summary, result_line(tr, record) if record.over else "")


def tally_panel(tr: Translator, database: Database, update: Update) -> TallyPanel:
    tally = None
    with suppress(UserError):
        tally = tally_of(database, update.record.id, update.view.seat)
    if tally is None:
        return TallyPanel("", tr("This match is not saved."))
    if not tally.matches:
        return TallyPanel(tally_title(tr, tally), tr("You two have not finished a match yet."))
    note = tr.plural("{count} match", "{count} matches", tally.matches)
    return TallyPanel(tally_title(tr, tally), note, _figures(tr, tally), tally.leads[-CHARTED_MATCHES:])


def _figures(tr: Translator, tally: Tally) -> tuple[SheetLine, ...]:
    own, other = tally.sides
    declared = [kind for kind in own.melds if own.melds[kind] or other.melds[kind]]
    return (
        SheetLine(tr("Matches won"), own.matches_won, other.matches_won),
        SheetLine(tr("Deals won"), own.deals_won, other.deals_won),
        SheetLine(tr("Points"), own.points, other.points),
        SheetLine(tr("Points a deal"), tally.points_a_deal(0), tally.points_a_deal(1)),
        SheetLine(tr("Best deal"), own.best_deal, other.best_deal),
        SheetLine(tr("Wins in a row"), max(0, tally.run), max(0, -tally.run)),
        *(
            SheetLine(kind_name(tr, kind), own.melds[kind], other.melds[kind], ruled=kind is declared[0])
            for kind in declared
        ),
    )


def rules_panel(tr: Translator, rules: Rules) -> RulesPanel:
    sections = [Section(title, paragraphs) for title, paragraphs in rules_sections(tr, rules)]
    return RulesPanel(score_rows(tr, rules), sections)
