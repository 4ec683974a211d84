"""Hands keys and clicks to the screens one at a time, each when the one before has had its whole effect.

Textual passes them on as they come. Of keys that arrive together, as over a slow link, a letter then overtakes a
Backspace, and what is typed for a dialog reaches the screen under it.
"""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from operator import attrgetter
from typing import Any

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.widget import Widget

from .textual_internals import lay_out_now, needs_layout

QUIET_TURNS = 8
"""Turns of the event loop without a message. A worker that a message starts or wakes has posted its own by then."""
MOST_TURNS = 1000
"""A screen that never comes to rest still gets its keys."""
POLL, POLLS = 0.01, 100
"""Keys wait about a second for slow work. It is counted in polls, so that a busy machine does not use it up."""
MESSAGES = attrgetter("message_queue_size")


class InputQueue:
    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self._waiting: asyncio.Queue[events.Event] = asyncio.Queue()
        self.unfinished = 0
        """How many keys and clicks have not had their effect yet."""
        self._polls_left: dict[object, int] = {}
        """For each task that holds the keys back."""

    def put(self, event: events.Event) -> None:
        self.unfinished += 1
        self._waiting.put_nowait(event)

    async def run(self) -> None:
        while True:
            event = await self._waiting.get()
            lay_out = not self._is_typing(event)
            if self._is_busy(lay_out):
                await self.until_at_rest(lay_out)
            while self.is_held:
                await self._while_held()
                await self.until_at_rest(lay_out)
            self._app.call_later(self._deliver, event)
            await self.until_at_rest(lay_out=False)
            self.unfinished -= 1

    async def hold_for(self, work: Awaitable[object]) -> None:
        """Do work that opens or closes a screen, perhaps after a wait for a thread or a socket. Keys wait for it."""
        task = asyncio.current_task()
        self._polls_left[task] = POLLS
        try:
            await work
        finally:
            self._polls_left.pop(task, None)
            self._app.check_idle()  # a message, so that what the work has set going is waited for too

    @contextmanager
    def released(self) -> Iterator[None]:
        """Round the part of such work that waits for the player."""
        task = asyncio.current_task()
        was_held = self._polls_left.pop(task, None) is not None
        try:
            yield
        finally:
            if was_held:
                self._polls_left[task] = POLLS

    @property
    def is_held(self) -> bool:
        return any(self._polls_left.values())

    async def _while_held(self) -> None:
        while self.is_held:
            await asyncio.sleep(POLL)
            self._polls_left = {task: max(0, left - 1) for task, left in self._polls_left.items()}

    def _is_typing(self, event: events.Event) -> bool:
        """A letter for a field needs no layout, which takes longer than all else."""
        if not (isinstance(event, events.Key) and self._app.screen_stack and (focused := self._app.focused)):
            return False
        return focused.check_consume_key(event.key, event.character)

    async def until_at_rest(self, lay_out: bool = True) -> None:
        await self._until_quiet(lay_out)
        for node in (self._app, *self._app.screen_stack[-1:]):
            await _until_handled(node)
        await self._until_quiet(lay_out)

    async def _until_quiet(self, lay_out: bool) -> None:
        quiet, nodes = 0, self._nodes()
        for _turn in range(MOST_TURNS):
            await asyncio.sleep(0)
            quiet = 0 if any(map(MESSAGES, nodes)) else quiet + 1
            if quiet == QUIET_TURNS:
                if not self._is_busy(lay_out):
                    return
                if lay_out and self._needs_layout():
                    lay_out_now(self._app.screen)
                quiet, nodes = 0, self._nodes()

    def _is_busy(self, lay_out: bool) -> bool:
        nodes = self._nodes()
        unmounted = any(isinstance(node, Widget) and not node.is_mounted for node in nodes)
        return unmounted or any(map(MESSAGES, nodes)) or (lay_out and self._needs_layout())

    def _needs_layout(self) -> bool:
        return any(map(needs_layout, self._app.screen_stack[-1:]))

    def _nodes(self) -> list[DOMNode]:
        nodes: list[DOMNode] = [*self._app.screen_stack]
        for node in nodes:
            nodes += node.children
        return [self._app, *nodes]


async def _until_handled(node: DOMNode) -> None:
    """A handler that is waiting for something leaves no message to see."""
    handled = asyncio.Event()
    if node.call_later(handled.set):
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL * POLLS):
                await handled.wait()
