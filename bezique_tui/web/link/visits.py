"""The visits that a server keeps, each with the task that talks to it."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from ...event_loop import report_crash
from ...net.transport import timing
from ...net.transport.strangers import MAX_STRANGERS
from .visit import Answer, Poll, Visit

REMEMBERED = 1000
"""Of so many visits that have ended, the number of messages read is kept."""

Serve = Callable[[Visit], Awaitable[None]]
"""Talks to one tab. When it returns and its last messages are delivered, the page begins a new visit."""


@dataclass(frozen=True, slots=True)
class Limits:
    strangers: int = MAX_STRANGERS
    """Connections, and visits, that have not been admitted. The oldest gives way."""
    visits: int = 8
    """Admitted ones."""
    keep: float = 120
    """Seconds that a visit outlasts its page's silence."""


class Visits:
    def __init__(self, serve: Serve, limits: Limits) -> None:
        self._serve, self._limits = serve, limits
        self._visits: dict[str, Visit] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._admitted: set[Visit] = set()
        self._ended: dict[str, int] = {}
        self._closing = False

    def find(self, poll: Poll, address: str) -> Visit | None:
        """`None` for a visit that has ended, or was with a server that has."""
        if poll.answer == 0 and not (poll.visit in self._visits or poll.visit in self._ended or self._closing):
            self._begin(poll.visit, address)
        return self._visits.get(poll.visit)

    def is_admitted(self, visit: Visit) -> bool:
        return visit in self._admitted

    async def answer(self, visit: Visit, poll: Poll) -> Answer:
        answer = await visit.answer(poll)
        if poll.previous:
            previous = self._visits.get(poll.previous)
            answer.heard_before = previous.heard if previous else self._ended.get(poll.previous, 0)
        return answer

    async def close(self) -> None:
        """The pages that are there get what is left for them, if they take it promptly."""
        self._closing, tasks = True, list(self._tasks.values())
        with suppress(TimeoutError):
            async with asyncio.timeout(timing.seconds(1)):
                await asyncio.gather(*(visit.close() for visit in self._visits.values()))
        for name in list(self._visits):
            self._end(name)
        await asyncio.gather(*tasks, return_exceptions=True)

    def _begin(self, name: str, address: str) -> None:
        strangers = [other for other, visit in self._visits.items() if visit not in self._admitted]
        for other in strangers[: max(0, len(strangers) + 1 - self._limits.strangers)]:
            self._end(other)
        self._visits[name] = visit = Visit(address, self._admit, partial(self._end, name), self._limits.keep)
        self._tasks[name] = asyncio.create_task(self._run(name, visit))

    def _admit(self, visit: Visit) -> bool:
        if len(self._admitted) < self._limits.visits:
            self._admitted.add(visit)
        return visit in self._admitted

    async def _run(self, name: str, visit: Visit) -> None:
        try:
            await self._serve(visit)
            self._admitted.discard(visit)
            await visit.delivered()
        except Exception as error:
            if visit in self._admitted:  # a stranger is only sent away, and can never end the program
                report_crash(error)
        finally:
            self._end(name)

    def _end(self, name: str) -> None:
        if visit := self._visits.pop(name, None):
            visit.end()
            self._admitted.discard(visit)
            self._tasks.pop(name).cancel()
            self._ended[name] = visit.heard
            if len(self._ended) > REMEMBERED:
                del self._ended[next(iter(self._ended))]
