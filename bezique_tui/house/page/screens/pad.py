"""A pad for real cards. The browser that began it writes on it, and anyone else in the house can follow it."""

from __future__ import annotations

import secrets
from typing import Annotated, Literal, assert_never

from msgspec import Meta, Struct
from msgspec.structs import replace

from bezique_rules.records.record import Origin, Record

from ....errors import UserError
from ....launch import NewPad
from ....presenter.key import Key
from ....presenter.pad.news import change_text
from ....presenter.pad.presenter import PadPresenter, Topic
from ....presenter.pad.render import render
from ....presenter.pad.shown import PadShown
from ....presenter.table.endings import deal_summary
from ....presenter.table.shown import Summary
from ....store.house.seats import device_seats
from ....store.matches.rows import saved_match
from ..screen import Screen
from .links import QrLink, qr_link
from .new_pad import Nonce, begin_pad

Typing = Annotated[Key, Meta(max_length=40)]
Trail = Annotated[tuple[Typing, ...], Meta(max_length=12)]


class Declare(Struct, tag="declare"):
    seat: int
    kind: Key
    deal: int
    before: int
    earlier: Key = ""


class Undo(Struct, tag="undo"):
    state: Key


class Redo(Struct, tag="redo"):
    state: Key


class Ask(Struct, tag="ask"):
    topic: Topic


class Answer(Struct, tag="answer"):
    trail: Trail
    value: Typing


class Resume(Struct, tag="resume"):
    """The question that the page had open before a restart."""

    trail: Trail


class Turn(Struct, tag="turn"):
    """Away from the question that is open."""

    to: Literal["back", "pad", "switch"]
    typed: Typing = ""
    """What stands in its fields, which a switch keeps."""


class ShowDeal(Struct, tag="show_deal"):
    index: int


class Again(Struct, tag="again"):
    nonce: Nonce


WritersChoice = Declare | Undo | Redo | Ask | Answer | Resume | Turn | Again
Choice = WritersChoice | ShowDeal


class PadWords(Struct, frozen=True):
    how: str
    undo: str
    undoes: str
    """What Undo would take back."""
    redo: str
    redoes: str
    correct: str
    end_deal: str
    count: str
    totals: str
    end_match: str
    again: str
    more: str
    follow: str
    follow_text: str
    write: str
    switch: str
    instead: str
    ending: str
    """Why a declaration is refused while the end of the deal has not come through."""
    close: str
    not_saved: str


class PadPage(Struct, frozen=True):
    pad: PadShown
    writing: bool
    summary: Summary | None
    """Of the deal that is chosen on the sheet."""
    code: QrLink
    words: PadWords
    choices: int
    """How many have been handled. Each gives a new page, so that the browser stops showing it as on its way."""


