"""What a screen talks to: it is told what to show, and passes on what the player does."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bezique_rules import Move
from bezique_rules.perspective.copies import distinct_moves

from ...event_loop import until_one_ends
from ...i18n import Translator
from ...store.coach.hinted import keep_hinted
from ...store.database.connection import Database
from ...store.matches.history import Tally
from ...table.abilities import CanChat, CanGoOn, CanUndo
from ...table.seat import Seat
from ...table.updates import Update, guidance_of
from .coaching import Coaching
from .render import render
from .shown import Shown
from .state import Turn
from .update_queue import UpdateQueue


@dataclass(frozen=True, slots=True)
class Preferences:
    pace: float = 1.0
    """How long the pauses are, as a share of the normal."""
    aid: str = "none"
    tutor: bool = False


def _nothing() -> None:
    pass


class Presenter:
    """Calls `changed` whenever `shown` has something new, and `ring` when the turn comes after a wait.

    Its commands may be given at any time: one that is not allowed just now does nothing.
    """

    def __init__(
        self,
        seat: Seat,
        tr: Translator,
        preferences: Preferences,
        database: Database | None = None,
        changed: Callable[[], object] = _nothing,
        ring: Callable[[], object] = _nothing,
    ) -> None:
        self._seat, self._tr, self._preferences, self._on_change = seat, tr, preferences, changed
        self._updates, self._coaching = UpdateQueue(seat, database, self._changed, ring), Coaching(self._changed)
        self._updates.pace = preferences.pace
        self._shown: Shown | None = None
        self._aided = 0
        """The latest question that was asked with an aid on show."""
        self._database, self._hinted = database, 0
        """And the latest with a hint."""

    async def run(self) -> None:
        """Until a practice is over or the seat has failed."""
        updates, coaching = self._updates, self._coaching
        jobs = updates.follow_updates, updates.follow_notices, coaching.answer_questions, coaching.keep_aid_fresh
        await until_one_ends(*jobs)

    def shown(self) -> Shown | None:
        """`None` until the first update has come."""
        if (state := self._updates.state) and not self._shown:
            self._shown = render(self._tr, self._seat, state, self._updates.messages, self._coaching.aid)
        return self._shown

    @property
    def update(self) -> Update | None:
        """The one that is shown."""
        return state.update if (state := self._updates.state) else None

    @property
    def tally(self) -> Tally | None:
        """At the result: the two players' matches against each other."""
        state = self._updates.state
        return state.past_matches.tally if state and state.past_matches else None

    def choose(self, question: int, move: str) -> None:
        """Make one of that question's moves, unless the tutor has a doubt that the player has yet to see."""
        turn, update = self._turn, self.update
        if not (turn and update) or turn.number != question:
            return
        if (chosen := next((each for each in turn.moves if str(each) == move), None)) is None:
            return
        tutored = self._preferences.tutor and update.record.bot and len(distinct_moves(turn.view)) > 1
        if tutored and not (turn.doubt and turn.doubt.move == move):
            self._seat.mark_assisted()
            self._coaching.weigh(self._tr, turn, chosen, partial(self._submit, turn, chosen))
        else:
            self._submit(turn, chosen)

    def think_again(self) -> None:
        """The player has turned to another move: withdraw the one that the tutor is weighing or has doubted."""
        messages = self._updates.messages
        if (turn := self._turn) and (turn.weighed or messages.remark):
            turn.weighed = turn.doubt = messages.remark = None
            self._changed()

    def go_on(self) -> None:
        """End a pause, a deal's summary, or a lesson that waits to be read."""
        state = self._updates.state
        if state and guidance_of(state.update).go_on and not state.announced and isinstance(self._seat, CanGoOn):
            self._seat.go_on()
        else:
            self._updates.go_on()

    def toggle_hint(self) -> None:
        if self._turn and self._turn.hint:
            self._turn.dismiss_coach()
            self._changed()
        else:
            self.show_hint()

    def show_hint(self) -> None:
        turn, update = self._turn, self.update
        if turn and update and update.record.aids and guidance_of(update).hints:
            turn.weighed = turn.doubt = self._updates.messages.remark = None
            self._seat.mark_assisted()
            self._coaching.fetch_hint(self._tr, turn)
            self._changed()

    def prefer(self, tr: Translator, preferences: Preferences) -> None:
        aid_before = self._aid
        if self._turn and (tr, preferences.aid) != (self._tr, self._preferences.aid):
            self._turn.dismiss_coach()
        self._tr, self._preferences, self._updates.pace = tr, preferences, preferences.pace
        if self._aid not in ("none", aid_before):
            self._seat.mark_assisted()
        self._changed()

    def undo(self) -> None:
        if self.update and isinstance(self._seat, CanUndo) and self._seat.undo():
            self._updates.skip_to_latest()
            self._changed()

    def say(self, text: str) -> None:
        """`UserError` while the other player is not connected."""
        if isinstance(self._seat, CanChat):
            self._seat.say(text)

    def resign(self) -> None:
        self._seat.resign()

    def ask_rematch(self) -> None:
        self._seat.ask_rematch()

    @property
    def _turn(self) -> Turn | None:
        return state.turn if (state := self._updates.state) else None

    @property
    def _aid(self) -> str:
        return self._preferences.aid if self.update and self.update.record.aids else "none"

    def _submit(self, turn: Turn, move: Move) -> None:
        if self.update and turn is self._turn:
            self._updates.close_question()
            self._seat.submit(self.update.revision, move)
            self._changed()

    def _changed(self) -> None:
        if update := self.update:
            if self._aid != "none" and self._turn and self._turn.number != self._aided:
                self._aided = self._turn.number
                self._seat.mark_assisted()
            if self._database and self._turn and self._turn.hint and self._turn.number != self._hinted:
                self._hinted = self._turn.number
                keep_hinted(self._database, update.record.id, update.deal, update.move)
            self._coaching.want_aid(self._tr, update.view, self._aid)
            self._shown = None
            self._on_change()
