"""The tables that wait, and waiting at one's own. That stays open when its screen is left, until it is closed there."""

from __future__ import annotations

from itertools import islice

from msgspec import Struct

from ....errors import UserError
from ....i18n.game import terms_text
from ....presenter.key import Key
from ....store.house.waiting import WaitingTable
from ..screen import Screen
from ..tab import PageTab
from .links import QrLink, qr_link

OTHERS_SHOWN = 2
"""They stand above the QR code, which must stay in sight."""


class Offered(Struct, frozen=True):
    """A table that waits."""

    match: Key
    title: str
    terms: str
    away: str
    """Set while its opener is not in the house."""


class Join(Struct, tag="join"):
    match: Key


class CloseTable(Struct, tag="close"): ...


class Waiting(Struct, frozen=True):
    status: str
    terms: str
    text: str
    code: QrLink
    others_heading: str
    others: tuple[Offered, ...]
    close: str


class AllWaiting(Struct, frozen=True):
    tables: tuple[Offered, ...]
    none: str


def offered(tab: PageTab, most: int | None = None) -> tuple[Offered, ...]:
    tr, waiting = tab.tr, tab.house.waiting
    return tuple(
        Offered(
            table.match,
            tr("Play with {name}", name=table.name),
            terms_text(tr, table.goal, table.rules, table.aids),
            tr("{name} is away just now.", name=table.name) if waiting.is_away(table) else "",
        )
        for table in islice(waiting.open_to(tab.device, here_first=True), most)
    )


class AllWaitingScreen(Screen):
    """For when more tables wait than the home screen shows."""

    script = "all_waiting"
    choices = Join

    def house_changed(self) -> None:
        self.tab.changed()

    async def choose(self, choice: Join) -> None:
        await self.tab.house.waiting.join(self.tab.tr, self.tab.device, choice.match)
        self.tab.go(f"table/{choice.match}", replace=True)

    def title(self) -> str:
        return self.tab.tr("Waiting for a player")

    def shown(self) -> AllWaiting:
        return AllWaiting(offered(self.tab), self.tab.tr("Nobody is waiting for a player."))


class WaitingScreen(Screen):
    script = "waiting"
    choices = Join | CloseTable
    _table: WaitingTable

    def open(self, words: list[str]) -> None:
        self._match = "".join(words)
        self._code = qr_link(self.tab.invitation, self.tab.tr("QR code"))
        self.house_changed()

    def house_changed(self) -> None:
        tab = self.tab
        if table := tab.house.waiting.for_match(tab.device.id, self._match):
            self._table = table
            tab.changed()
        elif tab.holds(self._match):
            tab.go(f"table/{self._match}", replace=True)
        else:
            raise UserError(tab.tr("Your table is no longer open."))

    async def choose(self, choice: Join | CloseTable) -> None:
        tab = self.tab
        if isinstance(choice, Join):
            await tab.house.waiting.join(tab.tr, tab.device, choice.match)
            tab.go(f"table/{choice.match}", replace=True)
        else:
            await tab.house.waiting.close(tab.device.id)
            if not tab.holds(self._match):  # else somebody has just sat down
                tab.back()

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
            others=offered(self.tab, OTHERS_SHOWN),
            close=tr("Close the table"),
        )
