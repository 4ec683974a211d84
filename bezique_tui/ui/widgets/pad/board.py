"""The pad's two halves: each player's large total on the felt, and under it their own score table to click on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from textual import events
from textual.geometry import Region
from textual.message import Message

from bezique_rules.melds import Kind

from ....i18n.text import width
from ..drawing.canvas import Canvas, Drawn
from . import big_figures

FELT_ROWS = big_figures.ROWS + 2
TALLEST_FELT = 3 * big_figures.ROWS + 6
WIDEST_TABLE = 50
ARROWS = "←", "→"


@dataclass(frozen=True, slots=True)
class TableRow:
    kind: Kind
    key: str
    name: str
    short_name: str
    points: int


@dataclass(frozen=True, slots=True)
class Half:
    title: str
    big: int
    facts: str
    declared: Sequence[Kind]


@dataclass(frozen=True, slots=True)
class PadScene:
    halves: tuple[Half, Half]
    rows: Sequence[TableRow]
    note: str
    """What else scores."""
    seat: int | None = None
    kind: Kind | None = None
    """The first of an entry's two keys has chosen one of these two."""
    over: bool = False


def _table_rows(board: PadScene, rows: int) -> int:
    count = len(board.rows)
    return count if count <= rows - FELT_ROWS else (count + 1) // 2


def has_room_for_note(board: PadScene, rows: int) -> bool:
    return FELT_ROWS + _table_rows(board, rows) < rows


class PadBoard(Drawn):
    @dataclass
    class Clicked(Message):
        seat: int
        kind: Kind | None

    _board: PadScene | None = None

    def show(self, board: PadScene) -> None:
        self._board = board
        self.redraw()

    def on_click(self, click: events.Click) -> None:
        if click.chain > 1:  # a double click writes once
            click.prevent_default()

    def _click(self, seat: int, kind: Kind | None) -> None:
        self.post_message(self.Clicked(seat, kind))

    def paint(self, canvas: Canvas) -> None:
        if (board := self._board) is None:
            return
        half, table_rows = canvas.columns // 2, _table_rows(board, canvas.rows)
        spare = canvas.rows - FELT_ROWS - table_rows
        felt_rows = min(TALLEST_FELT, FELT_ROWS + max(0, spare - 3))
        top = felt_rows + (1 if spare > 1 else 0)
        canvas.fill(Region(0, 0, canvas.columns, felt_rows), "felt")
        for seat in (0, 1):
            x, across = seat * (canvas.columns - half), min(half - 2, WIDEST_TABLE)
            self._paint_total(canvas, Region(x, 0, half, felt_rows), board, seat)
            self._paint_table(canvas, Region(x + (half - across) // 2, top, across, table_rows), board, seat)
        if has_room_for_note(board, canvas.rows):
            canvas.centre(0, min(top + table_rows + 1, canvas.rows - 1), canvas.columns, board.note, "faint")

    def _paint_total(self, canvas: Canvas, region: Region, board: PadScene, seat: int) -> None:
        half, margin = board.halves[seat], min(1, (region.height - FELT_ROWS) // 4)
        title = half.title
        if not board.over:
            title = f"{ARROWS[seat]} {title}" if seat == 0 else f"{title} {ARROWS[seat]}"
        chosen = board.seat == seat
        if chosen:
            canvas.fill(Region(region.x + 1, margin, region.width - 2, 1), "cursor")
        canvas.centre(region.x + 1, margin, region.width - 2, title, "cursor" if chosen else "felt-accent")
        figures = Region(region.x + 1, 1 + margin, region.width - 2, region.height - 2 - 2 * margin)
        highest = max(each.big for each in board.halves)
        big_figures.draw_big(canvas, figures, half.big, "felt-accent" if chosen else "felt-strong", highest)
        canvas.centre(region.x, region.bottom - 1 - margin, region.width, half.facts)
        canvas.spots.append((region, partial(self._click, seat, None)))

    def _paint_table(self, canvas: Canvas, region: Region, board: PadScene, seat: int) -> None:
        """In two columns, with short names, where the window is too low for one."""
        halved = region.height < len(board.rows)
        across = region.width // 2 if halved else region.width
        for number, row in enumerate(board.rows):
            column, line = divmod(number, region.height)
            x, y = region.x + column * across, region.y + line
            times, end = board.halves[seat].declared.count(row.kind), x + across - (1 if halved else 4)
            ink, key_ink = "good" if times else "", "accent"
            if board.over or board.seat == 1 - seat:
                ink = key_ink = "faint"
            elif board.kind is row.kind:
                canvas.fill(Region(x, y, across - 1, 1), "cursor")
                ink = key_ink = "cursor"
            canvas.put(x, y, row.key, key_ink)
            room = end - x - 3 - width(str(row.points))
            canvas.write(x + 2, y, row.name if width(row.name) <= room else row.short_name, ink, room)
            canvas.right(end, y, str(row.points), ink)
            if times and halved:
                canvas.put(end, y, "•", ink)
            elif times:
                canvas.put(end + 1, y, f"×{times}", ink)
            canvas.spots.append((Region(x, y, across, 1), partial(self._click, seat, row.kind)))
