"""One match's score sheet, as on paper: a column for each player and a line for each deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from bezique_rules.games import GameSpec
from bezique_rules.records.record import Origin, Record, State
from bezique_rules.sheet import FinishedDeal, added

from ..i18n import Translator
from ..i18n.game import SUIT_SIGNS, goal_text, player_names, rules_in_full
from ..i18n.text import right, shortened, width
from .breakdown import deal_heading, in_short, unknown_legend
from .dates import local_day, local_time
from .layout import ruled_table

ROOM = 76
WON = "★"


@dataclass(frozen=True, slots=True)
class SheetText:
    """Lines of one width."""

    head: list[str]
    deals: list[str]
    foot: list[str]

    @property
    def lines(self) -> list[str]:
        return [*self.head, *self.deals, *self.foot]


def running_totals(deals: Sequence[FinishedDeal]) -> list[tuple[int, int]]:
    return list(accumulate((deal.settlement for deal in deals), lambda total, points: added([total, points])))


def terms_line(tr: Translator, record: Record) -> str:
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


def goal_line(tr: Translator, record: Record) -> str:
    goal = tr("Goal: {goal}.", goal=goal_text(tr, record.goal))
    if record.over or not record.goal.deals:
        return goal
    to_play = max(1, record.goal.deals - len(record.deals))  # level totals mean one more
    return goal + " " + tr.plural("{count} is left to play.", "{count} are left to play.", to_play)


def column_titles(tr: Translator, spec: GameSpec) -> list[str]:
    """Of one player's columns."""
    return [tr("Score"), tr("Settlement"), tr("Total")] if spec.stakes else [tr("Points"), tr("Total")]


def sheet_of(tr: Translator, record: Record, room: int, latest: int | None = None) -> SheetText:
    """A game with a settlement also has a column for the scores, if there is room. `latest` limits the deals."""
    titles = column_titles(tr, record.rules.spec)
    first_cells = max(width(label) for label in (tr("Deal"), tr("Total"), tr("To go"), f"{len(record.deals)} ♠"))
    cells = (room - first_cells - 6) // 2
    sizes = [max(5, width(title)) for title in titles[:-1]] + [max(width(titles[-1]), len(str(max(record.totals))))]
    if len(titles) == 3 and sum(sizes) + 4 > cells:
        titles, sizes = titles[1:], sizes[1:]
    gap = min(6, max(1, (cells - 1 - sum(sizes)) // len(sizes)))

    def cell(figures: Sequence[object], mark: str = " ") -> str:
        """The last of the figures, as many as there are columns."""
        shown = [""] * len(sizes) + [str(figure) for figure in figures]
        return mark + "".join(right(text, size + gap) for text, size in zip(shown[-len(sizes) :], sizes, strict=True))

    rows = []
    for number, (deal, totals) in enumerate(zip(record.deals, running_totals(record.deals), strict=True), 1):
        trump = " " if deal.trump is None else SUIT_SIGNS[deal.trump]
        rows.append([right(f"{number} {trump}", first_cells)])
        for seat in (0, 1):
            figures = deal.scores[seat], deal.settlement[seat], totals[seat]
            rows[-1].append(cell(figures, WON if deal.winner == seat else " "))
    foot = [[tr("Total"), *(cell([record.totals[seat]], WON if record.winner == seat else " ") for seat in (0, 1))]]
    if (target := record.goal.target) is not None:
        foot.append([tr("To go"), *(cell([max(0, target - total)]) for total in record.totals)])
    cells = width(cell([]))
    names = [right(name, (cells + min(cells, width(name))) // 2) for name in player_names(tr, record)]
    head = [["", *names], [tr("Deal"), cell(titles), cell(titles)]]
    lines = ruled_table(head, rows[-latest:] if latest else rows, foot)
    return SheetText(lines[: len(head) + 1], lines[len(head) + 1 : -len(foot) - 1], lines[-len(foot) - 1 :])


def sheet_text(tr: Translator, record: Record, short_id: str) -> str:
    names, spec = player_names(tr, record), record.rules.spec
    lines = [f"{names[0]} : {names[1]}", f"{short_id} · {terms_line(tr, record)}", ""]
    for number, deal in enumerate(record.deals, 1):
        lines += [deal_heading(tr, deal, number, names), *in_short(tr, spec, deal, names, ROOM)]
    if any(deal.points is None for deal in record.deals):
        lines.append(unknown_legend(tr))
    if record.deals:
        lines.append("")
    sheet = sheet_of(tr, record, ROOM if spec.stakes else 56)
    return "\n".join([*lines, *map(str.rstrip, sheet.lines), "", f"{goal_line(tr, record)} {result_line(tr, record)}"])
