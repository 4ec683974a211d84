"""Output that never holds up the program, though the terminal is paused or nobody reads the pipe."""

from __future__ import annotations

import io
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import TextIO, cast

MAX_WAITING = 1000
"""While so many writes wait, further ones are dropped."""
LAST_WAIT = 2.0
"""Seconds that a paused stream is given at the end."""


@contextmanager
def unblocked_output() -> Iterator[None]:
    """Ctrl+S, or selecting text in Windows' console, blocks every write. That includes the log's."""
    with ExitStack() as stack:
        for redirect, stream in ((redirect_stdout, sys.stdout), (redirect_stderr, sys.stderr)):
            target = stream or stack.enter_context(Path(os.devnull).open("w", encoding="utf-8"))  # it may be closed
            stack.enter_context(redirect(cast(TextIO, stack.enter_context(_Unblocked(target)))))
        yield


class _Unblocked(io.TextIOBase):
    """Hands its text to a thread. What cannot be written is dropped."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._waiting: SimpleQueue[str | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._pass_on, daemon=True)
        self._thread.start()

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._stream.encoding

    def fileno(self) -> int:
        return self._stream.fileno()

    def isatty(self) -> bool:
        return self._stream.isatty()

    def write(self, text: str) -> int:
        if not isinstance(text, str):  # by this click tells a stream of text from one of bytes
            raise TypeError("write() takes text")
        if text and self._waiting.qsize() < MAX_WAITING:
            self._waiting.put(text)
        return len(text)

    def close(self) -> None:
        if not self.closed:
            super().close()
            self._waiting.put(None)
            self._thread.join(LAST_WAIT)

    def _pass_on(self) -> None:
        while (text := self._waiting.get()) is not None:
            self._write_out(text)

    def _write_out(self, text: str) -> None:
        # Not through the stream itself: Python cannot exit while a blocked thread holds that one's lock.
        with (
            suppress(OSError),
            open(self.fileno(), "w", encoding=self.encoding, errors="replace", closefd=False) as out,
        ):
            out.write(text)
