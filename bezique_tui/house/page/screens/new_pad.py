"""The form for a new pad, and beginning one. The form starts as this browser's last pad."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated
from urllib.parse import unquote

from msgspec import Meta, Struct

from bezique_rules.records.record import Origin, id_from

from ....i18n.text import name_key, told_apart
from ....launch import NewPad, Terms
from ....presenter.forms.new_pad import PadForm
from ....presenter.forms.shown import FormShown
from ....presenter.key import Key
from ....presenter.pad.opening import blank_pad
from ....store.house.seats import last_match_of, write_device_seats
from ....store.matches.rows import saved_match, write_match
from ....store.players import people_by_last_match
from ..screen import Screen
from ..tab import PageTab

NAMES_OFFERED = 6
Nonce = Annotated[Key, Meta(min_length=16, max_length=64)]
"""The page makes one for each pad that it asks for, so that asking twice begins only one."""


class Typed(Struct):
    """What stands in the form's fields. It comes with every choice."""

    first: Key
    second: Key
    date: Key


class SetPadRow(Struct, tag="set"):
    typed: Typed
    key: Key
    value: Key


class StartPad(Struct, tag="start"):
    typed: Typed
    nonce: Nonce


async def begin_pad(tab: PageTab, asked: NewPad, players: tuple[str, str], nonce: str) -> str:
    """Gives the id of the pad, which is this browser's."""
    record = replace(blank_pad(asked, players), id=id_from(f"{tab.device.id} {nonce}".encode()))

    def write() -> None:
        if not tab.holds(record.id):
            with tab.database.writing() as connection:
                write_match(connection, record)
                write_device_seats(connection, record.id, [tab.device.id])
            tab.house.report(record)

    await tab.database.when_free(write)
    return record.id


class PadFormScreen(Screen):
    """The place holds the choices, as in `new-pad/first=Åsa/game=rubicon`, so that they outlast a reload."""

    script = "new_pad"
    choices = SetPadRow | StartPad

    def open(self, words: list[str]) -> None:
        self._form = self._first_form()
        chosen = {key: unquote(value) for key, _equals, value in (word.partition("=") for word in words)}
        if chosen.keys() >= {"first", "second", "date"}:
            self._form.fill_in(chosen.pop("first"), chosen.pop("second"), chosen.pop("date"))
        for key, value in chosen.items():
            self._form.choose(key, value)

    def _first_form(self) -> PadForm:
        """With no earlier pad, the other player is the one other person in the house, or else a guest."""
        tab = self.tab
        here = [each.device.name for each in tab.house.tabs if each.present]
        others = {name_key(name): name for name in here if name_key(name) != name_key(tab.name)}
        names = told_apart(tab.name, next(iter(others.values())) if len(others) == 1 else tab.tr("Guest"))
        match_id, terms = last_match_of(tab.database, tab.device.id, Origin.PAD), None
        if last := saved_match(tab.database, match_id) if match_id else None:
            names, terms = last.players, Terms(last.rules, last.goal)
        people = [tab.name, *here, *(player.name for player in people_by_last_match(tab.database))]
        known = list({name_key(name): name for name in people}.values())[:NAMES_OFFERED]
        return PadForm(names, known, NewPad(terms))

    def title(self) -> str:
        return self.shown().title

    def shown(self) -> FormShown:
        return self._form.shown(self.tab.tr)

    async def choose(self, choice: SetPadRow | StartPad) -> None:
        typed = choice.typed
        self._form.fill_in(typed.first, typed.second, typed.date)
        if isinstance(choice, StartPad):
            self._form.enter_players(self.tab.tr, typed.first, typed.second)
            self._form.enter(self.tab.tr, "date", typed.date)
            if (asked := self._form.new_pad) and asked.players:
                self.tab.go(f"pad/{await begin_pad(self.tab, asked, asked.players, choice.nonce)}", replace=True)
            return
        self._form.choose(choice.key, choice.value)
        words = [f"{row.key}={row.value.replace('%', '%25').replace('/', '%2F')}" for row in self.shown().rows]
        self.tab.rename_place("/".join(["new-pad", *words]))
