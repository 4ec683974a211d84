"""Judges a match's finished deals while the next is played, so that its review is ready when it is asked for."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from bezique_rules.records.record import Record

from ...errors import UserError
from ...store.coach.reviews import reviewed_deals, reviews_matches
from ...store.database.connection import Database

if TYPE_CHECKING:
    from ..judge import Judge


async def judge_ahead(database: Database, record: Record, seat: int, judge: Judge | None = None) -> None:
    """Only for a player who has reviewed before. What fails now is judged when the review is opened."""
    with suppress(UserError):
        stored = reviewed_deals(database, record.id)
        waiting = [number for number, deal in enumerate(record.deals) if deal.transcript and number not in stored]
        if waiting and reviews_matches(database, record.players[seat]):
            from ..judge import JUDGE
            from .deal import shared_review

            for number in waiting:
                await shared_review(database, record.public(), number).analyse(judge or JUDGE)
