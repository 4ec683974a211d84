"""Under the table: what is asked, a note, and the choices after a trick."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from textual import events
from textual.geometry import Region
from textual.message import Message

from ...i18n.current import _
from ...i18n.text import width, wrapped
from .canvas import Canvas, Drawn

Paragraph = tuple[str, str]
"""Text, and its ink. One that ends in a line break is cut at the edge instead of wrapped."""
MARGIN = 4
"""Room for a choice's pointer and digit."""


@dataclass(frozen=True, slots=True)
class Choice:
    text: str
    points: int | None = None
    remark: str = ""


class Panel(Drawn):
    @dataclass
    class Clicked(Message):
        position: int

    @dataclass
    class Scrolled(Message):
        step: int

    _shown: tuple[Sequence[Paragraph], Sequence[Choice], int] = (), (), 0
    _rows: Sequence[Sequence[int]] = ()

    def show(self, paragraphs: Sequence[Paragraph], choices: Sequence[Choice] = (), cursor: int = 0) -> None:
        if (shown := (paragraphs, choices, cursor if choices else 0)) != self._shown:
            self._shown = shown
            self.redraw()

    def below(self, position: int, step: int) -> int:
        """The choice that lies a row down from this one, or up."""
        self._picture()
        for at, row in enumerate(self._rows):
            if position in row:
                other = self._rows[(at + step) % len(self._rows)]
                return other[min(row.index(position), len(other) - 1)]
        return position

    def on_mouse_scroll_up(self, _event: events.MouseScrollUp) -> None:
        self.post_message(self.Scrolled(-1))

    def on_mouse_scroll_down(self, _event: events.MouseScrollDown) -> None:
        self.post_message(self.Scrolled(1))

    def paint(self, canvas: Canvas) -> None:
        paragraphs, choices, cursor = self._shown
        room = canvas.columns - 2
        lines = [
            (line, ink)
            for text, ink in paragraphs
            for line in ([text[:-1]] if text.endswith("\n") else wrapped(text, room))
        ]
        if len(lines) > (most := canvas.rows - bool(choices)) > 0:
            lines[most - 1 :] = [(lines[most - 1][0] + " …", lines[most - 1][1])]
        for y, (line, ink) in enumerate(lines):
            canvas.write(1, y, line, ink, room)
        self._rows = _arranged(choices, room, free := canvas.rows - len(lines))
        if not choices:
            return
        first = max(0, next(at for at, row in enumerate(self._rows) if cursor in row) - free + 1)
        shown = self._rows[first : first + free]
        single = all(len(row) == 1 for row in self._rows)
        across = max(MARGIN + 6 + width(choice.text) for choice in choices) if single else min(46, room // 2 - 1)
        for y, row in enumerate(shown, len(lines)):
            for column, position in enumerate(row):
                self._choice(canvas, Region(1 + column * (across + 2), y, across, 1), position, position == cursor)
        if more := len(choices) - sum(map(len, shown)):
            arrows = "▲" * bool(first) + "▼" * (first + free < len(self._rows))
            canvas.right(canvas.columns - 1, len(lines) - 1, f" {arrows} " + _("{count} more", count=more), "accent")

    def _choice(self, canvas: Canvas, place: Region, position: int, chosen: bool) -> None:
        choice, ink = self._shown[1][position], "cursor" if chosen else ""
        place = place._replace(width=max(place.width, MARGIN + 5 + width(choice.text)))
        if chosen:
            canvas.fill(place, "cursor")
        canvas.put(place.x, place.y, "▶" * chosen)
        canvas.put(place.x + 2, place.y, str(position + 1) * (position < 9), ink or "faint")
        canvas.write(place.x + MARGIN, place.y, choice.text, ink)
        canvas.right(place.right - 1, place.y, str(choice.points or ""), ink or "accent")
        canvas.write(place.right + 2, place.y, choice.remark, "bad")
        canvas.spots.append((place, partial(self.post_message, self.Clicked(position))))


def _arranged(choices: Sequence[Choice], room: int, rows: int) -> list[list[int]]:
    """One to a row if they fit so, else two; one with a remark or a long text keeps a row to itself."""
    arranged: list[list[int]] = []
    has_room = False
    for position, choice in enumerate(choices):
        narrow = len(choices) > rows and not choice.remark and MARGIN + 5 + width(choice.text) < room // 2
        if narrow and has_room:
            arranged[-1].append(position)
        else:
            arranged.append([position])
        has_room = narrow and len(arranged[-1]) == 1
    return arranged
