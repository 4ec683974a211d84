"""A review opens on what matters: the player's costliest moves and habit, and the other errors to pick from."""

from __future__ import annotations

from collections.abc import Callable

from ...coach.review.match import MarkedMove, MatchReview
from ...coach.review.report import costliest_habit, standard_of_play, why_and_best
from ...i18n import Translator
from ...i18n.game import player_names
from ...i18n.text import shortened
from .shown import Analysing, ErrorList, ListedError, Overview


class OverviewPresenter:
    def __init__(self, review: MatchReview, seat: int, changed: Callable[[], object] = lambda: None) -> None:
        self.review, self.seat, self._changed = review, seat, changed

    async def run(self) -> None:
        """Until every move is judged. It calls `changed` after each."""
        with self.review.watched(self._changed):
            await self.review.analyse()
        self._changed()

    def other_player(self) -> None:
        self.seat = 1 - self.seat
        self._changed()

    def shown(self, tr: Translator) -> Overview:
        review, done = self.review, self.review.done
        errors, costliest = review.marked_moves(self.seat), review.costliest(self.seat)
        others = [move for move in errors if move not in costliest]
        nothing = tr("The coach found no error.") if done == 1 and not errors else ""
        habit, advice = costliest_habit(tr, errors) or (nothing, "")
        lists = (
            ErrorList(tr("Costliest moves"), tuple(_listed(tr, move, with_reason=True) for move in costliest)),
            ErrorList(
                tr.plural("{count} more error", "{count} more errors", len(others)),
                tuple(_listed(tr, move, with_reason=False) for move in others),
            ),
        )
        return Overview(
            title=tr("Review"),
            subject=f"{shortened(player_names(tr, review.record)[self.seat], 30)} · {self._deals(tr)}",
            analysing=analysing(tr, done),
            standard=standard_of_play(tr, review, self.seat) if done == 1 else "",
            habit=habit,
            advice=advice,
            lists=tuple(each for each in lists if each.errors),
        )

    def _deals(self, tr: Translator) -> str:
        if len(self.review.deals) < len(self.review.record.deals):
            return tr("deal {number}", number=self.review.first + 1)
        return tr.plural("{count} deal", "{count} deals", len(self.review.deals))


def analysing(tr: Translator, done: float) -> Analysing | None:
    return Analysing(tr("Analysing"), int(100 * done)) if done < 1 else None


def _listed(tr: Translator, move: MarkedMove, with_reason: bool) -> ListedError:
    reason = why_and_best(tr, move.comparison) if with_reason else ""
    return ListedError(move.deal, move.verdict.index, move.heading(tr), reason)
