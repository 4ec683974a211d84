"""The standings of everyone in the house."""

from __future__ import annotations

import asyncio

from msgspec import Struct

from ....presenter.history.shown import StandingsShown
from ....presenter.history.standings import LOOK_AGAIN, StandingsPresenter
from ....store.matches.periods import period_named
from ..screen import Screen
from .matches import ChoosePeriod

BOTS = "bots"


class Standings(Struct, frozen=True):
    standings: StandingsShown


class CountBots(Struct, tag="bots"):
    counted: bool


class StandingsScreen(Screen):
    """`standings`, `standings/PERIOD` and `standings/PERIOD/bots`."""

    script = "standings"
    choices = ChoosePeriod | CountBots

    def open(self, words: list[str]) -> None:
        self._presenter = StandingsPresenter(self.tab.database, period=period_named("".join(words[:1])).key)
        self._presenter.bots = BOTS in words

    def title(self) -> str:
        return self.tab.tr("Standings")

    def shown(self) -> Standings:
        return Standings(self._presenter.shown(self.tab.tr))

    def house_changed(self) -> None:
        self.tab.changed()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(LOOK_AGAIN)
            self.tab.changed()

    async def choose(self, choice: ChoosePeriod | CountBots) -> None:
        presenter = self._presenter
        if isinstance(choice, CountBots):
            presenter.bots = choice.counted
        else:
            presenter.period = period_named(choice.key).key
        self.tab.rename_place(f"standings/{presenter.period}" + (f"/{BOTS}" if presenter.bots else ""))
