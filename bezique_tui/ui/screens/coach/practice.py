"""What to practise, and how the player's reviewed matches have gone."""

from __future__ import annotations

from datetime import date
from random import Random

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from ....coach.practice.mistakes import OwnMistake, due, own_mistakes
from ....coach.practice.puzzle import Theme
from ....coach.practice.seat import PracticeSeat
from ....coach.practice.supply import EVERY_THEME, Supply
from ....coach.review.own_matches import OwnMatch, own_matches
from ....coach.review.progress import Progress, progress_by_game, standard_text
from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _, plural, translator
from ....i18n.game import game_name
from ....store.coach.practice import schedules
from ...destinations import ToTable
from ...keys import bind
from ...widgets.coach.progress_chart import ProgressChart
from ...widgets.lists import Picker, text
from ..base import BaseScreen

THEMES = (None, *Theme)
"""`None` is the player's own mistakes, and then every theme in turn."""


class PracticeScreen(BaseScreen[None]):
    DEFAULT_CSS = """
    PracticeScreen > Vertical > Static { padding: 0 1; }
    PracticeScreen > Vertical > Picker.-textual-compact { height: 5; margin: 1 0; }
    PracticeScreen .note { height: 2; }
    PracticeScreen .heading { margin-top: 1; }
    PracticeScreen ProgressChart { height: 1fr; max-height: 22; }
    """
    BINDINGS = [
        bind("enter", "confirm", N_("start"), N_("Start practising.")),
        bind("g", "next_game", N_("game"), N_("Show the progress in the next game.")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._list, self._explanation = Picker(), text(classes="note")
        self._heading, self._standard, self._chart = text(classes="heading"), text(), ProgressChart()
        self._matches: list[OwnMatch] | None = None
        self._mistakes: list[OwnMistake] = []
        self._games: list[Progress] = []
        self._load_error = ""

    def body(self) -> ComposeResult:
        parts = self._list, self._explanation, self._heading, self._standard, self._chart
        yield Vertical(*parts)

    def on_screen_resume(self) -> None:
        app = self.base_app
        try:
            if self._matches is None:
                self._matches = own_matches(app.database, app.player)
                self._games = progress_by_game(self._matches, app.player)
            self._mistakes = own_mistakes(self._matches, schedules(app.database))
        except UserError as error:
            self._load_error = str(error)
        self.title_bar.show(_("Practice"), "")
        first = _("New positions of every kind")
        if count := len(due(self._mistakes, date.today())):
            first = plural(
                "{count} mistake of your own, then new positions",
                "{count} mistakes of your own, then new positions",
                count,
            )
        self._list.show([first, *(_(theme.value.title) for theme in Theme)])
        self._explain()
        self._show_progress()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return len(self._games) > 1 if action == "next_game" else super().check_action(action, parameters)

    def action_next_game(self) -> None:
        self._games.append(self._games.pop(0))
        self._show_progress()

    def on_option_list_option_highlighted(self) -> None:
        self._explain()

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.run_worker(self._start(THEMES[selected.option_index]), group="start", exclusive=True)

    async def _start(self, theme: Theme | None) -> None:
        self._explanation.update(Content(_("Looking for a position…")))
        mistakes = [] if theme else due(self._mistakes, date.today())
        supply, app = Supply(mistakes, [theme] if theme else EVERY_THEME, Random()), self.base_app
        first = await supply.next()
        if self.on_top:
            self.go(ToTable(PracticeSeat(translator(), app.player, app.database, first, supply)))
        else:
            supply.stop()

    def _explain(self) -> None:
        if theme := THEMES[self._list.highlighted or 0]:
            told = _(theme.value.explanation)
        elif self._mistakes:
            told = _(
                "A mistake comes back until you get it right three times running. Solved so far: {solved} of {count}.",
                solved=sum(mistake.solved for mistake in self._mistakes),
                count=len(self._mistakes),
            )
        else:
            told = _("Positions where one move is clearly best. Review a match, and your own mistakes will come first.")
        self._explanation.update(Content(told))

    def _show_progress(self) -> None:
        tr, progress = translator(), self._games[0] if self._games else None
        heading = _("Progress: points lost a deal, match by match")
        if progress and (len(self._games) > 1 or progress.spec.stakes):
            heading += f" · {game_name(tr, progress.spec)}"
        self._heading.update(Content(heading))
        nothing = self._load_error or _(
            "Review a match from the score sheets, and it is charted here, beside the bots."
        )
        self._standard.update(Content(standard_text(tr, progress) if progress else nothing))
        self._chart.show(progress)
        self.refresh_bindings()
