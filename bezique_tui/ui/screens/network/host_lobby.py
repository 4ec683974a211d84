"""The screen on which a host waits for its guest, and shows the invitation."""

from __future__ import annotations

from contextlib import suppress

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from bezique_rules.records.record import State

from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _
from ....i18n.text import shortened
from ....net.protocol.to_messages import terms_of
from ....net.transport import timing
from ....store.house.devices import Device, forget_guests, known_guests
from ....store.matches.history import last_network_match
from ....web.hosting import HostSeat
from ....web.qr_code import ROOM as QR_CODE_COLUMNS
from ...keys import bind
from ...widgets.lists import text
from ...widgets.qr_code import QrCode
from ..dialogs import Ask
from .lobby import Lobby

ADDRESSES_SHOWN = 3
BY_LINK = N_("It opens in a browser, or with “bezique join” and the link.")
ROWS_ROUND_THE_CODE = 3
"""The title, the command and the footer."""


class HostLobby(Lobby[HostSeat]):
    BINDINGS = [
        bind("c", "copy", N_("copy the invitation"), N_("Copy the command that the other player types.")),
        bind("f", "forget", N_("forget a player"), N_("Make someone who has played here give the join code again.")),
    ]

    def __init__(self, seat: HostSeat) -> None:
        super().__init__(seat, seat.table.record.players[1], terms_of(seat.table.record), _("Host a table"))
        self._command, self._addresses = text(id="invitation"), text(classes="note")
        self._known_line = text(classes="note", id="known")
        self._phone_line, self._qr_code = text(id="phone"), QrCode()
        self._known: dict[str, list[Device]] = {}
        """By name. Those with none had only matches that are deleted."""
        self._invitation_shown: object = None

    @property
    def _outer_link(self) -> str:
        """With `--url`, the one thing to send to another home."""
        return self.seat.page_link if self.seat.place.url else ""

    def body(self) -> ComposeResult:
        words = Vertical(
            text(_(BY_LINK) if self._outer_link else _("or chooses “Join a table” in the menu.")),
            self._phone_line,
            text(_("Join code") + f"   {self.seat.place.code}", "code"),
            self._addresses,
            self._known_line,
            self.status,
            self.advice,
            id="lobby-words",
        )
        yield self._command
        yield Horizontal(words, self._qr_code, id="host-lobby")

    def on_mount(self) -> None:
        waiting = _("Waiting for {name}…", name=self.other) if self.other else _("Waiting for a guest…")
        self.status.update(Content(waiting))
        self._show_known()
        self._show_unfinished()
        self._follow_network()
        self.set_interval(timing.seconds(1), self._follow_network)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "forget":
            return bool(self._known)
        return super().check_action(action, parameters)

    def _follow_network(self) -> None:
        if self._invitation_shown != (latest := (self.seat.addresses, self.seat.page_link)):
            self._invitation_shown = latest
            self.show_invitation()

    def show_invitation(self) -> None:
        seat = self.seat
        how = _("Send this link:") + "\n" if self._outer_link else _("The other player types:") + "  "
        self._command.update(Content.assemble(how, (self._outer_link or seat.invitation, "bold")))
        self._qr_code.show(seat.page_link, self.app.size.height - ROWS_ROUND_THE_CODE, self.base_app.look)
        self._qr_code.display = self._qr_code.display and bool(seat.page_link)
        self._phone_line.display = bool(seat.page_link) and not self._outer_link
        phone = _("On a phone, scan the code or open:") if self._qr_code.display else _("On a phone, open:")
        self._phone_line.update(Content.assemble(phone + "\n", (seat.page_link, "bold")))
        if seat.has_network:
            listed = ", ".join(address.host for address in seat.addresses[:ADDRESSES_SHOWN])
            self._addresses.update(Content(_("This machine: {addresses}", addresses=listed)))
        else:
            self._addresses.update(Content(_("This machine is on no network. The table opens there once it is.")))
        self._addresses.set_classes("note" if seat.has_network else "offline")
        self._addresses.display = not seat.place.url

    def _show_known(self) -> None:
        self._known = {}
        with suppress(UserError):  # then nobody is let in without the code either
            for guest in [] if self.seat.at.is_taken else known_guests(self.base_app.database):
                self._known.setdefault(guest.name, []).append(guest)
        names = ", ".join(filter(None, self._known))
        beside_the_code = self.app.size.width - QR_CODE_COLUMNS - 1
        self._known_line.update(Content(shortened(_("No code needed: {names}", names=names), beside_the_code)))
        self._known_line.display = bool(names)
        self.refresh_bindings()

    def _show_unfinished(self) -> None:
        """Whoever hosts again after a crash may think that the match is lost."""
        with suppress(UserError):
            last = None if self.other else last_network_match(self.base_app.database)
            if last and last.state is State.UNFINISHED:
                players = " : ".join(side.player.name for side in last.sides)
                told = _("This is a new match. {players} is saved, and stands in the menu.", players=players)
                self.advice.update(Content(told))

    def action_copy(self) -> None:
        self.base_app.copy_invitation(self._outer_link or self.seat.invitation)

    def action_forget(self) -> None:
        self.run_flow(self._forget())

    async def _forget(self) -> None:
        known = list(self._known.values())
        question = _("Whoever has played here sits down without the join code. Who should need it again?")
        question += " " + _("They can still go on with a match that they have begun, if you resume it.")
        names = [name or _("Players whose matches are deleted") for name in self._known]
        everyone = [_("Everyone")] if len(known) > 1 else []
        if answer := await self.ask(Ask(_("Forget a player"), question, [_("Nobody"), *names, *everyone])):
            database, chosen = self.base_app.database, known if answer > len(known) else [known[answer - 1]]
            await database.when_free(lambda: forget_guests(database, [guest for each in chosen for guest in each]))
            self._show_known()

    async def means_to_leave(self) -> bool:
        answers = [_("Keep waiting"), _("Copy the invitation"), _("Close the table")]
        question = _("Nobody can sit down once the table is closed.")
        answer = await self.ask(Ask(_("Close the table?"), question, answers, on_q=2))
        if answer == 1:
            self.action_copy()
        return answer == 2

    def advise(self) -> None:
        lines = [
            _("Nobody yet? The usual causes:"),
            "• " + _("Windows: the firewall must allow Python, and the network be Private."),
            "• " + _("macOS: allow your terminal under Privacy & Security, Local Network."),
            "• " + _("Guest Wi-Fi keeps machines apart."),
            "• " + _("Both computers need release 2 or later."),
            _("Or swap roles, and join their table."),
        ]
        self.advice.update(Content("\n".join(lines)))
