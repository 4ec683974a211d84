"""A seat at a match, which only the device that has it can open."""

from __future__ import annotations

from contextlib import suppress

from bezique_rules.records.record import Origin

from ....errors import UserError
from ....i18n.text import name_key
from ....store.house.seats import seat_of
from ....store.matches.rows import sheets
from ....table.updates import Update
from ...tables import GuestsSeat, HouseSeat, SeatAgainstBot, SeatAgainstPerson
from ..screen import SeatScreen


class TableScreen(SeatScreen):
    _seat: HouseSeat | None = None
    _seen = ""

    def open(self, words: list[str]) -> None:
        """A guest has one table, whatever match its page was at last time."""
        hosted = self.tab.house.hosted
        self._match = "".join(words)
        self._wanted = hosted.table.record.id if hosted else self._match

    async def seat(self) -> HouseSeat:
        tab = self.tab
        with suppress(UserError):  # a host plays on without its database
            await self._become_its_player()
        at, number = tab.house.tables.seat_at(tab.tr, self._wanted, tab.device.id)
        kind = SeatAgainstBot if at.table.record.bot else SeatAgainstPerson if tab.device.served else GuestsSeat
        self._seat = seat = kind(number, at, lambda: tab.tr)
        at.sit(seat)
        return seat

    async def _become_its_player(self) -> None:
        """A phone that has been lent to another person goes back to its name, so that nobody plays under another's."""
        tab, device = self.tab, self.tab.device
        if (number := seat_of(tab.database, self._wanted, device.id)) is not None:
            for record in list(sheets(tab.database, [self._wanted])):  # the read ends before the write
                name = record.players[number]
                if record.origin is not Origin.PAD and name_key(name) != name_key(device.name):
                    await tab.play_as(name)

    def house_changed(self) -> None:
        tab, seat = self.tab, self._seat
        if not seat:
            return
        seat.set_present(tab.present)
        if self._match != seat.table.record.id:
            self._match = seat.table.record.id
            tab.rename_place(f"table/{self._match}")

    def confirm(self, update: Update) -> None:
        if self._seat and update.record.over and self._seen != update.record.id:
            self._seen = update.record.id
            self._seat.at.note_known(self._seat.number, update.record.id, len(update.record.deals), over=True)
