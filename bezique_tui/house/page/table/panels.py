"""The score sheet, the tally and the rules, as the page is sent them."""

from __future__ import annotations

from collections.abc import Collection

import msgspec

from bezique_rules import Rules

from ....errors import UserError
from ....i18n import Translator
from ....i18n.rulebook import ScoreRow, rules_sections, score_rows
from ....presenter.history.tally import PairHistory, saved_pairing
from ....presenter.table.shown import Summary
from ....reports.sheet import MatchSheet
from ....reports.tally import TallySheet
from ....store.database.connection import Database
from ....store.matches.history import Selection
from ....store.matches.periods import ALL
from ....table.updates import Update
from .messages import Message


class SheetPanel(Message, tag="sheet"):
    sheet: MatchSheet


class DealPanel(Message, tag="deal"):
    """These and the sheet are sent unasked, so that every deal opens when the host has gone."""

    summary: Summary


class TallyPanel(Message, tag="tally"):
    tally: TallySheet


class Section(msgspec.Struct, frozen=True):
    title: str
    paragraphs: list[str]


class RulesPanel(Message, tag="rules"):
    scores: list[ScoreRow]
    sections: list[Section]


def tally_panel(tr: Translator, database: Database, update: Update, among: Collection[str] | None) -> TallyPanel:
    """`among` has the only matches that the seat may see, unless it may see all."""
    try:
        pairing = saved_pairing(tr, database, update.record.id, update.view.seat)
        return TallyPanel(PairHistory(database, pairing, ALL, Selection(among=among)).shown(tr).sheet)
    except UserError as error:
        return TallyPanel(TallySheet("", ("", ""), (str(error),)))


def rules_panel(tr: Translator, rules: Rules) -> RulesPanel:
    sections = [Section(title, paragraphs) for title, paragraphs in rules_sections(tr, rules)]
    return RulesPanel(score_rows(tr, rules), sections)
