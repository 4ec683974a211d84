"""Long computations, off the event loop: in a thread, or wherever the program's thinker does them."""

import asyncio
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextvars import ContextVar
from typing import Protocol, TypeVar

T = TypeVar("T")


class Thinker(Protocol):
    at_once: int
    """How many pieces of a long job it should be handed at a time, to keep its workers busy."""
    is_slow: bool
    """Whether it is too slow for a review to be left until the deal is over."""

    async def think(self, work: Callable[[], T], urgent: bool) -> T: ...


thinker: ContextVar[Thinker | None] = ContextVar("thinker", default=None)
"""Takes the thread's place for the task that sets it, and for the tasks that it starts."""


def is_slow() -> bool:
    elsewhere = thinker.get()
    return elsewhere is not None and elsewhere.is_slow


async def think(work: Callable[[], T], urgent: bool = True) -> T:
    """`work` may run in another process, so it and its result must be picklable, and it can change nothing here.

    Work that no move waits for, such as a review, is not `urgent`. A `UserError` says that too much of it is waiting.
    """
    if elsewhere := thinker.get():
        return await elsewhere.think(work, urgent)
    return await in_a_thread(work)


async def think_of_each(pieces: Iterable[Callable[[], T]], take: Callable[[T], object]) -> None:
    """A long job that is not urgent, on as many cores as the thinker has. `take` gets the results in any order."""
    left, elsewhere = iter(pieces), thinker.get()

    async def work_on() -> None:
        for piece in left:
            take(await think(piece, urgent=False))

    lanes = [asyncio.create_task(work_on()) for _ in range(elsewhere.at_once if elsewhere else 1)]
    try:
        await asyncio.gather(*lanes)
    finally:
        for lane in lanes:
            lane.cancel()


async def in_a_thread(work: Callable[[], T]) -> T:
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
