"""A link for another phone's camera: to the house, or to this browser's own seats."""

from __future__ import annotations

import asyncio

import segno
from msgspec import Struct

from ...errors import UserError
from ...presenter.key import Key
from ...store.house.browsers import MOVING_MINUTES, has_moving_key
from ..house import moving_link
from ..screen import Screen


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
            tr("Another phone on the same network scans this, or opens the link."),
            qr_link(self.tab.invitation, tr("QR code")),
            tr("Whoever has the code can take any name, and see that name's finished matches."),
        )


class MoveScreen(Screen):
    script = "link"
    _link = ""

    def title(self) -> str:
        return self.tab.tr("Move to another phone")

    async def run(self) -> None:
        """The link works for as long as it is on show."""
        tab = self.tab
        while True:
            self._link = await moving_link(tab.database, tab.house.door, tab.device.id)
            tab.changed()
            await asyncio.sleep(60 * MOVING_MINUTES / 2)

    def house_changed(self) -> None:
        if self._link and not has_moving_key(self.tab.database, self.tab.device.id):
            raise UserError(self.tab.tr("Your seats are now on the other phone."))

    def shown(self) -> LinkShown:
        tr = self.tab.tr
        return LinkShown(
            tr("Scan this with the new phone. It gets your name, and your seats at unfinished matches."),
            qr_link(self._link, tr("QR code")) if self._link else None,
            tr("The link works once. Whoever opens it sees your cards, so show it to nobody else."),
            Pasting(
                tr("To move seats here instead, paste the link from the old phone or browser:"),
                tr("Move here"),
                tr("That is not a link that moves seats."),
            ),
        )
