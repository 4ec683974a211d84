"""Where a seat's updates and notices wait to be read."""

import asyncio
from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class Inbox(Generic[T]):
    """A queue that forgets its oldest rather than grow without bound."""

    def __init__(self, size: int = 256) -> None:
        self._items: deque[T] = deque(maxlen=size)
        self._filled = asyncio.Event()

    def __len__(self) -> int:
        return len(self._items)

    def put(self, item: T) -> None:
        self._items.append(item)
        self._filled.set()

    async def filled(self) -> None:
        while not self._items:
            self._filled.clear()
            await self._filled.wait()

    async def get(self) -> T:
        await self.filled()
        return self._items.popleft()

    async def latest(self) -> T:
        await self.filled()
        self.keep_latest()
        return self._items.popleft()

    def keep_latest(self) -> None:
        while len(self._items) > 1:
            self._items.popleft()
