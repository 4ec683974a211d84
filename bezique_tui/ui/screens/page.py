"""What all screens share: a title bar, a bar of keys that work, and the notice for a terminal that is too small."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.screen import Screen

from ...i18n.current import _
from .. import typeahead
from ..base_app import MIN_COLUMNS, MIN_ROWS, BaseApp
from ..typeahead import Ruling
from ..widgets.bars import Key, KeyBar, TitleBar
from ..widgets.card import LARGE, MEDIUM, size_for
from ..widgets.lists import text

T = TypeVar("T")
U = TypeVar("U")


class Page(Screen[T | None]):
    TITLED = True

    def __init__(self) -> None:
        super().__init__()
        self.title_bar, self.key_bar, self._notice = TitleBar(), KeyBar(), text(id="cramped")
        self.shown = typeahead.now()
        """Since when the player has been able to see what is asked."""
        self._left = False
        self._resumed = asyncio.Event()

    @property
    def base_app(self) -> BaseApp:
        return cast(BaseApp, self.app)

    def compose(self) -> ComposeResult:
        if self.TITLED:
            yield self.title_bar
        yield from self.body()
        yield from (self.key_bar, self._notice)

    def body(self) -> ComposeResult:
        return ()

    def keys(self) -> Sequence[Key]:
        return [self.back_key()]

    def back_key(self, words: str = "") -> Key:
        return Key("Esc", words or _("back"), self.close, also=("escape", "q"))

    def close(self, result: T | None = None) -> None:
        """Safe to call twice, and from a page that is no longer on top, as keys typed ahead do."""
        if self.on_top and not self._left:
            self._left = True
            self.dismiss(result)

    def close_on_top(self) -> None:
        """Close as soon as the pages above have."""

        async def close() -> None:
            await self.until_on_top()
            self.close()

        self.run_worker(close())

    async def until_on_top(self) -> None:
        while not self.on_top:
            self._resumed.clear()
            await self._resumed.wait()

    @property
    def on_top(self) -> bool:
        """Not `is_active`, which is also true under a dialog."""
        return self.app.screen_stack[-1:] == [self]

    def open(self, page: Page[U], then: Callable[[U | None], None] | None = None) -> None:
        if self.on_top:
            self.app.push_screen(page, then)

    def on_screen_resume(self) -> None:
        self.shown = typeahead.now()
        self._resumed.set()
        self.key_bar.show(self.keys())
        self._fit()

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        size = self.app.size
        self.set_class(size_for(*size) == MEDIUM, "medium")
        self.set_class(size_for(*size) == LARGE, "large")
        if self.base_app.cramped:
            told = _("The window is too small: {now}. Bezique needs {needed}. Make it larger, or press q to quit.")
            sizes = {"now": f"{size.width}×{size.height}", "needed": f"{MIN_COLUMNS}×{MIN_ROWS}"}
            self._notice.update(Content(told.format(**sizes)))
        elif self._notice.display:
            self.shown = typeahead.now()
        self._notice.display = self.base_app.cramped

    def on_key(self, event: events.Key) -> None:
        for key in self.keys() if self.on_top else ():
            if key.action and key.answers(event.key, event.character):
                event.stop()
                key.action()
                return

    def if_meant(self, event: events.Key, action: Callable[[], object]) -> None:
        """Take the key, and act on it unless it was typed ahead or is held down."""
        event.stop().prevent_default()
        shown, keys = self.shown, self.base_app.typeahead

        def unless_repeated() -> None:
            if self.shown == shown and self.on_top and not keys.repeated(event.time):
                action()

        match keys.judge(event.time, shown) if self.on_top else Ruling.STALE:
            case Ruling.MEANT:
                action()
            case Ruling.UNCLEAR:
                self.set_timer(typeahead.REPEAT * typeahead.SECOND, unless_repeated)
