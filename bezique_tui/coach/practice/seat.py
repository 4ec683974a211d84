"""A set of five positions on the real table. Nothing is saved but when each of the player's mistakes comes back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from bezique_rules.bots import endgame

from ...i18n import Translator
from ...i18n.game import cards_text
from ...reports.dates import local_day
from ...store.coach.practice import Schedule, keep_schedule
from ...store.database.connection import Database
from ...table.thinking import think
from ..position_seat import PLAYER, PositionSeat
from .answers import Answer, answer, is_decided
from .puzzle import Mistake, Puzzle, Theme
from .schedule import after_answer, is_solved, practice_day
from .supply import SET, Supply


@dataclass(frozen=True, slots=True)
class Outcome:
    """Of one position."""

    title: str
    missed: str
    """The best move where the player first went wrong, in words; empty if they never did."""


class PracticeSeat(PositionSeat):
    def __init__(
        self,
        tr: Translator,
        name: str,
        database: Database,
        first: Puzzle,
        supply: Supply,
        today: Callable[[], date] = practice_day,
    ) -> None:
        super().__init__(tr, name)
        self._database, self._supply, self._judge, self._today = database, supply, supply.judge, today
        self._puzzle, self._missed = first, ""
        self.outcomes: list[Outcome] = []

    async def leave(self) -> None:
        self._supply.stop()
        await super().leave()

    async def conduct(self) -> None:
        tr = self.tr
        while True:
            told = await self._solve()
            if len(self.outcomes) == SET:
                await self.tell(told, tr("see the summary"))
                return
            await self.tell(told, tr("next position"))
            if not self._supply.ready:
                self.show(tr("Looking for a position…"), tr("next position"))
            self._puzzle = await self._supply.next()

    async def _solve(self) -> str:
        """Set the position, and when it is solved give what there is to say of it."""
        tr, puzzle, self._missed = self.tr, self._puzzle, ""
        title = tr("Your own mistake") if isinstance(puzzle.source, Mistake) else tr(puzzle.source.value.title)
        place = tr("{number} of {count}", number=len(self.outcomes) + 1, count=SET)
        self.set_up(f"{title} · {place}", puzzle.rules, puzzle.start)
        if self.view.endgame:
            await self._play_endgame()
            verdict = tr("That is how it is done.") if self._missed else tr("Perfect!")
            reason = tr("The endgame is decided: the rest plays itself.")
        else:
            said = await self._find_move()
            verdict, reason = said.verdict, said.reason
        self.outcomes.append(Outcome(title, self._missed))
        if not self._missed:
            self._keep_schedule()
        return f"{verdict} {self._when_again()}".rstrip() + f"\n{reason}"

    async def _find_move(self) -> Answer:
        """Until the player finds a right move, which is then made."""
        view, tries = self.view, 0
        while True:
            move = await self.ask_move(self._task())
            said = await think(partial(answer, self._judge, self.tr, view, move, tries))
            if said.right:
                self.make(move)
                return said
            tries += 1
            if not self._missed:
                self._missed = said.best
                self._keep_schedule()  # at once, since the player may leave before getting it right
            await self.tell(f"{said.verdict}\n{said.reason}", self.tr("try again"))

    async def _play_endgame(self) -> None:
        while True:
            await self._find_move()
            if await think(partial(is_decided, self._judge, self.view)):
                return
            while self.deal.turn != PLAYER:
                self.show(self._task())
                self.make(await think(partial(endgame.best_move, self.deal.view(1 - PLAYER))))

    def _schedule(self, mistake: Mistake) -> Schedule:
        return after_answer(mistake.schedule, not self._missed, self._today())

    def _keep_schedule(self) -> None:
        if isinstance(source := self._puzzle.source, Mistake):
            keep_schedule(self._database, source.move, self._schedule(source))

    def _when_again(self) -> str:
        if not isinstance(source := self._puzzle.source, Mistake):
            return ""
        if is_solved(schedule := self._schedule(source)):
            return self.tr("That was the third time running, so this mistake is solved.")
        days = (schedule.due - self._today()).days
        return self.tr.plural("It comes back tomorrow.", "It comes back in {count} days.", days)

    def _task(self) -> str:
        tr, view, source = self.tr, self.view, self._puzzle.source
        if isinstance(source, Mistake):
            task = tr("{name} went wrong here on {date}.", name=source.player, date=local_day(source.date)) + " "
            task += tr(Theme.ENDGAME.value.task) if view.endgame else tr("Find the best move.")
        else:
            task = tr(source.value.task)
        if not view.endgame:
            return task
        other = sorted(view.known + view.unseen, key=lambda card: (card.suit is not view.trump, card.suit, -card.rank))
        return f"{task}\n" + tr("The opponent holds {cards}.", cards=cards_text(tr, other))
