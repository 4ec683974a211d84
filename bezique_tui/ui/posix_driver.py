"""Textual's driver for Linux and macOS, made to survive whatever a terminal sends or does."""

from __future__ import annotations

import asyncio
import codecs
import os
import select
import signal
from contextlib import suppress
from functools import partial
from typing import Any, TextIO

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from .key_reader import KeyReader
from .textual_internals import DriverInternals

SAVE_TITLE, RESTORE_TITLE = "\x1b[22;2t", "\x1b]2;\x07\x1b[23;2t"
POLL = 0.1
"""Seconds between looks at whether to stop reading, or whether a lone Esc has waited long enough."""


class PosixDriver(LinuxDriver, DriverInternals):
    """Reads and writes in the encoding of standard error, where Textual draws."""

    stopping = False
    """A signal is ending the program. If it is suspended, it must then not wait for the terminal first."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._exit_app = partial(asyncio.get_running_loop().call_soon_threadsafe, app.exit, None, 1)
        self._encoding = self.output.encoding
        self.output = _TerminalOutput(self.output)
        self._has_terminal = False

    def start_application_mode(self) -> None:
        # Textual comes here at every SIGCONT. A second start would take its own raw mode for the one to restore.
        if self._has_terminal or self.stopping:
            return
        reader = self.reading_thread
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if self.reading_thread is not reader and not self._has_terminal:  # in the background it does not start
            self._has_terminal = True
            self.write(SAVE_TITLE)

    def stop_application_mode(self) -> None:
        if self._has_terminal:
            self.write(RESTORE_TITLE)
            super().stop_application_mode()
            self._has_terminal = False

    def disable_input(self) -> None:
        if self._has_terminal:  # in the background, touching the terminal would suspend the program again
            super().disable_input()

    def write(self, data: str) -> None:
        if self.can_write:
            super().write(data)

    def suspend(self) -> None:
        """As Ctrl+Z does in a shell: the whole job stops, with any script that has started this program."""
        with suppress(OSError):
            if os.tcgetpgrp(self.fileno) == os.getpgrp():
                os.killpg(os.getpgrp(), signal.SIGTSTP)
                return
        os.kill(os.getpid(), signal.SIGTSTP)

    def run_input_thread(self) -> None:
        """Textual's own dies of a byte that is not UTF-8 (textual#6668), and spins when the terminal is gone."""
        decode = codecs.getincrementaldecoder(self._encoding)(errors="replace").decode
        keys = KeyReader()
        while not self.exit_event.is_set():
            if not select.select([self.fileno], [], [], POLL)[0]:
                messages = keys.pause()
            elif data := self._read():
                messages = keys.read(decode(data))
            else:
                _discard_output()
                self._exit_app()
                return
            for message in messages:
                self.process_message(message)

    def _read(self) -> bytes:
        """Nothing, if the terminal is gone."""
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""


class _TerminalOutput:
    """If a write failed, Textual's writing thread would die, and the program would wait for it for ever."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        try:
            self._stream.write(text)
        except OSError:
            _discard_output()

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError:
            _discard_output()


def _discard_output() -> None:
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for descriptor in (1, 2):
        os.dup2(nowhere, descriptor)
    os.close(nowhere)
