"""Stepping through a finished deal with the coach."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from bezique_rules import Deal, Draw, Move, Play, View
from bezique_rules.events import TrickWon
from bezique_rules.perspective.copies import alike, distinct_moves

from ...coach.advice import Advice
from ...coach.lines import BEST, PLAYED, perfect_line, played_out
from ...coach.practice.retry import try_again
from ...coach.review.deal import trick_number
from ...coach.review.match import MatchReview
from ...coach.review.report import judgement, reason_against
from ...i18n import Translator
from ...i18n.game import move_text, player_names, trump_text
from ...i18n.text import shortened
from ...table.seat import Inbox, Seat
from ...table.thinking import think
from ..table.layout import layout_of
from ..table.shown import Layout, Paragraph
from .deal_chart import chart_of
from .shown import Step, Ways

SETTLED = 0.3
"""Seconds that the player must stay on a move before its hint is worked out."""

_Asked = tuple[Translator, int, int]
"""A hint's language, deal and move."""


class SteppingPresenter:
    """Calls `changed` whenever `shown` has something new. A command that is not possible just now does nothing."""

    def __init__(
        self, review: MatchReview, seat: int, number: int, index: int, changed: Callable[[], object] = lambda: None
    ) -> None:
        self._review, self._changed = review, changed
        self._seat = self._own_seat = seat
        self._open_hands = True
        self._line, self._trick = "", 0
        """The line that is being played out from the move on show, if any, and how far it has come."""
        self._hints: dict[_Asked, Advice] = {}
        self._best_lines: dict[tuple[int, int], list[Move]] = {}
        self._hints_wanted: Inbox[_Asked] = Inbox()
        self._turn_to(number, index)

    async def run(self) -> None:
        """Follows the analysis, which the overview's presenter runs, and works out the hints. It never returns."""
        with self._review.watched(self._changed):
            while True:
                asked = tr, number, index = await self._hints_wanted.latest()
                await asyncio.sleep(SETTLED)
                if asked not in self._hints and (number, index) == self.at:
                    view = self._deal.view(index)
                    if view.endgame:
                        self._best_lines[number, index] = await think(partial(perfect_line, self._review.judge, view))
                    self._hints[asked] = await think(partial(self._review.judge.hint, tr, view))
                    self._changed()

    @property
    def at(self) -> tuple[int, int]:
        """The deal, and the move that is to come."""
        return self._deal.number, self._index

    def go_to(self, index: int) -> None:
        """To that move, or to the last choice before it."""
        self._index, self._line = max((at for at in self._steps if at <= index), default=0), ""
        self._changed()

    def play_out(self, line: str) -> None:
        """Begin the `best` line or the `played` one. The same again, or any other word, goes back to the move."""
        self._line, self._trick = line if line != self._line and line in self._lines else "", 0
        self._changed()

    def step(self, direction: int) -> None:
        """A step past either end of a line goes back to the move."""
        if self._line:
            self._trick += direction
            tricks = (len(self._lines[self._line]) + 1) // 2
            self._line = self._line if 0 <= self._trick < tricks else ""
            self._changed()
            return
        self.go_to(self._steps[max(0, min(len(self._steps) - 1, self._steps.index(self._index) + direction))])

    def to_end(self) -> None:
        self.go_to(self._steps[-1])

    def to_error(self, direction: int) -> None:
        if (index := self._error(direction)) is not None:
            self.go_to(index)

    def next_sight(self) -> None:
        """Both hands open, then as each player saw it."""
        if not self._open_hands:
            self._seat = 1 - self._seat
        self._open_hands = not self._open_hands and self._seat == self._own_seat
        self._changed()

    def next_deal(self) -> None:
        deals = self._review.deals
        self._turn_to(deals[(deals.index(self._deal) + 1) % len(deals)].number, 0)
        self._changed()

    def try_again(self, tr: Translator) -> Seat | None:
        """A seat against the bot, in the place of whoever is to move."""
        if self._position.turn is None:
            return None
        return try_again(tr, self._review.record, *self.at)

    def shown(self, tr: Translator) -> Step:
        step = self._step(tr)
        if not self._line:
            return step
        title = BEST if self._line == "best" else PLAYED
        trick = [*played_out(tr, title, self._position, self._lines[self._line], self._names(tr))][self._trick]
        return replace(
            step,
            layout=self._layout(tr, trick.after, trick.won),
            lit=(),
            played=trick.heading,
            judgement=Paragraph(trick.tally),
            reason="",
            hint=None,
            ways=replace(step.ways, back=True),
        )

    @property
    def _lines(self) -> dict[str, Sequence[Move]]:
        """In a solved endgame. An error's best line is stored, and any other comes with the hint."""
        verdict, best = self._deal.verdicts.get(self._index), self._best_lines.get(self.at)
        if verdict and verdict.difference and (swing := verdict.difference.swing):
            best = [*map(Play, swing.line)]
        return {"best": best, "played": self._deal.moves[self._index :]} if best else {}

    def _step(self, tr: Translator) -> Step:
        deal, names, verdict = self._position, self._names(tr), self._deal.verdicts.get(self._index)
        view = None if deal.turn is None else deal.view(deal.turn)
        lit = self._deal.moves[self._index].cards if view and (self._open_hands or view.seat == self._seat) else ()
        return Step(
            deal=self._deal.number,
            index=self._index,
            title=tr("Review"),
            facts=self._facts(tr),
            layout=self._layout(tr, deal),
            lit=tuple(map(str, lit)),
            played=self._played(tr, view),
            judgement=self._judgement(tr, view),
            reason=reason_against(tr, view, verdict) if view and verdict else "",
            hint=self._hint(tr, view) if view and len(distinct_moves(view)) > 1 else None,
            line=self._line,
            chart=chart_of(tr, self._deal, names, self._seat, self._index),
            ways=Ways(
                back=self._index > 0,
                forward=view is not None,
                previous_error=self._error(-1) is not None,
                next_error=self._error(1) is not None,
                try_again=view is not None,
                next_deal=len(self._review.deals) > 1,
                lines=bool(self._lines),
            ),
        )

    @property
    def _position(self) -> Deal:
        return self._deal.positions[self._index]

    def _turn_to(self, number: int, index: int) -> None:
        self._review.first, self._deal = number, self._review.deal(number)
        self._steps = [at for at, deal in enumerate(self._deal.positions) if deal.legal_moves() != [Draw()]]
        self._index, self._line = max((at for at in self._steps if at <= index), default=0), ""

    def _error(self, direction: int) -> int | None:
        """The nearest marked move that way."""
        marked = [index for index, verdict in self._deal.verdicts.items() if verdict.mark]
        that_way = [index for index in marked if (index - self._index) * direction > 0]
        return min(that_way, key=lambda index: abs(index - self._index), default=None)

    def _names(self, tr: Translator) -> tuple[str, str]:
        first, second = (shortened(name, 20) for name in self._review.record.players)
        return first, tr("Bot") if self._review.record.bot else second

    def _facts(self, tr: Translator) -> tuple[str, ...]:
        view, name = self._position.view(self._seat), self._names(tr)[self._seat]
        trump = trump_text(tr, view.trump, can_be_made=not view.endgame)
        return (
            tr("deal {number} of {count}", number=self._deal.number + 1, count=len(self._review.record.deals)),
            trump if view.trump is None else f"{tr('trump')} {trump}",
            tr("both hands open") if self._open_hands else tr("as {name} saw it", name=name),
        )

    def _layout(self, tr: Translator, deal: Deal, on_table: TrickWon | None = None) -> Layout:
        seat = self._seat
        view = deal.view(seat)
        tricks = [event for event in view.history if isinstance(event, TrickWon)]
        return layout_of(
            tr,
            view,
            self._names(tr),
            trick=tricks[-1] if view.declaring or deal.turn is None else on_table,
            other_in_full=player_names(tr, self._review.record)[1 - seat],
            other_hand=deal.hand(1 - seat) if self._open_hands else None,
        )

    def _played(self, tr: Translator, view: View | None) -> str:
        names = self._names(tr)
        if view is None:
            scores = " · ".join(f"{name} {score}" for name, score in zip(names, self._position.scores, strict=True))
            return tr("The deal is over.") + f" {scores}"
        move = move_text(tr, self._deal.moves[self._index], view)
        return tr("Trick {number}, {name}: {move}", number=trick_number(view), name=names[view.seat], move=move)

    def _judgement(self, tr: Translator, view: View | None) -> Paragraph:
        if view is None:
            return Paragraph("")
        if len(distinct_moves(view)) == 1:
            return Paragraph(tr("There was no choice."), "faint")
        if (verdict := self._deal.verdicts.get(self._index)) is None:
            return Paragraph(tr("Analysing"), "faint")
        told = judgement(tr, view, verdict)
        if self._index in self._deal.hinted:
            told += " " + tr("The hint was on show.")
        return Paragraph(told, "bad" if verdict.mark else "" if verdict.loss else "good")

    def _hint(self, tr: Translator, view: View) -> Paragraph:
        """A warning against the move that was made is left out where that move's reason is shown."""
        if (advice := self._hints.get(asked := (tr, *self.at))) is None:
            self._hints_wanted.put(asked)
            return Paragraph(tr("The coach is thinking…"), "faint")
        why, verdict, same = advice.why, self._deal.verdicts.get(self._index), alike(view)
        if verdict and verdict.difference and advice.against and same[advice.against] == same[verdict.played]:
            why = why.removesuffix(advice.warning).rstrip()
        if verdict and same[advice.move] != same[verdict.best]:
            return Paragraph(tr("Hint (about as good as the best): {why}", why=why))
        return Paragraph(tr("Hint: {why}", why=why))
