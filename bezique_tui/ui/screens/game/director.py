"""Shows a seat's updates one at a time, at a pace that a person can follow."""

from __future__ import annotations

import asyncio
import time
from contextlib import suppress
from typing import Protocol

from bezique_rules import Draw
from bezique_rules.events import Declared, Event, Exchanged, Played, TrickWon
from bezique_rules.melds import Kind

from ....i18n.current import _, translator
from ....i18n.game import kind_name
from ....table.seat import Seat, Update

BEFORE_OTHERS_CARD, TRICK, DECLARATION, CONFETTI_FRAME = 0.6, 1.3, 1.4, 0.13
CONFETTI_FRAMES = 24
A_WAIT = 2.0
"""Seconds spent waiting for the other player, after which the bell is worth ringing."""
MAX_BEHIND = 12
"""With more updates than this waiting, pauses are dropped in order to catch up."""


class Stage(Protocol):
    @property
    def pace(self) -> float: ...

    def draw(self) -> None: ...

    def ask(self, waited: bool) -> None: ...

    async def sum_up(self, update: Update, deal: int) -> None: ...

    async def conclude(self, update: Update) -> None: ...

    async def begin_match(self) -> None: ...


class Director:
    def __init__(self, seat: Seat, stage: Stage) -> None:
        self._seat, self._stage = seat, stage
        self.update: Update | None = None
        self.trick: TrickWon | None = None
        self.plaque, self.confetti = "", 0
        self.pausing = False
        self._move_on = asyncio.Event()
        self._summed = 0
        self._overtaken = False
        self._shown_at = self._waited = 0.0

    def move_on(self) -> None:
        self._move_on.set()

    def skip_to_latest(self) -> None:
        """After an undo: moves that were made but not yet shown have been taken back, so they never are."""
        self._seat.updates.keep_latest()
        self._overtaken = True
        self.move_on()

    async def run(self) -> None:
        while True:
            since = time.monotonic()
            update = await self._seat.updates.get()
            if self.update and not self.update.my_turn:
                self._waited += time.monotonic() - since
            await self._present(update)

    async def _present(self, update: Update) -> None:
        before, view, self._overtaken = self.update, update.view, False
        if before is None or before.record.id != update.record.id:
            await self._stage.begin_match()
            before, self._summed = None, len(update.record.rows) - _owes_summary(update)
        elif (before.revision, before.view) == (update.revision, view) and not update.record.over:
            self.update = update
            self._stage.draw()
            return
        event = _one_more(before, update)
        if isinstance(event, Played | TrickWon) and before and not before.my_turn:
            await self._pause(BEFORE_OTHERS_CARD - (time.monotonic() - self._shown_at) / (self._stage.pace or 1), False)
        if self._overtaken:
            return
        self.update = update
        tricks = [each for each in view.history if isinstance(each, TrickWon)]
        self.trick = tricks[-1] if view.declaring or view.turn is None or isinstance(event, TrickWon) else None
        has_choice = update.my_turn and view.legal_moves != (Draw(),)
        await self._dwell(event, stays=has_choice and view.declaring)
        if view.endgame and view.turn is not None:
            self.trick = None
        self._stage.draw()
        self._shown_at = time.monotonic()
        if self._summed < len(update.record.rows):
            self._summed = len(update.record.rows)
            await self._stage.sum_up(update, self._summed - 1)
        if update.record.over or (self._seat.practice and update.record.rows):
            await self._stage.conclude(update)
        elif has_choice and not self._overtaken:
            self._stage.ask(self._waited >= A_WAIT)
            self._waited = 0
        elif update.my_turn and not has_choice:
            self._seat.submit(update.revision, Draw())

    async def _dwell(self, event: Event | None, stays: bool) -> None:
        """Give the event its time. A trick that stays on the table while the player chooses needs none."""
        match event:
            case TrickWon() if not stays:
                await self._pause(TRICK)
            case Declared(meld=meld) if meld.kind is Kind.DOUBLE_BEZIQUE:
                self.plaque = f"{kind_name(translator(), meld.kind).upper()}! +{meld.points}"
                for self.confetti in range(1, CONFETTI_FRAMES + 1):
                    if not await self._pause(CONFETTI_FRAME):
                        break
            case Declared(meld=meld):
                self.plaque = f"{kind_name(translator(), meld.kind)} +{meld.points}"
                await self._pause(DECLARATION)
            case Exchanged():
                self.plaque = _("Seven exchanged") + f" +{Kind.SEVEN.points}"
                await self._pause(DECLARATION)
        self.plaque, self.confetti = "", 0

    async def _pause(self, seconds: float, told: bool = True) -> bool:
        """Whether it ran its whole time. `told`: the screen says what it is for, and a key moves it on."""
        seconds *= self._stage.pace
        if seconds <= 0 or len(self._seat.updates) > MAX_BEHIND:
            return False
        self.pausing = told
        self._move_on.clear()
        self._stage.draw()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._move_on.wait(), seconds)
        self.pausing = False
        return not self._move_on.is_set()


def _one_more(before: Update | None, update: Update) -> Event | None:
    """What has just happened, if the update follows on from the one before; not after an undo or a jump."""
    if before is None or before.deal != update.deal:
        return None
    earlier, history = before.view.history, update.view.history
    return history[-1] if 0 < len(history) - len(earlier) <= 2 and history[: len(earlier)] == earlier else None


def _owes_summary(update: Update) -> bool:
    """On sitting down: whether the last deal ended so recently that the player may not have seen its summary."""
    view = update.view
    has_played = any(isinstance(event, Played) and event.seat == view.seat for event in view.history)
    return bool(update.record.rows) and (view.turn is None or not has_played)
