"""Drives the app as a person does: by what is on screen, with keys and clicks."""

import asyncio
from contextlib import asynccontextmanager

from textual import events

from bezique_tui.i18n.current import speak
from bezique_tui.i18n.text import width
from bezique_tui.launch import Resume
from bezique_tui.settings import Settings, save_settings
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.ui.app import Bezique
from bezique_tui.ui.screens.game.screen import Game
from tests.matches import keep, until


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def text(self):
        return "\n".join(strip.text.rstrip() for strip in self.app.screen._compositor.render_strips())

    @property
    def dialog(self):
        """Its box and its keys, without what shines through from the screen under it."""
        lines, box = self.text.split("\n"), self.app.screen.query_one(".box").region
        return "\n".join([*(line[box.x : box.right] for line in lines[box.y : box.bottom]), lines[-1]])

    @property
    def game(self):
        return next(screen for screen in reversed(self.app.screen_stack) if isinstance(screen, Game))

    @property
    def view(self):
        return self.game.presenter.update.view

    @property
    def cursor(self):
        """Set while the player is asked something."""
        return self.game.choosing.cursor

    async def sees(self, *words):
        try:
            await until(lambda: self.app.screen.is_mounted and all(word in self.text for word in words))
        except TimeoutError:
            raise AssertionError(f"{words} never came. The screen:\n{self.text}") from self.app._exception
        await self.settle()
        return self.text

    async def settle(self):
        """Until the messages are handled and all stands in its place. Textual alone would lay out at its next frame."""
        for _layout in range(10):
            for _round in range(3):
                await asyncio.sleep(0)
                await self.pilot._wait_for_screen()
            screen = self.app.screen if self.app.screen_stack else None
            if screen is None or not (screen._layout_required or screen._scroll_required or screen._callbacks):
                return
            screen._on_timer_update()

    async def press(self, *keys):
        for key in keys:
            character = key if len(key) == 1 else None
            self.app.post_message(
                events.Key("question_mark" if key == "?" else "space" if key == " " else key, character)
            )
            await self.settle()

    async def click(self, words, right=0):
        """On the last place where the words stand."""
        lines = (await self.sees(words)).split("\n")
        y = max(at for at, line in enumerate(lines) if words in line)
        await self.pilot.click(offset=(width(lines[y][: lines[y].rindex(words)]) + right, y))
        await self.settle()

    async def enter_until(self, words):
        async with asyncio.timeout(120):
            while words not in self.text:
                await self.press("enter")
                await asyncio.sleep(0.002)
        return await self.sees(words)


@asynccontextmanager
async def opened(home, launch=None, size=(80, 24), first_start=False, ascii_only=False, **settings):
    if not first_start:
        save_settings(home, Settings(**{"name": "Åsa", "pace": "instant"} | settings))
    speak(settings.get("language", "en"))
    async with Bezique(home, launch, ascii_only=ascii_only).run_test(size=size) as pilot:
        yield Player(pilot)


@asynccontextmanager
async def seated(home, record, **options):
    """At the table of a saved solo match, asked for a move."""
    keep(database := Database(home), record)
    database.close()
    async with opened(home, Resume(record, SavedSeat(Role.SOLO, seed=1)), **options) as player:
        await until(lambda: isinstance(player.app.screen, Game) and player.cursor)
        await player.sees("Enter")
        yield player
