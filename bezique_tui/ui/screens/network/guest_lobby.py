"""The screen on which a guest that has resumed a match waits for its host."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from bezique_rules.records.record import Record

from ....i18n import N_
from ....i18n.current import _
from ....net.transport.guest_seat import GuestSeat
from ....table.updates import Link, Notice, Remark
from ...keys import bind
from ..dialogs import Ask
from .address_prompt import address_prompt
from .lobby import Lobby


class GuestLobby(Lobby[GuestSeat]):
    BINDINGS = [bind("a", "address", N_("change the address"), N_("As the guest: type the host's new address."))]

    def __init__(self, seat: GuestSeat, record: Record) -> None:
        super().__init__(seat, record, _("Join a table"))

    def body(self) -> ComposeResult:
        yield Vertical(self.status, self.advice, classes="lobby")

    def on_screen_resume(self) -> None:
        self._show_link()

    def action_address(self) -> None:
        self.open(address_prompt(self.seat))

    async def means_to_leave(self) -> bool:
        if self.seat.link is Link.CLOSED:
            return True
        question = _("Stop waiting for {name}? The match stays saved.", name=self.other)
        return await self.ask(Ask(_("Leave the table?"), question, [_("Keep waiting"), _("Leave for now")], 1)) == 1

    async def heed(self, notice: Notice) -> None:
        if isinstance(notice, Remark):
            self.advice.update(Content(notice.text))
        self._show_link()

    def advise(self) -> None:
        words = _("The host must open the match too. If its address has changed, press a and type the new one.")
        self.advice.update(Content(words))

    def _show_link(self) -> None:
        match self.seat.link:
            case Link.BEHIND:
                words = _("The host's save is older than yours. Waiting for {name} to deal anew…", name=self.other)
            case Link.CLOSED:
                words = _("The match cannot go on from here: it has ended, or is open somewhere else.")
            case _:
                words = _("Waiting for {name} at {address}…", name=self.other, address=self.seat.whereabouts)
        self.status.update(Content(words))
