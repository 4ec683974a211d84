"""Slows the reading of messages that do not move the game on."""

import asyncio

from . import timing

BURST, PER_SECOND = 20, 5


class Throttle:
    def __init__(self) -> None:
        self._allowance, self._spent_at = float(BURST), timing.now()

    async def spend(self) -> None:
        now = timing.now()
        self._allowance = min(BURST, self._allowance + PER_SECOND * max(0, now - self._spent_at)) - 1
        self._spent_at = now
        if self._allowance < 0:
            await asyncio.sleep(timing.seconds(-self._allowance / PER_SECOND))
