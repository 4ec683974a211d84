"""The pad: each player's large total on the felt, and under it the score table to click on and the deals so far."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from textual import events
from textual.geometry import Region
from textual.message import Message

from ....i18n.text import width
from ....presenter.pad.shown import PadShown
from ....presenter.pad.two_keys import LETTERS
from ..drawing.canvas import Canvas, Drawn
from . import big_figures
from .deals import draw_deals

FELT_ROWS = big_figures.ROWS + 2
TALLEST_FELT = 3 * big_figures.ROWS + 6
WIDEST = 120
NARROW_COLUMN, WIDE_COLUMN = 25, 37
"""Of the score table: in two columns with short names, and in one."""
ARROWS = "←", "→"
MARK = 3
"""The cells at each end of a row that write it for that side's player."""


def _table_rows(shown: PadShown, rows: int) -> int:
    count = len(shown.rows)
    return count if count <= rows - FELT_ROWS else (count + 1) // 2


def has_room_for_note(shown: PadShown, rows: int) -> bool:
    return shown.over or FELT_ROWS + _table_rows(shown, rows) < rows


class PadBoard(Drawn):
    @dataclass
    class Clicked(Message):
        seat: int | None
        row: int | None

    _shown: PadShown | None = None
    _seat: int | None = None
    _row: int | None = None

    def show(self, shown: PadShown, seat: int | None, row: int | None) -> None:
        """The first of an entry's two keys has picked the seat or the row."""
        self._shown, self._seat, self._row = shown, seat, row
        self.redraw()

    def on_click(self, click: events.Click) -> None:
        if click.chain > 1:  # a double click writes once
            click.prevent_default()

    def _click(self, seat: int | None, row: int | None) -> None:
        self.post_message(self.Clicked(seat, row))

    def paint(self, canvas: Canvas) -> None:
        if (shown := self._shown) is None:
            return
        half, table_rows = canvas.columns // 2, _table_rows(shown, canvas.rows)
        spare = canvas.rows - FELT_ROWS - table_rows
        felt_rows = min(TALLEST_FELT, FELT_ROWS + max(0, spare - 4))
        top = felt_rows + (1 if spare > 1 else 0)
        canvas.fill(Region(0, 0, canvas.columns, felt_rows), "felt")
        for seat in (0, 1):
            self._paint_total(canvas, Region(seat * (canvas.columns - half), 0, half, felt_rows), shown, seat)
        across = min(canvas.columns, WIDEST)
        paper = Region((canvas.columns - across) // 2, top, across, canvas.rows - top)
        if not shown.over:
            table = 2 * NARROW_COLUMN if table_rows < len(shown.rows) else max(WIDE_COLUMN, across // 2 - 10)
            self._paint_table(canvas, Region(paper.x + 1, top, table, table_rows), shown)
            if has_room_for_note(shown, canvas.rows):
                canvas.centre(0, canvas.rows - 1, canvas.columns, shown.note, "faint")
                paper = paper.shrink((0, 0, 1, 0))
            paper = paper.shrink((0, 0, 0, table + 1))
        draw_deals(canvas, paper.shrink((0, 1, 0, 0)), shown)

    def _paint_total(self, canvas: Canvas, region: Region, shown: PadShown, seat: int) -> None:
        side, margin = shown.sides[seat], min(1, (region.height - FELT_ROWS) // 4)
        title = side.title
        if not shown.over:
            title = f"{ARROWS[seat]} {title}" if seat == 0 else f"{title} {ARROWS[seat]}"
        chosen = self._seat == seat
        if chosen:
            canvas.fill(Region(region.x + 1, margin, region.width - 2, 1), "cursor")
        canvas.centre(region.x + 1, margin, region.width - 2, title, "cursor" if chosen else "felt-accent")
        figures = Region(region.x + 1, 1 + margin, region.width - 2, region.height - 2 - 2 * margin)
        highest = max(each.big for each in shown.sides)
        big_figures.draw_big(canvas, figures, side.big, "felt-accent" if chosen else "felt-strong", highest)
        canvas.centre(region.x, region.bottom - 1 - margin, region.width, " · ".join(side.facts))
        canvas.spots.append((region, partial(self._click, seat, None)))

    def _paint_table(self, canvas: Canvas, region: Region, shown: PadShown) -> None:
        """In two columns, with short names, where the window is too low for one."""
        halved = region.height < len(shown.rows)
        across = region.width // 2 if halved else region.width
        for number in range(len(shown.rows)):
            column, line = divmod(number, region.height)
            self._paint_row(canvas, Region(region.x + column * across, region.y + line, across - 1, 1), shown, number)

    def _paint_row(self, canvas: Canvas, region: Region, shown: PadShown, number: int) -> None:
        """At each end stands an arrow to click, or how often that player has scored it in this deal."""
        row, (x, y, across, _down) = shown.rows[number], region
        ink, key_ink = "good" if any(row.times) else "", "accent"
        if picked := self._row == number:
            canvas.fill(region, "cursor")
            ink = key_ink = "cursor"
        canvas.put(x + MARK, y, LETTERS[number], key_ink)
        room = across - 2 * MARK - 3 - width(str(row.points))
        canvas.write(x + MARK + 2, y, row.name if width(row.name) <= room else row.short_name, ink, room)
        canvas.right(region.right - MARK, y, str(row.points), ink)
        for seat, start in enumerate((x, region.right - MARK)):
            times = row.times[seat]
            mark = ARROWS[seat] if not times else f"×{times}" if times < 10 else str(times)
            mark_ink = "cursor" if picked else "good" if times else "accent" if self._seat == seat else "faint"
            canvas.put(start + 1 if seat else start + 2 - len(mark), y, mark, mark_ink)
            canvas.spots.append((Region(start, y, MARK, 1), partial(self._click, seat, number)))
        canvas.spots.append((region, partial(self._click, None, number)))
