"""What the app gives every screen: the settings, the database, the look, and keys and clicks in order."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Coroutine, Hashable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from textual import events
from textual.driver import Driver
from textual.filter import LineFilter, NoColor
from textual.screen import Screen

from ..errors import UserError
from ..i18n.current import _, speak, translator
from ..i18n.plain import plain
from ..settings import Settings, load_settings, save_settings
from ..store.database.connection import Database
from ..terminal import system_language, terminal_encoding, wants_ascii
from . import typeahead
from .input_queue import InputQueue
from .textual_internals import AppInternals
from .typeahead import TypeaheadGuard
from .widgets.drawing.look import AsciiFilter, Look
from .widgets.drawing.themes import textual_theme
from .window import is_cramped

if sys.platform != "win32":
    from .posix_driver import PosixDriver

if TYPE_CHECKING:
    from ..store.matches.open_pad import OpenPad
    from ..table.seat import Seat

LEFT_BUTTON = 1
T = TypeVar("T")


class BaseApp(AppInternals[UserError], inherit_bindings=False):
    """Its result is what kept a command from its job, if anything did."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, home: Path, name: str | None = None, ascii_only: bool = False) -> None:
        super().__init__()
        self.home, self.database, self.typeahead = home, Database(home), TypeaheadGuard()
        self.input_queue = InputQueue(self, self._deliver)
        self.settings, self.settings_damaged = load_settings(home)
        self._name_asked, self._ascii_asked = name, ascii_only
        self._ascii, self._no_colour = AsciiFilter(terminal_encoding()), NoColor()
        self._window_title = ""
        self.seats: set[Seat] = set()
        self.pads: set[OpenPad] = set()
        self.is_serving = False
        self.farewell: str | None = None
        """A line to print on the way out."""
        self.input_time = 0.0
        """When the key or click that is being handled came."""
        self._last_click: tuple[events.MouseDown, object] | None = None
        self.animation_level = "none"
        self.look = Look()
        self._apply_look()
        self._parsed_theme = self.theme
        self.stylesheet.set_variables(self.get_css_variables())

    def refresh_css(self, animate: bool = True) -> None:
        """Textual also asks for this after the first choice of theme, with which the styles were already parsed."""
        if self.theme != self._parsed_theme:
            self._parsed_theme = self.theme
            super().refresh_css(animate)

    @property
    def player(self) -> str:
        return self._name_asked or self.settings.name

    def change(self, **changes: Any) -> None:
        """Change settings now and for good. `UserError` if they cannot be saved; they hold for now all the same."""
        self.settings = replace(self.settings, **changes)
        self._name_asked = None if "name" in changes else self._name_asked
        language = self.settings.language or system_language() if "language" in changes else translator().language
        speak(language, self.settings.english_letters)
        self._apply_look()
        # Another copy may have changed other settings since this one started.
        stored, damaged = load_settings(self.home)
        save_settings(self.home, self.settings if damaged or stored == Settings() else replace(stored, **changes))

    def _apply_look(self) -> None:
        few_colours = self.console.color_system in ("standard", "windows")
        theme = "no-colour" if self.no_color else "sixteen" if few_colours else self.settings.theme
        ascii_only = wants_ascii(self._ascii_asked, self.settings.drawing)
        self.look = Look(
            theme, self.settings.four_colours, ascii_only, (translator().language, translator().english_letters)
        )
        if theme not in self.available_themes:
            self.register_theme(textual_theme(theme))
        self.theme = theme

    def get_driver_class(self) -> type[Driver]:
        if sys.platform != "win32":
            return PosixDriver
        return super().get_driver_class()

    def stop(self) -> None:
        """Leave every seat and exit. Safe to call from a signal's handler."""
        if sys.platform != "win32" and isinstance(self.driver, PosixDriver):
            self.driver.stopping = True
        asyncio.get_running_loop().call_soon_threadsafe(self.exit)

    def action_suspend_process(self) -> None:
        if sys.platform != "win32" and isinstance(self.driver, PosixDriver):
            self.driver.suspend()

    def on_driver_signal_resume(self) -> None:
        """The terminal is ours again, and empty."""
        title, self._window_title = self._window_title, ""
        self.name_window(title)
        self.refresh(layout=True)

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = [self._no_colour] if self.no_color else super().get_line_filters()
        return [*filters, self._ascii] if self.look.plain else filters

    @property
    def cramped(self) -> bool:
        return is_cramped(self.size)

    def on_mount(self) -> None:
        self.run_worker(self.input_queue.run())

    async def on_event(self, event: events.Event) -> None:
        """A key or a press of the mouse comes here twice: from the terminal, and back if no widget has stopped it."""
        if isinstance(event, events.AppBlur):
            return  # the field keeps its focus, or a file dragged from another window would be pasted nowhere
        is_input = isinstance(event, events.InputEvent | events.Paste) and not isinstance(event, events.MouseMove)
        if not is_input or event.is_forwarded:
            await super().on_event(event)
        elif not isinstance(event, events.MouseDown | events.MouseUp) or self._is_plain_click(event):
            if isinstance(event, events.Key | events.MouseDown):
                self.typeahead.press(event.key if isinstance(event, events.Key) else "click", event.time)
            self.input_queue.put(event)

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, events.MouseDown) and self._ends_double_click_elsewhere(event):
            return
        if isinstance(event, events.Key | events.MouseDown):
            self.input_time = event.time
        key = event.key if isinstance(event, events.Key) else None
        if self.cramped and key != "ctrl+z" and not isinstance(event, events.MouseUp):
            if key in ("q", "Q", "ctrl+c", "ctrl+q"):
                await self.action_quit()
            return
        await super().on_event(event)

    async def push_screen_wait(self, screen: Screen[T] | str, *, mode: str | None = None) -> T:
        with self.input_queue.released():
            return await super().push_screen_wait(screen, mode=mode)

    def _is_plain_click(self, event: events.MouseEvent) -> bool:
        """One outside the window would take the focus away, and leave the keys with nothing to act on."""
        return event.button == LEFT_BUTTON and self.size.contains(event.screen_x, event.screen_y)

    def _ends_double_click_elsewhere(self, click: events.MouseDown) -> bool:
        """The first click of the two has opened or closed a screen, so the second would land on something unseen."""
        before, self._last_click = self._last_click, (click, self.screen)
        if before is None:
            return False
        first, screen = before
        quick = click.time - first.time < typeahead.DOUBLE_CLICK * typeahead.SECOND
        return quick and first.screen_offset == click.screen_offset and screen is not self.screen

    def name_window(self, title: str) -> None:
        if title != self._window_title and self.driver and not self.is_headless:
            self._window_title = title
            self.driver.write(f"\x1b]2;{plain(translator(), title, 'ascii') if self.look.plain else title}\x07")

    def copy_invitation(self, invitation: str) -> None:
        self.copy_to_clipboard(invitation)
        # A terminal does not say whether it has obeyed.
        words = _("The invitation is copied, if this terminal allows it. If not, select it with Shift and the mouse.")
        self.notify(words, markup=False)

    @property
    def unsaved(self) -> str | None:
        """Why an open match or pad is not saved."""
        causes = [*(seat.save_error for seat in self.seats), *(pad.error for pad in self.pads)]
        if self.is_serving:
            causes.append(self.database.unsaved.cause)
        return next(filter(None, causes), None)

    async def leave_seat(self, seat: Seat) -> None:
        await seat.leave()
        self.seats.discard(seat)
        if seat.save_error:
            self.farewell = _("Not saved: {cause}", cause=seat.save_error)

    async def on_unmount(self) -> None:
        for seat in list(self.seats):
            await self.leave_seat(seat)
        self.database.close()

    def run_flow(self, owner: Hashable, flow: Coroutine[Any, Any, None]) -> None:
        """Run a way through several screens, one at a time for each `owner`. `UserError` is shown to the player."""
        raise NotImplementedError
