"""The end of a deal, and of a match."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bezique_rules.records.record import Record

from ...errors import UserError
from ...i18n import Translator
from ...i18n.game import level_name, player_names
from ...reports.breakdown import Item, declaration_items, settlement_lines, trick_items
from ...reports.sheet import deal_lines, result_line
from ...store.database.connection import Database
from ...store.matches.history import suggested_level
from ...table.updates import Update, guidance_of
from .shown import Account, Result, Summary, SummaryLine

if TYPE_CHECKING:
    from ...reports.result import TalliesAfter


def summary_of(tr: Translator, update: Update) -> Summary:
    """Of the latest finished deal."""
    record = update.record
    number, totals = len(record.deals), record.totals
    closing, level = guidance_of(update).closing, totals[0] == totals[1]
    if not closing and level and number >= (record.goal.deals or 0) and totals[0] >= (record.goal.target or 0):
        closing = tr("The totals are level, so there is one more deal.")
    return replace(deal_summary(tr, record, number - 1, update.view.seat), closing=closing)


def deal_summary(tr: Translator, record: Record, index: int, seat: int) -> Summary:
    """Of a finished deal, counted from 0."""
    deal, number, names, spec = record.deals[index], index + 1, player_names(tr, record), record.rules.spec
    totals = deal_lines(tr, record)[index].totals

    def line(item: Item) -> SummaryLine:
        return SummaryLine(item.label if spec.scores_again else f"{item.label} {item.cards}".rstrip(), item.points)

    def account(seat: int) -> Account:
        return Account(
            name=names[seat],
            melds=tuple(map(line, declaration_items(tr, spec, deal, seat))),
            tricks=tuple(map(line, trick_items(tr, spec, deal, seat))),
            deal=SummaryLine(tr("Score") if spec.stakes else tr("This deal"), deal.scores[seat]),
            total=SummaryLine(tr("Total"), totals[seat]),
            settlement=SummaryLine(tr("Settlement"), deal.settlement[seat]) if spec.stakes else None,
        )

    settlement = tuple(settlement_lines(tr, spec, deal, names))
    return Summary(number, tr("Deal {number}", number=number), account(seat), account(1 - seat), settlement)


@dataclass(frozen=True, slots=True)
class PastMatches:
    """What the saved matches add to a result."""

    tallies: TalliesAfter | None = None
    next_level: str | None = None


def past_matches_of(database: Database | None, update: Update, among: Collection[str] | None) -> PastMatches:
    """`among` has the only matches that the seat may see, unless it may see all."""
    from ...reports.result import tallies_after

    if database and update.saved:
        with suppress(UserError):
            _last_level, next_level = suggested_level(database, update.record.id) if update.record.bot else (None, None)
            return PastMatches(tallies_after(database, update.record.id, update.view.seat, among), next_level)
    return PastMatches()


def result_of(tr: Translator, update: Update, past_matches: PastMatches, status: tuple[str, ...]) -> Result:
    from ...reports.result import record_lines, standing_lines

    won, tallies = update.record.winner == update.view.seat, past_matches.tallies
    unsaved = () if update.saved else (tr("This match is not saved."),)
    return Result(
        won=won,
        verdict=tr("You win!") if won else tr("The match is over"),
        line=result_line(tr, update.record),
        standing=standing_lines(tr, tallies) if tallies else unsaved,
        records=record_lines(tr, tallies) if tallies else (),
        status=status or _next_level(tr, past_matches),
    )


def _next_level(tr: Translator, past_matches: PastMatches) -> tuple[str, ...]:
    if past_matches.next_level:
        level = level_name(tr, past_matches.next_level)
        return (tr("Three wins in a row! You may be ready for the next level: {level}.", level=level),)
    return ()
