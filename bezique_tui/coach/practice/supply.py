"""The order of a practice: the mistakes that are due, and then fresh positions, each found while the last is solved."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import cycle
from random import Random

from ...table.thinking import think
from . import fresh
from .mistakes import OwnMistake
from .puzzle import Puzzle, Theme

EVERY_THEME = Theme.ORDER, Theme.KEEPING, Theme.LAST_CHANCE, Theme.ENDGAME
"""The first is the quickest to find."""


class Supply:
    def __init__(self, mistakes: Iterable[OwnMistake], themes: Sequence[Theme], rng: Random) -> None:
        self._mistakes, self._themes, self._rng = deque(mistakes), cycle(themes), rng
        self._finding: asyncio.Task[Puzzle] | None = None

    @property
    def ready(self) -> bool:
        return bool(self._mistakes) or (self._finding is not None and self._finding.done())

    async def next(self) -> Puzzle:
        if self._mistakes:
            puzzle = self._mistakes.popleft().puzzle()
        else:
            puzzle, self._finding = await (self._finding or self._find()), None
        if not self._mistakes:
            self._finding = asyncio.create_task(self._find())
        return puzzle

    def stop(self) -> None:
        if self._finding:
            self._finding.cancel()

    async def _find(self) -> Puzzle:
        deals = fresh.search(next(self._themes), self._rng)
        while (puzzle := await think(deals.__next__)) is None:
            pass
        return puzzle
