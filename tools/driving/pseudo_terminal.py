"""A program in a real pseudo-terminal, for the tests, the benchmarks and the screenshots. Not on Windows."""

from __future__ import annotations

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
import tty
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pyte

_OURS = ("LC_", "NO_COLOR", "COLUMNS", "LINES")
BEZIQUE = [sys.executable, "-m", "bezique_tui"]
ENTER, ESCAPE, UP, DOWN, RIGHT, LEFT = "\r", "\x1b", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
CURSOR, MOUSE, ALTERNATE_SCREEN = 25, 1003, 1049


class Screen(pyte.Screen):
    def report_device_status(self, mode: int, **_private: object) -> None:
        """Unanswered, as by many terminals."""


class Terminal:
    def __init__(
        self, command: Sequence[str], home: Path, size: tuple[int, int] = (80, 24), env: Mapping[str, str] | None = None
    ) -> None:
        self._fd, theirs = pty.openpty()
        self.screen = Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = bytearray()
        self._set_size(size)
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(_OURS)}
        ours = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8", "BEZIQUE_HOME": str(home)}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=inherited | ours | dict(env or {}),
            start_new_session=True,
        )
        os.close(theirs)

    def __enter__(self) -> Terminal:
        return self

    def __exit__(self, *_error: object) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self) -> None:
        if self._fd >= 0:
            os.close(self._fd)
        self._fd = -1

    @property
    def text(self) -> str:
        lines = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(line[x].data for x in range(self.screen.columns)) for line in lines)

    def _set_size(self, size: tuple[int, int]) -> None:
        fcntl.ioctl(self._fd, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))

    def resize(self, columns: int, rows: int) -> None:
        self.screen.resize(rows, columns)
        self._set_size((columns, rows))
        self.process.send_signal(signal.SIGWINCH)

    def send(self, keys: str | bytes) -> None:
        os.write(self._fd, keys.encode() if isinstance(keys, str) else keys)

    def paste(self, text: str) -> None:
        self.send(f"\x1b[200~{text}\x1b[201~")

    @property
    def given_back(self) -> bool:
        """As a shell wants it: with echo and a cursor, on the main screen, and with the mouse left alone."""

        def is_on(mode: int) -> bool:
            return self.output.rfind(b"\x1b[?%dh" % mode) > self.output.rfind(b"\x1b[?%dl" % mode)

        echoes = bool(termios.tcgetattr(self._fd)[tty.LFLAG] & termios.ECHO)
        return echoes and is_on(CURSOR) and not is_on(ALTERNATE_SCREEN) and not is_on(MOUSE)

    def read(self, seconds: float) -> float | None:
        """Take what the program writes next, and say when it came."""
        if not select.select([self._fd], [], [], seconds)[0]:
            return None
        came = time.perf_counter()
        try:
            data = os.read(self._fd, 1 << 16)
        except OSError:  # it has ended
            data = b""
        if not data:
            time.sleep(min(seconds, 0.01))
            return None
        self._take(data)
        return came

    def _take(self, data: bytes) -> None:
        self.output += data
        # pyte would print the tail of the keyboard protocol's requests, which it does not know.
        self._stream.feed(re.sub(rb"\x1b\[[<>=]\d*u", b"", data))

    def watch(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self.read(left)

    def until(self, shown: str | Callable[[str], object], seconds: float = 60) -> float:
        """Wait for something to be on screen, and say when it came."""
        came, end = time.perf_counter(), time.perf_counter() + seconds
        while not (shown in self.text if isinstance(shown, str) else shown(self.text)):
            if time.perf_counter() > end:
                raise TimeoutError(f"{shown} never came. The screen:\n{self.text}")
            came = self.read(0.1) or came
        return came

    def until_written(self, text: str, seconds: float = 60) -> float:
        """Like `until`, but for timing: it watches the bytes, and leaves drawing them until afterwards."""
        data, end = b"", time.perf_counter() + seconds
        while text.encode() not in data:
            if not select.select([self._fd], [], [], max(0, end - time.perf_counter()))[0]:
                raise TimeoutError(f"{text} never came")
            data += os.read(self._fd, 1 << 16)
        came = time.perf_counter()
        self._take(data)
        return came

    def press(self, *keys: str, pause: float = 0.2) -> None:
        """At a person's pace: the game takes keys that come faster for typed ahead or held down."""
        for key in keys:
            self.watch(pause)
            self.send(key)
        self.watch(0.05)
