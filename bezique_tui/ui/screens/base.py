"""What all screens share: a title bar, a footer of the keys that work, and the notice for too small a terminal."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar, cast

from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.dom import DOMNode
from textual.screen import Screen

from bezique_rules import Rules

from ...i18n import N_
from ...i18n.current import _
from .. import typeahead
from ..base_app import BaseApp
from ..destinations import Destination, Go, ToHelp
from ..keys import KeyBinding, bind
from ..typeahead import Ruling
from ..widgets.drawing.card import LARGE, MEDIUM, size_for
from ..widgets.field import Field
from ..widgets.footer import Footer, footer_keys
from ..widgets.lists import Picker, text
from ..widgets.title_bar import TitleBar
from ..window import MIN_COLUMNS, MIN_ROWS

T = TypeVar("T")
U = TypeVar("U")

CONFIRM = N_("Confirm.")
CLOSE = N_("Go back.")
HELP = N_("Show this help.")
QUIT = N_("Quit Bezique. Every match is saved, move by move.")
SUSPEND = N_("Suspend Bezique; 'fg' in the shell brings it back.")


class BaseScreen(Screen[T | None], inherit_bindings=False):
    TITLED = True
    BINDINGS = [
        bind("enter", "confirm", N_("confirm"), CONFIRM),
        bind("?,f1", "help", N_("help"), HELP),
        bind("escape,q", "close", N_("back"), CLOSE),
        bind("ctrl+c", "interrupt", help=QUIT, priority=True),
        bind("ctrl+q", "app.quit", help=QUIT, priority=True),
    ]
    if sys.platform != "win32":
        BINDINGS.append(bind("ctrl+z", "app.suspend_process", help=SUSPEND, priority=True))

    def __init__(self) -> None:
        super().__init__()
        self.title_bar, self.footer, self._notice = TitleBar(), Footer(), text(id="cramped")
        self.asked_at = typeahead.now()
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
        yield from (self.footer, self._notice)

    def body(self) -> ComposeResult:
        return ()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "confirm":
            return isinstance(self.focused, Picker | Field)
        return super().check_action(action, parameters)

    async def action_confirm(self) -> None:
        if isinstance(self.focused, Picker):
            self.focused.action_select()
        elif isinstance(self.focused, Field):
            await self.focused.action_submit()

    def action_close(self) -> None:
        self.close()

    def action_help(self) -> None:
        self.go(ToHelp(self.key_owners(), rules=self.help_rules))

    @property
    def help_rules(self) -> Rules:
        """The game that the help's rules and score table open at."""
        return Rules()

    def action_interrupt(self) -> None:
        self.app.call_next(self.app.action_quit)

    def key_owners(self) -> tuple[type[DOMNode], ...]:
        """The classes that declare this screen's keys: its widgets that can have the focus, and its own."""
        return *dict.fromkeys(type(widget) for widget in self.focus_chain), type(self)

    def refresh_bindings(self) -> None:
        """Call it when `check_action` may have changed its mind."""
        super().refresh_bindings()
        if self.is_attached:
            self.footer.show(footer_keys(self, self.key_label))

    def key_label(self, binding: KeyBinding) -> str:
        return _(binding.description)

    def go(self, destination: Destination) -> None:
        self.app.post_message(Go(self, destination))

    def run_flow(self, flow: Coroutine[Any, Any, None]) -> None:
        """Run a chain of dialogs, unless this screen has one running. `UserError` in it is shown to the player."""
        self.base_app.run_flow((self, "dialogs"), flow)

    def run_ahead_of_keys(self, work: Coroutine[Any, Any, None], group: str) -> None:
        """Run work that may open or close a screen, in place of any in that `group`. Keys wait a moment for it."""
        self.run_worker(self.base_app.input_queue.hold_for(work), group=group, exclusive=True)

    def close(self, result: T | None = None) -> None:
        """Safe to call twice, and from a screen that is no longer on top, as keys typed ahead do."""
        if self.on_top and not self._left:
            self._left = True
            self.dismiss(result)
            if isinstance(below := self.app.screen, BaseScreen):
                below.asked_at = typeahead.now()  # a key may reach it before the news that it is on top

    def close_on_top(self, result: T | None = None) -> None:
        """Close as soon as the screens above have."""

        async def close() -> None:
            await self.until_on_top()
            self.close(result)

        self.run_worker(close())

    async def until_on_top(self) -> None:
        while not self.on_top:
            self._resumed.clear()
            await self._resumed.wait()

    @property
    def on_top(self) -> bool:
        """Not `is_active`, which is also true under a dialog."""
        return self.app.screen_stack[-1:] == [self]

    def open(self, screen: BaseScreen[U], then: Callable[[U | None], None] | None = None) -> None:
        if self.on_top:
            self.app.push_screen(screen, then)

    @on(events.ScreenResume)
    def _keep_styles(self, resume: events.ScreenResume) -> None:
        """Textual would apply them again to a screen that has just been given them."""
        resume.refresh_styles = False

    def on_screen_resume(self) -> None:
        self.asked_at = typeahead.now()
        self._resumed.set()
        self.refresh_bindings()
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
            unsaved = _("This match is not saved.") + " " if self.base_app.unsaved else ""
            self._notice.update(Content(unsaved + told.format(**sizes)))
        elif self._notice.display:
            self.asked_at = typeahead.now()
        self._notice.display = self.base_app.cramped

    def unless_typed_ahead(self, action: Callable[[], object]) -> None:
        """Act on the key or click that is being handled, unless it was typed ahead or is held down."""
        time = self.base_app.input_time
        asked_at, keys = self.asked_at, self.base_app.typeahead

        def unless_repeated() -> None:
            if self.asked_at == asked_at and self.on_top and not keys.repeated(time):
                action()

        match keys.judge(time, asked_at) if self.on_top else Ruling.STALE:
            case Ruling.MEANT:
                action()
            case Ruling.UNCLEAR:
                self.set_timer(typeahead.REPEAT * typeahead.SECOND, unless_repeated)
