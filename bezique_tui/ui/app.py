"""The Textual app: it opens the menu, or what a command asked for."""

from __future__ import annotations

import gc
import io
import sys
from collections.abc import Coroutine, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any

from textual.screen import Screen
from textual.worker import Worker

from ..errors import UserError
from ..event_loop import run_loop
from ..i18n.current import translator
from ..i18n.plain import plain
from ..launch import Launch, NewPad, Resume, Review, SavedPad
from ..settings import damage_notice
from ..terminal import terminal_encoding, wants_ascii
from .base_app import BaseApp
from .destinations import Destination, Go
from .screens.base import BaseScreen


class Blank(BaseScreen[None]):
    """Under a screen that a command opens, for the moment before it is there."""

    TITLED = False

    def close(self, result: None = None) -> None:
        self.app.exit()


class Bezique(BaseApp):
    CSS_PATH = "app.tcss"

    def __init__(
        self,
        home: Path,
        launch: Launch | None,
        name: str | None = None,
        ascii_only: bool = False,
        language_asked: bool = False,
    ) -> None:
        super().__init__(home, name, ascii_only)
        self._launch, self._language_asked = launch, language_asked
        self._flows: dict[Hashable, Worker[None]] = {}
        if launch:  # left to the game screen, it would have every style sheet parsed a second time
            self.css_path.append(Path(__file__).resolve().parent / "screens" / "game" / "game.tcss")

    def get_default_screen(self) -> Screen[Any]:
        if self._launch:
            return Blank()
        from .screens.menu.screen import Menu

        return Menu()

    def on_mount(self) -> None:
        self.run_worker(self.input_queue.hold_for(self._open()))
        self.set_timer(2, lambda: gc.set_threshold(30_000))  # once all is loaded, short pauses count for more

    async def _open(self) -> None:
        if self.settings_damaged:
            await self._tell(damage_notice(self.home))
        first_start = not self.player and not isinstance(self._launch, Resume | Review | NewPad | SavedPad)
        if first_start:
            from .screens.menu.welcome import Welcome

            await self.push_screen_wait(Welcome(ask_language=not self._language_asked))
        if self._launch is None:
            self.run_flow(self, self._open_menu(first_start))
            return
        try:
            await self._visit(self._launch)
        except UserError as error:
            self.exit(error)
        else:
            self.exit()

    async def _open_menu(self, first_start: bool) -> None:
        self.database.check()
        if first_start:
            from .screens.menu.welcome import way_in

            if destination := await way_in(self):
                await self._visit(destination)

    def on_go(self, go: Go) -> None:
        if go.origin is self.screen:
            self.run_flow(go.origin, self._visit(go.destination))

    async def _visit(self, destination: Destination) -> None:
        from ..table.pool import use_every_core
        from .navigation import visit

        if not self.is_headless:
            use_every_core()
        await visit(self, destination)

    def run_flow(self, owner: Hashable, flow: Coroutine[Any, Any, None]) -> None:
        async def follow() -> None:
            try:
                await flow
            except UserError as error:
                await self._tell(str(error))

        # A key pressed twice must not start the same way twice.
        self._flows = {each: worker for each, worker in self._flows.items() if not worker.is_finished}
        if owner in self._flows:
            flow.close()
        else:
            self._flows[owner] = self.run_worker(self.input_queue.hold_for(follow()))

    async def action_quit(self) -> None:
        """Every key that quits comes here."""
        if not (cause := self.unsaved):
            self.exit()
            return
        from .screens.unsaved import AskToQuit, ask_to_quit

        if isinstance(self.screen, AskToQuit):
            self.screen.quit_anyway()
        else:
            self.run_flow("quit", ask_to_quit(self, cause))

    async def _tell(self, words: str) -> None:
        from .screens.dialogs import notice

        await self.push_screen_wait(notice("Bezique", words))


def run(home: Path, launch: Launch | None, name: str | None, ascii_only: bool, language_asked: bool) -> None:
    sys.setswitchinterval(0.001)  # a thinking bot then holds a key press up for less
    app = Bezique(home, launch, name, ascii_only, language_asked)
    _use_terminal_encoding(app.settings.drawing)
    error = None
    try:
        error = run_loop(app.run_async(), app.stop)
    finally:
        if app.farewell and not error:
            with suppress(OSError):  # the terminal may be gone
                print(plain(translator(), app.farewell, terminal_encoding()) if app.look.plain else app.farewell)
    if error:
        raise error
    if app.return_code:
        raise SystemExit(app.return_code)


def _use_terminal_encoding(drawing: str) -> None:
    """UTF-8, unless the locale names another encoding with letters of its own and the settings do not overrule it."""
    encoding = terminal_encoding() if wants_ascii(False, drawing) else "utf-8"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if encoding == "ascii" else encoding, errors="replace")
