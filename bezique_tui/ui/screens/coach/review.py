"""A review opens on what matters: the player's costliest moves and habit, and the other errors to pick from."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ....coach.review.match import MatchReview
from ....i18n import N_
from ....i18n.current import translator
from ....i18n.text import wrapped
from ....presenter.review.overview import OverviewPresenter
from ....presenter.review.shown import ErrorList
from ...destinations import ToReviewedDeal
from ...keys import bind
from ...widgets.lists import Picker, text
from ..base import CLOSE, BaseScreen

BAR, WIDEST = 30, 110


class ReviewScreen(BaseScreen[None]):
    DEFAULT_CSS = """
    ReviewScreen > Vertical > Static { padding: 0 1; max-width: 110; }
    ReviewScreen > Vertical > Picker.-textual-compact { height: 1fr; margin-top: 1; }
    ReviewScreen Picker > .option-list--option-disabled { color: $accent; text-style: bold; }
    """
    BINDINGS = [
        bind("enter", "confirm", N_("show"), N_("Show the chosen move on the table.")),
        bind("right,d", "step_through", N_("step through"), N_("Go through the deal from its first move.")),
        bind("o", "other_player", N_("other player"), N_("Show the other player's errors.")),
        bind("escape,q", "close", N_("close"), CLOSE),
    ]

    def __init__(self, review: MatchReview, seat: int) -> None:
        super().__init__()
        self._presenter = OverviewPresenter(review, seat, self._draw)
        self._standard, self._habit, self._advice = text(classes="result"), text(), text(classes="note")
        self._list = Picker()
        self._moves: list[tuple[int, int] | None] = []
        """The deal and the move of each row of the list; a heading has none."""
        self._listed: object = None
        self._chosen: tuple[int, int] | None = None
        """Set once the player has moved the cursor, which then stays on that move while more are found."""

    def body(self) -> ComposeResult:
        yield Vertical(self._standard, self._habit, self._advice, self._list)

    def on_mount(self) -> None:
        self.run_worker(self._presenter.run())
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def on_screen_resume(self) -> None:
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self._moves) if action == "confirm" else super().check_action(action, parameters)

    def action_step_through(self) -> None:
        self._show_on_table(self._presenter.review.first, 0)

    def action_other_player(self) -> None:
        self._chosen = None
        self._presenter.other_player()

    def on_option_list_option_highlighted(self, highlighted: OptionList.OptionHighlighted) -> None:
        if (at := self._list.highlighted) is not None and at == highlighted.option_index:
            self._chosen = self._moves[at] if at > 1 else None
            if at == 1:
                self._list.scroll_home(animate=False)

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if selected.option in self._list.options and (move := self._moves[selected.option_index]):
            self._show_on_table(*move)

    def _show_on_table(self, deal: int, index: int) -> None:
        self.go(ToReviewedDeal(self._presenter.review, self._presenter.seat, deal, index))

    def _draw(self) -> None:
        shown = self._presenter.shown(translator())
        self.title_bar.show(shown.title, shown.subject)
        if analysing := shown.analysing:
            bar = ("█" * (BAR * analysing.percent // 100)).ljust(BAR, "░")
            self._standard.update(Content(f"{analysing.label} {bar} {analysing.percent}%"))
        else:
            self._standard.update(Content(shown.standard))
        if (listed := (shown.lists, shown.habit, self.size.width)) != self._listed:
            self._listed = listed
            self._habit.update(Content(shown.habit))
            self._advice.update(Content(shown.advice))
            self._fill_list(shown.lists)
            self.refresh_bindings()

    def _fill_list(self, lists: tuple[ErrorList, ...]) -> None:
        room = max(40, min(self.size.width, WIDEST) - 5)
        rows: list[tuple[tuple[int, int] | None, Content]] = []
        for listed in lists:
            rows.append((None, Content(listed.title)))
            for error in listed.errors:
                words = Content(error.heading)
                if error.reason:
                    reason = "".join(f"\n  {line}" for line in wrapped(error.reason, room))
                    words = Content.assemble((error.heading, "bold"), reason)
                rows.append(((error.deal, error.index), words))
        self._moves = [move for move, _words in rows]
        self._list.set_options([Option(words, disabled=move is None) for move, words in rows])
        if rows:
            self._list.highlighted = self._moves.index(self._chosen) if self._chosen else 1
