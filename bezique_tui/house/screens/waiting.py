"""Waiting at one's own table. Leaving this screen closes the table, and a locked phone does not."""

from __future__ import annotations

import asyncio
import time

from msgspec import Struct

from ...errors import UserError
from ...i18n.game import terms_text
from ...store.house.waiting import WAITING_MINUTES, WaitingTable, keep_waiting, stop_waiting
from ..screen import Screen
from ..starting import Join, Offered, join, offered, own_waiting
from .links import QrLink, qr_link


class Waiting(Struct, frozen=True):
    status: str
    terms: str
    text: str
    code: QrLink
    others_heading: str
    others: tuple[Offered, ...]
    close: str


class WaitingScreen(Screen):
    script = "waiting"
    choices = Join
    _table: WaitingTable

    def open(self, words: list[str]) -> None:
        tab, match_id = self.tab, "".join(words)
        if tab.holds(match_id):
            tab.go(f"table/{match_id}", replace=True)
        elif (table := own_waiting(tab)) and table.match == match_id:
            self._table, self._code = table, qr_link(tab.invitation, tab.tr("QR code"))
        else:
            raise UserError(tab.tr("Your table is no longer open."))

    def house_changed(self) -> None:
        tab = self.tab
        if tab.holds(self._table.match):
            tab.go(f"table/{self._table.match}", replace=True)
        elif (table := own_waiting(tab)) and table.match == self._table.match:
            tab.changed()
        else:
            raise UserError(tab.tr("Your table is no longer open."))

    async def run(self) -> None:
        while True:
            keep_waiting(self.tab.database, self._table.match, time.time())
            await asyncio.sleep(60 * WAITING_MINUTES / 2)

    async def choose(self, choice: Join) -> None:
        await join(self.tab, choice.match)
        self.tab.go(f"table/{choice.match}", replace=True)

    async def leave(self) -> None:
        tab = self.tab

        def close_table() -> None:
            if (table := own_waiting(tab)) and table.match == self._table.match:
                with tab.database.writing() as connection:
                    stop_waiting(connection, [tab.device.id])

        await tab.database.when_free(close_table)
        tab.house.changed()

    def title(self) -> str:
        return self.tab.tr("Play someone")

    def shown(self) -> Waiting:
        tr, table = self.tab.tr, self._table
        return Waiting(
            status=tr("Waiting for a player…"),
            terms=terms_text(tr, table.goal, table.rules, table.aids),
            text=tr("The other player taps your table on their home screen. One who is new here scans this first."),
            code=self._code,
            others_heading=tr("Or sit down at another table"),
            others=offered(self.tab),
            close=tr("Close the table"),
        )
