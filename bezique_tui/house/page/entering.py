"""Letting a browser in: by its token, the code or a moving key, and then its name."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.metadata import version

from ...errors import UserError
from ...event_loop import until_one_ends
from ...i18n import Translator
from ...i18n.game import terms_text
from ...i18n.reader import reader
from ...i18n.text import clean_name
from ...net.protocol.codes import MOVING, code_in
from ...presenter.forms.name_question import choose_another_name, name_question
from ...reports.sheet import result_line
from ...store.house.devices import Device, Kind
from ...store.house.seats import note_known, seats_to_go_on_from, was_called_off
from ...store.matches.rows import sheets
from ...table.thinking import thinker
from .. import limits
from ..entrance import Entrance, Move
from ..names import is_hosts_name, named, question_about
from . import messages as m
from .channel import Channel
from .navigation import Navigation
from .sentences import page_translator
from .tab import PageTab

WHEN_FULL = 10
"""Seconds between a page's tries at a house that is full, or cannot save."""


async def attend_page(entrance: Entrance, channel: Channel) -> None:
    """Let the page in, and show it its screens. It returns only if the device's seats are moved to another."""
    house, tab = entrance.house, await _Newcomer(entrance, channel).let_in()
    reader.set(lambda: tab.tr)
    if house.thinker:
        thinker.set(house.thinker)
    channel.on_presence = lambda: house.moved(tab)

    async def until_shut_out() -> None:
        await tab.shut_out.wait()
        channel.send(m.ShutOut(tab.tr("Your seats are now on the other device.")))

    house.come(tab)
    try:
        await until_one_ends(Navigation(tab).run, until_shut_out)
    finally:
        channel.on_presence = lambda: None
        house.go(tab)


@cache
def _release() -> str:
    return version("bezique")


