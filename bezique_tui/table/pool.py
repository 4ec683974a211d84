"""The processes in which bots, hints and reviews are worked out, so that no table's thinking holds up a tap."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import redirect_stderr, suppress
from typing import TypeVar

from ..errors import UserError
from ..i18n import Translator
from ..i18n.reader import reader

T = TypeVar("T")

MAX_ANALYSES = 60
"""Reviews and searches for a position to solve that are running or waiting their turn."""


class Pool:
    """Moves and hints have processes of their own, so that they never wait for a review. Each starts when needed."""

    def __init__(self) -> None:
        self._urgent, self._patient = _Processes(count=2, niceness=5), _Processes(count=1, niceness=15)
        self._analyses = 0

    async def think(self, work: Callable[[], T], urgent: bool) -> T:
        tr = language() if (language := reader.get()) else Translator()
        if urgent:
            return await self._urgent.run(work, tr)
        if self._analyses >= MAX_ANALYSES:
            told = tr("The computer already has {count} analyses to do. Try again in a while.")
            raise UserError(told.format(count=MAX_ANALYSES))
        self._analyses += 1
        try:
            return await self._patient.run(work, tr)
        finally:
            self._analyses -= 1

    def stop(self) -> None:
        """End the processes. New ones start if there is more to think about."""
        self._urgent.stop()
        self._patient.stop()


class _Processes:
    def __init__(self, count: int, niceness: int) -> None:
        self._count, self._niceness = count, niceness
        self._executor: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[], T], tr: Translator) -> T:
        """Once more in a new process if one has been killed, as for lack of memory."""
        for _attempt in range(2):
            with suppress(BrokenProcessPool):
                return await self._run_once(work, tr)
        raise UserError(tr("The bot and the coach cannot run just now. The computer may be short of memory."))

    async def _run_once(self, work: Callable[[], T], tr: Translator) -> T:
        executor = self._executor = self._executor or self._start()
        try:
            return await asyncio.wrap_future(executor.submit(_work_for, tr, work))
        except BrokenProcessPool:
            if executor is self._executor:
                self.stop()
            raise

    def _start(self) -> ProcessPoolExecutor:
        # A helper of Python's tidies up after a killed server, and would say so in a warning that reads as a fault.
        os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
        with redirect_stderr(sys.__stderr__):  # multiprocessing needs its file number, and Textual's has none
            return ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _begin, (self._niceness,))

    def stop(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor = None


def _begin(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process, and is the server's to act on
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)


def _work_for(tr: Translator, work: Callable[[], T]) -> T:
    reader.set(lambda: tr)
    return work()
