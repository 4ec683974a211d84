"""The processes in which bots, hints and reviews are worked out, so that no table's thinking holds up a tap."""

from __future__ import annotations

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import redirect_stderr, suppress
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from ..errors import UserError
from ..i18n import Translator
from ..i18n.reader import reader
from .thinking import in_a_thread, thinker

T = TypeVar("T")

MAX_ANALYSES = 60
"""Reviews and searches for a position to solve that are running or waiting their turn."""
MOST_CORES = 8
"""A process takes about 60 MB."""
IDLE = 60.0
"""Seconds without work until the processes for reviews give their memory back."""


class Pool:
    """Moves and hints have processes of their own, so that they never wait for a review. Each starts when needed."""

    is_slow = False

    def __init__(self) -> None:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
        cores = min(cores, MOST_CORES)
        self.at_once = 2 * cores  # so that each process has its next piece waiting
        self._urgent, self._patient = _Processes(count=2, niceness=5), _Processes(count=cores, niceness=15)
        self._pieces = 0
        self._resting: asyncio.TimerHandle | None = None

    async def think(self, work: Callable[[], T], urgent: bool) -> T:
        tr = language() if (language := reader.get()) else Translator()
        if urgent:
            return await self._urgent.run(work, tr)
        if self._pieces >= MAX_ANALYSES * self.at_once:
            told = tr("The computer already has {count} analyses to do. Try again in a while.")
            raise UserError(told.format(count=MAX_ANALYSES))
        self._pieces += 1
        if self._resting:
            self._resting.cancel()
        try:
            return await self._patient.run(work, tr)
        finally:
            self._pieces -= 1
            if not self._pieces:
                self._resting = asyncio.get_running_loop().call_later(IDLE, self._patient.stop)

    def stop(self) -> None:
        """End the processes. New ones start if there is more to think about."""
        self._urgent.stop()
        self._patient.stop()


class TerminalPool(Pool):
    """For one player. A move or a hint is sooner done in a thread, as is all else if no process can be started."""

    async def think(self, work: Callable[[], T], urgent: bool) -> T:
        if not urgent:
            with suppress(UserError):
                return await super().think(work, urgent)
        return await in_a_thread(work)


class _Processes:
    def __init__(self, count: int, niceness: int) -> None:
        self._count, self._niceness = count, niceness
        self._executor: Executor | None = None

    async def run(self, work: Callable[[], T], tr: Translator) -> T:
        """Once more in a new process if one has been killed, as for lack of memory."""
        for _attempt in range(2):
            with suppress(BrokenExecutor):
                return await self._run_once(partial(_work_for, tr, work))
        raise UserError(tr("The bot and the coach cannot run just now. The computer may be short of memory."))

    async def _run_once(self, work: Callable[[], T]) -> T:
        executor = self._executor
        try:
            answer, executor = self._submit(work), self._executor
            return await asyncio.wrap_future(answer)
        except BrokenExecutor:
            if executor is self._executor:
                self.stop()
            raise

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        _leave_a_deleted_folder()
        try:
            self._executor = self._executor or self._start()
            return self._executor.submit(work)
        except (OSError, NotImplementedError) as error:  # no process can be started
            self.stop()
            raise BrokenExecutor from error

    def _start(self) -> Executor:
        from concurrent.futures.process import ProcessPoolExecutor
        from multiprocessing import get_context

        # A helper of Python's tidies up after a killed server, and would say so in a warning that reads as a fault.
        os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
        with redirect_stderr(sys.__stderr__):  # multiprocessing needs its file number, and Textual's has none
            return ProcessPoolExecutor(self._count, get_context("spawn"), _begin, (self._niceness,))

    def stop(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor = None


def _leave_a_deleted_folder() -> None:
    """A new process starts in this one's folder, which must exist."""
    try:
        Path.cwd()
    except FileNotFoundError:
        os.chdir(os.sep)


_terminal_pool = cache(TerminalPool)


def use_every_core() -> None:
    """For the task that calls it, and the tasks that it starts. The processes end with the program."""
    thinker.set(_terminal_pool())


def _begin(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process, and is the program's to act on
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_end_with_the_program, daemon=True).start()


def _end_with_the_program() -> None:
    from multiprocessing import parent_process

    program = parent_process()
    assert program
    program.join()
    os._exit(0)


def _work_for(tr: Translator, work: Callable[[], T]) -> T:
    reader.set(lambda: tr)
    return work()