class _Newcomer:
    """A page that has not been let in yet."""

    def __init__(self, entrance: Entrance, channel: Channel) -> None:
        self._entrance, self._house, self._channel = entrance, entrance.house, channel
        self._tr, self._token = Translator(), ""
        self._news = ""
        """What it is to be told, on the form or once it is in."""
        self._has_new_seat = False

    async def let_in(self) -> PageTab:
        """Waits for as many tries as it takes."""
        while True:
            if isinstance(enter := m.decode(await self._channel.receive()), m.Enter):
                self._tr = page_translator(enter.preferences.language)
                reader.set(lambda: self._tr)
                try:
                    answer = await self._answer(enter)
                except UserError as error:  # its words name the computer's folders, which are no stranger's business
                    vague = self._tr("The computer cannot save just now. Trying again…")
                    answer = self._form(vague if self._house.link else str(error), wait=WHEN_FULL)
                if isinstance(answer, Device):
                    return self._open_tab(answer, enter)
                self._channel.send(answer)
            await self._channel.throttle()

    def _open_tab(self, device: Device, enter: m.Enter) -> PageTab:
        house, channel = self._house, self._channel
        channel.admit()
        channel.token = self._token
        channel.send(m.Entered(device.name, house.code if device.served else "", _release()))
        tab = PageTab(house, device, channel, enter)
        if self._news:
            tab.tell(self._news)
        if house.hosted and (self._has_new_seat or not enter.place):
            tab.go(f"table/{house.hosted.table.record.id}")
        return tab

    async def _answer(self, enter: m.Enter) -> Device | m.Welcome:
        tr, entrance, code = self._tr, self._entrance, code_in(enter.code)
        key, code = (code.removeprefix(MOVING), None) if code and code.startswith(MOVING) else (None, code)
        if key and not self._channel.secure and await entrance.overheard(key):  # whatever else comes of this try
            told = tr(
                "That seat is private, and cannot be moved over plain http. Open a new link in a terminal, or by https."
            )
            self._news, key = told, None
        if entrance.is_house_full:
            full = tr("The computer already serves {count} pages. Trying again…", count=limits.MAX_TABS)
            return self._form(full, wait=WHEN_FULL)
        if (device := await self._recognise(enter)) is None:
            return self._form(tr("This browser cannot be let in at this address. Clear its data for the site."))
        if key is not None:
            device = await self._move(key, device)
        if entrance.needs_code(device):
            if refusal := self._check(code, device):
                return refusal
            if (device := replace(device, admitted=True)).name:
                await entrance.keep(device)
        if device.name and (device.served or entrance.has_hosted_seat(device)):
            self._note_missed_end(device, enter.place)
            return device
        return await self._ask_name(device, enter)

    async def _recognise(self, enter: m.Enter) -> Device | None:
        """`None` for a token that first came another way: one that has crossed plain HTTP never becomes private."""
        entrance, kind = self._entrance, Kind.HTTPS if self._channel.secure else Kind.HTTP
        for token in filter(None, (enter.token, self._channel.token)):
            if known := entrance.browser_with(token):
                if known.kind not in (kind, Kind.UNKNOWN):
                    return None
                self._token, device = token, replace(known, kind=kind, token=None)
                if device != known:
                    await entrance.keep(device)
                return device
        self._token = enter.token
        return entrance.new_device(enter.token, kind)

    async def _move(self, key: str, device: Device) -> Device:
        tr = self._tr
        outcome, device = await self._entrance.move(key, device)
        self._has_new_seat = outcome is Move.DONE
        self._news = {
            Move.DONE: tr("Your seats are now on this device.") if device.served else "",
            Move.SPENT: tr("That link has been used, or is too old. Ask for a new one."),
            Move.OWN: tr("That link is for your new phone. Open it there.") if device.served else "",
            Move.ANOTHER_PLAYERS: tr("That link moves another player's seats. It does nothing on your phone."),
        }[outcome]
        if outcome is Move.SPENT and self._entrance.has_hosted_seat(device):
            self._news = ""  # it was scanned to get back to this very seat
        return device

    def _check(self, code: str | None, device: Device) -> m.Welcome | None:
        """The form again, unless the code is right."""
        tr, entrance, address = self._tr, self._entrance, self._channel.address
        asks_name = not (device.served and device.name)
        if not code:
            return self._form(asks_code=True, asks_name=asks_name)
        if wait := entrance.guesses.wait(address):
            slowed = tr("A wrong code was just tried. Trying again in {seconds} s…", seconds=wait)
            return self._form(slowed, asks_name=asks_name, wait=wait)
        if entrance.is_code(code, address):
            return None
        return self._form(tr("That is not the code that the computer shows now."), asks_code=True, asks_name=asks_name)

    async def _ask_name(self, device: Device, enter: m.Enter) -> Device | m.Welcome:
        """The device has a right to come in, or to the host's seat if that is free."""
        tr, house, hosted, name = self._tr, self._house, self._house.hosted, clean_name(enter.name)
        self._note_missed_end(device, enter.place)
        if self._entrance.is_table_full(device):
            return self._table_full()
        if not name:
            return self._offer(device, tr("A name cannot be empty.") if enter.name else "")
        if hosted and enter.match not in ("", hosted.table.record.id):
            return self._offer(device, tr("The host has opened another match. These are its terms."))
        question = question_about(house, device, name, enter.answer)
        if is_hosts_name(house, name) or (question and question.about == "in_use" and enter.answer):
            return self._offer(device, choose_another_name(tr, name))
        if question:
            form = self._offer(device)
            form.question = name_question(tr, *question, name)
            return form
        await self._entrance.keep(device := await named(house, device, name, enter.answer))
        if self._entrance.is_table_full(device):  # another has sat down while this one was being saved
            return self._table_full()
        if hosted and not hosted.is_taken:
            hosted.give_seat(device)
            self._has_new_seat = True
        self._news = ""  # it has been on the form
        return device

    def _note_missed_end(self, device: Device, place: str) -> None:
        """A guest has no list of its matches at hand, so it is told what has become of the last."""
        if hosted := self._house.hosted:
            database = self._house.database
            with suppress(UserError):
                if (match := place.removeprefix("table/")) not in hosted.matches and was_called_off(database, match):
                    self._news = self._tr("That match has been called off.")
                earlier = seats_to_go_on_from(database, device.id).keys() - set(hosted.matches)
                for record in list(sheets(database, earlier)):
                    if record.over:
                        self._news = self._tr("Your last match is over.") + " " + result_line(self._tr, record)
                        note_known(database, record.id, device.id, len(record.deals), True)
                    elif record.id == match:
                        self._news = self._tr("Your match is saved. To go on with it, ask the host to resume it.")

    def _form(self, refusal: str = "", asks_code: bool = False, asks_name: bool = True, wait: int = 0) -> m.Welcome:
        """All that a stranger is shown."""
        tr = self._tr
        if self._house.hosted:
            text = tr("The host's screen shows the join code.")
        elif self._house.link:
            text = tr("Play each other or the bot, keep score for real cards, or learn the game.")
        else:
            text = tr("Play the bot, keep score for real cards, or learn the game.")
        button = tr("Sit down") if self._house.hosted else tr("Come in")
        return m.Welcome(tr("Welcome"), text, button, refusal or self._news, asks_name, asks_code, wait)

    def _offer(self, device: Device, refusal: str = "") -> m.Welcome:
        form = self._form(refusal)
        form.name = device.name
        if hosted := self._house.hosted:
            record = hosted.table.record
            form.title, form.match = self._tr("Play with {name}", name=record.players[0]), record.id
            form.text = terms_text(self._tr, record.goal, record.rules, record.aids)
        return form

    def _table_full(self) -> m.Welcome:
        taken = self._tr(
            "The seat is taken. If it is yours, ask the host to show the QR code, and scan it. "
            "If not, wait here for the host's next table."
        )
        return m.Welcome(self._tr("Welcome"), taken, button="", refusal=self._news, asks_name=False)
