"""The screen on which a guest waits: for the house of a match that it has resumed, or for a player at its own table."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ....i18n import N_
from ....i18n.current import _
from ....net.transport import timing
from ....net.transport.guest_seat import GuestSeat
from ....table.updates import Link, Remark
from ...keys import bind
from ..dialogs import Ask
from .address_prompt import address_prompt
from .lobby import Lobby


class GuestLobby(Lobby[GuestSeat]):
    BINDINGS = [bind("a", "address", N_("change the address"), N_("As the guest: type the host's new address."))]

    def __init__(self, seat: GuestSeat) -> None:
        assert seat.terms, "the seat has been given a table"
        super().__init__(seat, seat.other, seat.terms, _("Join a table") if seat.other else _("Your table"))

    def body(self) -> ComposeResult:
        yield Vertical(self.status, self.advice, classes="lobby")

    def on_mount(self) -> None:
        self.run_worker(self._heed_notices())
        self.set_interval(timing.seconds(1), self._show_link)

    def on_screen_resume(self) -> None:
        self._show_link()

    def action_address(self) -> None:
        self.open(address_prompt(self.seat))

    async def means_to_leave(self) -> bool:
        if self.seat.link is Link.CLOSED:
            return True
        if self.other:
            question = _("Stop waiting for {name}? The match stays saved.", name=self.other)
            return await self.ask(Ask(_("Leave the table?"), question, [_("Keep waiting"), _("Leave for now")], 1)) == 1
        question = _("Nobody can sit down once the table is closed.")
        return await self.ask(Ask(_("Close the table?"), question, [_("Keep waiting"), _("Close the table")], 1)) == 1

    async def _heed_notices(self) -> None:
        while not len(self.seat.updates):
            await self.seat.notices.filled()
            await self.until_on_top()
            if len(self.seat.updates):
                return  # what has come is for the table
            if isinstance(notice := await self.seat.notices.get(), Remark):
                self.advice.update(Content(notice.text))
            self._show_link()

    def advise(self) -> None:
        if self.other and self.seat.link is not Link.CLOSED and not self.advice.content:
            words = _("The host must open the match too. If its address has changed, press a and type the new one.")
            self.advice.update(Content(words))

    def _show_link(self) -> None:
        if self.seat.link is Link.CLOSED:
            self.advice.update("")
            words = str(self.seat.failure or _("That match is over. 'bezique scores' shows its sheet."))
        elif self.other:
            words = _("Waiting for {name} at {address}…", name=self.other, address=self.seat.whereabouts)
        elif self.seat.is_connected:
            words = _("Your table is open to everyone in the house. Waiting for a player…")
        else:
            words = _("The house at {address} does not answer. Trying again…", address=self.seat.whereabouts)
        self.status.update(Content(words))
