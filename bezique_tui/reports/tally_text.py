"""A tally in plain text: its parts, which the terminal lays out too, and the whole as the command prints it."""

from collections.abc import Sequence
from itertools import zip_longest

from ..i18n import Translator
from ..i18n.text import left, right, shortened, width
from ..store.matches.history import Entry
from ..store.matches.tallies import tallies
from .breakdown import UNKNOWN
from .history import list_text
from .layout import ROOM, chart, columns, spread
from .sheet import FigureLine
from .tally import LeadChart, TallySheet, tally_sheet


def figure_lines(tally: TallySheet, figures: Sequence[FigureLine], room: int) -> list[str]:
    """Under the two names. The first of them may reach out over the labels."""
    if not figures:
        return []
    body = [[line.label, _figure(line.own), _figure(line.other)] for line in figures]
    labels, firsts, seconds = (max(map(width, column)) for column in zip(*body, strict=True))
    last = _fitting(tally.short_names[1], max(4, room - 4 - labels - firsts))
    heading, *lines = columns([["", "", last], *body], "~>>", room)
    before = width(heading) - max(width(last), seconds) - 2
    return [right(_fitting(tally.short_names[0], before), before) + heading[before:], *lines]


def feat_lines(tally: TallySheet, room: int) -> list[str]:
    if not tally.feats:
        return []
    rows = [[feat.label, "", str(feat.points), feat.day] for feat in tally.feats]
    spare = room - max(map(width, columns(rows, "<<><")))
    for row, feat in zip(rows, tally.feats, strict=True):
        row[1] = _fitting(tally.short_names[feat.side], max(3, spare))
    return columns(rows, "~<><", room)


def lead_lines(lead: LeadChart, room: int, height: int) -> list[str]:
    bars = chart(lead.leads, room, height, widest_bar=room)
    margin = bars[0].index("│") + 1
    return [lead.title, *bars, " " * margin + spread(lead.dates, room - margin)]


def tally_text(tally: TallySheet) -> list[str]:
    half = (ROOM - 3) // 2
    figures = [*figure_lines(tally, tally.figures, half), "", *tally.notes]
    declarations = figure_lines(tally, tally.declarations, half)
    lines = [f"{left(one, half)}   {other}".rstrip() for one, other in zip_longest(figures, declarations, fillvalue="")]
    if tally.feats:
        lines += ["", *feat_lines(tally, ROOM)]
    if tally.chart:
        lines += ["", *map(str.rstrip, lead_lines(tally.chart, ROOM, 4))]
    return [tally.title, *lines]


def _figure(value: int | None) -> str:
    return UNKNOWN if value is None else str(value)


def _fitting(forms: Sequence[str], cells: int) -> str:
    return next((form for form in forms if width(form) <= cells), shortened(forms[-1], cells))


def history_text(tr: Translator, listed: Sequence[Entry]) -> str:
    """The list of the matches, and each of their tallies."""
    if not listed:
        return tr("No match has been played or imported yet.")
    told = ("\n".join(tally_text(tally_sheet(tr, tally))) for tally in tallies(listed) if tally.matches)
    return "\n\n".join([list_text(tr, listed), *told])
