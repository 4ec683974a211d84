"""Drives the app as a person does: by what is on screen, with keys and clicks."""

import asyncio
import time
from contextlib import asynccontextmanager

from textual import events
from textual._context import visible_screen_stack
from textual.geometry import Size

from bezique_tui.i18n.current import speak
from bezique_tui.i18n.text import width
from bezique_tui.launch import Resume
from bezique_tui.settings import Settings, save_settings
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.ui.app import Bezique
from bezique_tui.ui.screens.game.screen import Game
from tests.matches import keep, until


def key_event(key):
    name = {"?": "question_mark", " ": "space"}.get(key, key)
    return events.Key(name, key if len(key) == 1 else None)


def click_events(x, y):
    return [kind(None, x, y, 0, 0, 1, False, False, False, x, y) for kind in (events.MouseDown, events.MouseUp)]


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def text(self):
        visible_screen_stack.set(self.app._background_screens)  # what shines through a dialog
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
        """Until the keys and messages are handled, and all stands in its place."""
        queue = self.app.input_queue
        for _turn in range(3):  # what was just posted reaches the queue
            await asyncio.sleep(0)
        while queue.unfinished and self.app.is_running and not self.app._exception:
            await asyncio.sleep(0.001 if queue.is_held else 0)
        if self.app.is_running and not self.app._exception:
            await queue.until_at_rest()

    async def press(self, *keys):
        for key in keys:
            await self.send(key_event(key))

    async def send(self, *sent):
        """Events that arrive together."""
        for event in sent:
            self.app.post_message(event)
        await self.settle()

    async def resize(self, columns, rows):
        self.app.post_message(events.Resize(Size(columns, rows), Size(columns, rows)))
        await until(lambda: self.app.size == (columns, rows))
        self.app._check_resize()  # Textual tells the screens a moment later
        await self.settle()

    async def click(self, words, right=0):
        """On the last place where the words stand."""
        lines = (await self.sees(words)).split("\n")
        y = max(at for at, line in enumerate(lines) if words in line)
        await self.send(*click_events(width(lines[y][: lines[y].rindex(words)]) + right, y))

    async def enter_until(self, wanted):
        """Until those words are on screen, or that function says so."""
        deadline = time.monotonic() + 60
        while not (wanted() if callable(wanted) else wanted in self.text):
            assert time.monotonic() < deadline, f"{wanted} never came. The screen:\n{self.text}"
            await self.press("enter")
            await asyncio.sleep(0.002)
        return self.text if callable(wanted) else await self.sees(wanted)


@asynccontextmanager
async def opened(home, launch=None, size=(80, 24), first_start=False, ascii_only=False, **settings):
    if not first_start:
        save_settings(home, Settings(**{"name": "Åsa", "pace": "instant", "quick_play_offered": True} | settings))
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