class PadScreen(Screen):
    script = "pad"
    choices = Choice
    _record: Record
    _presenter: PadPresenter | None = None
    """`None` for a follower."""
    _choices = 0

    def open(self, words: list[str]) -> None:
        tab = self.tab
        if not words:
            tab.go("new-pad", replace=True)
            return
        tab.house.pads.put_down(self, on_purpose=True)
        self._presenter, self._news, self._chosen = None, "", -1
        record = saved_match(tab.database, words[0])
        if not record or record.origin is not Origin.PAD or not device_seats(tab.database, record.id):
            raise UserError(tab.tr("That pad is no longer there."))
        self._record, self._code = record, qr_link(tab.invitation, tab.tr("QR code"))
        tab.house.pads.watch(record.id, self)
        if tab.holds(record.id):
            self._presenter = PadPresenter(tab.tr, tab.house.pads.write_on(record.id, self))
            self._record = self._presenter.record
            tab.house.changed()  # it is now on every home screen, to be followed

    async def leave(self) -> None:
        self.tab.house.pads.put_down(self, on_purpose=True)
        if self._presenter:
            self.tab.house.changed()

    async def close(self) -> None:
        self.tab.house.pads.put_down(self, on_purpose=False)

    def house_changed(self) -> None:
        """The pad may have been moved to another phone."""
        if self._presenter and self._is_open() and not self.tab.holds(self._record.id):
            self._presenter = None
            self.tab.house.pads.put_down(self, on_purpose=False)
            self.tab.house.pads.watch(self._record.id, self)
            self.tab.changed()

    def pad_changed(self) -> None:
        """A follower sees only what is stored."""
        tab, before = self.tab, self._record
        if self._presenter:
            self._record = self._presenter.record
            if before.over and not self._record.over:
                tab.house.changed()
        elif stored := self._stored():
            self._record, self._news = stored, change_text(tab.tr, before, stored) if stored != before else self._news
        elif self._is_open():
            tab.tell(tab.tr("That pad is no longer there."))
            tab.back()
        if len(self._record.deals) != len(before.deals):
            self._chosen = -1
        tab.changed()

    def _stored(self) -> Record | None:
        try:
            return saved_match(self.tab.database, self._record.id)
        except UserError:
            return self._record

    def _is_open(self) -> bool:
        return self.tab.place == f"pad/{self._record.id}"

    def next_match_begun(self, match_id: str) -> None:
        if self._is_open():
            self.tab.go(f"pad/{match_id}", replace=True)

    def title(self) -> str:
        return self.tab.tr("Real cards")

    def shown(self) -> PadPage:
        tr, record = self.tab.tr, self._record
        if self._presenter:
            self._presenter.tr = tr
            pad = self._presenter.shown()
        else:
            pad = replace(render(tr, self.tab.database, record), news=self._news)
        summary = deal_summary(tr, record, self._chosen % len(record.deals), 0) if record.deals else None
        return PadPage(pad, bool(self._presenter), summary, self._code, self._words(pad), self._choices)

    def _words(self, pad: PadShown) -> PadWords:
        tr, question = self.tab.tr, pad.question
        return PadWords(
            how=tr("Tap a declaration under the player's name.") if self._presenter else tr("You follow the score."),
            undo=tr("Undo"),
            undoes=tr("Undo takes back {change}.", change=pad.undo) if pad.undo else "",
            redo=tr("Redo"),
            redoes=tr("Redo {change}", change=pad.redo) if pad.redo else "",
            correct=tr("Correct"),
            end_deal=tr("Next deal") if pad.copying else tr("End the deal"),
            count=tr("Count the tricks"),
            totals=tr("Type the two totals"),
            end_match=tr("End the match"),
            again=tr("New match"),
            more=tr("More"),
            follow=tr("Follow on another phone"),
            follow_text=tr("On the other phone, tap the match under “Follow the score”. A new phone scans this first."),
            write=tr("Write it down"),
            switch=tr("Change to {way}", way=question.switch) if question and question.switch else "",
            instead=tr("Unknown: give {what}", what=question.instead) if question and question.instead else "",
            ending=tr("Not written: deal {number} has not been ended yet.", number=pad.deal),
            close=tr("Close"),
            not_saved=tr("Not saved: {cause}", cause=pad.unsaved) if pad.unsaved else "",
        )

    async def choose(self, choice: Choice) -> None:
        self._choices += 1
        if isinstance(choice, ShowDeal):
            self._chosen = choice.index
        elif presenter := self._presenter:
            self._write(presenter, choice)
            await self._go_on(presenter, choice.nonce if isinstance(choice, Again) else secrets.token_hex())

    async def _go_on(self, presenter: PadPresenter, nonce: str) -> None:
        """To the next match, or away from a pad that has been thrown away."""
        leaving, presenter.leaving, record = presenter.leaving, None, presenter.record
        if isinstance(leaving, NewPad):
            self.tab.house.pads.begin_next(record.id, await begin_pad(self.tab, leaving, record.players, nonce))
        elif leaving:
            self.tab.back()

    def _write(self, presenter: PadPresenter, choice: WritersChoice) -> None:
        match choice:
            case Declare(seat, kind, deal, before, earlier):
                presenter.declare(seat, kind, deal, before, earlier)
            case Undo(state):
                presenter.undo(state)
            case Redo(state):
                presenter.redo(state)
            case Ask(topic):
                presenter.ask(topic)
            case Answer(trail, value):
                presenter.answer(trail, value)
            case Resume(trail):
                presenter.resume(trail)
            case Turn("switch", typed):
                presenter.switch(typed)
            case Turn(to):
                (presenter.back if to == "back" else presenter.cancel)()
            case Again():
                presenter.again()
            case _:
                assert_never(choice)
