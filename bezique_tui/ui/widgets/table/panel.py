"""Under the table: what is asked, the notes, and a list of choices."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from textual import events
from textual.geometry import Region
from textual.message import Message

from ....i18n.current import _
from ....i18n.text import width, wrapped
from ....presenter.table.shown import Choice, Paragraph
from ...keys import PICK_KEYS
from ..drawing.canvas import Canvas, Drawn

MARGIN = 4
"""Room for a choice's pointer and key."""
POINTS = 6
"""Room for its points."""


class Panel(Drawn):
    @dataclass
    class Clicked(Message):
        position: int

    @dataclass
    class Scrolled(Message):
        step: int

    class Resized(Message):
        pass

    _paragraphs: Sequence[Paragraph] = ()
    _choices: Sequence[Choice] = ()
    _cursor: int | None = None
    _rows: Sequence[Sequence[int]] = ()
    _rows_in_sight: Sequence[Sequence[int]] = ()

    def show(self, paragraphs: Sequence[Paragraph], choices: Sequence[Choice] = (), cursor: int | None = None) -> None:
        cursor = cursor if choices else None
        if (paragraphs, choices, cursor) != (self._paragraphs, self._choices, self._cursor):
            self._paragraphs, self._choices, self._cursor = paragraphs, choices, cursor
            self.redraw()

    def below(self, position: int, step: int) -> int:
        """The choice that lies a row down from this one, or up; the next one, if they all lie in one row."""
        self._picture()
        for at, row in enumerate(self._rows):
            if position in row and len(self._rows) > 1:
                other = self._rows[(at + step) % len(self._rows)]
                return other[min(row.index(position), len(other) - 1)]
        return (position + step) % len(self._choices)

    def shows(self, position: int) -> bool:
        """Whether that choice is in sight, and not scrolled away."""
        self._picture()
        return any(position in row for row in self._rows_in_sight)

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def on_mouse_scroll_up(self, _event: events.MouseScrollUp) -> None:
        self.post_message(self.Scrolled(-1))

    def on_mouse_scroll_down(self, _event: events.MouseScrollDown) -> None:
        self.post_message(self.Scrolled(1))

    def paint(self, canvas: Canvas) -> None:
        room = canvas.columns - 2
        lines = lines_of(self._paragraphs, room)
        most = canvas.rows - 1 if self._choices else canvas.rows
        if len(lines) > most > 0:
            last = lines[most - 1]
            lines[most - 1 :] = [Paragraph(wrapped(last.text, room - 2)[0] + " …", last.ink)]
        for y, line in enumerate(lines):
            canvas.write(1, y, line.text, line.ink, room)
        self._rows = ()
        if self._choices:
            self._list(canvas, Region(1, len(lines), room, canvas.rows - len(lines)))

    def _list(self, canvas: Canvas, place: Region) -> None:
        choices = [_fitted(choice, place.width) for choice in self._choices]
        self._rows = _arranged(choices, place.width, place.height)
        cursor_row = next((at for at, row in enumerate(self._rows) if self._cursor in row), 0)
        first = max(0, cursor_row - place.height + 1)
        self._rows_in_sight = shown = self._rows[first : first + place.height]
        columns = max(map(len, self._rows))
        across = max(map(_width, choices)) if columns == 1 else min(46, place.width // columns - 1)
        for y, row in enumerate(shown, place.y):
            for column, position in enumerate(row):
                self._choice(canvas, Region(place.x + column * (across + 2), y, across, 1), choices[position], position)
        if more := len(choices) - sum(map(len, shown)):
            arrows = ("▲" if first else "") + ("▼" if first + place.height < len(self._rows) else "")
            self._more(canvas, place.y - 1, arrows, more)

    def _more(self, canvas: Canvas, y: int, arrows: str, count: int) -> None:
        """At the end of the line above the list, in as many words as that leaves room for."""
        free = canvas.columns - 2 - width(canvas.line(y))
        forms = f"{arrows} " + _("{count} more", count=count), f"{arrows}{count}"
        canvas.right(
            canvas.columns, y, next((f"{form} " for form in forms if width(form) <= free), arrows[-1]), "accent"
        )

    def _choice(self, canvas: Canvas, place: Region, choice: Choice, position: int) -> None:
        ink = "cursor" if position == self._cursor else ""
        notes = [(note, tone) for note, tone in ((choice.remark, "strong"), (choice.forfeit, "bad")) if note]
        place = place._replace(
            width=max(min(place.width, canvas.columns - 1 - place.x - _noted(choice)), _width(choice) - 1)
        )
        if ink:
            canvas.fill(place, "cursor")
            canvas.put(place.x, place.y, "▶")
        if position < len(PICK_KEYS):
            canvas.put(place.x + 2, place.y, PICK_KEYS[position], ink or "faint")
        canvas.write(place.x + MARGIN, place.y, choice.text, ink)
        canvas.right(place.right - 1, place.y, str(choice.points or ""), ink or "accent")
        x = place.right
        for note, tone in notes:
            x = canvas.write(x + 2, place.y, note, tone)
        canvas.spots.append((place, partial(self._clicked, position)))

    def _clicked(self, position: int) -> None:
        self.post_message(self.Clicked(position))


def lines_of(paragraphs: Sequence[Paragraph], room: int) -> list[Paragraph]:
    """A paragraph that fits on one line keeps its spaces."""
    return [
        Paragraph(line, each.ink)
        for each in paragraphs
        for line in ([each.text] if width(each.text) <= room else wrapped(each.text, room))
    ]


def _width(choice: Choice) -> int:
    return MARGIN + width(choice.text) + (max(POINTS, len(str(choice.points)) + 3) if choice.points else 2)


def _noted(choice: Choice) -> int:
    return sum(width(note) + 2 for note in (choice.remark, choice.forfeit) if note)


def _fitted(choice: Choice, room: int) -> Choice:
    """Where a row cannot hold it all, the cards go unnamed: they are raised on the table."""
    if _width(choice) + _noted(choice) > room and choice.short_text:
        choice = replace(choice, text=choice.short_text)
    return replace(choice, remark="") if _width(choice) + _noted(choice) > room else choice


def _arranged(choices: Sequence[Choice], room: int, rows: int) -> list[list[int]]:
    """In the fewest columns that show them all. If none do: in two if all are short, else in one."""
    for columns in (1, 2, 3):
        if len(arranged := _in_columns(choices, room, columns)) <= rows:
            return arranged
    paired = _in_columns(choices, room, 2)
    return paired if 2 * len(paired) <= len(choices) + 1 else _in_columns(choices, room, 1)


def _in_columns(choices: Sequence[Choice], room: int, columns: int) -> list[list[int]]:
    """One that is long, or has more to say, keeps a row to itself."""
    arranged: list[list[int]] = []
    has_room = False
    for position, choice in enumerate(choices):
        narrow = not (choice.remark or choice.forfeit) and _width(choice) <= room // columns
        if narrow and has_room:
            arranged[-1].append(position)
        else:
            arranged.append([position])
        has_room = narrow and len(arranged[-1]) < columns
    return arranged
