"""What every screen can count on its app for: settings, the database, the look, and the terminal."""

from __future__ import annotations

from collections.abc import Coroutine, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App
from textual.filter import LineFilter, NoColor

from ..errors import UserError
from ..i18n.current import speak, translator
from ..i18n.plain import plain
from ..settings import Settings, load_settings, save_settings
from ..store.database import Database
from ..terminal import system_language, terminal_encoding, wants_ascii
from .typeahead import TypeaheadGuard
from .widgets.look import AsciiFilter, Look
from .widgets.themes import textual_theme

if TYPE_CHECKING:
    from ..table.seat import Seat

MIN_COLUMNS, MIN_ROWS = 80, 24


class BaseApp(App[UserError]):
    """Its result is what kept a command from its job, if anything did."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, home: Path, name: str | None = None, ascii_only: bool = False) -> None:
        super().__init__()
        self.home, self.database, self.typeahead = home, Database(home), TypeaheadGuard()
        self.settings, self.settings_damaged = load_settings(home)
        self._name_asked, self._ascii_asked = name, ascii_only
        self._ascii, self._no_colour = AsciiFilter(terminal_encoding()), NoColor()
        self._window_title = ""
        self.seats: set[Seat] = set()
        self.farewell: str | None = None
        """A line to print on the way out."""
        self.animation_level = "none"
        self.look = Look()
        self._dress()

    @property
    def player(self) -> str:
        return self._name_asked or self.settings.name

    def change(self, **changes: Any) -> None:
        """Change settings now and for good. `UserError` if they cannot be saved; they hold for now all the same."""
        self.settings = replace(self.settings, **changes)
        self._name_asked = None if "name" in changes else self._name_asked
        language = self.settings.language or system_language() if "language" in changes else translator().language
        speak(language, self.settings.english_letters)
        self._dress()
        # Another copy may have changed other settings since this one started.
        stored, damaged = load_settings(self.home)
        save_settings(self.home, self.settings if damaged or stored == Settings() else replace(stored, **changes))

    def _dress(self) -> None:
        few_colours = self.console.color_system in ("standard", "windows")
        theme = "no-colour" if self.no_color else "sixteen" if few_colours else self.settings.theme
        ascii_only = wants_ascii(self._ascii_asked, self.settings.drawing)
        self.look = Look(
            theme, self.settings.four_colours, ascii_only, (translator().language, translator().english_letters)
        )
        if theme not in self.available_themes:
            self.register_theme(textual_theme(theme))
        self.theme = theme

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = [self._no_colour] if self.no_color else super().get_line_filters()
        return [*filters, self._ascii] if self.look.plain else filters

    @property
    def cramped(self) -> bool:
        return self.size.width < MIN_COLUMNS or self.size.height < MIN_ROWS

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            self.typeahead.press(event.key, event.time)
            if event.key == "ctrl+c" or (self.cramped and event.key in ("q", "Q")):
                self.exit()
            if self.cramped:
                return
        await super().on_event(event)

    def name_window(self, title: str) -> None:
        if title != self._window_title and self._driver and not self.is_headless:
            self._window_title = title
            self._driver.write(f"\x1b]2;{plain(translator(), title, 'ascii') if self.look.plain else title}\x07")

    async def get_up(self, seat: Seat) -> None:
        await seat.leave()
        self.seats.discard(seat)

    async def on_unmount(self) -> None:
        for seat in list(self.seats):
            await self.get_up(seat)
        self.database.close()

    def go(self, flow: Coroutine[Any, Any, None]) -> None:
        """Run a way through several screens. `UserError` on the way is shown to the player."""
        raise NotImplementedError
