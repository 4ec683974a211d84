"""What a screen talks to: it is told what to show, and passes on what the player does."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from bezique_rules import Declare, Move
from bezique_rules.perspective.copies import distinct_moves

from ...event_loop import until_one_ends
from ...i18n import Translator
from ...store.coach.hinted import keep_hinted
from ...store.database.connection import Database
from ...table.abilities import CanChat, CanGoOn, CanTurnAside, CanUndo
from ...table.seat import Seat
from ...table.updates import Request, Said, Update, guidance_of
from .coaching import Coaching, JudgingAhead
from .marking import MarkedCards
from .render import render
from .shown import Shown
from .state import Preferences, Turn
from .update_queue import UpdateQueue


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
        self._ahead = JudgingAhead(None if seat.practice else database)
        self._updates.preferences = preferences
        self._aid_in = "", "none"
        """A match's id, and the aid that is open in it."""
        self._shown: Shown | None = None
        self._database, self._hinted = database, 0
        """The latest question whose hint has been on show."""
        self._recall(seat.chat)

    async def run(self) -> None:
        """Until a practice is over or the seat has failed."""
        updates, coaching = self._updates, self._coaching
        following = updates.follow_updates, updates.follow_notices, updates.follow_review
        await until_one_ends(*following, coaching.answer_questions, coaching.keep_aid_fresh, self._ahead.run)

    def shown(self) -> Shown | None:
        """`None` until the first update has come."""
        if (state := self._updates.state) and not self._shown:
            self._shown = render(
                self._tr, self._seat, state, self._updates.messages, self._coaching.aid, self._preferences
            )
        return self._shown

    @property
    def update(self) -> Update | None:
        """The one that is shown."""
        return state.update if (state := self._updates.state) else None

    def choose(self, question: int, move: str) -> None:
        """Make one of that question's moves, unless the coach has a warning that the player has yet to see."""
        turn, update = self._turn, self.update
        if not (turn and update) or turn.number != question:
            return
        if (chosen := next((each for each in turn.view.legal_moves if str(each) == move), None)) is None:
            return
        is_weighed = self._preferences.warning and update.record.bot and len(distinct_moves(turn.view)) > 1
        if is_weighed and not (turn.doubt and turn.doubt.move == move):
            self._seat.mark_assisted()
            self._coaching.weigh(self._tr, turn, chosen, partial(self._submit, turn, chosen))
        else:
            self._submit(turn, chosen)

    def open_marking(self, question: int, move: str) -> None:
        """Let the player choose other cards for that declaration."""
        if (turn := self._turn) and turn.number == question:
            for each in turn.view.legal_moves:
                if str(each) == move and isinstance(each, Declare):
                    turn.dismiss_coach()
                    turn.marked = MarkedCards(turn.view, each)
                    self._changed()

    def mark(self, question: int, card: str) -> None:
        """Mark the card, or take its mark away."""
        if (turn := self._turn) and turn.number == question and turn.marked:
            turn.dismiss_coach()
            turn.marked.toggle(card)
            self._changed()

    def close_marking(self) -> None:
        if (turn := self._turn) and turn.marked:
            turn.dismiss_coach()
            turn.marked = None
            self._changed()

    def think_again(self) -> None:
        """The player has turned to another move: withdraw the one that the coach is weighing or has warned of."""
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
            shown = self.shown()
            if shown and shown.summary and shown.asking and shown.asking.about == "review" and shown.asking.own:
                self.ask(Request.NO_REVIEW)
            self._updates.go_on()

    def turn_aside(self) -> None:
        """Take what a practice offers besides going on."""
        if (shown := self.shown()) and shown.aside and isinstance(self._seat, CanTurnAside):
            self._seat.turn_aside()

    def toggle_hint(self) -> None:
        if self._turn and self._turn.hint:
            self._turn.dismiss_coach()
            self._changed()
        else:
            self.show_hint()

    def show_hint(self) -> None:
        turn, update = self._turn, self.update
        if turn and update and update.record.aids and guidance_of(update).hints:
            turn.marked = turn.weighed = turn.doubt = self._updates.messages.remark = None
            self._seat.mark_assisted()
            self._coaching.fetch_hint(self._tr, turn)
            self._changed()

    def prefer(self, tr: Translator, preferences: Preferences) -> None:
        if self._turn and tr != self._tr:
            self._turn.dismiss_coach()
        if preferences.aid != self._preferences.aid:
            self.show_aid(preferences.aid)
        self._tr, self._preferences, self._updates.preferences = tr, preferences, preferences
        self._changed()

    @property
    def aid_name(self) -> str:
        """Of the aid that is open, or `none`."""
        return self._aid_in[1]

    def show_aid(self, name: str) -> None:
        if self.update and self.update.record.aids and name != self.aid_name:
            self._aid_in = self.update.record.id, name
            if self._turn:
                self._turn.dismiss_coach()
            if name != "none":
                self._seat.mark_assisted()
            self._changed()

    def undo(self) -> None:
        if self.update and isinstance(self._seat, CanUndo) and self._seat.undo():
            self._updates.skip_to_latest()
            self._changed()

    def say(self, text: str, line_id: str | None = None) -> None:
        if isinstance(self._seat, CanChat):
            self._seat.say(text, line_id)

    def _recall(self, chat: Iterable[Said]) -> None:
        """Put in the log what was said before this presenter was made, and recall a last line that has no answer."""
        messages = self._updates.messages
        for said in chat:
            messages.log.add(said, None)
            messages.heard = None if said.seat == self._seat.number else said
            messages.heard_earlier = True

    def resign(self) -> None:
        self._seat.resign()

    def ask_rematch(self) -> None:
        self.ask(Request.REMATCH)

    def ask(self, request: Request, revision: int | None = None) -> None:
        """`revision` is the one that the player saw, where a page may be behind this presenter."""
        if self.update:
            messages = self._updates.messages
            messages.review_declined = False
            messages.sent = sent = request, self.update.revision if revision is None else revision
            self._seat.ask(*sent)
            self._changed()

    def answer(self, about: str, yes: bool, revision: int | None = None) -> None:
        """Answer an `Asking`. To one's own, no withdraws it."""
        no, agree = (Request.NO_REVIEW, Request.REVIEW) if about == "review" else (Request.DECLINE, Request.ALLOW)
        self.ask(agree if yes else no, revision)

    @property
    def _turn(self) -> Turn | None:
        return state.turn if (state := self._updates.state) else None

    def _submit(self, turn: Turn, move: Move) -> None:
        if self.update and turn is self._turn:
            self._updates.close_question()
            self._seat.submit(self.update.revision, move)
            self._changed()

    def _changed(self) -> None:
        if update := self.update:
            if (record := update.record).id != self._aid_in[0]:
                self._aid_in = record.id, self._preferences.aid if record.aids and record.assisted else "none"
            if self._database and self._turn and self._turn.hint and self._turn.number != self._hinted:
                self._hinted = self._turn.number
                keep_hinted(self._database, record.id, update.deal, update.move)
            self._ahead.follow(update)
            self._coaching.want_aid(self._tr, update.view, self.aid_name)
            self._shown = None
            self._on_change()
