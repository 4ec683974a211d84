"""Keeps one screen open in a tab: it opens each place in turn, draws it, and hands it the page's choices."""

from __future__ import annotations

import asyncio
import logging
from functools import partial

import msgspec

from ...errors import UserError
from ...event_loop import until_one_ends
from . import messages as m
from .screen import Opened, Screen, SeatScreen
from .screens import SCREENS
from .tab import PageTab
from .table.page_at_table import PageAtTable

log = logging.getLogger(__name__)

FOR_GUESTS = "", "table", "sheet", "review", "try", "settings", "move"
"""The screens of a guest at a host's table. Each shows only what that device has played."""


class Navigation:
    def __init__(self, tab: PageTab) -> None:
        self._tab = tab
        self._screen: Opened | None = None
        self._sent: m.Showing | None = None
        self._leaving = asyncio.Event()
        self._choosing = asyncio.Lock()
        tab.on_move = self._follow_place

    async def run(self) -> None:
        """Until it is cancelled. A fault in one screen is logged, and ends no other table in the house."""
        tab = self._tab
        while True:
            while tab.place is None:
                self._obey(m.decode(await tab.channel.receive()))
                await tab.channel.throttle()
            self._leaving.clear()
            try:
                await self._open(*tab.place.split("/"))
            except UserError as error:
                self._refuse(str(error))
            except Exception:
                log.exception("A screen has failed")
                alone = tab.tr("Something went wrong. Every move is saved. {cause}", cause="").strip()
                served = tab.tr("Something went wrong on the computer. Every move is saved.")
                self._refuse(served if tab.house.link else alone)

    def _refuse(self, reason: str) -> None:
        self._tab.tell(reason)
        if not self._leaving.is_set():
            self._tab.back()

    async def _open(self, name: str, *words: str) -> None:
        tab = self._tab
        if name not in SCREENS or not (tab.device.served or name in FOR_GUESTS):
            raise UserError(tab.tr("There is no such page."))
        screen = SCREENS[name](tab)
        try:
            screen.open(list(words))
            if not self._leaving.is_set():
                self._screen, tab.house_changed = screen, partial(self._follow_house, screen)
                tab.house.moved(tab)
                await (self._sit(screen) if isinstance(screen, SeatScreen) else self._show(screen))
                await screen.leave()
        finally:
            self._screen, tab.house_changed = None, lambda: None
            await screen.close()

    def _follow_place(self) -> None:
        self._sent = None
        self._tab.earlier_names.clear()
        screen, (name, *words) = self._screen, (self._tab.place or "").split("/")
        same_screen = isinstance(screen, Screen) and self._tab.place is not None and SCREENS.get(name) is type(screen)
        if not (screen and same_screen) or self._leaving.is_set():
            self._leaving.set()
            return
        try:
            screen.open(words)
            self._tab.changed()
        except UserError as error:
            self._refuse(str(error))

    def _follow_house(self, screen: Opened) -> None:
        try:
            if not self._leaving.is_set():
                screen.house_changed()
        except UserError as error:
            self._refuse(str(error))

    def _obey(self, message: m.FromPage | None) -> bool:
        """What a page may say at any screen. Whether the screen is now being left."""
        match message:
            case m.Go(place):
                self._tab.place = place
                self._follow_place()
            case m.SetPreferences(preferences):
                self._tab.preferences = preferences
                self._tab.changed()
        return self._leaving.is_set()

    async def _until_left(self) -> None:
        await self._leaving.wait()
        async with self._choosing:  # a choice is never cut short
            pass

    async def _work(self, screen: Opened) -> None:
        await screen.run()
        await self._until_left()

    async def _show(self, screen: Screen) -> None:
        draw, listen, work = partial(self._draw, screen), partial(self._listen, screen), partial(self._work, screen)
        await until_one_ends(self._until_left, draw, listen, work)

    async def _draw(self, screen: Screen) -> None:
        tab = self._tab
        while tab.place is not None and not self._leaving.is_set():
            tab.stale.clear()
            showing = m.Showing(tab.place, screen.script, screen.title(), screen.shown())
            if showing != self._sent:
                self._sent = showing
                tab.channel.send(showing)
            await tab.stale.wait()
        await self._until_left()

    async def _listen(self, screen: Screen) -> None:
        tab = self._tab
        while not self._obey(message := m.decode(await tab.channel.receive())):
            if isinstance(message, m.Choose) and message.place in (tab.place, *tab.earlier_names):
                async with self._choosing:
                    await self._choose(screen, message.choice)
            if self._leaving.is_set():
                break
            await tab.channel.throttle()

    async def _choose(self, screen: Screen, sent: msgspec.Raw) -> None:
        try:
            choice = msgspec.json.decode(sent, type=screen.choices)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return
        try:
            if choice is not None:
                await screen.choose(choice)
        except UserError as error:
            self._tab.tell(str(error))
        self._tab.changed()

    async def _sit(self, screen: SeatScreen) -> None:
        tab, seat = self._tab, await screen.seat()
        try:
            at_table = PageAtTable(tab.channel, seat, tab.database, tab.preferences, screen.confirm)
            tab.channel.send(m.AtTable(tab.place or ""))
            play = partial(at_table.run, lambda frame: self._obey(m.decode(frame)))
            await until_one_ends(self._until_left, play, partial(self._work, screen))
        finally:
            await seat.leave()
        if seat.failure:
            raise seat.failure
        if not self._leaving.is_set():
            screen.ended()
