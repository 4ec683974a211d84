"""The form for a new pad: the players, the terms and the day."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bezique_rules import Rules
from bezique_rules.games import GAMES

from ....errors import UserError
from ....i18n.current import _, translator
from ....i18n.game import game_name, goal_text
from ....i18n.text import clean_name, name_key
from ....launch import NewPad, Terms
from ....reports.dates import local_day
from ....store.database.connection import Database
from ....store.matches.history import last_network_match, last_pad
from ....store.matches.rows import load_match
from ....store.players import people_by_last_match
from ...widgets.lists import Form, Setting
from ..dialogs import Ask
from ..forms.form import FormScreen
from ..forms.terms_rows import goals_for, house_rule_rows
from .corrections import ask_date
from .counting import ask_for

SEATS = {"first": 0, "second": 1}


class PadSetup(FormScreen[NewPad]):
    def __init__(self, database: Database, own_name: str, asked: NewPad) -> None:
        """What was not asked for starts as on the last pad."""
        super().__init__()
        self._known: list[str] = []
        self._names, self._dealer, self._date = [own_name, ""], asked.dealer, asked.date
        terms = asked.terms
        with suppress(UserError):
            self._known = [player.name for player in people_by_last_match(database)]
            if last := last_pad(database) or last_network_match(database):
                record = load_match(database, last.id)
                self._names = [record.players[last.seat or 0], record.players[1 - (last.seat or 0)]]
                terms = terms or Terms(record.rules, record.goal)
        if own_name and name_key(own_name) not in map(name_key, self._known):
            self._known.insert(0, own_name)
        self._terms = terms or Terms()
        self.title_bar.show(_("Keep score for real cards"))

    @property
    def help_rules(self) -> Rules:
        return self._terms.rules

    def rows(self) -> Sequence[Setting]:
        tr, rules, goal = translator(), self._terms.rules, self._terms.goal
        first, second = (name or _("choose…") for name in self._names)
        who = _("Press Enter to choose a known player, or to name a new one.")
        length = _("A race to a number of points, or an agreed number of deals.")
        day = local_day(self._date) if self._date else _("today")
        dealers = [_("by lot"), self._names[0] or _("Left player"), self._names[1] or _("Right player")]
        dealer = 0 if self._dealer is None else self._dealer + 1
        return [
            Setting("start", "▶ " + _("Start the match"), _("Press Enter to start, or change the match below.")),
            Setting("first", _("Left player"), who, value=first),
            Setting("second", _("Right player"), who, value=second),
            Setting(
                "dealer",
                _("First dealer"),
                _("After that, the deal alternates."),
                range(3),
                dealer,
                dealers.__getitem__,
            ),
            Setting("date", _("Date"), _("Press Enter to give an old paper sheet its own date."), value=day),
            Setting(
                "game",
                _("Game"),
                _("Each game has its own score table."),
                list(GAMES.values()),
                rules.spec,
                partial(game_name, tr),
            ),
            Setting("goal", _("Match"), length, goals_for(rules.spec), goal, partial(goal_text, tr)),
            *(house_rule_rows(rules) if rules.spec.house_rules else ()),
        ]

    def on_form_changed(self, changed: Form.Changed) -> None:
        terms = self._terms
        match changed.key:
            case "dealer":
                self._dealer = changed.value - 1 if changed.value else None
            case "game":
                self._terms = Terms(Rules(game=changed.value.name), changed.value.default_goal)
            case "goal" | "rules":
                self._terms = replace(terms, **{changed.key: changed.value})
            case field:
                self._terms = replace(terms, rules=replace(terms.rules, **{field: changed.value}))
        self.fill()

    def on_form_pressed(self, pressed: Form.Pressed) -> None:
        self.run_flow(self._follow(pressed.key))

    async def _follow(self, key: str) -> None:
        if key in SEATS:
            await self._choose_player(SEATS[key])
        elif key == "date":
            self._date = await ask_date(self.base_app, self._date or datetime.now(UTC).isoformat()) or self._date
        else:
            for seat in (0, 1):
                if not self._names[seat] and not await self._choose_player(seat):
                    return
            self.close(NewPad(self._terms, (self._names[0], self._names[1]), self._date, self._dealer))
            return
        self.fill()

    async def _choose_player(self, seat: int) -> bool:
        """Choosing the other side's player makes the two change places."""
        title, other = _("Right player") if seat else _("Left player"), name_key(self._names[1 - seat])
        offered = [name for name in self._known if self._names[seat] or name_key(name) != other]
        answer = await self.app.push_screen_wait(Ask(title, "", [*offered, _("Someone new…")])) if offered else 0

        def read(typed: str) -> str:
            if not (name := clean_name(typed)):
                raise UserError(_("A name cannot be empty."))
            if name_key(name) == other:
                raise UserError(_("The two players need different names."))
            return name

        if answer is None:
            return False
        name = offered[answer] if answer < len(offered) else await ask_for(self.base_app, title, _("Name:"), read)
        if name:
            if name_key(name) == other:
                self._names[1 - seat] = self._names[seat]
            self._names[seat] = name
        return bool(name)
