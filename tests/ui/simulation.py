"""Runs the app with no real clock, thread or chance, so that the same input gives the same run on any machine."""

import asyncio
import random
import selectors
import time

from textual import _time as textual_time

from bezique_tui.table.thinking import thinker

THINKING_TIME = 0.08


class _Clock(selectors.DefaultSelector):
    """Where the loop would sleep, the time jumps."""

    seconds = 1000.0

    def now(self):
        self.seconds += 1e-7
        return self.seconds

    def select(self, timeout=None):
        if timeout is None:
            return super().select()
        if not (ready := super().select(0)):
            self.seconds += timeout
        return ready


class _Loop(asyncio.SelectorEventLoop):
    def run_in_executor(self, _executor, work, *arguments):
        return self.create_task(_InTurn().think(lambda: work(*arguments)))


class _InTurn:
    at_once, is_slow = 1, False

    async def think(self, work, urgent=True):
        await asyncio.sleep(THINKING_TIME)
        return work()


def simulate(main, seed, monkeypatch):
    clock, chance, seed_as_usual = _Clock(), random.Random(seed), random.Random.seed

    def seed_by_chance(generator, given=None):
        seed_as_usual(generator, chance.random() if given is None else given)

    async def run():
        thinker.set(_InTurn())
        return await main()

    with monkeypatch.context() as patch:
        patch.setattr(time, "monotonic", clock.now)
        patch.setattr(textual_time, "get_time", clock.now)
        patch.setattr(random, "_urandom", chance.randbytes)
        patch.setattr(random.Random, "seed", seed_by_chance)
        with asyncio.Runner(loop_factory=lambda: _Loop(clock)) as runner:
            return runner.run(run())
