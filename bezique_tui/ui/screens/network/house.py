"""Serving the house from the menu: the code, and who is playing."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from ....awake import keep_awake
from ....errors import UserError
from ....event_loop import allow_many_connections
from ....house.computer import is_anybody_playing, saving_line, seats_line, unsaved_lines, who_is_here
from ....house.house import House
from ....i18n import N_
from ....i18n.current import _, translator
from ....i18n.text import shortened
from ....launch import Join
from ....net.transport.addresses import Address, moving_command
from ....store.house.devices import Device, devices_with_seats, saved_device
from ....store.house.listening import AlreadyServed, last_served
from ....store.matches.saved_seat import ListenOptions
from ....web.serving import LOOK_AGAIN, Asked, moving_link, served_link, serving
from ...base_app import BaseApp
from ...keys import bind
from ...widgets.lists import Scroller, text
from ...widgets.qr_code import QrCode
from ..base import BaseScreen
from ..dialogs import Ask, Dialog, notice

ROWS_ROUND_THE_CODE = 2
"""The title and the footer."""


async def serve_the_house(app: BaseApp) -> None:
    """Until the screen is left. Where another program already serves, the screen shows that one's code."""
    allow_many_connections()
    new_code, unsaved = False, app.database.unsaved
    unsaved.forget()  # what the player has given up earlier
    app.is_serving = True
    try:
        while True:
            async with serving(app.database, Asked(new_code=new_code)) as listener:
                if not (new_code := bool(await app.push_screen_wait(HouseScreen(listener.place, listener.house)))):
                    return
    except AlreadyServed:
        if not (place := last_served(app.database)):
            raise
        await app.push_screen_wait(HouseScreen(place, None))
    finally:
        app.is_serving, unsaved.on_change = False, lambda: None
        if lines := unsaved_lines(translator(), app.database):
            app.farewell = "\n".join(lines)


