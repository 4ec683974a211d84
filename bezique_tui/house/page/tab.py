"""One open page, as a screen sees it: its language, its links, and the way to another screen."""

from __future__ import annotations

import asyncio
import re
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import quote

from ...i18n import Translator
from ...store.house.devices import Device, keep_device
from ..house import House, Tab
from . import messages as m
from .channel import Channel
from .sentences import page_translator

_OUTER_ADDRESS = re.compile(
    r"https?://(?!(127\.[\d.]+|\[::1\]|0\.0\.0\.0|([\w.-]+\.)?localhost\.?)[:/])[!-\"$-~]{1,200}"
)
"""One that another device can open too."""


class PageTab(Tab):
    def __init__(self, house: House, device: Device, channel: Channel, enter: m.Enter) -> None:
        super().__init__(house, device)
        self.channel, self.preferences, self.place = channel, enter.preferences, enter.place
        self.earlier_names: deque[str | None] = deque(maxlen=20)
        """Of this place. A choice may have been made before the page heard of the new one."""
        self.lesson_done = ""
        """A lesson's key, from its end until the tab is back where the next one is offered."""
        self.on_move: Callable[[], None] = lambda: None
        self.stale = asyncio.Event()
        self._address = enter.address if _OUTER_ADDRESS.fullmatch(enter.address) else None

    @property
    def tr(self) -> Translator:
        return page_translator(self.preferences.language)

    @property
    def present(self) -> bool:
        return self.channel.present

    @property
    def invitation(self) -> str:
        """The link that lets another device in."""
        return self.link(self.house.code)

    def link(self, secret: str) -> str:
        """To the address that this page was opened at, unless that is the loopback. Empty if the house has none."""
        if not self.house.link:
            return ""
        return f"{self._address}#{quote(secret, safe='=')}" if self._address else self.house.link(secret)

    def changed(self) -> None:
        """Have the screen drawn again."""
        self.stale.set()

    def tell(self, text: str) -> None:
        """A message above the screen, which is also read aloud."""
        self.channel.send(m.Told(text))

    async def play_as(self, name: str) -> None:
        await self.database.when_free(lambda: keep_device(self.database, replace(self.device, name=name)))
        self.house.follow_names()
        self.tell(self.tr("You now play as {name}.", name=name))

    def joined_by(self, name: str) -> None:
        if (self.place or "").partition("/")[0] not in ("", "waiting"):  # those lead to the table by themselves
            self.tell(self.tr("{name} has sat down at your table. The match is on your home screen.", name=name))

    # Going elsewhere.

    def go(self, place: str, replace: bool = False) -> None:
        """With `replace`, Back skips the place that is left."""
        self._move(place, "replace" if replace else "push")
        self.on_move()

    def back(self) -> None:
        self._move(None, "back")
        self.on_move()

    def rename_place(self, place: str) -> None:
        """The screen stays as it is, and a reload opens this."""
        self.earlier_names.append(self.place)
        self._move(place, "rename")

    def _move(self, place: str | None, how: m.How) -> None:
        if self.place is not None:
            self.channel.send(m.Moved(self.place, place or "", how))
            self.place = place
