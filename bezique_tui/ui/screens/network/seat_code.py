"""The link with which a guest gets its seat back on another device."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from ....i18n import N_
from ....i18n.current import _
from ....net.transport.addresses import moving_command
from ....table.abilities import CanInvite
from ....table.seat import Seat
from ....table.updates import Link
from ...keys import bind
from ...widgets.lists import text
from ...widgets.qr_code import QrCode
from ..dialogs import Dialog

FOLLOW = 0.5
"""Seconds between looks at the machine's address, and at whether the guest is back."""


class SeatCode(Dialog[None]):
    """It hides the table until the guest is back, since the guest will be looking at this screen."""

    TITLED = True
    BINDINGS = [bind("c,ctrl+c", "copy", N_("copy the link"), N_("Copy the link to the seat."), priority=True)]
    DEFAULT_CSS = """
    SeatCode { background: $background 100%; }
    SeatCode > Horizontal { height: 1fr; }
    SeatCode Vertical { width: 1fr; padding: 1; }
    SeatCode Vertical > Static { margin-bottom: 1; }
    """

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        assert isinstance(seat, CanInvite)
        self._seat, self._code, self._link = seat, QrCode(), text(classes="result")

    def body(self) -> ComposeResult:
        for_a_phone = _("To get back to their seat on a phone, the other player scans the code or opens:")
        words = Vertical(
            text(
                for_a_phone if self._seat.page_link else _("To move to another computer, the other player types there:")
            ),
            self._link,
            text(_("Whoever has this link can take the seat, so show it to nobody else."), "note"),
        )
        yield Horizontal(words, self._code)

    def on_mount(self) -> None:
        self.title_bar.show(_("Back to the table"), "")
        self._follow_network()
        self.set_interval(FOLLOW, self._follow_network)

    def on_resize(self) -> None:
        self._follow_network()

    def action_copy(self) -> None:
        self.base_app.copy_invitation(self._way_back)

    def _follow_network(self) -> None:
        if self._seat.link is Link.HERE:
            self.close()
        self._link.update(Content(self._way_back))
        self._code.show(self._seat.moving_link, self.app.size.height - 2, self.base_app.look)
        self._code.display = self._code.display and bool(self._seat.page_link)

    @property
    def _way_back(self) -> str:
        return self._seat.page_link or moving_command(self._seat.moving_link)
