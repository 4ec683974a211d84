"""Renaming and merging players."""

from __future__ import annotations

from functools import partial

from .....presenter.history.players import PlayerEditor
from .....store.players import Player
from ..home import Way
from .deeds import Deed, DeedsScreen, Do, Saved


class PlayersScreen(DeedsScreen):
    """`players`, and `players/NUMBER` for one of them."""

    def open(self, words: list[str]) -> None:
        self._number, self._asked, self._news = "".join(words), None, ""

    def _editor(self) -> PlayerEditor:
        return PlayerEditor(self.tab.tr, self.tab.database, self.tab.name, self.tab.play_as)

    def _player(self, number: str) -> Player | None:
        return next((each for each in self._editor().people().meanings if str(each.id) == number), None)

    def title(self) -> str:
        return player.name if (player := self._player(self._number)) else self.tab.tr("Players")

    def offered(self) -> Saved:
        editor = self._editor()
        if not (player := self._player(self._number)):
            people = editor.people()
            ways = tuple(Way(f"players/{each.id}", each.name) for each in people.meanings)
            return Saved(
                people.menu.question if ways else self.tab.tr("No match has been played or imported yet."), ways=ways
            )
        changes = editor.changes(player)
        merges = [
            Deed(f"merge-{into.id}", text)
            for text, into in zip(changes.menu.answers, changes.meanings, strict=True)
            if into != player
        ]
        return Saved(renaming=editor.renaming(player), deeds=tuple(merges))

    async def do(self, deed: Do) -> None:
        editor, player = self._editor(), self._player(self._number)
        if player and deed.key == "rename":
            await editor.rename(player, deed.text)
            self.tab.back()
        elif player and (into := self._player(deed.key.removeprefix("merge-"))):
            self.ask(editor.merging(player, into), partial(self._merge, player, into))

    async def _merge(self, player: Player, into: Player) -> None:
        await self._editor().merge(player, into)
        self.tab.back()
