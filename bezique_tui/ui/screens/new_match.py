"""The form for a new match, against the bot or as a host."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bezique_rules import Rules
from bezique_rules.goal import DEFAULT_GOAL, Goal
from bezique_rules.rules import PRESETS, STOCK_TRICKS, TRICKS

from ...i18n.current import _, translator
from ...i18n.game import HOUSE_RULES, LEVELS, goal_text, level_name, rules_text, value_text
from ...launch import Host, Sitting, Solo, Terms
from ...store.saved_seat import ListenOptions
from ..widgets.lists import Form, Setting
from .forms import FormPage

GOALS = [
    *(Goal(target=target) for target in (500, 1000, 1500, 2000, 3000, 5000)),
    *(Goal(deals=deals) for deals in (1, 2, 3, 4, 5, 6, 8, 10, 20)),
]


class NewMatch(FormPage[Sitting]):
    def __init__(self, level: str | None, suggested: str | None = None) -> None:
        """With no level it is for a table on the network."""
        super().__init__()
        self._level, self._last_level, self._suggested = level, level, suggested
        self._goal, self._rules, self._aids = DEFAULT_GOAL, Rules(), False
        self.title_bar.show(_("Play the bot") if level else _("Host a table"))

    def rows(self) -> Sequence[Setting]:
        start = _("Press Enter to start, or change the match below.")
        if self._suggested and self._level == self._last_level:
            start = _(
                "Three wins in a row! You may be ready for the next level: {level}.",
                level=level_name(translator(), self._suggested),
            )
        if self._level:
            first = Setting(
                "level",
                _("Opponent"),
                _(LEVELS[self._level][1]),
                list(LEVELS),
                self._level,
                partial(level_name, translator()),
            )
        else:
            fair = _(
                "Whether both players may use the coach's hints and aids. Your guest sees this before sitting down."
            )
            first = Setting(
                "aids", _("Hints and aids"), fair, (False, True), self._aids, partial(value_text, translator())
            )
        length = _("A race to a number of points, or an agreed number of deals.")
        presets = _("The classic rules add the two about the seven. Each house rule can also be set by itself, below.")
        return [
            Setting("start", "▶ " + (_("Start the match") if self._level else _("Open the table")), start),
            first,
            Setting("goal", _("Match"), length, GOALS, self._goal, partial(goal_text, translator())),
            Setting(
                "rules",
                _("Rules"),
                presets,
                [PRESETS["swedish"], PRESETS["classic"]],
                self._rules,
                partial(rules_text, translator()),
            ),
            *(
                Setting(
                    field,
                    "  " + _(name),
                    _(meaning),
                    values,
                    getattr(self._rules, field),
                    partial(value_text, translator()),
                )
                for field, (name, meaning) in HOUSE_RULES.items()
                if (values := (TRICKS, STOCK_TRICKS) if field == "bonus_trick" else (False, True))
            ),
        ]

    def on_form_changed(self, changed: Form.Changed) -> None:
        if changed.key in HOUSE_RULES:
            self._rules = replace(self._rules, **{changed.key: changed.value})
        else:
            setattr(self, f"_{changed.key}", changed.value)
        self.fill()

    def on_form_pressed(self) -> None:
        terms = Terms(self._rules, self._goal)
        self.close(Solo(terms, self._level) if self._level else Host(terms, self._aids, ListenOptions()))
