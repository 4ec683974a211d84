"""What to practise, and how the player's reviewed matches have gone."""

from __future__ import annotations

from random import Random

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from ....coach.judge import JUDGE, Judge
from ....coach.practice.seat import PracticeSeat
from ....i18n import N_
from ....i18n.current import _, translator
from ....presenter.review.practice import PracticePresenter, summary_of
from ....presenter.review.shown import SetSummary
from ...destinations import ToTable
from ...keys import bind
from ...widgets.coach.progress_chart import ProgressBars
from ...widgets.lists import Picker, text
from ..base import BaseScreen
from ..dialogs import Ask


class PracticeScreen(BaseScreen[None]):
    DEFAULT_CSS = """
    PracticeScreen > Vertical > Static { padding: 0 1; }
    PracticeScreen > Vertical > Picker.-textual-compact { height: 5; margin: 1 0; }
    PracticeScreen .note { height: 2; }
    PracticeScreen .heading { margin-top: 1; }
    PracticeScreen ProgressBars { height: 1fr; max-height: 22; }
    """
    BINDINGS = [
        bind("enter", "confirm", N_("start"), N_("Start practising.")),
        bind("g", "next_game", N_("game"), N_("Show the progress in the next game.")),
    ]

    def __init__(self, judge: Judge | None, seed: int | None) -> None:
        super().__init__()
        app, self._rng = self.base_app, Random(seed)
        self._list, self._explanation = Picker(), text(classes="note")
        self._heading, self._standard, self._chart = text(classes="heading"), text(), ProgressBars()
        self._presenter = PracticePresenter(app.database, app.player, self._draw, or_anyones=True, judge=judge or JUDGE)
        self._shown = self._presenter.shown(translator())
        self._set: tuple[str, PracticeSeat] | None = None
        """The exercise that is on the table, and its seat."""

    def body(self) -> ComposeResult:
        yield Vertical(self._list, self._explanation, self._heading, self._standard, self._chart)

    def on_screen_resume(self) -> None:
        self._draw()
        self.run_worker(self._presenter.load(), group="load", exclusive=True)
        if self._set:
            (key, seat), self._set = self._set, None
            if summary := summary_of(translator(), seat.kept):
                self._presenter.forget_finished_set()
                self.open(_summary_dialog(summary), lambda answer: self._start(key) if answer == 0 else None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "next_game":
            return bool(self._shown.progress.next_game)
        return super().check_action(action, parameters)

    def action_next_game(self) -> None:
        self._presenter.next_game()

    def on_option_list_option_highlighted(self) -> None:
        self._explain()

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self._start(self._shown.exercises[selected.option_index].key)

    def _start(self, key: str) -> None:
        async def sit_down() -> None:
            seat = await self._presenter.start(translator(), key, self._rng)
            if self.on_top:
                self._set = key, seat
                self.go(ToTable(seat))
            else:
                await seat.leave()

        self.run_ahead_of_keys(sit_down(), "start")

    def _draw(self) -> None:
        before, shown = self._shown, self._presenter.shown(translator())
        self._shown = shown
        if not self._list.is_attached:
            return
        self.title_bar.show(shown.title, "")
        if shown.exercises != before.exercises or not self._list.option_count:
            self._list.show([exercise.title for exercise in shown.exercises])
        self._explain()
        self._heading.update(Content(shown.progress.title))
        self._standard.update(Content(shown.progress.standard))
        self._chart.show(shown.progress.chart)
        self.refresh_bindings()

    def _explain(self) -> None:
        chosen = self._shown.exercises[self._list.highlighted or 0]
        self._explanation.update(Content(self._shown.looking or chosen.explanation))


def _summary_dialog(summary: SetSummary) -> Ask:
    lines = (f"{number}. {line.title}: {line.text}" for number, line in enumerate(summary.lines, 1))
    return Ask(summary.title, "\n".join(lines), [summary.again, _("Back")])
