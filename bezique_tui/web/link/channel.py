"""One tab's messages, both ways: numbered, and sent until they are acknowledged, whichever connection carries them.

The page always has a request waiting. Each request and each answer repeats all that the other end has not acknowledged.
"""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, NamedTuple

import msgspec

from ...house.page.sentences import to_json
from ...net.transport import timing
from ...net.transport.throttle import Throttle

HOLD, FIRST_HOLD = 5.0, 0.3
REPLY = 0.05
"""Seconds for which a receipt waits for a reply to go with."""
TURNS_TO_DRAW = 16
"""Of the event loop. After a reply's first message, one screen may have to close and the next to open."""
SILENCE = 3
"""Seconds that a page's next request may be late before the page counts as away."""
KEEP = 120
"""Seconds for which a silent page keeps its channel, and its table in memory."""
MAX_BACKLOG = 1_000_000
"""Bytes waiting for a page that does not acknowledge them."""

ChannelId = Annotated[str, msgspec.Meta(title="Key", pattern="^[0-9a-f]{32}$")]
Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class Caller(NamedTuple):
    """What a request says of its sender."""

    address: str
    secure: bool
    cookie: str | None


class Poll(msgspec.Struct):
    channel: ChannelId
    """The page makes it, and keeps it secret."""
    answer: Count = 0
    """The number of the latest answer that the page has had. With none, it may begin a channel."""
    heard: Count = 0
    """How many messages the page has had."""
    after: Count = 0
    """How many of the page's messages came before these."""
    messages: list[msgspec.Raw] = []
    previous: ChannelId | None = None
    """The tab's channel before this one."""
    hurry: bool = False
    """The page doubts the link, and wants an answer at once."""


class Answer(msgspec.Struct):
    number: int
    heard: int
    after: int
    messages: list[msgspec.Raw]
    hold: float
    """The most seconds that the next poll is left unanswered."""
    held: float
    """The seconds that this one was, from which the page knows how slow the link is."""
    closed: bool
    """The server is stopping."""
    heard_before: int = 0
    """How many messages of the previous channel were read, so that none is sent twice."""


class PageChannel:
    """A `Channel`, as `house/page/channel.py` describes it."""

    def __init__(self, caller: Caller, forget: Callable[[], None]) -> None:
        """`forget` is called when the page has been away for `KEEP` seconds, or does not read what it is sent."""
        self.address, self.secure, self.token = caller
        self.is_admitted = False
        self.hold = HOLD
        """Seconds. The shorter, the sooner either end notices that the other has gone."""
        self.present = True
        self.on_presence: Callable[[], object] = lambda: None
        self.heard = 0
        """How many messages have been read with `receive`."""
        self._forget = forget
        self._inbox: deque[bytes] = deque()
        self._outbox: deque[msgspec.Raw] = deque()
        self._delivered = self._polls = self._answers = self._echoed = 0
        self._promised_hold = FIRST_HOLD
        self._closed = self._told_closed = False
        self._changed = asyncio.Event()
        self._throttle = Throttle()
        self._timer = asyncio.get_running_loop().call_later(timing.seconds(SILENCE), self._go_away)

    def admit(self) -> None:
        self.is_admitted = True

    def send(self, message: msgspec.Struct) -> None:
        self._outbox.append(msgspec.Raw(to_json(message)))
        self._wake()
        if sum(map(len, self._outbox)) > MAX_BACKLOG:
            self._forget()

    async def delivered(self) -> None:
        sent = self._delivered + len(self._outbox)
        await self._until(lambda: self._delivered >= sent)

    async def receive(self) -> bytes:
        """The next message, as JSON. It may be acknowledged from the caller's next `await` on."""
        await asyncio.sleep(0)  # a flood must not starve the screen
        await self._until(lambda: self._inbox and not self._closed)
        self.heard += 1
        self._wake()
        return self._inbox.popleft()

    async def throttle(self) -> None:
        await self._throttle.spend()

    # The rest is for the server.

    async def answer(self, poll: Poll) -> Answer:
        """When there is something to tell, a later poll has come, or this one has been held long enough."""
        self._take(poll)
        this, began = self._polls, timing.now()

        def has_news() -> bool:
            return bool(self._outbox) or self.heard > poll.after or self._polls > this or self._closed

        if not poll.hurry:
            with suppress(TimeoutError):
                async with asyncio.timeout(timing.seconds(min(self.hold, self._promised_hold))):
                    await self._until(has_news)
        if poll.messages and self.heard > poll.after:
            await self._until_replied()
        self._answers, self._promised_hold, self._told_closed = self._answers + 1, self.hold, self._closed
        self._wake()
        held = timing.now() - began
        return Answer(self._answers, self.heard, self._delivered, list(self._outbox), self.hold, held, self._closed)

    async def close(self) -> None:
        """Wait until the page, if it is there, has been told that the server stops."""
        self._closed = True
        self._wake()
        await self._until(lambda: self._told_closed or not self.present)

    def end(self) -> None:
        """A poll that waits is answered, so that the page's next one learns of it."""
        self._timer.cancel()
        self._polls += 1
        self._wake()

    async def _until_replied(self) -> None:
        """What a tap leads to goes with its receipt, and so takes one round trip and not two."""
        with suppress(TimeoutError):
            async with asyncio.timeout(timing.seconds(REPLY)):
                await self._until(lambda: self._outbox or self._closed)
        for _turn in range(TURNS_TO_DRAW):
            await asyncio.sleep(0)

    def _take(self, poll: Poll) -> None:
        self._polls += 1
        while self._outbox and self._delivered < poll.heard:
            self._outbox.popleft()
            self._delivered += 1
        if poll.after <= self.heard:  # so no more than one poll's messages ever wait
            self._inbox.extend(map(bytes, poll.messages[self.heard + len(self._inbox) - poll.after :]))
        if self._is_new_receipt(poll):  # a page that only asks, and hears nothing, is away
            self._echoed = poll.answer
            self._set_presence(True, self._promised_hold + SILENCE, self._go_away)
        self._wake()

    def _is_new_receipt(self, poll: Poll) -> bool:
        return self._echoed < poll.answer <= self._answers

    def _go_away(self) -> None:
        self._set_presence(False, KEEP, self._forget)
        self._wake()

    def _set_presence(self, present: bool, seconds: float, then: Callable[[], None]) -> None:
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(timing.seconds(seconds), then)
        if present != self.present:
            self.present = present
            self.on_presence()

    def _wake(self) -> None:
        self._changed.set()
        self._changed.clear()

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self._changed.wait()
