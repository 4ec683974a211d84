"""One match's score sheet as a value, which the screens, the page, text, CSV and JSON only draw.

Where two values go together, the reader's own comes first, and a `winner` is 0 for the reader.
"""

from __future__ import annotations

from typing import Literal, TypeVar

from msgspec import Struct

from bezique_rules import Suit
from bezique_rules.records.record import Origin, Record, State
from bezique_rules.sheet import added, leader

from ..i18n import Translator
from ..i18n.game import goal_text, player_names, rules_in_full
from ..i18n.text import shortened
from .dates import local_day, local_time

T = TypeVar("T")
SuitName = Literal["clubs", "diamonds", "hearts", "spades"]
_SUIT_NAMES: dict[Suit | None, SuitName] = dict(zip(Suit, ("clubs", "diamonds", "hearts", "spades"), strict=True))


class FigureLine(Struct, frozen=True):
    label: str
    own: int | None
    other: int | None
    """`None` was not written down."""
    ink: Literal["", "strong", "faint"] = ""
    ruled: bool = False
    """A rule is drawn above it."""


class DealLine(Struct, frozen=True):
    number: int
    label: str
    """`Deal 3`."""
    trump: SuitName | None
    scores: tuple[int, int] | None
    """Only in the games with a settlement. In the others they are the `points`."""
    points: tuple[int, int]
    """What the sheet adds up."""
    totals: tuple[int, int]
    winner: int | None


class MatchSheet(Struct, frozen=True):
    """It holds the finished deals, and nothing of the one in play."""

    names: tuple[str, str]
    terms: str
    deal_title: str
    columns: tuple[str, ...]
    """The titles of each player's columns: of `scores` if the game has them, of `points` and of `totals`."""
    deals: tuple[DealLine, ...]
    foot: tuple[FigureLine, ...]
    """The totals, and in a race that goes on how far there is to go."""
    chart_title: str
    """Of the two running totals. It is empty until there are two deals."""
    winner: int | None
    over: bool
    goal: str
    result: str


def own_first(pair: tuple[T, T], seat: int) -> tuple[T, T]:
    return pair[seat], pair[1 - seat]


def match_sheet(tr: Translator, record: Record, seat: int = 0) -> MatchSheet:
    settled = [tr("Score"), tr("Settlement")] if record.rules.spec.stakes else [tr("Points")]
    return MatchSheet(
        names=own_first(player_names(tr, record), seat),
        terms=_terms_line(tr, record),
        deal_title=tr("Deal"),
        columns=(*settled, tr("Total")),
        deals=deal_lines(tr, record, seat),
        foot=foot_lines(tr, record, own_first(record.totals, seat)),
        chart_title=tr("The totals, deal by deal") if len(record.deals) > 1 else "",
        winner=None if record.winner is None else int(record.winner != seat),
        over=record.over,
        goal=_goal_line(tr, record),
        result=result_line(tr, record),
    )


def deal_lines(tr: Translator, record: Record, seat: int = 0) -> tuple[DealLine, ...]:
    lines, totals, settled = [], (0, 0), record.rules.spec.stakes is not None
    for number, deal in enumerate(record.deals, 1):
        points, scores = own_first(deal.settlement, seat), own_first(deal.scores, seat) if settled else None
        totals = added([totals, points])
        label, trump = tr("Deal {number}", number=number), _SUIT_NAMES.get(deal.trump)
        lines.append(DealLine(number, label, trump, scores, points, totals, leader(points)))
    return tuple(lines)


def foot_lines(tr: Translator, record: Record, totals: tuple[int, int]) -> tuple[FigureLine, ...]:
    """Beside the table, `totals` may include the deal in play."""
    total, target = FigureLine(tr("Total"), *totals, "strong", ruled=True), record.goal.target
    if target is None or record.over:
        return (total,)
    return total, FigureLine(tr("To go"), max(0, target - totals[0]), max(0, target - totals[1]), "faint")


def _terms_line(tr: Translator, record: Record) -> str:
    terms = [goal_text(tr, record.goal), rules_in_full(tr, record.rules)]
    if record.origin is Origin.PAD:
        return " · ".join([local_day(record.date), *terms, tr("real cards")])
    if record.assisted:
        terms.append(tr("assisted"))
    return " · ".join([local_time(record.date), *terms])


def result_line(tr: Translator, record: Record) -> str:
    names, winner = [shortened(name, 22) for name in player_names(tr, record)], record.winner
    score = f"{record.totals[winner or 0]}–{record.totals[1 - (winner or 0)]}"
    if record.resigned is not None:
        loser = record.resigned
        return tr("{loser} resigned, so {winner} wins.", loser=names[loser], winner=names[1 - loser])
    if winner is not None:
        return tr("{winner} wins {score}.", winner=names[winner], score=score)
    if record.state is State.FINISHED:
        return tr("Drawn, {score}.", score=score)
    return tr("Unfinished, at {score}.", score=score)


def _goal_line(tr: Translator, record: Record) -> str:
    goal = tr("Goal: {goal}.", goal=goal_text(tr, record.goal))
    if record.over or not record.goal.deals:
        return goal
    to_play = max(1, record.goal.deals - len(record.deals))  # level totals mean one more
    return goal + " " + tr.plural("{count} is left to play.", "{count} are left to play.", to_play)
