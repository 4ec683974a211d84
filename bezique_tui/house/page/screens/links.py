"""A link for another phone's camera: to the house, or to this device's own seats."""

from __future__ import annotations

import asyncio
import time
from contextlib import suppress
from functools import lru_cache

import segno
from msgspec import Struct

from ....net.protocol.codes import MOVING
from ....presenter.key import Key
from ....store.house.devices import MOVING_MINUTES, moving_key
from ..screen import Screen
from ..sentences import UNBROKEN_HYPHEN
from ..tab import PageTab


class QrLink(Struct, frozen=True):
    link: Key
    rows: tuple[Key, ...]
    """Of the code's modules, with 1 for a dark one."""
    label: str


class Pasting(Struct, frozen=True):
    """An icon on a phone's home screen may be a browser of its own, with no camera and no field for an address."""

    label: str
    button: str
    refusal: Key


class LinkShown(Struct, frozen=True):
    text: str
    code: QrLink | None
    note: str
    pasting: Pasting | None = None


@lru_cache(maxsize=8)
def qr_link(link: str, label: str) -> QrLink:
    rows = segno.make_qr(link).matrix
    return QrLink(link, tuple("".join(map(str, row)) for row in rows), label)


class InviteScreen(Screen):
    script = "link"

    def title(self) -> str:
        return self.tab.tr("Invite")

    def shown(self) -> LinkShown:
        tr = self.tab.tr
        return LinkShown(
            tr("Another phone scans this, or opens the link. A terminal types “bezique join” and the link."),
            qr_link(self.tab.invitation, tr("QR code")),
            tr("Whoever has the code can take any name, and see that name's finished matches."),
        )


class MoveScreen(Screen):
    """`move` gives this device's seats away, and `move/here` says how to get those that are on another."""

    script = "link"

    def __init__(self, tab: PageTab) -> None:
        super().__init__(tab)
        self._link, self._look_again = "", asyncio.Event()

    def open(self, words: list[str]) -> None:
        self._to_here = words == ["here"]
        self._look_again.set()

    def house_changed(self) -> None:
        self._look_again.set()

    def title(self) -> str:
        return self.tab.tr("Move your seats here") if self._to_here else self.tab.tr("Move to another phone")

    async def run(self) -> None:
        """The link works for as long as it is on show, and one that has been spoilt is replaced."""
        tab = self.tab
        while True:
            self._look_again.clear()
            if not self._to_here:
                key = await tab.database.when_free(lambda: moving_key(tab.database, tab.device.id, time.time()))
                self._link = tab.link(MOVING + key)
                tab.changed()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._look_again.wait(), 60 * MOVING_MINUTES / 2)

    def shown(self) -> LinkShown:
        tr = self.tab.tr
        label = tr("To move seats here instead, paste the link from the old phone or browser:")
        pasting = Pasting(
            tr("Or paste the link here:") if self._to_here else label,
            tr("Move here"),
            tr("That is not a link that moves seats."),
        )
        if self._to_here:
            return LinkShown(
                tr("On the other phone, tap your name and “Move to another phone”. Then scan its code with this one."),
                None,
                tr(
                    "Without that phone: press m under “Play on phones” on the computer, or type "
                    "“bezique serve --move-seats NAME” there."
                ).replace("-", UNBROKEN_HYPHEN),
                pasting,
            )
        return LinkShown(
            tr("Scan this with the new phone. It gets your name, and your seats at unfinished matches."),
            qr_link(self._link, tr("QR code")) if self._link else None,
            tr("The link works once. Whoever opens it sees your cards, so show it to nobody else."),
            pasting,
        )
