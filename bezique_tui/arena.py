"""Two bots play the same packs from both seats, on every core."""

import os
import signal
import sys
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from dataclasses import dataclass
from enum import Enum
from functools import cache, partial
from importlib import import_module
from itertools import islice
from math import inf, sqrt
from multiprocessing import active_children, get_context, parent_process
from operator import attrgetter
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from threading import Thread, current_thread, main_thread

from bezique_rules import Deal, IllegalMove, Move, Rules
from bezique_rules.bots import LEVELS, Bot, make_bot

__all__ = ["ArenaError", "ArenaProblem", "ArenaResult", "run"]


class ArenaProblem(Enum):
    UNKNOWN_BOT = "unknown_bot"
    """Neither a level nor `package.module:factory`."""
    CANNOT_LOAD = "cannot_load"
    BOT_FAILED = "bot_failed"
    ILLEGAL_MOVE = "illegal_move"


class ArenaError(Exception):
    """`name` is the bot at fault, and `detail` one line of English, or empty."""

    def __init__(self, problem: ArenaProblem, name: str, detail: str = "") -> None:
        super().__init__(problem, name, detail)
        self.problem, self.name, self.detail = problem, name, detail

    def __str__(self) -> str:
        return ": ".join(filter(None, [self.name, self.problem.value.replace("_", " "), self.detail]))


@dataclass(frozen=True, slots=True)
class ArenaResult:
    """As the first bot sees it."""

    lead: float
    """Points a deal, as they go on the sheet."""
    interval: float
    """Half the width of the lead's 95% interval; infinite after a single pack."""
    won: float
    """The share of deals won, from 0 to 1; a level deal counts as half."""
    slowest: tuple[float, float]
    """Each bot's slowest move, in seconds."""


@dataclass(frozen=True, slots=True)
class _Contest:
    names: tuple[str, str]
    seed: int
    rules: Rules


@dataclass(frozen=True, slots=True)
class _Pack:
    leads: tuple[int, ...]
    slowest: tuple[float, ...]


def run(a: str, b: str, packs: int, seed: int, rules: Rules, on_progress: Callable[[int], None]) -> ArenaResult:
    """`on_progress` is told how many packs are done. The lead does not depend on the number of cores."""
    if packs < 1:
        raise ValueError("the arena needs at least one pack")
    for name in (a, b):
        module, _, factory = name.partition(":")
        if name not in LEVELS and not (module and factory):
            raise ArenaError(ArenaProblem.UNKNOWN_BOT, name)
    played = []
    with closing(_play_all(_Contest((a, b), seed, rules), packs)) as results:
        for pack in results:
            played.append(pack)
            on_progress(len(played))
    leads = [fmean(pack.leads) for pack in played]
    return ArenaResult(
        lead=fmean(leads),
        interval=_student(packs - 1) * stdev(leads) / sqrt(packs) if packs > 1 else inf,
        won=fmean(_share_won(lead) for pack in played for lead in pack.leads),
        slowest=(max(pack.slowest[0] for pack in played), max(pack.slowest[1] for pack in played)),
    )


def _share_won(lead: int) -> float:
    if lead == 0:
        return 0.5
    return 1 if lead > 0 else 0


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, to within 1%."""
    return {1: 12.71, 2: 4.30, 3: 3.18}.get(freedom, 1.96 + 2.37 / freedom + 3.4 / freedom**2)


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    # Windows allows a pool no more than 61 workers.
    return len(affinity(0)) if affinity else min(os.cpu_count() or 1, 60)


def _play_all(contest: _Contest, packs: int) -> Generator[_Pack, None, None]:
    numbers, cores, not_ours = iter(range(packs)), _cores(), set(active_children())
    with ProcessPoolExecutor(cores, get_context("spawn"), initializer=_prepare_worker) as pool:
        try:
            with _deaf_to_interrupts():
                # Each core has a pack in reserve. The rest are handed out as these finish, to keep memory flat.
                playing = {pool.submit(_play_pack, contest, number) for number in islice(numbers, 2 * cores)}
            while playing:
                finished, playing = wait(playing, return_when=FIRST_COMPLETED)
                yield from (pack.result() for pack in finished)
                playing |= {pool.submit(_play_pack, contest, number) for number in islice(numbers, len(finished))}
        except BrokenProcessPool:
            suspects = [name for name in contest.names if name not in LEVELS] or contest.names
            raise ArenaError(
                ArenaProblem.BOT_FAILED, " / ".join(dict.fromkeys(suspects)), "its process ended"
            ) from None
        finally:
            # The pool would wait for its workers, and a bot may think for ever.
            for worker in set(active_children()) - not_ours:
                worker.kill()


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A worker started now inherits the deafness, so Ctrl-C prints no traceback even while it starts up."""
    if current_thread() is not main_thread():
        yield
        return
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Every core has a worker already.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")
    Thread(target=_end_with_the_arena, daemon=True).start()


def _end_with_the_arena() -> None:
    """A pool's workers would outlive an arena that is killed."""
    arena = parent_process()
    assert arena is not None
    arena.join()
    os._exit(1)


@contextmanager
def _blaming(name: str, problem: ArenaProblem) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        detail = " ".join(f"{type(error).__name__}: {error}".removesuffix(": ").split())
        raise ArenaError(problem, name, detail[:200]) from None


@cache
def _factory(name: str) -> Callable[..., Bot]:
    if name in LEVELS:
        return partial(make_bot, name)
    module, _, attribute = name.partition(":")
    with _blaming(name, ArenaProblem.CANNOT_LOAD):
        sys.path.insert(0, str(Path.cwd()))
        factory: Callable[..., Bot] = attrgetter(attribute)(import_module(module))
    return factory


def _play_pack(contest: _Contest, number: int) -> _Pack:
    factories = [_factory(name) for name in contest.names]
    pack = contest.rules.spec.shuffled(Random(f"arena {contest.seed} {number}"))
    leads, slowest = [], [0.0, 0.0]
    for first_seat in (0, 1):
        deal, bots = Deal(pack, contest.rules), []
        for side, name in enumerate(contest.names):
            # The seed goes with the seat, so like bots cancel exactly; and it tells nothing of the pack.
            seed = Random(f"bot {contest.seed} {number} {side ^ first_seat}").getrandbits(32)
            with _blaming(name, ArenaProblem.BOT_FAILED):
                bots.append(factories[side](seed=seed))
        while deal.turn is not None:
            side = deal.turn ^ first_seat
            slowest[side] = max(slowest[side], _move(deal, deal.turn, bots[side], contest.names[side]))
        assert deal.settlement is not None
        leads.append(deal.settlement[first_seat] - deal.settlement[1 - first_seat])
    return _Pack(tuple(leads), tuple(slowest))


def _move(deal: Deal, seat: int, bot: Bot, name: str) -> float:
    """Returns the seconds that the bot took."""
    view, began = deal.view(seat), time.perf_counter()
    with _blaming(name, ArenaProblem.BOT_FAILED):
        move = bot.choose(view)
    took = time.perf_counter() - began
    if not isinstance(move, Move):
        raise ArenaError(ArenaProblem.ILLEGAL_MOVE, name, f"a value of type {type(move).__name__} is not a move")
    try:
        deal.apply(move)
    except IllegalMove as error:
        raise ArenaError(ArenaProblem.ILLEGAL_MOVE, name, f"{move}: {error}") from None
    except (TypeError, AttributeError):
        raise ArenaError(ArenaProblem.ILLEGAL_MOVE, name, f"{move}: a move takes cards") from None
    return took
