"""A seat at one prepared position after another, where no move stands until the coach has accepted it."""

from __future__ import annotations

import asyncio
from abc import abstractmethod
from dataclasses import replace

from bezique_rules import Deal, Move, Rules, View
from bezique_rules.goal import Goal
from bezique_rules.perspective.refusals import refusal
from bezique_rules.records.record import Origin
from bezique_rules.transcript import Transcript

from ..errors import UserError
from ..i18n import Translator
from ..store.matches.saved_seat import Role, SavedSeat
from ..table.seat import Seat
from ..table.table import Table, new_record
from ..table.updates import Guidance, Link, guided

PLAYER = 0


class PositionSeat(Seat):
    """A subclass writes `conduct` with `set_up`, `ask_move`, `tell` and `make`. The seat closes when that returns."""

    practice = True
    aids = True
    table: Table

    def __init__(self, tr: Translator, name: str) -> None:
        super().__init__(PLAYER)
        self.tr, self._name = tr, name
        self._title, self._revision = "", 0
        self._move: asyncio.Future[Move] | None = None
        self._read, self._turned_aside = asyncio.Event(), False
        self._running = asyncio.create_task(self._run())

    @abstractmethod
    async def conduct(self) -> None: ...

    def set_up(self, title: str, rules: Rules, start: Transcript) -> None:
        record = new_record(Origin.SOLO, (self._name, self.tr("Tutor")), rules, Goal(deals=1), None, self.aids)
        self._title, self.table = title, Table(replace(record, in_play=start), SavedSeat(Role.SOLO))
        self.table.open()

    @property
    def deal(self) -> Deal:
        assert self.table.match.deal
        return self.table.match.deal

    @property
    def transcript(self) -> Transcript:
        assert self.table.record.in_play
        return self.table.record.in_play

    @property
    def view(self) -> View:
        return self.table.update(PLAYER).view

    async def ask_move(self, text: str) -> Move:
        """A legal move, which is not yet made."""
        self._move = asyncio.get_running_loop().create_future()
        self.show(text)
        return await self._move

    async def tell(self, text: str, go_on: str, aside: str = "") -> bool:
        """Until the player presses a key with one of those labels. Whether it was the `aside`."""
        self._read.clear()
        self._turned_aside = False
        self.show(text, go_on, aside)
        await self._read.wait()
        return self._turned_aside and bool(aside)

    def make(self, move: Move) -> None:
        """For whoever is to move."""
        assert self.deal.turn is not None
        self.table.submit(self.deal.turn, self.table.revision, move)

    def show(self, text: str, go_on: str = "", aside: str = "") -> None:
        self._revision += 1  # also where the position is the same, so that a late answer is not taken for a new try
        update = replace(self.table.update(PLAYER), revision=self._revision)
        self.updates.put(guided(update, Guidance(self._title, text, go_on, hints=False, aside=aside)))

    def submit(self, revision: int, move: Move) -> None:
        if revision != self._revision or self._move is None or self._move.done():
            return
        if move in self.view.legal_moves:
            self._move.set_result(move)
        else:
            self.notices.put(refusal(self.view, move))

    def go_on(self) -> None:
        self._read.set()

    def turn_aside(self) -> None:
        self._turned_aside = True
        self._read.set()

    def resign(self) -> None:
        """There is no match to resign."""

    def mark_assisted(self) -> None:
        """Nor one to mark."""

    async def leave(self) -> None:
        if not self._running.cancel() and not self._running.cancelled():
            self._running.result()

    async def _run(self) -> None:
        try:
            await self.conduct()
        except UserError as error:
            self.failure = error
        finally:
            self.linked(Link.CLOSED)
