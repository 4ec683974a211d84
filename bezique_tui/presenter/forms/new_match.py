"""The forms for a match on screen: against the bot, or at a table that someone joins."""

from __future__ import annotations

from functools import partial

from bezique_rules.bots import LEVELS
from bezique_rules.games import TWO_PACK

from ...i18n import Translator
from ...i18n.game import LEVEL_TEXTS, level_name, value_text
from ...launch import Terms
from .form import FormPresenter
from .rows import YES_OR_NO, LiveRow, choice_row
from .shown import FormShown


class BotForm(FormPresenter):
    def __init__(self, level: str, suggested: str | None = None, terms: Terms | None = None) -> None:
        """`suggested` is the level that the player has earned by winning at `level`."""
        super().__init__(terms)
        self._chosen, self._last_level, self._suggested = level, level, suggested

    @property
    def level(self) -> str:
        """The one chosen, or the strongest that the chosen game has."""
        return self._chosen if self._chosen in self._levels else self._levels[-1]

    @property
    def _levels(self) -> list[str]:
        """Outside the two-pack game `master` is the same player as `expert`."""
        return [level for level in LEVELS if level != "master" or self.terms.rules.spec is TWO_PACK]

    def shown(self, tr: Translator) -> FormShown:
        advice = ""
        if self._suggested and self.level == self._last_level and self.terms.rules.spec is TWO_PACK:
            level = level_name(tr, self._suggested)
            advice = tr("Three wins in a row! You may be ready for the next level: {level}.", level=level)
        return FormShown(tr("Play the bot"), self._shown_rows(tr), tr("Start the match"), advice)

    def _rows(self, tr: Translator) -> list[LiveRow]:
        levels, style = {level: level for level in self._levels}, tr(LEVEL_TEXTS[self.level][1])
        level = choice_row("level", tr("Opponent"), style, levels, self.level, partial(level_name, tr), self._set_level)
        return [self._terms.game_row(tr), level, self._terms.goal_row(tr), *self._terms.rules_rows(tr)]

    def _set_level(self, level: str) -> None:
        self._chosen = level


class TableForm(FormPresenter):
    def __init__(self, terms: Terms | None = None, aids: bool = False) -> None:
        super().__init__(terms)
        self.aids = aids

    def shown(self, tr: Translator) -> FormShown:
        return FormShown(tr("Open a table"), self._shown_rows(tr), tr("Open the table"))

    def _rows(self, tr: Translator) -> list[LiveRow]:
        fair = tr("Whether both players may use the coach's hints and aids. Your guest sees this before sitting down.")
        aids = choice_row(
            "aids", tr("Hints and aids"), fair, YES_OR_NO, self.aids, partial(value_text, tr), self._set_aids
        )
        return [self._terms.game_row(tr), aids, self._terms.goal_row(tr), *self._terms.rules_rows(tr)]

    def _set_aids(self, aids: bool) -> None:
        self.aids = aids
