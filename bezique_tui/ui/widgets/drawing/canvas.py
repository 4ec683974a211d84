"""Widgets that paint cells themselves. A whole row of cards in one widget repaints far faster than a widget a card."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import groupby
from typing import Protocol, cast

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from bezique_rules import Suit

from ....i18n.game import SUIT_SIGNS
from ....i18n.text import graphemes, shortened, width
from ...window import is_cramped
from .look import Look

CARD_IN_TEXT = re.compile(rf"(?:10|Kn|[789JQKAED])?([{SUIT_SIGNS}])")


class Canvas:
    def __init__(self, columns: int, rows: int, ground: str, look: Look) -> None:
        self.columns, self.rows, self.look = columns, rows, look
        self._cells = [[(" ", ground, "")] * columns for _row in range(rows)]
        self.spots: list[tuple[Region, Callable[[], object]]] = []

    def fill(self, region: Region, ground: str, character: str = " ") -> None:
        x, y, across, down = region.intersection(Region(0, 0, self.columns, self.rows))
        for row in self._cells[y : y + down]:
            row[x : x + across] = [(character, ground, "")] * across

    def put(self, x: int, y: int, text: str, ink: str = "") -> int:
        """Write on whatever ground is there, as far as the edge. Gives the column after the text."""
        if not 0 <= y < self.rows:
            return x
        row = self._cells[y]
        for character, cells in graphemes(text):
            if x + cells > self.columns:
                break
            if not cells and x > 0:
                row[x - 1] = (row[x - 1][0] + character, *row[x - 1][1:])
            for offset in range(cells if x >= 0 else 0):
                row[x + offset] = ("" if offset else character, row[x + offset][1], ink)
            x += cells
        return x

    def write(self, x: int, y: int, text: str, ink: str = "", room: int | None = None) -> int:
        """Like `put`, cut short where the room ends, and with the cards in it in their suits' colours."""
        text = shortened(text, self.columns - x if room is None else room)
        end = self.put(x, y, text, ink)
        for card in CARD_IN_TEXT.finditer(text) if ink != "cursor" else ():
            colour = self.look.colour(Suit(SUIT_SIGNS.index(card[1])))
            self.put(x + width(text[: card.start()]), y, card[0], ink if colour == "black" else f"text-{colour}")
        return end

    def centre(self, x: int, y: int, room: int, text: str, ink: str = "") -> None:
        text = shortened(text, room)
        self.put(x + (room - width(text)) // 2, y, text, ink)

    def right(self, end: int, y: int, text: str, ink: str = "") -> None:
        self.put(end - width(text), y, text, ink)

    def frame(self, region: Region, ink: str, edges: str = "╭─╮│╰╯") -> None:
        x, y, across, down = region
        top_left, level, top_right, upright, bottom_left, bottom_right = list(edges)
        self.put(x, y, top_left + level * (across - 2) + top_right, ink)
        for row in range(y + 1, y + down - 1):
            self.put(x, row, upright, ink)
            self.put(x + across - 1, row, upright, ink)
        self.put(x, y + down - 1, bottom_left + level * (across - 2) + bottom_right, ink)

    def line(self, y: int) -> str:
        """What has been written on that row."""
        return "".join(character for character, _ground, _ink in self._cells[y]).rstrip()

    def strips(self) -> list[Strip]:
        return [
            Strip(
                [
                    Segment("".join(cell[0] for cell in run), self.look.style(*inks))
                    for inks, run in groupby(row, key=lambda cell: cell[1:])
                ],
                self.columns,
            )
            for row in self._cells
        ]


class Styled(Protocol):
    look: Look


class Drawn(Widget):
    """Subclasses `paint`, and call `redraw` when what they show has changed."""

    ALLOW_SELECT = False
    GROUND = "panel"
    _painted: tuple[Canvas, list[Strip]] | None = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        self._painted = None
        self.refresh()

    def _picture(self) -> tuple[Canvas, list[Strip]]:
        look, canvas = cast(Styled, self.app).look, self._painted and self._painted[0]
        if not self._painted or not canvas or (canvas.columns, canvas.rows, canvas.look) != (*self.size, look):
            canvas = Canvas(*self.size, self.GROUND, look)
            self.paint(canvas)
            self._painted = canvas, canvas.strips()
        return self._painted

    def render_lines(self, crop: Region) -> list[Strip]:
        if is_cramped(self.screen.outer_size):  # a notice covers it, so `paint` never has to manage with less room
            return [Strip.blank(crop.width)] * crop.height
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        strips = self._picture()[1]
        return strips[y] if y < len(strips) else Strip.blank(self.size.width)

    def on_click(self, click: events.Click) -> None:
        for region, action in self._picture()[0].spots:
            if region.contains(click.x, click.y):
                click.stop()
                action()
                return