class HouseScreen(BaseScreen[bool]):
    """Gives true if the house is to be opened again with a new code."""

    BINDINGS = [
        bind("escape,q", "close", N_("leave"), N_("Stop serving, and go back to the menu.")),
        bind("p", "play", N_("play here"), N_("Sit down at a table of the house, or open one, at this computer.")),
        bind("c", "copy", N_("copy the link"), N_("Copy the link that lets a phone in.")),
        bind("m", "move", N_("move seats"), N_("Show a code that moves a player's seats to a new phone.")),
        bind("n", "new_code", N_("new code"), N_("Make a new code, which shuts everyone out until they give it.")),
        bind("ctrl+c", "interrupt", help=N_("Quit Bezique, after a question."), priority=True),
    ]
    DEFAULT_CSS = """
    HouseScreen > Horizontal { height: 1fr; }
    HouseScreen Vertical { width: 1fr; padding: 1 1 0 1; }
    HouseScreen .error { padding: 0; }
    HouseScreen Scroller { height: 1fr; margin-top: 1; }
    """

    def __init__(self, place: ListenOptions, house: House | None) -> None:
        super().__init__()
        self._place, self._house = place, house
        self._link, self._qr_code, self._here = text(), QrCode(), text()
        self._not_saved = text("", "error")
        self._not_saved.display = False
        self.title_bar.show(_("Play on phones"))

    def body(self) -> ComposeResult:
        code = text(_("Join code") + f"   {self._place.code}", "code")
        yield Horizontal(Vertical(self._link, code, self._not_saved, Scroller(self._here)), self._qr_code)

    def on_mount(self) -> None:
        self._show_link()
        self.set_interval(LOOK_AGAIN, self._show_link)
        if self._house:
            self._house.database.unsaved.on_change = self._house.news.set
            self.run_worker(self._follow(self._house))
            self.run_worker(keep_awake(partial(is_anybody_playing, self._house)))
        else:
            self._here.update(Content(_("Another program is serving the house, and goes on when you leave.")))

    def on_resize(self) -> None:
        self._show_link()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self._house) if action == "new_code" else super().check_action(action, parameters)

    def _show_link(self) -> None:
        link = served_link(self._place, self._place.code)
        self._qr_code.show(link, self.app.size.height - ROWS_ROUND_THE_CODE, self.base_app.look)
        phone = _("On a phone, scan the code or open:") if self._qr_code.display else _("On a phone, open:")
        self._link.update(Content.assemble(phone + "\n", (link, "bold")))

    async def _follow(self, house: House) -> None:
        while True:
            house.news.clear()
            nobody = _("Nobody has come yet. On a phone you can play each other or the bot, keep score and learn.")
            lines = who_is_here(translator(), house)
            self._here.update(Content("\n".join(lines) or nobody))
            self._here.set_class(not lines, "note")
            self._not_saved.display = bool(house.database.unsaved.cause)
            self._not_saved.update(Content(saving_line(translator(), house.database)))
            await house.news.wait()

    def action_copy(self) -> None:
        self.base_app.copy_invitation(served_link(self._place, self._place.code))

    def action_play(self) -> None:
        bind = self._place.bind
        here = "127.0.0.1" if bind in (None, "", "0.0.0.0", "::") else str(bind)
        self.go(Join(Address(here, self._place.port or 0), self._place.code, is_that_player=True))

    def action_close(self) -> None:
        self.run_flow(self._leave(quitting=False))

    def action_interrupt(self) -> None:
        self.run_flow(self._leave(quitting=True))

    async def _leave(self, quitting: bool) -> None:
        was_saved = not self.base_app.unsaved
        if was_saved and self._house and any(tab.present for tab in self._house.tabs):
            question = _("Nobody can play in the house until you serve again. Every match is saved, move by move.")
            answers = [_("Keep serving"), _("Stop serving")]
            if await self.app.push_screen_wait(Ask(_("Stop serving?"), question, answers, on_q=1)) != 1:
                return
        if quitting:
            super().action_interrupt()  # which asks about what is unsaved
        elif await self._may_lose():
            self.close_on_top(False)

    async def _may_lose(self) -> bool:
        """Whether the tables may be closed: either all is saved, or the player gives up what is not."""
        if not (cause := self.base_app.unsaved):
            return True
        question = "\n".join([cause, "", *unsaved_lines(translator(), self.base_app.database)])
        answers = [_("Keep serving"), _("Stop without saving")]
        return await self.app.push_screen_wait(Ask(_("Not everything is saved."), question, answers)) == 1

    def action_new_code(self) -> None:
        self.run_flow(self._change_code())

    async def _change_code(self) -> None:
        question = _("Every device is shut out until it gives the new code. Then it has its matches back.")
        answers = [_("Keep the code"), _("Make a new code")]
        if await self.app.push_screen_wait(Ask(_("A new code?"), question, answers)) == 1 and await self._may_lose():
            self.close_on_top(True)

    def action_move(self) -> None:
        self.run_flow(self._move_seats())

    async def _move_seats(self) -> None:
        database, show, title = self.base_app.database, self.app.push_screen_wait, _("Move seats")
        if not (devices := devices_with_seats(database)):
            await show(notice(title, _("Nobody has an unfinished match in the house.")))
            return
        lines = [seats_line(translator(), database, device) for device in devices]
        answers = [_("Nobody"), *(shortened(line, 56) for line in lines)]
        if answer := await show(Ask(title, _("Who has a new phone or computer?"), answers)):
            device = devices[answer - 1]
            await show(MovingCode(device, lines[answer - 1], await moving_link(database, self._place, device.id)))


class MovingCode(Dialog[None]):
    """It closes when the link has been used."""

    TITLED = True
    BINDINGS = [bind("c,ctrl+c", "copy", N_("copy the link"), N_("Copy the link to the seat."), priority=True)]
    DEFAULT_CSS = """
    MovingCode { background: $background 100%; }
    MovingCode > Horizontal { height: 1fr; }
    MovingCode Vertical { width: 1fr; padding: 1; }
    MovingCode Vertical > Static { margin-bottom: 1; }
    """

    def __init__(self, device: Device, whose: str, link: str) -> None:
        super().__init__()
        self._device, self._whose, self._code = device, whose, QrCode()
        self._is_for_a_phone = device.may_move_to_a_browser(link)
        self._link = link if self._is_for_a_phone else moving_command(link)

    def body(self) -> ComposeResult:
        words = Vertical(
            text(self._whose),
            text(
                _("On the new phone, scan the code or open:")
                if self._is_for_a_phone
                else _("On the new computer, type:")
            ),
            text(self._link, "result"),
            text(_("The link works once. Whoever opens it sees your cards, so show it to nobody else."), "note"),
        )
        yield Horizontal(words, self._code)

    def on_mount(self) -> None:
        self.title_bar.show(_("Move seats"))
        self.set_interval(1, self._close_if_used)

    def on_resize(self) -> None:
        self._code.show(self._link, self.app.size.height - ROWS_ROUND_THE_CODE, self.base_app.look)
        self._code.display = self._code.display and self._is_for_a_phone

    def action_copy(self) -> None:
        self.base_app.copy_invitation(self._link)

    def _close_if_used(self) -> None:
        with suppress(UserError):
            if not saved_device(self.base_app.database, self._device.id):
                self.close()
