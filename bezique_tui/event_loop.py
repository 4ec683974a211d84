"""Runs the program's asyncio loop, and turns a signal, or a crash in the background, into an orderly exit."""

from __future__ import annotations

import asyncio
import signal
import socket
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

SIGNAL_STATUS = 128
"""A shell reports a program that a signal ended as this plus the signal's number."""
_FAULTS = "SIGSEGV", "SIGBUS", "SIGFPE", "SIGILL"
"""Returning from a handler of these would repeat the fault."""
_NOT_ENDING = "SIGCHLD", "SIGCONT", "SIGTSTP", "SIGTTIN", "SIGTTOU", "SIGURG", "SIGWINCH", "SIGINFO"
_CANNOT_BE_CAUGHT = "SIGKILL", "SIGSTOP"
_CRASH = "A background task has crashed"
OPEN_FILES = 2048
"""Enough for every connection and lock that a house's limits allow. macOS starts a program with 256."""


def run_loop(main: Coroutine[Any, Any, T], stop: Callable[[], object] | None = None) -> T:
    """Run `main`. At a signal or a `report_crash` it is cancelled, or else `stop` is called to make it return.

    Once it has cleaned up, this raises the crash's error, or `SystemExit` with the shell's status for the signal.
    """
    caught: list[int] = []
    crashes: list[BaseException] = []
    # Windows' default loop stops listening for good after one failed accept (cpython#93821).
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        loop = runner.get_loop()
        task = loop.create_task(main)

        def end() -> None:
            if len(caught) + len(crashes) > 1:
                return  # a closing terminal sends two, and the second must not cut the cleaning up short
            if stop:
                stop()
            else:
                loop.call_soon_threadsafe(task.cancel)

        def on_signal(number: int, _frame: object) -> None:
            caught.append(number)
            end()

        def on_error(_loop: object, context: dict[str, Any]) -> None:
            if context["message"] == _CRASH:
                crashes.append(context["exception"])
                end()
            else:  # asyncio also reports here what a stranger can cause, such as a failed accept
                loop.default_exception_handler(context)

        loop.set_exception_handler(on_error)
        before = {number: signal.signal(number, on_signal) for number in _ending_signals()}
        try:
            with _woken_by_signals(loop):
                result = loop.run_until_complete(task)
        except asyncio.CancelledError:
            if not (caught or crashes):
                raise
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
    if crashes:
        raise crashes[0]
    if caught:
        sys.exit(SIGNAL_STATUS + caught[0])
    return result


@contextmanager
def _woken_by_signals(loop: asyncio.AbstractEventLoop) -> Iterator[None]:
    """A signal's handler runs only once the loop wakes, and on Windows no signal wakes it (cpython#101166)."""
    receiver, sender = socket.socketpair()
    with receiver, sender:
        sender.setblocking(False)
        loop.add_reader(receiver, receiver.recv, 4096)
        before = signal.set_wakeup_fd(sender.fileno())
        try:
            yield
        finally:
            signal.set_wakeup_fd(before)
            loop.remove_reader(receiver)


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def report_crash(error: BaseException) -> None:
    """End the program with an error that nobody is waiting for, and that would else leave the game hanging."""
    asyncio.get_running_loop().call_exception_handler({"message": _CRASH, "exception": error})


async def until_a_crash() -> None:
    """Raises what `report_crash` is given, on a loop that is not `run_loop`'s."""
    crash: asyncio.Future[None] = asyncio.Future()

    def on_error(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if context["message"] == _CRASH and not crash.done():
            crash.set_exception(context["exception"])
        else:
            loop.default_exception_handler(context)

    asyncio.get_running_loop().set_exception_handler(on_error)
    await crash


def in_background(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """A task that the game cannot go on without: if it fails, the program ends."""

    def report_if_failed(task: asyncio.Task[T]) -> None:
        if not task.cancelled() and (error := task.exception()):
            report_crash(error)

    task = asyncio.create_task(work)
    task.add_done_callback(report_if_failed)
    return task


def _ending_signals() -> list[int]:
    """One that is ignored, as under `nohup`, stays so."""
    left_alone = {getattr(signal, name, None) for name in (*_FAULTS, *_NOT_ENDING, *_CANNOT_BE_CAUGHT)}
    defaults = signal.SIG_DFL, signal.default_int_handler
    return [
        number for number in signal.valid_signals() if number not in left_alone and signal.getsignal(number) in defaults
    ]


async def until_one_ends(*jobs: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """Run the jobs side by side, and cancel the rest when one returns or raises."""
    tasks = [asyncio.create_task(job()) for job in jobs]
    try:
        done, _running = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
