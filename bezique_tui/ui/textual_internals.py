"""Every private name of Textual that we use, each with the fault that it mends.

They can change in any release, so `pyproject.toml` allows only the minor version that is tested.
"""

from __future__ import annotations

import traceback
from threading import Thread
from typing import Any, TypeVar

from rich.console import RenderableType
from rich.text import Text

# Textual's input thread dies of a byte that is not UTF-8 (textual#6668), so we run its parser in a loop of our own.
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.screen import Screen

__all__ = ["AppInternals", "DriverInternals", "XTermParser", "lay_out_now", "needs_layout"]

T = TypeVar("T")


class AppInternals(App[T], inherit_bindings=False):
    @property
    def driver(self) -> Driver | None:
        """Textual has no way to name the window, and its Ctrl+Z stops one process instead of the whole job."""
        return self._driver

    def panic(self, *renderables: RenderableType) -> None:
        """Textual would exit with status 0 after a crash in one of its own threads."""
        self._return_code = 1
        super().panic(*renderables)

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own crash report lists local variables, among them hidden cards and tokens."""
        super()._handle_exception(error)
        cause = getattr(error, "error", error)
        self._exit_renderables[:] = [Text("".join(traceback.format_exception(cause)))]


class DriverInternals(Driver):
    """Of Textual's driver for Linux and macOS."""

    _file: Any
    _key_thread: Thread | None
    _writer_thread: Any

    @property
    def output(self) -> Any:
        """If a write to it fails, Textual's writing thread dies, and the program waits for that thread for ever."""
        return self._file

    @output.setter
    def output(self, stream: Any) -> None:
        self._file = stream

    @property
    def reading_thread(self) -> Thread | None:
        """Textual does not say whether it has taken the terminal; in the background it has not, and starts none."""
        return self._key_thread

    @property
    def can_write(self) -> bool:
        """A write while the program is suspended fails an assertion, or fills a queue that nobody empties."""
        return bool(self._writer_thread and self._writer_thread.is_alive())


def needs_layout(screen: Screen[Any]) -> bool:
    """Textual lays out at its next frame. A click or a PgDn that comes before it acts on the old layout."""
    return bool(screen._layout_required or screen._scroll_required or screen._callbacks)


def lay_out_now(screen: Screen[Any]) -> None:
    """Waiting for the next frame instead would hold up each key of a burst."""
    screen._on_timer_update()
