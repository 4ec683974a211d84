"""A page that has sat down, for as long as its connection lasts."""

from __future__ import annotations

import asyncio
from collections import deque
from contextlib import suppress

from msgspec.structs import replace

from ..errors import UserError
from ..event_loop import until_one_ends
from ..net.transport.browser import BrowserSeat, BrowserVisit
from ..presenter.table.presenter import Preferences, Presenter
from ..presenter.table.shown import Summary
from ..settings import PACES
from ..store.database.connection import Database
from ..table.seat import Inbox
from ..table.updates import Notice, Said, Update
from . import messages as m
from .panels import rules_panel, sheet_panel, tally_panel
from .sentences import page_translator
from .updates import Updates

BEAT = 1.0
"""Seconds. page/link.js gives a connection up after three."""


class ChatKeeper(Inbox[Notice]):
    """A seat's notices, with the chat among them also kept where it outlasts the connection."""

    def __init__(self, chat: deque[Said]) -> None:
        super().__init__()
        self._chat = chat

    def put(self, item: Notice) -> None:
        if isinstance(item, Said):
            self._chat.append(item)
        super().put(item)


class Session:
    def __init__(
        self,
        visit: BrowserVisit,
        seat: BrowserSeat,
        database: Database,
        chat: deque[Said],
        preferences: m.PagePreferences,
    ) -> None:
        self._visit, self._seat, self._database, self._chat = visit, seat, database, chat
        self._tr = page_translator(preferences.language)
        self._changed = asyncio.Event()
        self._updates = Updates()
        self._last_summary: Summary | None = None
        self._final_panels_of: str | None = None
        seat.notices = ChatKeeper(chat)
        self._presenter = Presenter(seat, self._tr, _preferences(preferences), database, self._changed.set)

    async def run(self) -> None:
        """Until the player leaves. `ConnectionClosed` if the link is lost."""
        jobs = self._presenter.run, self._send_changes, self._send_beats, self._listen
        await until_one_ends(*jobs)

    def _send(self, message: m.Message) -> None:
        self._visit.send(m.encode(message))

    async def _send_beats(self) -> None:
        while True:
            await asyncio.sleep(BEAT)
            self._send(m.Beat())

    async def _send_changes(self) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            shown, update = self._presenter.shown(), self._presenter.update
            if not (shown and update):
                continue
            if shown.summary and update.record.over:
                # The host may close the table now, so the page gets the last summary and the result together.
                self._last_summary = shown.summary
                self._presenter.go_on()
                continue
            if shown.result:
                shown = replace(shown, summary=self._last_summary)
                self._send_final_panels(update)
            else:
                self._last_summary = None
            chat = tuple(m.ChatLine(said.seat == self._seat.number, said.text) for said in self._chat)
            for message in self._updates.messages(self._tr, update, shown, chat):
                self._send(message)
            if shown.result or not update.record.over:
                self._seat.confirm(update)

    def _send_final_panels(self, update: Update) -> None:
        """Once for each match. The page keeps them, to show when the host has gone."""
        if self._final_panels_of != update.record.id:
            self._final_panels_of = update.record.id
            self._send(sheet_panel(self._tr, update, None))
            self._send(tally_panel(self._tr, self._database, update))

    async def _listen(self) -> None:
        while not isinstance(message := m.decode(await self._visit.receive()), m.Leave):
            if not self._move_on(message):
                self._obey(message)
                await self._visit.throttle()
        await self._seat.leave()

    def _move_on(self, message: m.FromPage | None) -> bool:
        """Make a move or end a pause, if that is what the message does."""
        shown, update = self._presenter.shown(), self._presenter.update
        if not (shown and update):
            return False
        match message:
            case m.Move() if shown.question and (message.match, message.revision) == (update.record.id, shown.revision):
                self._presenter.choose(shown.question.number, message.move)
                return self._presenter.shown() != shown
            case m.GoOn() if shown.allowed.go_on and message.summary == bool(shown.summary):
                self._presenter.go_on()
                return True
        return False

    def _obey(self, message: m.FromPage | None) -> None:
        presenter, update = self._presenter, self._presenter.update
        match message:
            case m.Prefer(preferences):
                self._tr = page_translator(preferences.language)
                presenter.prefer(self._tr, _preferences(preferences))
            case m.Say(text):
                with suppress(UserError):  # the seat has just been taken over
                    presenter.say(text)
            case m.Hint():
                presenter.toggle_hint()
            case m.Resign():
                presenter.resign()
            case m.Rematch():
                presenter.ask_rematch()
            case m.Open("sheet") if update:
                self._send(sheet_panel(self._tr, update, message.deal))
            case m.Open("tally") if update:
                self._send(tally_panel(self._tr, self._database, update))
            case m.Open("rules") if update:
                self._send(rules_panel(self._tr, update.record.rules))


def _preferences(preferences: m.PagePreferences) -> Preferences:
    return Preferences(pace=PACES[preferences.speed], aid=preferences.aid)
