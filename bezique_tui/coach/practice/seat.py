"""A set of five positions on the real table. It is saved as it goes, and so is when each mistake comes back."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from bezique_rules import Move
from bezique_rules.bots import endgame
from bezique_rules.transcript import Transcript

from ...i18n import Translator
from ...i18n.game import cards_text
from ...i18n.text import name_key
from ...reports.dates import local_day
from ...store.coach.practice import Schedule, keep_schedule
from ...store.database.connection import Database
from ...table.thinking import think
from ..lines import BEST, TRIED, perfect_line, played_out
from ..position_seat import PLAYER, PositionSeat
from .answers import Answer, answer, is_decided
from .kept import KeptSet
from .puzzle import Mistake, Puzzle, Theme
from .schedule import after_answer, is_solved
from .supply import SET, Supply


class PracticeSeat(PositionSeat):
    def __init__(
        self, tr: Translator, name: str, database: Database, kept: KeptSet, first: Puzzle, supply: Supply
    ) -> None:
        """`kept` is the set so far, and `first` the position to go on with."""
        super().__init__(tr, name)
        self._database, self._supply, self._judge = database, supply, supply.judge
        self.kept, self._puzzle = kept, first
        self._is_endgame = False
        self._first_error: tuple[Transcript, Move] | None = None
        """In the endgame that is on the table: where the player first went wrong, and how."""

    async def leave(self) -> None:
        self._supply.stop()
        await super().leave()

    async def conduct(self) -> None:
        tr = self.tr
        while True:
            told = await self._solve()
            is_last = len(self.kept.outcomes) >= SET
            start, wrong = self._first_error or (self._puzzle.start, None)
            lines = [None, wrong] if wrong else [None]
            await self._tell_or_play_out(told, tr("see the summary") if is_last else tr("next position"), start, lines)
            if is_last:
                return
            if not self._supply.ready:
                self.show(tr("Looking for a position…"), tr("next position"))
            self._puzzle = await self._supply.next()

    async def _solve(self) -> str:
        """Set the position, and when it is solved give what there is to say of it."""
        tr, puzzle, kept, self._first_error = self.tr, self._puzzle, self.kept, None
        title = tr("Your own mistake") if isinstance(puzzle.source, Mistake) else tr(puzzle.source.value.title)
        place = tr("{number} of {count}", number=len(kept.outcomes) + 1, count=SET)
        self.set_up(f"{title} · {place}", puzzle.rules, puzzle.start)
        self._is_endgame = self.view.endgame
        kept.put_on_table(puzzle)
        kept.keep(self._database, self._name)
        if self._is_endgame:
            await self._play_endgame()
            verdict = tr("Right!") if kept.missed else tr("Perfect!")
            reason = tr("The endgame is decided: the rest plays itself.")
        else:
            said = await self._find_move()
            verdict, reason = said.verdict, said.reason
        if not kept.missed:
            self._keep_schedule()
        told = f"{verdict} {self._when_again()}".rstrip() + f"\n{reason}"
        kept.solved(title)
        kept.keep(self._database, self._name)
        return told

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
            self._first_error = self._first_error or (self.transcript, move)
            if not self.kept.missed:  # at once, since the player may leave before getting it right
                self.kept.missed = said.best
                self.kept.keep(self._database, self._name)
                self._keep_schedule()
            await self._tell_or_play_out(
                f"{said.verdict}\n{said.reason}", self.tr("try again"), self.transcript, [move]
            )

    async def _play_endgame(self) -> None:
        while True:
            await self._find_move()
            if await think(partial(is_decided, self._judge, self.view)):
                return
            while self.deal.turn != PLAYER:
                self.show(self._task())
                self.make(await think(partial(endgame.best_move, self.deal.view(1 - PLAYER))))

    async def _tell_or_play_out(self, text: str, go_on: str, start: Transcript, firsts: Sequence[Move | None]) -> None:
        """In an endgame the player may first see it played out from `start`, after each move. `None` is the best."""
        here = self.transcript
        while await self.tell(text, go_on, aside=self.tr("play it out") if self._is_endgame else ""):
            for first in firsts:
                if not await self._play_out(start, first):
                    break
            self.set_up(self._title, self._puzzle.rules, here)

    async def _play_out(self, start: Transcript, first: Move | None) -> bool:
        """Whether the player saw it to its end."""
        tr = self.tr
        self.set_up(self._title, self._puzzle.rules, start)
        moves = await think(partial(perfect_line, self._judge, self.view, first))
        for trick in [*played_out(tr, TRIED if first else BEST, self.deal, moves, self.table.record.players, PLAYER)]:
            for move in trick.moves:  # a card at a time, so that the trick is seen to be made
                self.show(trick.heading, tr("go on"))
                self.make(move)
            if await self.tell(f"{trick.heading}\n{trick.tally}", tr("go on"), aside=tr("stop")):
                return False
        return True

    def _schedule(self, mistake: Mistake) -> Schedule:
        return after_answer(mistake.schedule, not self.kept.missed, self.kept.day)

    def _keep_schedule(self) -> None:
        if isinstance(source := self._puzzle.source, Mistake):
            keep_schedule(self._database, source.move, self._schedule(source))

    def _when_again(self) -> str:
        if not isinstance(source := self._puzzle.source, Mistake):
            return ""
        if is_solved(schedule := self._schedule(source)):
            return self.tr("That was the third time running, so this mistake is solved.")
        days = (schedule.due - self.kept.day).days
        return self.tr.plural("It comes back tomorrow.", "It comes back in {count} days.", days)

    def _task(self) -> str:
        tr, view, source = self.tr, self.view, self._puzzle.source
        if isinstance(source, Mistake):
            if name_key(source.player) == name_key(self._name):
                task = tr("You went wrong here on {date}.", date=local_day(source.date)) + " "
            else:
                task = tr("{name} went wrong here on {date}.", name=source.player, date=local_day(source.date)) + " "
            task += tr(Theme.ENDGAME.value.task) if view.endgame else tr("Find the best move.")
        else:
            task = tr(source.value.task)
        if not view.endgame:
            return task
        other = sorted(view.known + view.unseen, key=lambda card: (card.suit is not view.trump, card.suit, -card.rank))
        return f"{task}\n" + tr("The opponent holds {cards}.", cards=cards_text(tr, other))
