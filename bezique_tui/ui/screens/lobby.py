"""Waiting for the other player: the host with the code on show, or a guest that seeks its host."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from bezique_rules.record import Record

from ...i18n import N_
from ...i18n.current import _, translator
from ...i18n.game import terms_text
from ...net.transport import timing
from ...net.transport.host_seat import HostSeat
from ...table.abilities import CanSeekHost
from ...table.seat import Link, Remark, Seat
from ..keys import bind
from ..widgets.lists import text
from .address_prompt import address_prompt as address_prompt
from .dialogs import Ask
from .page import Page

ALONE = 20
"""Seconds before the lobby says what may be in the way."""


class Lobby(Page[bool]):
    """Gives true once the match can go on."""

    BINDINGS = [
        bind("a", "address", N_("change the address"), N_("As the guest: type the host's new address.")),
        bind("escape,q", "close", N_("leave"), N_("Stop waiting, and leave the table.")),
    ]

    def __init__(self, seat: Seat, record: Record) -> None:
        super().__init__()
        self._seat, self._other = seat, record.players[1 - seat.number]
        self._status, self._advice = text(classes="result"), text(classes="note")
        self._terms = terms_text(translator(), record.goal, record.rules, record.aids)

    def body(self) -> ComposeResult:
        seat, parts = self._seat, []
        if isinstance(seat, HostSeat):
            addresses = "   ".join(map(str, seat.addresses[:3]))
            parts = [
                text(_("On the other machine, choose “Join a table” in the menu, or type:")),
                text(seat.invitation, "command"),
                text(_("Join code") + f"   {seat.place.code}", "code"),
                text(_("This machine: {addresses}", addresses=addresses), "note"),
            ]
        yield Vertical(self._status, *parts, self._advice, classes="lobby")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "address":
            return isinstance(self._seat, CanSeekHost)
        return super().check_action(action, parameters)

    def action_address(self) -> None:
        self.open(address_prompt(self._seat))

    def on_mount(self) -> None:
        self.title_bar.show(_("Host a table") if isinstance(self._seat, HostSeat) else _("Join a table"), self._terms)
        self.run_worker(self._await_match())
        self.run_worker(self._heed_notices())
        self.set_timer(timing.seconds(ALONE), self._advise)

    def on_screen_resume(self) -> None:
        if len(self._seat.updates):
            self.close(True)
        elif isinstance(self._seat, CanSeekHost):
            self._say(_("Waiting for {name} at {address}…", name=self._other, address=self._seat.whereabouts))
        else:
            self._say(_("Waiting for {name}…", name=self._other) if self._other else _("Waiting for a guest…"))

    def _say(self, words: str) -> None:
        self._status.update(Content(words))

    async def _await_match(self) -> None:
        await self._seat.updates.filled()
        if self.base_app.settings.bell:
            self.app.bell()
        self.close(True)

    async def _heed_notices(self) -> None:
        while not len(self._seat.updates):
            await self._seat.notices.filled()
            if len(self._seat.updates):
                return  # what has come is for the table
            match await self._seat.notices.get():
                case Link.BEHIND if isinstance(self._seat, HostSeat):
                    self._offer_new_deal(self._seat)
                case Link.BEHIND:
                    self._say(
                        _("The host's save is older than yours. Waiting for {name} to deal anew…", name=self._other)
                    )
                case Link.CLOSED:
                    self._say(_("The match cannot go on from here: it has ended, or is open somewhere else."))
                case Remark(words):
                    self._advice.update(Content(words))

    def _offer_new_deal(self, seat: HostSeat) -> None:
        if seat.ahead is None:
            return
        question = _(
            "Your save is older than {name}'s, so the deal in play cannot go on. The finished deals, as {name} has "
            "them, stand at {mine}–{theirs}. Go on from there with a new deal?",
            name=self._other,
            mine=seat.ahead.totals[0],
            theirs=seat.ahead.totals[1],
        )

        def answered(answer: int | None) -> None:
            if answer == 0:
                seat.deal_anew()
            else:
                self.call_later(self.close)

        self.app.push_screen(Ask(_("Behind the guest"), question, [_("Deal anew"), _("Leave for now")]), answered)

    def _advise(self) -> None:
        lines = [
            _("Nobody yet? What usually keeps a guest out:"),
            "• " + _("Windows: allow Python in the firewall; the network must not be Public."),
            "• " + _("macOS: allow your terminal under Privacy & Security, Local Network."),
            "• " + _("Guest Wi-Fi keeps machines apart: use the same main network."),
            _("Or swap roles: the other player hosts, and you join."),
        ]
        if isinstance(self._seat, CanSeekHost):
            lines = [_("The host must open the match too. If its address has changed, press a and type the new one.")]
        self._advice.update(Content("\n".join(lines)))
