"""Beside a reviewed deal: the expected lead with the errors marked, and what each player's errors cost."""

from __future__ import annotations

from ...coach.review.deal import DealReview
from ...coach.review.verdict import MARK_SIGNS, mark_name
from ...i18n import Translator
from .overview import analysing
from .shown import DealChart, Figure, LeadPoint, Share


def chart_of(tr: Translator, review: DealReview, names: tuple[str, str], seat: int, index: int) -> DealChart:
    own, other = ([each for each in review.verdicts.values() if each.seat == side] for side in (seat, 1 - seat))
    scores, done = review.record.deals[review.number].scores, review.done
    figures = [
        Figure(tr("Points"), scores[seat], scores[1 - seat]),
        Figure(tr("Missed"), review.points_lost(seat), review.points_lost(1 - seat)),
    ]
    for mark, sign in MARK_SIGNS.items():
        counts = (sum(verdict.mark is mark for verdict in side) for side in (own, other))
        figures.append(Figure(f"{sign} {mark_name(tr, mark)}", *counts))
    by_play, by_luck = review.play_and_luck(seat)
    return DealChart(
        title=tr("Expected lead") + f", {names[seat]}",
        names=(names[seat], names[1 - seat]),
        points=tuple(LeadPoint(it.index, it.lead, it.loss, MARK_SIGNS[it.mark] if it.mark else "") for it in own),
        cursor=max(0, sum(verdict.index <= index for verdict in own) - 1),
        figures=tuple(figures),
        analysing=analysing(tr, done),
        shares=(Share(tr("By play"), by_play), Share(tr("By luck"), by_luck)) if done == 1 else (),
    )
