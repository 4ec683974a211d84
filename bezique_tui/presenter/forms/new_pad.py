"""The form for a new pad: the players, the terms and the day."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from ...errors import UserError
from ...i18n import Translator
from ...i18n.text import clean_name, name_key
from ...launch import NewPad, Terms
from ...reports.dates import local_day
from ...store.database.connection import Database
from ...store.matches.history import last_network_match, last_pad
from ...store.matches.rows import load_match
from ...store.players import people_by_last_match
from ..typed import typed_earlier_day
from .form import FormPresenter
from .rows import LiveRow, choice_row
from .shown import FormOption, FormRow, FormShown, FormTyping

SEATS = "first", "second"
"""The keys of the players' rows."""


class PadForm(FormPresenter):
    def __init__(self, names: tuple[str, str], known: Sequence[str], asked: NewPad) -> None:
        """A name is empty until it is chosen."""
        super().__init__(asked.terms)
        self._names, self._known = list(names), list(known)
        self._dealer, self._date = asked.dealer, asked.date

    @staticmethod
    def like_the_last(database: Database, own_name: str, asked: NewPad) -> PadForm:
        """What was not asked for starts as on the last pad."""
        names, known, terms = (own_name, ""), [], asked.terms
        with suppress(UserError):
            known = [player.name for player in people_by_last_match(database)]
            if last := last_pad(database) or last_network_match(database):
                record = load_match(database, last.id)
                names = record.players[last.seat or 0], record.players[1 - (last.seat or 0)]
                terms = terms or Terms(record.rules, record.goal)
        if own_name and name_key(own_name) not in map(name_key, known):
            known.insert(0, own_name)
        return PadForm(names, known, NewPad(terms, None, asked.date, asked.dealer))

    @property
    def new_pad(self) -> NewPad | None:
        """`None` while a player is missing."""
        first, second = self._names
        return NewPad(self.terms, (first, second), self._date, self._dealer) if first and second else None

    def shown(self, tr: Translator) -> FormShown:
        missing = next((key for key, name in zip(SEATS, self._names, strict=True) if not name), None)
        return FormShown(tr("Keep score for real cards"), self._shown_rows(tr), tr("Start the match"), missing=missing)

    def enter(self, tr: Translator, key: str, typed: str) -> None:
        """What was typed in a row. `UserError` if it is refused."""
        if key == "date":
            self._date = typed_earlier_day(tr, typed)
        elif key in SEATS:
            seat = SEATS.index(key)
            name = self._names[seat] = _name(tr, typed, self._names[1 - seat])
            if name_key(name) not in map(name_key, self._known):
                self._known.append(name)  # so that it is still on offer after a look at the others

    def fill_in(self, first: str, second: str, day: str) -> None:
        """What stands in a page's fields. Each is taken as far as it goes, and nothing is refused until the start."""
        self._names = [clean_name(first), clean_name(second)]
        with suppress(UserError):
            self.enter(Translator(), "date", day)

    def enter_players(self, tr: Translator, first: str, second: str) -> None:
        """Both at once, so that they may have changed places."""
        self._names = [_name(tr, first, second), _name(tr, second, first)]

    def _rows(self, tr: Translator) -> list[LiveRow]:
        return [
            self._player_row(tr, 0),
            self._player_row(tr, 1),
            self._dealer_row(tr),
            self._date_row(tr),
            self._terms.game_row(tr),
            self._terms.goal_row(tr),
            *self._terms.rules_rows(tr),
        ]

    def _player_row(self, tr: Translator, seat: int) -> LiveRow:
        name, other = self._names[seat], name_key(self._names[1 - seat])
        options = tuple(FormOption(known, known) for known in self._known if name or name_key(known) != other)
        typing = FormTyping("name", tr("Name:"), tr("Someone new…"))
        told = tr("Choose a known player, or name a new one.")
        row = FormRow(SEATS[seat], _side(tr, seat), told, name, name or tr("choose…"), options, typing)
        return LiveRow(row, partial(self._set_player, seat))

    def _set_player(self, seat: int, name: str) -> None:
        """Choosing the other side's player makes the two change places."""
        if name_key(name) == name_key(self._names[1 - seat]):
            self._names[1 - seat] = self._names[seat]
        self._names[seat] = name

    def _dealer_row(self, tr: Translator) -> LiveRow:
        def named(seat: int | None) -> str:
            return tr("by lot") if seat is None else self._names[seat] or _side(tr, seat)

        dealers, told = {"lot": None, "first": 0, "second": 1}, tr("After that, the deal alternates.")
        return choice_row("dealer", tr("First dealer"), told, dealers, self._dealer, named, self._set_dealer)

    def _set_dealer(self, seat: int | None) -> None:
        self._dealer = seat

    def _date_row(self, tr: Translator) -> LiveRow:
        day = local_day(self._date) if self._date else date.today().isoformat()
        told = tr("Give an old paper sheet its own date.")
        typing = FormTyping("day", tr("On which day was the match played?"))
        return LiveRow(FormRow("date", tr("Date"), told, day, day if self._date else tr("today"), typing=typing))


def _side(tr: Translator, seat: int) -> str:
    return tr("Right player") if seat else tr("Left player")


def _name(tr: Translator, typed: str, other: str) -> str:
    if not (name := clean_name(typed)):
        raise UserError(tr("A name cannot be empty."))
    if name_key(name) == name_key(other):
        raise UserError(tr("The two players need different names."))
    return name
