"""Long computations, off the event loop: in a thread, or in the processes of `bezique serve`."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar
from typing import Protocol, TypeVar

T = TypeVar("T")


class Thinker(Protocol):
    async def think(self, work: Callable[[], T], urgent: bool) -> T: ...


thinker: ContextVar[Thinker | None] = ContextVar("thinker", default=None)
"""Takes the thread's place for the task that sets it, and for the tasks that it starts."""


async def think(work: Callable[[], T], urgent: bool = True) -> T:
    """`work` may run in another process, so it and its result must be picklable, and it can change nothing here.

    Work that no move waits for, such as a review, is not `urgent`. A `UserError` says that too much of it is waiting.
    """
    if elsewhere := thinker.get():
        return await elsewhere.think(work, urgent)
    return await _in_a_thread(work)


async def _in_a_thread(work: Callable[[], T]) -> T:
    """A daemon thread: unlike an executor's, it is never waited for when the player quits."""
    answer: Future[T] = Future()

    def run() -> None:
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(work())
            except Exception as error:
                answer.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(answer)
