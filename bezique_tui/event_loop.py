"""Runs the program's asyncio loop, and turns a signal that would end the process into an orderly exit."""

from __future__ import annotations

import asyncio
import signal
import sys
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

SIGNAL_STATUS = 128
"""A shell reports a program that a signal ended as this plus the signal's number."""
_FAULTS = "SIGSEGV", "SIGBUS", "SIGFPE", "SIGILL"
"""Returning from a handler of these would repeat the fault."""
_NOT_ENDING = "SIGCHLD", "SIGCONT", "SIGTSTP", "SIGTTIN", "SIGTTOU", "SIGURG", "SIGWINCH", "SIGINFO"
_CANNOT_BE_CAUGHT = "SIGKILL", "SIGSTOP"


def run_loop(main: Coroutine[Any, Any, T], stop: Callable[[], object] | None = None) -> T:
    """Run `main`. At a signal it is cancelled, or else `stop` is called, from the handler, to make it return.

    Once it has cleaned up after a signal, this raises `SystemExit` with the shell's status for that signal.
    """
    caught: list[int] = []
    # Windows' default loop stops listening for good after one failed accept (cpython#93821).
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        loop = runner.get_loop()
        task = loop.create_task(main)

        def on_signal(number: int, _frame: object) -> None:
            caught.append(number)
            if len(caught) > 1:
                return  # a closing terminal sends two, and the second must not cut the cleaning up short
            if stop:
                stop()
            else:
                loop.call_soon_threadsafe(task.cancel)

        before = {number: signal.signal(number, on_signal) for number in _ending_signals()}
        try:
            result = loop.run_until_complete(task)
        except asyncio.CancelledError:
            if not caught:
                raise
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
    if caught:
        sys.exit(SIGNAL_STATUS + caught[0])
    return result


def _ending_signals() -> list[int]:
    """One that is ignored, as under `nohup`, stays so."""
    left_alone = {getattr(signal, name, None) for name in (*_FAULTS, *_NOT_ENDING, *_CANNOT_BE_CAUGHT)}
    defaults = signal.SIG_DFL, signal.default_int_handler
    return [
        number for number in signal.valid_signals() if number not in left_alone and signal.getsignal(number) in defaults
    ]
