"""One change to a pad, as the part that differs before and after it. So it can be taken back, and made again."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import takewhile

from ..goal import Goal
from ..records.record import Record
from ..sheet import FinishedDeal, PadDeal
from .entries import in_play


@dataclass(frozen=True, slots=True)
class Excerpt:
    """All that can be changed on a pad, but of the finished deals only one run."""

    date: str
    goal: Goal
    stopped: bool
    resigned: int | None
    deals: tuple[FinishedDeal, ...]
    in_play: PadDeal


@dataclass(frozen=True, slots=True)
class Step:
    above: int
    below: int
    """`above` and `below` count the finished deals on either side of the run, which the step leaves alone."""
    before: Excerpt
    after: Excerpt

    @staticmethod
    def between(before: Record, after: Record) -> Step:
        above = _alike(before.deals, after.deals)
        below = _alike(before.deals[above:][::-1], after.deals[above:][::-1])
        return Step(above, below, _excerpt(before, above, below), _excerpt(after, above, below))

    def applied(self, record: Record) -> Record | None:
        """`None` if the pad is not as the step found it."""
        above, after = self.above, self.after
        end = above + len(self.before.deals)
        if len(record.deals) != end + self.below or _excerpt(record, above, self.below) != self.before:
            return None
        deals = (*record.deals[:above], *after.deals, *record.deals[end:])
        record = replace(record, date=after.date, goal=after.goal, stopped=after.stopped, resigned=after.resigned)
        record = replace(record, deals=deals, pad_in_play=None)
        return record if in_play(record) == after.in_play else replace(record, pad_in_play=after.in_play)


def _alike(one: tuple[FinishedDeal, ...], other: tuple[FinishedDeal, ...]) -> int:
    """How many deals the two begin with that are the same."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _excerpt(record: Record, above: int, below: int) -> Excerpt:
    run = record.deals[above : len(record.deals) - below]
    return Excerpt(record.date, record.goal, record.stopped, record.resigned, run, in_play(record))
