"""The forms for a match against the bot and for a table of one's own. Each starts as this device last had it."""

from __future__ import annotations

from msgspec import Struct

from bezique_rules.bots import LEVELS
from bezique_rules.records.record import Origin, Record

from ....launch import Terms
from ....presenter.forms.form import FormPresenter
from ....presenter.forms.new_match import BotForm, TableForm
from ....presenter.forms.shown import FormShown
from ....presenter.key import Key
from ....store.house.seats import last_match_of
from ....store.matches.history import suggested_level
from ....store.matches.rows import saved_match
from ....table.solo import solo_record
from ....table.table import new_id
from ..screen import Screen


class SetRow(Struct, tag="set"):
    key: Key
    value: Key


class Start(Struct, tag="start"): ...


class NewMatch(Struct, frozen=True):
    form: FormShown


class FormScreen(Screen):
    """The place holds the choices, as in `bot/game=rubicon/level=club`, so that they outlast a reload."""

    script = "form"
    choices = SetRow | Start
    form: FormPresenter

    def first_form(self) -> FormPresenter:
        raise NotImplementedError

    async def start(self) -> str:
        """Gives the place to go to."""
        raise NotImplementedError

    def open(self, words: list[str]) -> None:
        self.form = self.first_form()
        for word in words:
            key, _equals, value = word.partition("=")
            self.form.choose(key, value)

    def title(self) -> str:
        return self.shown().form.title

    def shown(self) -> NewMatch:
        return NewMatch(self.form.shown(self.tab.tr))

    async def choose(self, choice: SetRow | Start) -> None:
        if isinstance(choice, Start):
            self.tab.go(await self.start(), replace=True)
            return
        self.form.choose(choice.key, choice.value)
        name = (self.tab.place or "").partition("/")[0]
        self.tab.rename_place("/".join([name, *(f"{row.key}={row.value}" for row in self.shown().form.rows)]))

    def last_match(self, origin: Origin) -> Record | None:
        match_id = last_match_of(self.tab.database, self.tab.device.id, origin)
        return saved_match(self.tab.database, match_id) if match_id else None


class BotFormScreen(FormScreen):
    form: BotForm

    def first_form(self) -> BotForm:
        if last := self.last_match(Origin.SOLO):
            return BotForm(*suggested_level(self.tab.database, last.id), Terms(last.rules, last.goal))
        return BotForm(next(iter(LEVELS)))

    async def start(self) -> str:
        tab, terms = self.tab, self.form.terms
        record = solo_record(tab.name, self.form.level, terms.rules, terms.goal)
        await tab.database.when_free(lambda: tab.house.waiting.start(tab.tr, record, [tab.device.id]))
        return f"table/{record.id}"


class TableFormScreen(FormScreen):
    form: TableForm

    def first_form(self) -> TableForm:
        last = self.last_match(Origin.LAN)
        return TableForm(Terms(last.rules, last.goal), last.aids) if last else TableForm()

    def title(self) -> str:
        return self.tab.tr("Play someone")

    async def start(self) -> str:
        tab, terms = self.tab, self.form.terms
        await tab.house.waiting.open(tab.tr, tab.device, match_id := new_id(), terms, self.form.aids)
        return f"waiting/{match_id}"
