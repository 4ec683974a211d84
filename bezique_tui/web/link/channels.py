"""The channels that a server keeps, each with the task that talks to its page."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from ...event_loop import report_crash
from ...net.transport import strangers, timing
from .channel import Answer, Caller, PageChannel, Poll

REMEMBERED = 1000
"""Of so many channels that have ended, the number of messages read is kept."""

Attend = Callable[[PageChannel], Awaitable[None]]
"""Talks to one page. When it returns and its last messages are delivered, the page begins a new channel."""


class Channels:
    def __init__(self, attend: Attend) -> None:
        self._attend = attend
        self._channels: dict[str, PageChannel] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._ended: dict[str, int] = {}
        self._closing = False

    def find(self, poll: Poll, caller: Caller) -> PageChannel | None:
        """`None` for a channel that has ended, or was with a server that has."""
        if poll.answer == 0 and not (poll.channel in self._channels or poll.channel in self._ended or self._closing):
            self._begin(poll.channel, caller)
        return self._channels.get(poll.channel)

    async def answer(self, channel: PageChannel, poll: Poll) -> Answer:
        answer = await channel.answer(poll)
        if poll.previous:
            previous = self._channels.get(poll.previous)
            answer.heard_before = previous.heard if previous else self._ended.get(poll.previous, 0)
        return answer

    async def close(self) -> None:
        """The pages that are there get what is left for them, if they take it promptly."""
        self._closing, tasks = True, list(self._tasks.values())
        with suppress(TimeoutError):
            async with asyncio.timeout(timing.seconds(1)):
                await asyncio.gather(*(channel.close() for channel in self._channels.values()))
        for name in list(self._channels):
            self._end(name)
        await asyncio.gather(*tasks, return_exceptions=True)

    def _begin(self, name: str, caller: Caller) -> None:
        waiting = [other for other, channel in self._channels.items() if not channel.is_admitted]
        for other in waiting[: max(0, len(waiting) + 1 - strangers.MAX_STRANGERS)]:
            self._end(other)
        self._channels[name] = channel = PageChannel(caller, partial(self._end, name))
        self._tasks[name] = asyncio.create_task(self._run(name, channel))

    async def _run(self, name: str, channel: PageChannel) -> None:
        try:
            await self._attend(channel)
            channel.is_admitted = False
            await channel.delivered()
        except Exception as error:
            if channel.is_admitted:  # a stranger is only sent away, and can never end the program
                report_crash(error)
        finally:
            self._end(name)

    def _end(self, name: str) -> None:
        if channel := self._channels.pop(name, None):
            channel.end()
            self._tasks.pop(name).cancel()
            self._ended[name] = channel.heard
            if len(self._ended) > REMEMBERED:
                del self._ended[next(iter(self._ended))]
