"""The rows that every form has: the game, the goal and the rules."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from bezique_rules import Rules
from bezique_rules.games import GAMES, GameSpec
from bezique_rules.goal import Goal
from bezique_rules.rules import BONUS_TRICKS, PRESETS

from ...i18n import Translator
from ...i18n.game import HOUSE_RULES, game_name, game_summary, goal_text, rules_text, value_text
from ...launch import Terms
from .rows import YES_OR_NO, LiveRow, choice_row
from .shown import FormOption, FormRow


def goals_for(spec: GameSpec) -> list[Goal]:
    """The lengths of match that a form offers. Any other can be given on the command line."""
    if spec.stakes:
        return [*(Goal(deals=deals) for deals in (1, 2, 3)), Goal(target=10 * spec.stakes.rubicon)]
    return [*(Goal(target=target) for target in (500, 1000, 1500, 2000)), *(Goal(deals=deals) for deals in (1, 2, 4))]


class TermsRows:
    """Each game keeps its choices while another is looked at."""

    def __init__(self, terms: Terms) -> None:
        self._spec = terms.rules.spec
        self._by_game = {spec: Terms(Rules(game=spec.name), spec.default_goal) for spec in GAMES.values()}
        self._by_game[self._spec] = terms
        self._asked = terms
        self._unfolded = terms.rules not in PRESETS.values()

    @property
    def terms(self) -> Terms:
        return self._by_game[self._spec]

    def game_row(self, tr: Translator) -> LiveRow:
        summary, named = game_summary(tr, self._spec), partial(game_name, tr)
        return choice_row("game", tr("Game"), summary, GAMES, self._spec, named, self._set_game)

    def goal_row(self, tr: Translator) -> LiveRow:
        told = tr("A race to a number of points, or an agreed number of deals.")
        if self._spec.stakes:
            told = tr("An agreed number of deals, or a race. The sheet adds up each deal's settlement.")
        offered = goals_for(self._spec)
        if self._spec is self._asked.rules.spec and self._asked.goal not in offered:
            offered.append(self._asked.goal)  # it was typed, and stays on offer after a look at the others
        goals = {f"deals-{goal.deals}" if goal.deals else f"target-{goal.target}": goal for goal in offered}
        return choice_row("goal", tr("Match"), told, goals, self.terms.goal, partial(goal_text, tr), self._set_goal)

    def rules_rows(self, tr: Translator) -> list[LiveRow]:
        if not self._spec.house_rules:
            return []
        rules = self.terms.rules
        presets = {name: preset for name, preset in PRESETS.items() if preset.game == rules.game}
        told = tr("The classic and English rules make more of the seven.")
        rows = [choice_row("rules", tr("Rules"), told, presets, rules, partial(rules_text, tr), self._set_rules)]
        rows.append(self._fold_row(tr))
        return [*rows, *(self._house_rule_row(tr, field) for field in HOUSE_RULES if self._unfolded)]

    def _fold_row(self, tr: Translator) -> LiveRow:
        told = tr("Set each rule by itself, if you play in your own way at home.")
        closed, opened = FormOption("closed", tr("show…")), FormOption("open", tr("hide"))
        now = opened if self._unfolded else closed
        row = FormRow("house_rules", tr("House rules"), told, now.value, now.text, (closed, opened), folds=True)
        return LiveRow(row, self._fold)

    def _fold(self, value: str) -> None:
        self._unfolded = value == "open"

    def _house_rule_row(self, tr: Translator, field: str) -> LiveRow:
        rules, (name, meaning) = self.terms.rules, HOUSE_RULES[field]
        values = {str(trick): trick for trick in BONUS_TRICKS} if field == "bonus_trick" else YES_OR_NO

        def change(value: object) -> None:
            self._set_rules(replace(rules, **{field: value}))  # type: ignore[arg-type]

        current, named = getattr(rules, field), partial(value_text, tr)
        return choice_row(field, tr(name), tr(meaning), values, current, named, change, nested=True)

    def _set_game(self, spec: GameSpec) -> None:
        self._spec = spec

    def _set_goal(self, goal: Goal) -> None:
        self._by_game[self._spec] = replace(self.terms, goal=goal)

    def _set_rules(self, rules: Rules) -> None:
        self._by_game[self._spec] = replace(self.terms, rules=rules)
