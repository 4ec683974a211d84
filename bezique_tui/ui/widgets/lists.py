"""Lists and forms. Text goes in as `Content`, so that nothing a player has typed is ever read as markup."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from rich.style import Style
from textual import events
from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.strip import Strip
from textual.widgets import OptionList, Static

from ...i18n import N_
from ...i18n.text import left, right, shortened, width
from ..keys import bind

CHOOSE = N_("Move in the list.")
JUMP = N_("Move a screenful at a time, or to either end.")
CHANGE = N_("Change the value.")
SCROLL = N_("Scroll the text.")


def text(words: str | Iterable[str] = "", classes: str = "", id: str | None = None) -> Static:
    return Static(Content(words if isinstance(words, str) else "\n".join(words)), classes=classes, id=id, markup=False)


class Scroller(VerticalScroll, inherit_bindings=False):
    BINDINGS = [
        bind("up", "scroll_up", help=SCROLL),
        bind("down", "scroll_down", N_("scroll"), SCROLL, shown="↑↓"),
        bind("pageup", "page_up", help=JUMP),
        bind("pagedown", "page_down", help=JUMP),
        bind("home", "scroll_home", help=JUMP),
        bind("end", "scroll_end", help=JUMP),
    ]


class Picker(OptionList, inherit_bindings=False):
    """A list to choose from. Enter is the screen's."""

    BINDINGS = [
        bind("up", "cursor_up", help=CHOOSE),
        bind("down", "cursor_down", N_("choose"), CHOOSE, shown="↑↓", spare=True),
        bind("pageup", "page_up", help=JUMP),
        bind("pagedown", "page_down", help=JUMP),
        bind("home", "first", help=JUMP),
        bind("end", "last", help=JUMP),
    ]

    def __init__(self, lines: Iterable[str | None] = (), id: str | None = None) -> None:
        super().__init__(id=id, markup=False, compact=True)
        self.show(lines)

    def show(self, lines: Iterable[str | None], cursor: int | None = None) -> None:
        """`None` draws a rule. The cursor stays where it was, unless told."""
        cursor = self.highlighted or 0 if cursor is None else cursor
        self.set_options([None if line is None else Content(line) for line in lines])
        self.highlighted = cursor if self.option_count else None

    def render_line(self, y: int) -> Strip:
        # An option's style drops "reverse", which is all that marks the cursor where there are no colours.
        strip = super().render_line(y)
        if not self.app.current_theme.ansi:
            return strip
        at_cursor = any(segment.style and segment.style.meta.get("option") == self.highlighted for segment in strip)
        return strip.apply_style(Style(reverse=True)) if at_cursor else strip


class Setting(Struct, frozen=True):
    """A row of a form: a value to step through, or with no values a button."""

    key: str
    label: str
    explanation: str = ""
    values: Sequence[Any] = ()
    value: Any = None
    named: Callable[[Any], str] = str


class Form(Picker):
    BINDINGS = [
        *Picker.BINDINGS,
        bind("left", "step(-1)", help=CHANGE),
        bind("right,space", "step(1)", N_("change"), CHANGE, shown="←→"),
    ]
    LABEL, VALUE = 26, 20

    @dataclass
    class Changed(Message):
        key: str
        value: Any

    @dataclass
    class Pressed(Message):
        key: str

    settings: Sequence[Setting] = ()

    def fill(self, settings: Sequence[Setting]) -> None:
        self.settings = settings
        self.show(map(self._line, settings))

    @property
    def current(self) -> Setting:
        return self.settings[self.highlighted or 0]

    def _line(self, setting: Setting) -> str:
        if setting.value is None:
            return setting.label
        value = shortened(setting.named(setting.value), self.VALUE)
        value = left(right(value, (self.VALUE + width(value)) // 2), self.VALUE)
        return left(setting.label, self.LABEL) + (f"◀ {value} ▶" if setting.values else f"  {value}")

    def action_step(self, step: int) -> None:
        if values := self.current.values:
            at = values.index(self.current.value) if self.current.value in values else -1
            self.post_message(self.Changed(self.current.key, values[(at + step) % len(values)]))

    def action_select(self) -> None:
        if self.current.values:
            self.action_step(1)
        else:
            self.post_message(self.Pressed(self.current.key))

    def on_click(self, click: events.Click) -> None:
        row = click.style.meta.get("option")
        if row is not None and self.settings[row].values:
            click.prevent_default()
            self.highlighted = row
            if click.x >= self.LABEL:  # a click on the label only shows the explanation
                self.action_step(-1 if click.x < self.LABEL + 5 else 1)
