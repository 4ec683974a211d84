"""What a pad's Undo and Redo go through, and how that is stored."""

from __future__ import annotations

import json
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from bezique_rules.formats.pad import finished_from, finished_json, unfinished_from, unfinished_json
from bezique_rules.games import GameSpec
from bezique_rules.goal import Goal
from bezique_rules.pad.entries import without_last_entry
from bezique_rules.pad.steps import Excerpt, Step
from bezique_rules.records.record import Record

from .codec import UNREADABLE

MOST_STEPS = 200
"""Further back than so many steps, Undo takes the entries from the pad's end. Redo has no limit."""


@dataclass(frozen=True, slots=True)
class Steps:
    """In each direction the next step is the last. Where `back` runs out, the pad is undone from its end."""

    back: tuple[Step, ...] = ()
    forward: tuple[Step, ...] = ()

    def undone(self, record: Record) -> Record | None:
        """The pad as Undo would leave it."""
        return self.back[-1].applied(record) if self.back else without_last_entry(record)

    def redone(self, record: Record) -> Record | None:
        return self.forward[-1].applied(record) if self.forward else None

    def after_writing(self, before: Record, after: Record) -> Steps:
        """A pad that has never been corrected needs no steps, since it is undone from its end."""
        step, shorter = Step.between(after, before), without_last_entry(after)
        if not self.back and shorter and Step.between(after, shorter) == step:
            return Steps()
        return Steps((*self.back, step)[-MOST_STEPS:])

    def after_undoing(self, before: Record, after: Record) -> Steps:
        return Steps(self.back[:-1], (*self.forward, Step.between(after, before)))

    def after_redoing(self, before: Record, after: Record) -> Steps:
        return Steps(self.after_writing(before, after).back, self.forward[:-1])

    @property
    def hold_a_deal(self) -> bool:
        """Whether a counted deal can be brought back."""
        return any(step.after.deals for step in (*self.back, *self.forward))


def write_steps(connection: Connection, record: Record, steps: Steps) -> None:
    if steps == Steps():
        connection.execute("DELETE FROM pad_steps WHERE match = ?", [record.id])
        return
    spec = record.rules.spec
    written = [[_step_json(spec, step) for step in way] for way in (steps.back, steps.forward)]
    text = json.dumps(written, separators=(",", ":"))
    connection.execute("INSERT OR REPLACE INTO pad_steps (match, steps) VALUES (?, ?)", [record.id, text])


def read_steps(connection: Connection, record: Record) -> Steps:
    """None at all if they cannot be read, or if an import has changed the pad since: the pad itself is whole."""
    found = connection.execute("SELECT CAST(steps AS BLOB) FROM pad_steps WHERE match = ?", [record.id]).fetchone()
    if found is None:
        return Steps()
    try:
        back, forward = (tuple(_step(record.rules.spec, *step) for step in way) for way in json.loads(found[0]))
        fit = all(way[-1].applied(record) for way in (back, forward) if way)
    except UNREADABLE:
        return Steps()
    return Steps(back, forward) if fit else Steps()


def _step_json(spec: GameSpec, step: Step) -> list[object]:
    return [step.above, step.below, _excerpt_json(spec, step.before), _excerpt_json(spec, step.after)]


def _step(spec: GameSpec, above: int, below: int, before: list[Any], after: list[Any]) -> Step:
    return Step(above, below, _excerpt(spec, before), _excerpt(spec, after))


def _excerpt_json(spec: GameSpec, excerpt: Excerpt) -> list[object]:
    goal, deals = [excerpt.goal.deals, excerpt.goal.target], [finished_json(spec, deal) for deal in excerpt.deals]
    return [excerpt.date, goal, excerpt.stopped, excerpt.resigned, deals, unfinished_json(excerpt.in_play)]


def _excerpt(spec: GameSpec, written: list[Any]) -> Excerpt:
    date, goal, stopped, resigned, deals, in_play = written
    finished = tuple(finished_from(spec, deal) for deal in deals)
    return Excerpt(date, Goal(*goal), stopped, resigned, finished, unfinished_from(spec, in_play))
