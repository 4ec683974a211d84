"""A review opens on what matters: the player's costliest moves and habit, and the other errors to pick from."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from ....coach.review.habits import costliest_habit
from ....coach.review.match import MarkedMove, MatchReview
from ....coach.review.report import standard_of_play, why_and_best
from ....i18n import N_
from ....i18n.current import _, plural, translator
from ....i18n.game import player_names
from ....i18n.text import shortened, wrapped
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
        self._review, self._seat = review, seat
        self._standard, self._habit, self._advice = text(classes="result"), text(), text(classes="note")
        self._list = Picker()
        self._moves: list[MarkedMove | None] = []
        """For each row of the list; a heading has none."""
        self._listed: object = None
        self._chosen: MarkedMove | None = None
        """Set once the player has moved the cursor, which then stays on that move while more are found."""

    def body(self) -> ComposeResult:
        yield Vertical(self._standard, self._habit, self._advice, self._list)

    def on_mount(self) -> None:
        self._review.watchers.append(self._draw)
        self.run_worker(self._review.analyse())
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def on_screen_resume(self) -> None:
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self._moves) if action == "confirm" else super().check_action(action, parameters)

    def action_step_through(self) -> None:
        self.go(ToReviewedDeal(self._review, self._seat, self._review.first))

    def action_other_player(self) -> None:
        self._seat, self._chosen = 1 - self._seat, None
        self._draw()

    def on_option_list_option_highlighted(self, highlighted: OptionList.OptionHighlighted) -> None:
        if (at := self._list.highlighted) is not None and at == highlighted.option_index:
            self._chosen = self._moves[at] if at > 1 else None
            if at == 1:
                self._list.scroll_home(animate=False)

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if selected.option in self._list.options and (move := self._moves[selected.option_index]):
            self.go(ToReviewedDeal(self._review, self._seat, move.deal, move.verdict.index))

    def _draw(self) -> None:
        review, tr = self._review, translator()
        name = shortened(player_names(tr, review.record)[self._seat], 30)
        self.title_bar.show(_("Review"), f"{name} · " + plural("{count} deal", "{count} deals", len(review.deals)))
        if (done := review.done) < 1:
            bar = ("█" * int(BAR * done)).ljust(BAR, "░")
            self._standard.update(Content(_("Analysing") + f" {bar} {min(done, 0.99):.0%}"))
        else:
            self._standard.update(Content(standard_of_play(tr, review, self._seat)))
        moves = review.marked_moves(self._seat)
        if (listed := (len(moves), self._seat, self.size.width, tr, done == 1)) != self._listed:
            self._listed = listed
            nothing = _("The coach found no error.") if done == 1 else ""
            habit, advice = costliest_habit(tr, (move.comparison for move in moves)) or (nothing, "")
            self._habit.update(Content(habit))
            self._advice.update(Content(advice))
            self._fill_list(moves)
            self.refresh_bindings()

    def _fill_list(self, moves: list[MarkedMove]) -> None:
        tr, costliest = translator(), self._review.costliest(self._seat)
        room = max(40, min(self.size.width, WIDEST) - 5)
        rows: list[tuple[MarkedMove | None, Content]] = [(None, Content(_("Costliest moves")))] if moves else []
        for move in costliest:
            reason = "".join(f"\n  {line}" for line in wrapped(why_and_best(tr, move.comparison), room))
            rows.append((move, Content.assemble((move.heading(tr), "bold"), reason)))
        if others := [move for move in moves if move not in costliest]:
            rows.append((None, Content(plural("{count} more error", "{count} more errors", len(others)))))
            rows += [(move, Content(move.heading(tr))) for move in others]
        self._moves = [move for move, _words in rows]
        self._list.set_options([Option(words, disabled=move is None) for move, words in rows])
        if rows:
            self._list.highlighted = self._moves.index(self._chosen) if self._chosen else 1
