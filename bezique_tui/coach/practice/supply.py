"""The positions of a set: the mistakes that are due, and then fresh ones, each found while the last is solved."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import cycle
from random import Random

from ...table.thinking import think
from ..judge import Judge
from .fresh import from_a_deal
from .puzzle import Puzzle, Theme

SET = 5
EVERY_THEME = Theme.ORDER, Theme.KEEPING, Theme.LAST_CHANCE, Theme.ENDGAME
"""The first is the quickest to find."""


class Supply:
    def __init__(
        self, judge: Judge, given: Iterable[Puzzle], themes: Sequence[Theme], rng: Random, left: int = SET
    ) -> None:
        self.judge = judge
        self._given, self._themes, self._rng = deque(given), cycle(themes), rng
        self._left = left
        self._finding: asyncio.Task[Puzzle] | None = None

    @property
    def ready(self) -> bool:
        return bool(self._given) or (self._finding is not None and self._finding.done())

    async def next(self) -> Puzzle:
        if self._given:
            puzzle = self._given.popleft()
        else:
            puzzle, self._finding = await (self._finding or self._find()), None
        self._left -= 1
        if self._left and not self._given:
            self._finding = asyncio.create_task(self._find())
        return puzzle

    def stop(self) -> None:
        if self._finding:
            self._finding.cancel()

    async def _find(self) -> Puzzle:
        """A deal at a time, so that the search can be stopped."""
        theme = next(self._themes)
        while True:
            if puzzle := await think(partial(from_a_deal, self.judge, theme, self._rng.getrandbits(32)), urgent=False):
                return puzzle
