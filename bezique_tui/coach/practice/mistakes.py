"""The mistakes in a player's reviewed matches, and which of them are due to be practised."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from bezique_rules import Rules
from bezique_rules.bots.marks import Mark, least_loss
from bezique_rules.transcript import Transcript

from ...store.coach.practice import MoveId, Schedule
from ..judge import Judge
from ..review.own_matches import OwnMatch
from .puzzle import Mistake, Puzzle
from .retry import before_move
from .schedule import is_due


@dataclass(frozen=True, slots=True)
class OwnMistake:
    move: MoveId
    player: str
    date: str
    rules: Rules
    deal: Transcript
    weight: float
    """Its loss, in mistakes of that game."""

    def puzzle(self, schedule: Schedule | None) -> Puzzle:
        start = before_move(self.deal, self.rules, self.move.index)
        return Puzzle(self.rules, start, Mistake(self.move, self.player, self.date, schedule))


def own_mistakes(judge: Judge, matches: Sequence[OwnMatch]) -> list[OwnMistake]:
    """Mistakes and blunders, and in an exact endgame inaccuracies too; but only those that the coach can explain."""
    found = []
    for match in matches:
        record = match.record
        least = least_loss(record.rules.spec, Mark.MISTAKE)
        for deal in match.deals:
            for verdict in deal.verdicts.values():
                exact = verdict.difference is not None and verdict.difference.swing is not None
                if verdict.seat != match.seat or (verdict.loss < least and not exact):
                    continue
                if (comparison := verdict.comparison(deal.view(verdict.index))) and judge.can_explain(comparison):
                    move, weight = MoveId(record.id, deal.number, verdict.index), verdict.loss / least
                    found.append(OwnMistake(move, match.player, record.date, record.rules, deal.transcript, weight))
    return found


def due(mistakes: Sequence[OwnMistake], schedules: Mapping[MoveId, Schedule], today: date) -> list[OwnMistake]:
    """Those that have come back go first, and within each sort the costliest."""
    waiting = [each for each in mistakes if each.move not in schedules or is_due(schedules[each.move], today)]
    return sorted(waiting, key=lambda each: (each.move not in schedules, -each.weight))
