"""Takes a seat's updates one at a time, at a pace that a person can follow, and asks for the seat's moves."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from itertools import count

from bezique_rules import Draw, IllegalMove, Move
from bezique_rules.events import Event, Played, TrickWon
from bezique_rules.perspective.copies import distinct_moves

from ...store.database.connection import Database
from ...table.seat import Seat
from ...table.updates import Link, Remark, Said, Update, guidance_of
from . import pacing
from .endings import past_matches_of
from .requests import is_news_on_sitting_down
from .state import Messages, Preferences, State, Turn


class UpdateQueue:
    """Keeps `state` and `messages`, and calls `changed` after each change of them."""

    def __init__(
        self, seat: Seat, database: Database | None, changed: Callable[[], object], ring: Callable[[], object]
    ) -> None:
        self._seat, self._database, self._changed, self._ring = seat, database, changed, ring
        self.preferences = Preferences()
        self.state: State | None = None
        self.messages = Messages()
        self._questions = count(1)
        self._pause, self._summary_read = pacing.Pause(), asyncio.Event()
        self._deals_summed = 0
        self._undone = False
        self._shown_at = self._waited = 0.0

    def go_on(self) -> None:
        self._pause.end()
        self._summary_read.set()

    def close_question(self) -> None:
        self.messages.remark = self.messages.heard = None
        self.messages.outcome_read = self.state.update.asked.outcome_at if self.state else 0
        if self.state and self.state.turn:
            self.state.turn.dismiss_coach()
            self.state.turn = None

    def skip_to_latest(self) -> None:
        """After an undo: moves that were made but not yet shown have been taken back, so they never are."""
        self.close_question()
        self._seat.updates.keep_latest()
        self._undone = True
        self._pause.end()

    async def follow_notices(self) -> None:
        """Until the seat has failed, or a practice is closed."""
        while True:
            match notice := await self._seat.notices.get():
                case IllegalMove() | Remark():
                    refused = isinstance(notice, IllegalMove) or notice.refuses
                    if refused and self.state and self.state.move_pending:
                        self._ask(self.state)
                    self.messages.remark = notice
                case Said():
                    self.messages.log.add(notice, self.state.update if self.state else None)
                    self.messages.heard, self.messages.heard_earlier = notice, False
                case Link.CLOSED if self._seat.failure or self._seat.practice:
                    return
                case Link.HERE:
                    self.messages.remark = None
            self._changed()

    async def follow_review(self) -> None:
        """A summary holds the updates back, but the other player's word on a review of it must come through."""
        review = None
        while True:
            await self._seat.updates.arrival()
            newest = self._seat.updates.newest
            if newest and newest.asked.review != review:
                me = newest.view.seat
                withdrawn = review is not None and len(newest.asked.review[me]) < len(review[me])
                self.messages.review_declined, review = withdrawn, newest.asked.review
                self._changed()

    async def follow_updates(self) -> None:
        """Until a practice is over."""
        while True:
            since = time.monotonic()
            update = await self._seat.updates.get()
            if self.state and not self.state.update.my_turn:
                self._waited += time.monotonic() - since
            await self._present(update)
            ended = update.record.deals or update.record.over
            if self._seat.practice and ended and not guidance_of(update).go_on:
                return

    async def _present(self, update: Update) -> None:
        before, self._undone = self.state.update if self.state else None, False
        if before is None or before.record.id != update.record.id:
            before, self._deals_summed = None, len(update.record.deals)
            if not is_news_on_sitting_down(update):
                self.messages.outcome_read = update.asked.outcome_at
            if pacing.owes_summary(update):
                self._deals_summed -= 1
        elif self.state and _same_position(before, update):
            self._refresh(self.state, update)
            return
        event = pacing.news(before, update)
        if before and update.record.over:
            self.messages.heard = None
        if isinstance(event, Played | TrickWon) and before and not before.my_turn:
            seconds = pacing.BEFORE_OTHERS_CARD * self.preferences.pace - (time.monotonic() - self._shown_at)
            if self._worth_waiting(seconds):
                await self._pause.wait(seconds)
        if not self._undone:
            self.state = state = State(update)
            await self._announce(state, event)
            await self._sum_up(state)
            await self._call_on(state)
            self._changed()

    def _refresh(self, state: State, update: Update) -> None:
        if state.update.asked.asker is None and update.asked.asker == 1 - update.view.seat:
            self._ring()
        if state.past_matches and state.update.saved != update.saved:
            state.past_matches = past_matches_of(self._database, update, self._seat.visible_matches())
        state.update = update
        self._changed()

    async def _announce(self, state: State, event: Event | None) -> None:
        """Give what has just happened its time."""
        view = state.update.view
        if view.declaring or view.turn is None or isinstance(event, TrickWon):
            state.trick = next(each for each in reversed(view.history) if isinstance(each, TrickWon))
        seconds = self.preferences.pace * pacing.time_for(event, choosing=view.declaring and _has_choice(state.update))
        if self._worth_waiting(seconds):
            state.announced = event
            self._changed()
            await self._pause.wait(seconds)
            state.announced = None
        if view.endgame and view.turn is not None and not guidance_of(state.update).go_on:
            state.trick = None
        self._shown_at = time.monotonic()

    def _worth_waiting(self, seconds: float) -> bool:
        return seconds > 0 and len(self._seat.updates) <= pacing.MAX_BEHIND

    async def _sum_up(self, state: State) -> None:
        finished = len(state.update.record.deals)
        if self._deals_summed < finished and not guidance_of(state.update).go_on:
            self._deals_summed, state.summing_up = finished, True
            self.messages.review_declined = False
            self._summary_read.clear()
            self._changed()
            await self._summary_read.wait()
            state.summing_up = self.messages.review_declined = False

    async def _call_on(self, state: State) -> None:
        """Show the result, ask for a move, or make the one that leaves no choice."""
        update = state.update
        if update.record.over and not self._seat.practice:
            state.past_matches = past_matches_of(self._database, update, self._seat.visible_matches())
        elif self._undone or guidance_of(update).go_on or not update.my_turn:
            return
        elif card := _only_card(update, self.preferences.quick_play):
            await self._play_by_itself(state, card)
        elif _has_choice(update):
            self._ask(state)
            if self._waited >= pacing.A_WAIT:
                self._ring()
            self._waited = 0
        else:
            self._seat.submit(update.revision, Draw())

    async def _play_by_itself(self, state: State, card: Move) -> None:
        """After a pause, in which the player sees what the card answers."""
        seconds = pacing.BEFORE_OTHERS_CARD * self.preferences.pace
        if self._worth_waiting(seconds):
            self._changed()
            await self._pause.wait(seconds)
        if not self._undone:
            self._seat.submit(state.update.revision, card)

    def _ask(self, state: State) -> None:
        view = state.update.view
        state.turn, self.messages.remark = Turn(next(self._questions), view), None


def _same_position(before: Update, update: Update) -> bool:
    return (
        (before.revision, before.view) == (update.revision, update.view)
        and before.record.over == update.record.over
        and bool(guidance_of(before).go_on) == bool(guidance_of(update).go_on)
    )


def _only_card(update: Update, quick_play: bool) -> Move | None:
    """The card that plays itself, outside lessons: a deal's last, or in quick play any that has no alternative."""
    view = update.view
    if view.declaring or guidance_of(update).text or not (quick_play or len(view.hand) == 1):
        return None
    first, *others = distinct_moves(view)
    return None if others else first


def _has_choice(update: Update) -> bool:
    return update.my_turn and update.view.legal_moves != (Draw(),)
