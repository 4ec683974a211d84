"""A seat at a served match, which only the browser that has it can open."""

from __future__ import annotations

from ...errors import UserError
from ...store.house.seats import note_result_seen
from ...table.updates import Update
from ..screen import SeatScreen
from ..tables import HouseSeat


class TableScreen(SeatScreen):
    _seat: HouseSeat | None = None
    _seen = ""

    def open(self, words: list[str]) -> None:
        self._match = "".join(words)

    async def seat(self) -> HouseSeat:
        tab = self.tab
        self._seat = seat = tab.house.tables.sit(tab.tr, self._match, tab.device.id)
        self.chat.extend(seat.at.chat)
        return seat

    def house_changed(self) -> None:
        tab, seat = self.tab, self._seat
        if not seat:
            return
        seat.set_present(tab.present)
        seat.at.tell_link(seat)
        if seat.at.browsers[seat.number] != tab.device.id:
            raise UserError(tab.tr("Your seats are now on the other phone."))
        if self._match != seat.table.record.id:
            self._match = seat.table.record.id
            tab.rename_place(f"table/{self._match}")

    def confirm(self, update: Update) -> None:
        if update.record.over and self._seen != update.record.id:
            self._seen = update.record.id
            note_result_seen(self.tab.database, update.record.id, update.view.seat)
