"""A pad for real cards. The browser that began it writes on it, and anyone else in the house can follow it."""

from __future__ import annotations

from typing import Annotated, Literal, assert_never

from msgspec import Meta, Struct
from msgspec.structs import replace

from bezique_rules.records.record import Origin, Record

from ...errors import UserError
from ...presenter.key import Key
from ...presenter.pad.news import change_text
from ...presenter.pad.opening import next_match
from ...presenter.pad.presenter import PadPresenter, Topic
from ...presenter.pad.render import render
from ...presenter.pad.shown import PadShown
from ...presenter.table.endings import deal_summary
from ...presenter.table.shown import Summary
from ...store.house.seats import served_seats
from ...store.matches.rows import saved_match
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


class Undo(Struct, tag="undo"):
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


class ShowDeal(Struct, tag="show_deal"):
    index: int


class Again(Struct, tag="again"):
    nonce: Nonce


WritersChoice = Declare | Undo | Ask | Answer | Resume | Turn | Again
Choice = WritersChoice | ShowDeal


class PadWords(Struct, frozen=True):
    how: str
    undo: str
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
        if not record or record.origin is not Origin.PAD or not served_seats(tab.database, record.id):
            raise UserError(tab.tr("That pad is no longer there."))
        self._record, self._code = record, qr_link(tab.invitation, tab.tr("QR code"))
        tab.house.pads.watch(record.id, self)
        if tab.holds(record.id):
            self._presenter = PadPresenter(tab.tr, tab.house.pads.write_on(record.id, self))
            self._record = self._presenter.record
        tab.house.changed()

    async def leave(self) -> None:
        self.tab.house.pads.put_down(self, on_purpose=True)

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
        tr = self.tab.tr
        return PadWords(
            how=tr("Tap a declaration under the player's name.") if self._presenter else tr("You follow the score."),
            undo=tr("Undo"),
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
            switch=tr("Change to {way}", way=pad.question.switch) if pad.question and pad.question.switch else "",
            close=tr("Close"),
            not_saved=tr("Not saved: {cause}", cause=pad.unsaved) if pad.unsaved else "",
        )

    async def choose(self, choice: Choice) -> None:
        self._choices += 1
        if isinstance(choice, ShowDeal):
            self._chosen = choice.index
        elif presenter := self._presenter:
            await self._write(presenter, choice)

    async def _write(self, presenter: PadPresenter, choice: WritersChoice) -> None:
        match choice:
            case Declare(seat, kind, deal, before):
                presenter.declare(seat, kind, deal, before)
            case Undo(state):
                presenter.undo(state)
            case Ask(topic):
                presenter.ask(topic)
            case Answer(trail, value):
                presenter.answer(trail, value)
            case Resume(trail):
                presenter.resume(trail)
            case Turn(to):
                {"back": presenter.back, "pad": presenter.cancel, "switch": presenter.switch}[to]()
            case Again(nonce):
                if (record := presenter.record).over:
                    next_id = await begin_pad(self.tab, next_match(record), record.players, nonce)
                    self.tab.house.pads.begin_next(record.id, next_id)
            case _:
                assert_never(choice)
