"""Textual's driver for Linux and macOS, made to survive whatever a terminal sends or does."""

from __future__ import annotations

import codecs
import os
import select
import signal
from contextlib import suppress
from typing import Any, TextIO, cast

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

SAVE_TITLE, RESTORE_TITLE = "\x1b[22;2t", "\x1b]2;\x07\x1b[23;2t"
POLL = 0.1
"""Seconds between looks at whether to stop reading, or whether a lone Esc has waited long enough."""


class PosixDriver(LinuxDriver):
    """Reads and writes in the encoding of standard error, where Textual draws."""

    stopping = False
    """A signal is ending the program. If it is suspended, it must then not wait for the terminal first."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        assert self._file
        self._encoding = self._file.encoding
        self._file = cast(Any, _TerminalOutput(self._file))
        self._has_terminal = False

    def start_application_mode(self) -> None:
        # Textual comes here at every SIGCONT. A second start would take its own raw mode for the one to restore.
        if self._has_terminal or self.stopping:
            return
        reader = self._key_thread
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if self._key_thread is not reader and not self._has_terminal:  # in the background it does not start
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
        if self._writer_thread and self._writer_thread.is_alive():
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
        parser = XTermParser()
        while not self.exit_event.is_set():
            text = ""
            if select.select([self.fileno], [], [], POLL)[0]:
                if not (data := self._read()):
                    _discard_output()
                    self._loop.call_soon_threadsafe(self._app.exit, None, 1)
                    return
                text = decode(data)
            for character in text:
                try:
                    for event in parser.feed(character):
                        self.process_message(event)
                except (ValueError, ArithmeticError):  # an escape code with impossible numbers in it
                    parser = XTermParser()
            for event in parser.tick():
                self.process_message(event)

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
