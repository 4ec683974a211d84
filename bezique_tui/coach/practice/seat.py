"""A run of positions on the real table. Nothing is saved but when each of the player's mistakes comes back."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from datetime import date
from functools import partial

from bezique_rules import Deal, Move, View
from bezique_rules.bots import endgame
from bezique_rules.goal import Goal
from bezique_rules.perspective.refusals import refusal
from bezique_rules.records.record import Origin

from ...i18n import Translator
from ...i18n.game import cards_text
from ...reports.dates import local_time
from ...store.coach.practice import keep_schedule
from ...store.database.connection import Database
from ...table.seat import Seat
from ...table.table import new_record
from ...table.thinking import think
from ...table.updates import Guidance, GuidedUpdate, Link
from .answers import Answer, answer
from .mistakes import after_answer, is_solved
from .puzzle import Mistake, Puzzle, Theme
from .supply import Supply

PLAYER = 0


class PracticeSeat(Seat):
    """It needs no `Table`: no move stands until the coach has found it right."""

    practice = True

    def __init__(
        self,
        tr: Translator,
        name: str,
        database: Database,
        first: Puzzle,
        supply: Supply,
        today: Callable[[], date] = date.today,
    ) -> None:
        super().__init__(PLAYER)
        self.tr, self._name, self._database, self._supply, self._today = tr, name, database, supply, today
        self._revision = self._tried = self._solved = 0
        self._move: asyncio.Future[Move] | None = None
        self._read = asyncio.Event()
        self._begin(first)
        self._running = asyncio.create_task(self._run())
        self._running.add_done_callback(lambda _task: self.linked(Link.CLOSED))

    def submit(self, revision: int, move: Move) -> None:
        if revision != self._revision or self._move is None or self._move.done():
            return
        if move in self._view.legal_moves:
            self._move.set_result(move)
        else:
            self.notices.put(refusal(self._view, move))

    def go_on(self) -> None:
        self._read.set()

    def resign(self) -> None:
        """There is no match to resign."""

    def ask_rematch(self) -> None:
        """Nor one to play again."""

    def mark_assisted(self) -> None:
        """The aids are allowed, and there is no hint."""

    async def leave(self) -> None:
        self._supply.stop()
        if not self._running.cancel() and not self._running.cancelled():
            self._running.result()

    @property
    def _view(self) -> View:
        return self._deal.view(PLAYER)

    def _begin(self, puzzle: Puzzle) -> None:
        self._puzzle, self._faultless = puzzle, True
        self._deal: Deal = puzzle.start.replay(puzzle.rules)
        players = self._name, self.tr("Tutor")
        self._record = new_record(Origin.SOLO, players, puzzle.rules, Goal(deals=1), bot=None, aids=True)

    async def _run(self) -> None:
        tr = self.tr
        while True:
            said = await (self._play_out() if self._view.endgame else self._solve_move())
            await self._tell([said.verdict + self._count(), said.reason], tr("next position"))
            if not self._supply.ready:
                self._show(tr("Looking for a position…"), go_on=tr("next position"))
            self._begin(await self._supply.next())

    async def _solve_move(self) -> Answer:
        """Until the player finds a right move, which is then made."""
        view, tries = self._view, 0
        while True:
            self._move = asyncio.get_running_loop().create_future()
            self._show(self._task())
            move = await self._move
            said = await think(partial(answer, self.tr, view, move, tries))
            if said.right:
                self._deal.apply(move)
                return said
            tries += 1
            if self._faultless:
                self._faultless = False
                self._keep_result()  # at once, since the player may leave before getting it right
            await self._tell([said.verdict, said.reason], self.tr("try again"))

    async def _play_out(self) -> Answer:
        while self._deal.turn is not None:
            if self._deal.turn == PLAYER:
                await self._solve_move()
            else:
                self._show(self._task())
                self._deal.apply(await think(partial(endgame.best_move, self._deal.view(1 - PLAYER))))
        if self._faultless:
            return Answer(True, self.tr("Perfect! You took all that could be taken."), "")
        return Answer(True, self.tr("That is how it is done."), "")

    def _count(self) -> str:
        """Note the position as done, and say what comes of it."""
        self._tried += 1
        if self._faultless:
            self._solved += 1
            self._keep_result()
        source = self._puzzle.source
        if not isinstance(source, Mistake):
            return ""
        schedule = after_answer(source.schedule, self._faultless, self._today())
        if is_solved(schedule):
            return " " + self.tr("That was the third time running, so this mistake is solved.")
        days = (schedule.due - self._today()).days
        return " " + self.tr.plural("It comes back tomorrow.", "It comes back in {count} days.", days)

    def _keep_result(self) -> None:
        if isinstance(source := self._puzzle.source, Mistake):
            keep_schedule(self._database, source.move, after_answer(source.schedule, self._faultless, self._today()))

    def _task(self) -> str:
        tr, view, source = self.tr, self._view, self._puzzle.source
        if isinstance(source, Mistake):
            facts = {"name": source.player, "date": local_time(source.date)[:10]}
            task = tr("{name} went wrong here on {date}.", **facts) + " "
            task += tr(Theme.ENDGAME.value.task) if view.endgame else tr("Find the best move.")
        else:
            task = tr(source.value.task)
        if not view.endgame:
            return task
        other = sorted(
            self._deal.hand(1 - PLAYER), key=lambda card: (card.suit is not view.trump, card.suit, -card.rank)
        )
        return f"{task}\n" + tr("The opponent holds {cards}.", cards=cards_text(tr, other)) if other else task

    async def _tell(self, lines: list[str], key: str) -> None:
        self._read.clear()
        self._show("\n".join(filter(None, lines)), go_on=key)
        await self._read.wait()

    def _show(self, lesson: str, go_on: str = "") -> None:
        tr, source = self.tr, self._puzzle.source
        title = tr("Your own mistakes") if isinstance(source, Mistake) else tr(source.value.title)
        if self._tried:
            title += " · " + tr("{solved} of {tried} right", solved=self._solved, tried=self._tried)
        self._revision += 1
        guidance = Guidance(title, lesson, go_on, hints=False)
        self.updates.put(GuidedUpdate(self._revision, self._view, self._record, guidance=guidance))
