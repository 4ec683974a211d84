"""The player's own mistakes, which come back after growing intervals until they are solved."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from bezique_rules.bots.marks import Mark, least_loss

from ...store.coach.practice import MoveId, Schedule
from ..review.own_matches import OwnMatch
from .puzzle import Mistake, Puzzle
from .retry import before_move

DAYS_UNTIL_AGAIN = (1, 3, 7)
"""After a wrong answer, after one right one, and after two running. The third solves it."""


@dataclass(frozen=True, slots=True)
class OwnMistake:
    match: OwnMatch
    move: MoveId
    weight: float
    """Its loss, in mistakes of that game."""
    schedule: Schedule | None

    @property
    def solved(self) -> bool:
        return self.schedule is not None and is_solved(self.schedule)

    def puzzle(self) -> Puzzle:
        record = self.match.record
        transcript = record.deals[self.move.deal].transcript
        assert transcript, "it has been reviewed"
        source = Mistake(self.move, self.match.player, record.date, self.schedule)
        return Puzzle(record.rules, before_move(transcript, record.rules, self.move.index), source)


def own_mistakes(matches: Sequence[OwnMatch], schedules: Mapping[MoveId, Schedule]) -> list[OwnMistake]:
    """Mistakes and blunders; and in the endgame, where the loss is exact, inaccuracies too."""
    found = []
    for match in matches:
        least = least_loss(match.record.rules.spec, Mark.MISTAKE)
        for deal in match.deals:
            for verdict in deal.verdicts.values():
                exact = verdict.difference is not None and verdict.difference.swing is not None
                if verdict.seat == match.seat and (verdict.loss >= least or exact):
                    move = MoveId(match.record.id, deal.number, verdict.index)
                    found.append(OwnMistake(match, move, verdict.loss / least, schedules.get(move)))
    return found


def due(mistakes: Sequence[OwnMistake], today: date) -> list[OwnMistake]:
    """Those that have come back go first, and within each sort the costliest."""
    waiting = [each for each in mistakes if not each.solved and (each.schedule is None or each.schedule.due <= today)]
    return sorted(waiting, key=lambda each: (each.schedule is None, -each.weight))


def after_answer(before: Schedule | None, right: bool, today: date) -> Schedule:
    streak = (before.streak if before else 0) + 1 if right else 0
    days = DAYS_UNTIL_AGAIN[min(streak, len(DAYS_UNTIL_AGAIN) - 1)]
    return Schedule(streak, today + timedelta(days))


def is_solved(schedule: Schedule) -> bool:
    return schedule.streak >= len(DAYS_UNTIL_AGAIN)
