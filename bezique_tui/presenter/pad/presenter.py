"""One person's sitting at a pad: `shown` gives all that they see, and the other methods are what they can do.

Whatever writes names what it answers, so that a tap which is sent twice, even across a restart, is written once.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from bezique_rules.pad import entries as pad
from bezique_rules.records.record import Record
from bezique_rules.sheet import Declaration

from ...errors import UserError
from ...i18n import Translator
from ...launch import NewPad
from ...store.matches.open_pad import OpenPad
from .corrections import correct
from .counting import count_tricks, takes_running_totals, tell_settlement, type_running_totals, type_totals
from .ending import ThrownAway, date_next_match, end_early
from .news import change_name, change_text, correction_text, entry_text, redo_text, undo_text
from .opening import next_match
from .questions import Chain, NotAsked, explained, follow
from .render import earlier_deals, is_backdated, is_copy, render, state_of
from .shown import INSTEAD, PadQuestion, PadShown

Topic = Literal["count", "totals", "correct", "end"]
"""What a player can ask to be asked about."""
Outcome = Record | NewPad | ThrownAway
"""What a chain of questions can end in."""


class PadPresenter:
    def __init__(self, tr: Translator, opened: OpenPad) -> None:
        self.tr, self.pad = tr, opened
        self._news, self._refused = "", False
        self._told_of = opened.record
        """The record that the news and the question are about."""
        self._question: PadQuestion | None = None
        self._running_totals = False
        self.leaving: NewPad | ThrownAway | None = None
        """Set once the player is done with this pad. Whoever shows it goes on from there."""
        if pad.is_blank(opened.record) and is_copy(opened.record):
            self._ask("totals")

    @property
    def record(self) -> Record:
        return self.pad.record

    @property
    def question(self) -> PadQuestion | None:
        self._catch_up()
        return self._question

    def shown(self) -> PadShown:
        self._catch_up()
        undone, redone = self.pad.undone, self.pad.redone
        return replace(
            render(self.tr, self.pad.database, self.record),
            news=self._news,
            refused=self._refused,
            unsaved=self.pad.error or "",
            undo=change_name(self.tr, undone, self.record) if undone else "",
            redo=change_name(self.tr, self.record, redone) if redone else "",
            question=self._question,
        )

    def declare(
        self, seat: int, kind: str, deal: int | None = None, before: int | None = None, earlier: str = ""
    ) -> None:
        """The last three are as last seen. `before` is how often this seat had scored this in that deal."""
        record, playing = self.record, len(self.record.deals) + 1
        found = next((each for each in record.rules.spec.points if each.value == kind), None)
        if found is None or seat not in (0, 1):
            return
        deal = playing if deal is None else deal
        times = pad.deal_at(record, deal - 1).kinds(seat).count(found) if 0 < deal <= playing else 0
        if before is not None and before < times:
            return
        if deal != playing or earlier not in ("", earlier_deals(record)):
            entry = entry_text(self.tr, record, Declaration(seat, found))
            self.tell(self.tr("Not written, as the deals have changed. {entry}", entry=entry), refused=True)
            return
        try:
            with explained(self.tr):
                self.pad.write(pad.declared(record, Declaration(seat, found)))
        except UserError as error:
            self.tell(str(error), refused=True)
        else:
            self.tell(change_text(self.tr, record, self.record))

    def undo(self, state: str | None = None) -> None:
        before = self.record
        if self.pad.undone and state in (None, state_of(before)):
            self.pad.undo()
            self.tell(undo_text(self.tr, before, self.record))

    def redo(self, state: str | None = None) -> None:
        before = self.record
        if self.pad.redone and state in (None, state_of(before)):
            self.pad.redo()
            self.tell(redo_text(self.tr, before, self.record))

    def again(self) -> None:
        """Another match, when this one is over. After an old sheet, its date is asked for first."""
        if is_backdated(self.record):
            self._ask("again")
        elif self.record.over:
            self.leaving = next_match(self.record)

    def tell(self, news: str, refused: bool = False) -> None:
        """News closes any question."""
        self._news, self._refused, self._told_of, self._question = news, refused, self.record, None

    def ask(self, topic: Topic) -> None:
        self.tell("")
        self._ask(topic)

    def answer(self, trail: Sequence[str], value: str) -> None:
        """To the question with that trail. It is ignored if the pad has changed since that was asked."""
        if not self._is_current(trail):
            return
        try:
            outcome = self._follow((*trail, value))
        except NotAsked:
            return
        except UserError as error:
            self._reopen(trail, value, str(error))
            return
        if isinstance(outcome, PadQuestion):
            self._question = outcome
        elif isinstance(outcome, Record):
            self._write((*trail, value), outcome)
        else:
            if isinstance(outcome, ThrownAway):
                self.pad.forget_steps()
            self._question, self.leaving = None, outcome

    def resume(self, trail: Sequence[str]) -> None:
        """Open a question that an earlier presenter asked."""
        if self._is_current(trail):
            self._reopen(trail)

    def back(self) -> None:
        """To the question before, or from the first to the pad."""
        if question := self.question:
            self._question = None
            if len(question.trail) > 2:
                self._reopen(question.trail[:-1], question.trail[-1].removesuffix(INSTEAD))

    def cancel(self) -> None:
        self._question = None

    def switch(self, typed: str = "") -> None:
        """Between typing the deal's points and typing running totals. What has been typed stays."""
        if (question := self.question) and question.switch:
            self._running_totals = question.trail[1] == "totals"
            self._ask("totals", typed)

    def _is_current(self, trail: Sequence[str]) -> bool:
        self._catch_up()
        return len(trail) >= 2 and trail[0] == state_of(self.record)

    def _catch_up(self) -> None:
        """With what another tab has written on the same pad."""
        if self._told_of != self.record:
            self.tell(change_text(self.tr, self._told_of, self.record))

    def _ask(self, topic: str, typed: str = "") -> None:
        if topic == "totals" and self._running_totals and takes_running_totals(self.record):
            topic = "running"
        self._reopen((state_of(self.record), topic), typed)

    def _reopen(self, trail: Sequence[str], typed: str = "", error: str = "") -> None:
        try:
            question = self._follow(trail)
        except (NotAsked, UserError):
            return
        if isinstance(question, PadQuestion):
            value = typed if typed and not question.answers else question.value
            self._question = replace(question, value=value, error=error)

    def _follow(self, trail: Sequence[str]) -> PadQuestion | Outcome:
        _state, topic, *answers = trail
        with explained(self.tr):
            outcome = follow(self._chain(topic), answers)
        return replace(outcome, trail=tuple(trail)) if isinstance(outcome, PadQuestion) else outcome

    def _chain(self, topic: str) -> Chain[Outcome]:
        tr, record = self.tr, self.record
        match topic:
            case "correct":
                return correct(tr, record)
            case "settlement" if record.deals:
                return tell_settlement(tr, record)
            case "count" if not record.over:
                return count_tricks(tr, record, len(record.deals))
            case "totals" if not record.over:
                return type_totals(tr, record, len(record.deals))
            case "running" if not record.over and takes_running_totals(record):
                return type_running_totals(tr, record, len(record.deals))
            case "end" if not record.over:
                return end_early(tr, record)
            case "again" if record.over:
                return date_next_match(tr, record)
        raise NotAsked

    def _write(self, trail: Sequence[str], record: Record) -> None:
        before, topic = self.record, trail[1]
        self.pad.write(record)
        if record == before:
            self._question = None
            if topic in ("totals", "running"):  # they were not the end of the match, so they were mistyped
                self._ask("totals", trail[2])
        elif topic == "correct":
            self.tell(correction_text(self.tr, before, record))
        elif topic == "end":
            self.tell("")
        else:
            self.tell(change_text(self.tr, before, record))
            self._running_totals = topic == "running" or self._running_totals
            if topic != "count" and is_copy(before) and not record.over:
                self._ask("totals")
            elif record.rules.spec.stakes:
                self._ask("settlement")
