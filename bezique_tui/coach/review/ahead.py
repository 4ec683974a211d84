"""Judges a match's finished deals while the next is played, so that its review is ready when it is asked for.

A slow thinker also judges each move of a deal against the bot once it is made. Nothing of that is stored or shown
before the deal is over.
"""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from bezique_rules.records.record import Record

from ...errors import UserError
from ...store.coach.reviews import deal_in_play, reviewed_deals, reviews_matches
from ...store.database.connection import Database
from ...table.thinking import is_slow, think

if TYPE_CHECKING:
    from ..judge import Judge


async def judge_ahead(database: Database, record: Record, seat: int, judge: Judge | None = None) -> None:
    """For a player who has reviewed before, or for anyone where the thinker is slow.

    What fails now is judged when the review is opened.
    """
    with suppress(UserError):
        stored = reviewed_deals(database, record.id)
        waiting = [number for number, deal in enumerate(record.deals) if deal.transcript and number not in stored]
        if is_slow() or (waiting and reviews_matches(database, record.players[seat])):
            from ..judge import JUDGE
            from .deal import shared_review

            for number in waiting:
                await shared_review(database, record.public(), number).analyse(judge or JUDGE)
            if is_slow() and record.bot and not record.over:
                await _judge_as_played(database, record, judge or JUDGE)


async def _judge_as_played(database: Database, record: Record, judge: Judge) -> None:
    from .as_played import remember, verdicts_so_far
    from .deal import judged, views_of

    if not (transcript := deal_in_play(database, record.id, number := len(record.deals))):
        return
    first = max(verdicts_so_far(record.id, number, transcript), default=-1) + 1
    for index, view in views_of(transcript, record.rules, range(first, len(transcript.moves))):
        if len(view.legal_moves) > 1:
            verdict = await think(partial(judged, judge, view, index, transcript.moves[index]), urgent=False)
            remember(record.id, number, transcript, verdict)
