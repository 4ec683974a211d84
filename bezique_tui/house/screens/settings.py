"""The visitor's name, the page's own preferences, and the way to move to another phone."""

from __future__ import annotations

from msgspec import Struct

from ...errors import UserError
from ...i18n.text import clean_name
from ...presenter.key import Key
from ...store.house.browsers import Browser, admit
from ..screen import Screen
from .home import Way


class Rename(Struct, tag="rename"):
    name: Key


class Settings(Struct, frozen=True):
    name: Key
    name_note: str
    save: str
    move: Way


class SettingsScreen(Screen):
    script = "settings"
    choices = Rename

    def title(self) -> str:
        return self.tab.tr("Settings")

    def house_changed(self) -> None:
        self.tab.changed()

    def shown(self) -> Settings:
        tr = self.tab.tr
        return Settings(
            name=self.tab.name,
            name_note=tr("New matches are played under this name. Those that you have begun keep the old one."),
            save=tr("Change"),
            move=Way("move", tr("Move to another phone"), tr("Take your unfinished matches with you.")),
        )

    async def choose(self, choice: Rename) -> None:
        tab = self.tab
        if not (name := clean_name(choice.name)):
            raise UserError(tab.tr("A name cannot be empty."))
        browser = Browser(tab.device.id, name)
        await tab.database.when_free(lambda: admit(tab.database, browser))
        tab.house.rename(browser)
        tab.tell(tab.tr("You now play as {name}.", name=name))
