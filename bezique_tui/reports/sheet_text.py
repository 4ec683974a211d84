"""A score sheet in plain text, as on paper: a column for each player and a line for each deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from bezique_rules import Suit
from bezique_rules.records.record import Record

from ..i18n import Translator
from ..i18n.game import SUIT_SIGNS
from ..i18n.text import right, width
from .breakdown import deal_heading, in_short, unknown_legend
from .layout import ROOM, ruled_table
from .sheet import MatchSheet, match_sheet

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


def ruled_sheet(sheet: MatchSheet, room: int) -> SheetText:
    """A game with a settlement also has a column for the scores, if there is room."""
    titles, total = sheet.columns, sheet.foot[0]
    first_cells = max(map(width, [sheet.deal_title, *(line.label for line in sheet.foot), f"{len(sheet.deals)} ♠"]))
    cells = (room - first_cells - 6) // 2
    sizes = [max(5, width(title)) for title in titles[:-1]]
    sizes.append(max(width(titles[-1]), len(str(total.own)), len(str(total.other))))
    if len(titles) == 3 and sum(sizes) + 4 > cells:
        titles, sizes = titles[1:], sizes[1:]
    gap = min(6, max(1, (cells - 1 - sum(sizes)) // len(sizes)))

    def cell(figures: Sequence[object], won: bool = False) -> str:
        """The last of the figures, as many as there are columns."""
        shown = ([""] * len(sizes) + [str(figure) for figure in figures])[-len(sizes) :]
        return (WON if won else " ") + "".join(right(text, size + gap) for text, size in zip(shown, sizes, strict=True))

    rows = []
    for deal in sheet.deals:
        trump = SUIT_SIGNS[Suit[deal.trump.upper()]] if deal.trump else " "
        pairs = deal.scores or deal.points, deal.points, deal.totals
        sides = (cell([pair[side] for pair in pairs], deal.winner == side) for side in (0, 1))
        rows.append([right(f"{deal.number} {trump}", first_cells), *sides])
    foot = [
        [line.label, cell([line.own], sheet.winner == 0), cell([line.other], sheet.winner == 1)] for line in sheet.foot
    ]
    cells = width(cell([]))
    names = [right(name, (cells + min(cells, width(name))) // 2) for name in sheet.names]
    head = [["", *names], [sheet.deal_title, cell(titles), cell(titles)]]
    lines = ruled_table(head, rows, foot)
    return SheetText(lines[: len(head) + 1], lines[len(head) + 1 : -len(foot) - 1], lines[-len(foot) - 1 :])


def sheet_text(tr: Translator, record: Record, short_id: str) -> str:
    sheet, spec = match_sheet(tr, record), record.rules.spec
    lines = [" : ".join(sheet.names), f"{short_id} · {sheet.terms}", ""]
    for number, deal in enumerate(record.deals, 1):
        lines += [deal_heading(tr, deal, number, sheet.names), *in_short(tr, spec, deal, sheet.names, ROOM)]
    if any(deal.points is None for deal in record.deals):
        lines.append(unknown_legend(tr))
    if record.deals:
        lines.append("")
    ruled = ruled_sheet(sheet, ROOM if spec.stakes else 56)
    return "\n".join([*lines, *map(str.rstrip, ruled.lines), "", f"{sheet.goal} {sheet.result}"])
