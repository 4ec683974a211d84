"""A page at a table: it shows a seat to one tab, and passes on what the player does there."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ....event_loop import until_one_ends
from ....presenter.table.presenter import Presenter
from ....presenter.table.shown import Summary
from ....presenter.table.state import Preferences
from ....settings import PACES
from ....store.database.connection import Database
from ....table.seat import Inbox, Seat
from ....table.updates import CHAT_LINES, Link, Notice, Said, Update
from ..channel import Channel
from ..sentences import page_translator
from . import messages as m
from .panels import rules_panel, tally_panel
from .updates import Updates

HOLD = 1.0
"""Seconds between polls at a table, where the other player is to know soon if this one has gone."""


class ChatKeeper(Inbox[Notice]):
    """A seat's notices, with the chat among them also kept for the page's own panel."""

    def __init__(self, chat: deque[Said]) -> None:
        super().__init__()
        self._chat = chat
        self.closed = asyncio.Event()

    def put(self, item: Notice) -> None:
        if isinstance(item, Said):
            self._chat.append(item)
        elif item is Link.CLOSED:
            self.closed.set()
        super().put(item)


class PageAtTable:
    def __init__(
        self,
        channel: Channel,
        seat: Seat,
        database: Database,
        preferences: m.PagePreferences,
        confirm: Callable[[Update], object] = lambda _update: None,
    ) -> None:
        """`confirm` is told of each update that the page has acknowledged."""
        self._confirm = confirm
        self._channel, self._seat, self._database = channel, seat, database
        self._chat = deque(seat.chat, maxlen=CHAT_LINES)
        self._tr = page_translator(preferences.language)
        self._begun, self._changed = asyncio.Event(), asyncio.Event()
        self._updates = Updates(seat)
        self._last_summary: Summary | None = None
        self._final_tally_of: str | None = None
        self._move: m.Move | None = None
        """One that has been sent again after a restart can come before its question is asked."""
        seat.notices = self._notices = ChatKeeper(self._chat)
        self._presenter = Presenter(seat, self._tr, _preferences(preferences), database, self._on_change)

    def _on_change(self) -> None:
        self._begun.set()
        self._changed.set()

    async def run(self, other: Callable[[bytes], bool] = lambda _frame: False) -> None:
        """Until the player leaves, the seat is closed or a practice is over. The caller then leaves the seat.

        `other` is given each message that is not for a table, and says whether to stop here.
        """
        hold, self._channel.hold = self._channel.hold, HOLD
        try:
            listen = partial(self._listen, other)
            await until_one_ends(self._presenter.run, self._send_changes, listen, self._closing, self._watch_for_end)
        finally:
            self._channel.hold = hold

    async def _closing(self) -> None:
        await self._notices.closed.wait()
        if (last := self._seat.updates.newest) and last.called_off:
            await asyncio.Future()  # the page says so until the player leaves

    async def _watch_for_end(self) -> None:
        """A summary holds the updates back, but not the end of the match."""
        while True:
            await self._seat.updates.arrival()
            if (update := self._presenter.update) and not update.record.over and self._has_ended(update):
                self._changed.set()

    def _has_ended(self, shown: Update) -> bool:
        newest = self._seat.updates.newest or shown
        return not self._seat.practice and (newest if newest.record.id == shown.record.id else shown).record.over

    async def _send_changes(self) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            self._make_move()
            shown, update = self._presenter.shown(), self._presenter.update
            if not (shown and update):
                continue
            if (shown.summary or self._last_summary) and not shown.result and self._has_ended(update):
                # The host may close the table now, so the page gets the last summary and the result together.
                self._last_summary = shown.summary or self._last_summary
                self._presenter.go_on()
                continue
            if shown.result:
                shown = replace(shown, summary=self._last_summary)
                self._send_final_tally(update)
            else:
                self._last_summary = None
            for message in self._updates.messages(self._tr, update, shown, self._chat):
                self._channel.send(message)
            await self._channel.delivered()  # so nothing piles up for a page that is away
            if shown.result or not update.record.over:
                self._confirm(update)

    def _send_final_tally(self, update: Update) -> None:
        """Once for each match. The page keeps it, to show when the host has gone."""
        if self._final_tally_of != update.record.id:
            self._final_tally_of = update.record.id
            self._channel.send(tally_panel(self._tr, self._database, update, self._seat.visible_matches()))

    async def _listen(self, other: Callable[[bytes], bool]) -> None:
        await self._begun.wait()
        while True:
            message = m.decode(frame := await self._channel.receive())
            if isinstance(message, m.Leave) or (message is None and other(frame)):
                return
            if not self._move_on(message):
                self._obey(message)
                await self._channel.throttle()

    def _move_on(self, message: m.FromPage | None) -> bool:
        """Make a move or end a pause, if that is what the message does."""
        shown = self._presenter.shown()
        match message:
            case m.Move():
                self._move = message
                return self._make_move()
            case m.GoOn(pause=True) if shown and shown.allowed.read_on:
                return False
            case m.GoOn() if shown and shown.allowed.go_on and message.summary == bool(shown.summary):
                self._presenter.go_on()
                return True
        return False

    def _make_move(self) -> bool:
        shown, update, move = self._presenter.shown(), self._presenter.update, self._move
        if not (move and update and shown and shown.question):
            return False
        self._move = None
        if (move.match, move.revision) == (update.record.id, shown.revision):
            self._presenter.choose(shown.question.number, move.move)
        return self._presenter.shown() != shown

    def _obey(self, message: m.FromPage | None) -> None:
        presenter, update = self._presenter, self._presenter.update
        match message:
            case m.Prefer(preferences):
                self._tr = page_translator(preferences.language)
                presenter.prefer(self._tr, _preferences(preferences))
            case m.Say(text, line_id):
                presenter.say(text, line_id)
            case m.Aside():
                presenter.turn_aside()
            case m.Marking(question, str(move)):
                presenter.open_marking(question, move)
            case m.Marking():
                presenter.close_marking()
            case m.Mark(question, card):
                presenter.mark(question, card)
            case m.Hint():
                presenter.toggle_hint()
            case m.Undo():
                presenter.undo()
            case m.Resign() if update and message.match == update.record.id:
                presenter.resign()
            case m.Rematch() if update and message.match == update.record.id:
                presenter.ask_rematch()
            case m.Ask(request, revision):
                presenter.ask(request, revision)
            case m.ShowAid(name):
                presenter.show_aid(name)
            case m.Open("tally") if update:
                self._channel.send(tally_panel(self._tr, self._database, update, self._seat.visible_matches()))
            case m.Open("rules") if update:
                self._channel.send(rules_panel(self._tr, update.record.rules))


def _preferences(preferences: m.PagePreferences) -> Preferences:
    return Preferences(
        pace=PACES[preferences.speed],
        warning=preferences.warning,
        quick_play=preferences.quick_play,
        by_rank=preferences.by_rank,
    )
