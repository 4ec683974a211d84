"""Renaming and merging players."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from ...i18n import Translator
from ...i18n.text import MAX_NAME, clean_name, name_key
from ...store.database.connection import Database
from ...store.players import Player, merge, players, rename
from .listing import Options
from .shown import Menu, TextQuestion


class PlayerEditor:
    def __init__(
        self, tr: Translator, database: Database, own_name: str, take_name: Callable[[str], Awaitable[None]]
    ) -> None:
        """`take_name` is called if the player called `own_name` gets another, to play on under."""
        self._tr, self._database, self._own_name, self._take_name = tr, database, own_name, take_name
        self._people = [player for player in players(database) if not player.bot]

    def people(self) -> Options[Player]:
        people = [(player.name, player) for player in self._people]
        return Options.of(self._tr("Players"), people, self._tr("Who is to be renamed or merged?"))

    def changes(self, player: Player) -> Options[Player]:
        """Each answer means whom the player becomes: themselves under a new name, or another."""
        others = [other for other in self._people if other != player]
        merges = [(self._tr("Merge into {name}", name=other.name), other) for other in others]
        return Options.of(player.name, [(self._tr("Rename"), player), *merges])

    def renaming(self, player: Player) -> TextQuestion:
        return TextQuestion(self._tr("Rename"), self._tr("The new name, on all score sheets:"), player.name, MAX_NAME)

    async def rename(self, player: Player, typed: str) -> None:
        await self._database.when_free(lambda: rename(self._database, player, typed))
        await self._follow(player, clean_name(typed))

    def merging(self, player: Player, into: Player) -> Menu:
        tr = self._tr
        question = tr("Count all matches of {one} as those of {other}? That cannot be undone.")
        return Menu(
            tr("Merge"), question.format(one=player.name, other=into.name), (tr("Keep them apart"), tr("Merge"))
        )

    async def merge(self, player: Player, into: Player) -> None:
        await self._database.when_free(lambda: merge(self._database, player, into))
        await self._follow(player, into.name)

    async def _follow(self, player: Player, name: str) -> None:
        if name_key(self._own_name) == name_key(player.name):
            await self._take_name(name)
