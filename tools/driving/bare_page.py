"""Speaks to a server on the loopback as the page does, without a browser. For the tests and benchmarks."""

from __future__ import annotations

import asyncio
import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

Message = dict[str, Any]


async def post(port: int, body: bytes, origin: str = "http://table.test", *headers: str) -> tuple[int, bytes]:
    """One request to the link: the answer's status and body."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    lines = ["POST /link HTTP/1.1", "Host: table.test", "Connection: close", f"Content-Length: {len(body)}"]
    try:
        writer.write(
            "\r\n".join([*lines, f"Origin: {origin}", *(headers or ["Bezique: page"]), "", ""]).encode() + body
        )
        head, blank, answer = (await reader.read()).partition(b"\r\n\r\n")
    finally:
        writer.close()
    if not blank:
        raise ConnectionResetError
    return int(head.split()[1]), answer


class BarePage:
    """One channel. It polls from `async with`, or `wake`, until `sleep`."""

    def __init__(self, port: int) -> None:
        self.port, self.channel, self.origin = port, secrets.token_hex(16), "http://table.test"
        self.frames: list[str] = []
        """The messages that `next` has read, as JSON."""
        self.over = asyncio.Event()
        """The server has ended the channel."""
        self.closed = False
        """The server has said that it stops."""
        self._inbox: asyncio.Queue[Message] = asyncio.Queue()
        self._unsent: list[object] = []
        self._answer = self._heard = self._acknowledged = 0
        self._polls: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> BarePage:
        self.wake()
        return self

    async def __aexit__(self, *_error: object) -> None:
        await self.sleep()

    def wake(self) -> None:
        self._polls = [poll for poll in self._polls if not poll.done()] + [asyncio.create_task(self._poll())]

    async def sleep(self) -> None:
        """As a phone does whose screen is locked."""
        polls, self._polls = self._polls, []
        for poll in polls:
            poll.cancel()
        await asyncio.gather(*polls, return_exceptions=True)

    def send_raw(self, message: object) -> None:
        self._unsent.append(message)
        if self._polls:
            self.wake()

    async def send(self, kind: str, **fields: object) -> None:
        self.send_raw({"type": kind, **fields})

    async def next(self, *kinds: str, where: Callable[[Message], object] = lambda _message: True) -> Message:
        async with asyncio.timeout(30):
            while True:
                message = await self._inbox.get()
                self.frames.append(json.dumps(message, ensure_ascii=False, separators=(",", ":")))
                if message["type"] in kinds and where(message):
                    return message

    async def table_with(self, part: str) -> Message:
        return await self.next("table", where=lambda table: table["shown"][part])

    async def move(self, table: Message, move: object) -> None:
        await self.send("move", match=table["match"], revision=table["shown"]["revision"], move=str(move))

    async def _poll(self) -> None:
        with suppress(OSError):
            while self._polls[-1] is asyncio.current_task() and not self.closed:
                counts = {"answer": self._answer, "heard": self._heard, "after": self._acknowledged}
                poll = {"channel": self.channel, "messages": self._unsent[:30], **counts}
                status, body = await post(self.port, json.dumps(poll).encode(), self.origin)
                if status == 204:
                    self.over.set()
                    return
                self._take(json.loads(body))

    def _take(self, answer: Message) -> None:
        self._answer, self.closed = max(self._answer, answer["number"]), answer["closed"]
        del self._unsent[: max(0, answer["heard"] - self._acknowledged)]
        self._acknowledged = max(self._acknowledged, answer["heard"])
        for message in answer["messages"][self._heard - answer["after"] :]:
            self._heard += 1
            self._inbox.put_nowait(message)
