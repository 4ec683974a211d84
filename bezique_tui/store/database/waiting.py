"""Waiting for a database that another program holds, without ever holding up the event loop."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from ...errors import UserError
from ...event_loop import in_background
from .errors import Busy
from .sqlite import BUSY_SECONDS

T = TypeVar("T")

WHILE_BUSY, WHILE_FAILING = 0.02, 1.0
"""Seconds between tries."""


async def when_free(write: Callable[[], T]) -> T:
    """Call `write` again for as long as it raises `Busy`, but for `BUSY_SECONDS` at most."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            return write()
        except Busy:
            if time.monotonic() >= deadline:
                raise
        await asyncio.sleep(WHILE_BUSY)


class RetriedWrite:
    """A write of all that is unsaved. It is tried at once, and then in the background until it succeeds.

    `report` is called whenever `error` has been set anew. If `patient`, a busy database is no error until it has had
    its time.
    """

    def __init__(self, write: Callable[[], object], report: Callable[[], object], patient: bool = True) -> None:
        self.error: str | None = None
        """Why the last try failed."""
        self._write, self._report, self._patient = write, report, patient
        self._retrying: asyncio.Task[None] | None = None

    def start(self) -> None:
        try:
            self._write()
        except UserError as failure:
            self._retry_if_there_is_a_loop()
            # Only the first write waits: once the player has been told, play goes on at full speed.
            if not (self._patient and self.waiting and isinstance(failure, Busy)):
                self._ended(failure)
        else:
            self._ended(None)

    @property
    def waiting(self) -> bool:
        """For a busy database, with nothing reported yet."""
        return self._retrying is not None and self.error is None

    async def wait(self) -> None:
        """One more try, in which a busy database is given its time."""
        try:
            await when_free(self._write)
        except UserError as failure:
            self._ended(failure)
        else:
            self._ended(None)

    def last_try(self) -> None:
        try:
            self._write()
        except UserError as failure:
            self._ended(failure)
        else:
            self._ended(None)
        self.stop()

    def stop(self) -> None:
        if self._retrying:
            self._retrying.cancel()
        self._retrying = None

    def _retry_if_there_is_a_loop(self) -> None:
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            return  # the next `start` makes up for this one
        if self._retrying is None or self._retrying.done():
            self._retrying = in_background(self._retry())

    async def _retry(self) -> None:
        """Success cancels it."""
        while True:
            await asyncio.sleep(WHILE_FAILING if self.error else WHILE_BUSY)
            await self.wait()

    def _ended(self, failure: UserError | None) -> None:
        self.error = str(failure) if failure else None
        if not failure:
            self.stop()
        self._report()
