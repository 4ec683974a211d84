"""The deals so far, ruled as on a paper pad: a column for each player and a line for each deal."""

from __future__ import annotations

from textual.geometry import Region

from ....i18n.current import _
from ....i18n.text import width
from ....presenter.pad.shown import PadShown
from ....reports.sheet import DealLine
from ..drawing.canvas import Canvas

HEAD_ROWS = 3
NARROW = 34
"""Under this width, the deals' numbers have no heading."""


def draw_deals(canvas: Canvas, region: Region, shown: PadShown) -> None:
    """The latest that fit, and under them the deal in play. Without room for all its columns, the middle one goes."""
    sheet, room = shown.sheet, max(1, region.height - HEAD_ROWS - (0 if shown.over else 1))
    deals = sheet.deals if len(sheet.deals) <= room else sheet.deals[len(sheet.deals) - room + 1 :]
    heading = "" if region.width < NARROW else _("Deal")
    margin = max(width(heading), len(str(shown.deal)) + 1)
    half = (region.width - margin - 2) // 2
    columns = [0, -1]
    if sum(max(5, width(title)) + 1 for title in sheet.columns) < half:
        columns = list(range(len(sheet.columns)))
    figures = [[str(_figures(deal, seat)[at]) for deal in deals for seat in (0, 1)] for at in columns]
    sizes = [max(map(width, [sheet.columns[at], *texts])) for at, texts in zip(columns, figures, strict=True)]
    gap = max(1, min(4, (half - 1 - sum(sizes)) // len(sizes)))
    filled = sum(sizes) + len(sizes) * gap
    half = min(half, filled + 1)
    x = region.x + (region.width - margin - 2 - 2 * half) // 2
    rules = x + margin, x + margin + 1 + half

    def write(y: int, seat: int, texts: list[str], inks: list[str]) -> None:
        end = rules[seat] + 1 - max(0, filled - half)
        for size, text, ink in zip(sizes, texts, inks, strict=False):
            canvas.right(end := end + size + gap, y, text, ink)

    for y in range(region.y, region.bottom):
        for rule in rules:
            canvas.put(rule, y, "│", "faint")
    canvas.put(x, region.y + 1, heading, "faint")
    canvas.put(x, region.y + 2, "┼".join("─" * cells for cells in (margin, half, half)), "faint")
    for seat in (0, 1):
        canvas.centre(rules[seat] + 1, region.y, half, sheet.names[seat], "accent")
        write(region.y + 1, seat, [sheet.columns[at] for at in columns], ["faint"] * len(columns))
    y = region.y + HEAD_ROWS
    if len(deals) < len(sheet.deals):
        canvas.right(rules[0] - 1, y, "…", "faint")
        y += 1
    for deal in deals:
        canvas.right(rules[0] - 1, y, str(deal.number))
        for seat in (0, 1):
            inks = [""] * (len(columns) - 1) + ["strong"]
            write(y, seat, [str(_figures(deal, seat)[at]) for at in columns], inks)
        y += 1
    if not shown.over:
        canvas.right(rules[0] - 1, y, str(shown.deal), "faint")
        for seat, side in enumerate(shown.sides):
            write(y, seat, [str(side.declared or "")], ["faint"])


def _figures(deal: DealLine, seat: int) -> list[int]:
    return [pair[seat] for pair in (deal.scores, deal.points, deal.totals) if pair]
