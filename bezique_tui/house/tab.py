"""One open page, as a screen sees it: whose it is, what they may see, and the way to another screen."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable
from typing import TypeVar, cast

from bezique_rules.records.record import Record

from ..errors import UserError
from ..i18n import Translator
from ..i18n.text import name_key
from ..store.house.browsers import Browser
from ..store.house.seats import seat_of
from ..store.matches.rows import saved_match
from ..store.players import Player, find_player
from ..web.link.visit import Visit
from . import messages as m
from .house import House, Shared, invitation
from .sentences import page_translator
from .table.messages import PagePreferences

T = TypeVar("T")


class Tab:
    def __init__(self, house: House, visit: Visit, browser: Browser, place: str, preferences: PagePreferences) -> None:
        self.house, self.database, self.visit = house, house.database, visit
        self.device, self.preferences = browser, preferences
        self.place: str | None = place
        """`None` while the page goes back, until it says where to."""
        self.earlier_names: deque[str | None] = deque(maxlen=20)
        """Of this place. A choice may have been made before the page heard of the new one."""
        self.on_move: Callable[[], None] = lambda: None
        self.house_changed: Callable[[], None] = lambda: None
        self.stale = asyncio.Event()
        self._sharing: list[str] = []

    @property
    def tr(self) -> Translator:
        return page_translator(self.preferences.language)

    @property
    def name(self) -> str:
        return self.device.name

    @property
    def present(self) -> bool:
        return self.visit.present

    @property
    def invitation(self) -> str:
        """The link that lets another device in."""
        return invitation(self.house.door)

    def changed(self) -> None:
        """Have the screen drawn again."""
        self.stale.set()

    def tell(self, text: str) -> None:
        """A message above the screen, which is also read aloud."""
        self.visit.send(m.Told(text))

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
            self.visit.send(m.Moved(self.place, place or "", how))
            self.place = place

    # What this visitor may see: the finished matches of their name, and those at which this browser has a seat.

    @property
    def player(self) -> Player | None:
        """Whom the name means in the store, if it has been used there. Never a bot."""
        player = find_player(self.database, self.name)
        return None if player and player.bot else player

    def match(self, match_id: str) -> tuple[Record, int]:
        """Without the deal in play, and with the visitor's seat. `UserError` if they may not see it."""
        if record := saved_match(self.database, match_id):
            seat = seat_of(self.database, match_id, self.device.id)
            if seat is None and record.over and (player := self.player):
                people = [name_key(name) for name in record.players[: 1 if record.bot else 2]]
                seat = people.index(name_key(player.name)) if name_key(player.name) in people else None
            if seat is not None:
                return record.public(), seat
        raise UserError(self.tr("That match is not one of yours, or it has been deleted."))

    def holds(self, match_id: str) -> bool:
        return seat_of(self.database, match_id, self.device.id) is not None

    # What several tabs have open together.

    def shared(self, key: str, make: Callable[[], T]) -> T:
        """The house's one object under that key. It is dropped when the last screen that asked for it is closed."""
        everything = self.house.shared
        if key not in everything:
            everything[key] = Shared(make())
        if key not in self._sharing:
            self._sharing.append(key)
            everything[key].users += 1
        return cast(T, everything[key].value)

    def stop_sharing(self) -> None:
        while self._sharing:
            shared = self.house.shared[key := self._sharing.pop()]
            shared.users -= 1
            if not shared.users:
                del self.house.shared[key]
