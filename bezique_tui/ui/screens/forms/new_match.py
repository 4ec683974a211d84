"""The form for a new match, against the bot or as a host: the game first, and then only that game's options."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bezique_rules import Rules
from bezique_rules.bots import LEVELS
from bezique_rules.games import GAMES, TWO_PACK

from ....i18n.current import _, translator
from ....i18n.game import LEVEL_TEXTS, game_name, game_summary, goal_text, level_name, value_text
from ....launch import Host, Sitting, Solo, Terms
from ....store.matches.saved_seat import ListenOptions
from ...widgets.lists import Form, Setting
from .form import FormScreen
from .terms_rows import goals_for, house_rule_rows


class NewMatch(FormScreen[Sitting]):
    def __init__(self, level: str | None, suggested: str | None = None) -> None:
        """With no level it is for a table on the network."""
        super().__init__()
        self._level, self._last_level, self._suggested = level, level, suggested
        self._aids = False
        self._spec = TWO_PACK
        self._terms = {spec: Terms(Rules(game=spec.name), spec.default_goal) for spec in GAMES.values()}
        """Each game keeps its choices while another is looked at."""
        self.title_bar.show(_("Play the bot") if level else _("Host a table"))

    @property
    def help_rules(self) -> Rules:
        return self._terms[self._spec].rules

    def rows(self) -> Sequence[Setting]:
        tr, spec, terms = translator(), self._spec, self._terms[self._spec]
        length = _("A race to a number of points, or an agreed number of deals.")
        if spec.stakes:
            length = _("An agreed number of deals, or a race. The sheet adds up each deal's settlement.")
        return [
            self._start_row(),
            Setting("game", _("Game"), game_summary(tr, spec), list(GAMES.values()), spec, partial(game_name, tr)),
            self._opponent_row(),
            Setting("goal", _("Match"), length, goals_for(spec), terms.goal, partial(goal_text, tr)),
            *(house_rule_rows(terms.rules) if spec.house_rules else ()),
        ]

    def _start_row(self) -> Setting:
        told = _("Press Enter to start, or change the match below.")
        if self._suggested and self._level == self._last_level and self._spec is TWO_PACK:
            level = level_name(translator(), self._suggested)
            told = _("Three wins in a row! You may be ready for the next level: {level}.", level=level)
        return Setting("start", "▶ " + (_("Start the match") if self._level else _("Open the table")), told)

    def _opponent_row(self) -> Setting:
        tr = translator()
        if self._level:
            style = _(LEVEL_TEXTS[self._level][1])
            return Setting("level", _("Opponent"), style, list(LEVELS), self._level, partial(level_name, tr))
        fair = _("Whether both players may use the coach's hints and aids. Your guest sees this before sitting down.")
        return Setting("aids", _("Hints and aids"), fair, (False, True), self._aids, partial(value_text, tr))

    def on_form_changed(self, changed: Form.Changed) -> None:
        terms = self._terms[self._spec]
        match changed.key:
            case "game":
                self._spec = changed.value
                self.set_class(not self._spec.house_rules, "no-house-rules")
            case "level":
                self._level = changed.value
            case "aids":
                self._aids = changed.value
            case "goal":
                self._terms[self._spec] = replace(terms, goal=changed.value)
            case "rules":
                self._terms[self._spec] = replace(terms, rules=changed.value)
            case field:
                self._terms[self._spec] = replace(terms, rules=replace(terms.rules, **{field: changed.value}))
        self.fill()

    def on_form_pressed(self) -> None:
        terms = self._terms[self._spec]
        self.close(Solo(terms, self._level) if self._level else Host(terms, self._aids, ListenOptions()))
