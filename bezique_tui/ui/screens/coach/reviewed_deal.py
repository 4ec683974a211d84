"""Stepping through a finished deal with the coach."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Horizontal

from bezique_rules import Rules

from ....coach.review.match import MatchReview
from ....i18n import N_
from ....i18n.current import translator
from ....presenter.review.shown import Step
from ....presenter.review.stepping import SteppingPresenter
from ....presenter.table.shown import Paragraph
from ...destinations import ToTable
from ...keys import bind
from ...widgets.coach.verdicts import Verdicts
from ...widgets.table.felt import Felt
from ...widgets.table.panel import Panel, lines_of
from ..base import CLOSE, BaseScreen

STEP = N_("Step through the deal.")
ERRORS = N_("Jump to the previous or the next error.")
ENDS = N_("Go to the start or the end of the deal.")


class ReviewedDealScreen(BaseScreen[None]):
    BINDINGS = [
        bind("left", "step(-1)", help=STEP),
        bind("right,enter,space", "step(1)", N_("step"), STEP, shown="←→"),
        bind("up", "back_to_error", N_("previous"), ERRORS),
        bind("up", "to_error(-1)", help=ERRORS),
        bind("down", "to_error(1)", N_("errors"), ERRORS, shown="↑↓"),
        bind("home", "to_start", help=ENDS),
        bind("end", "to_end", help=ENDS),
        bind("h", "hint", N_("hint"), N_("Where there is no room for both: show the hint, or the error's reason.")),
        bind("b", "play_out('best')", N_("best play"), N_("In an endgame: play out the best line, trick by trick.")),
        bind("p", "play_out('played')", N_("as played"), N_("In an endgame: play out the line that was played.")),
        bind("t", "try_again", N_("try"), N_("Try the position again, against the bot.")),
        bind("d", "next_deal", N_("deal"), N_("Go to the next deal."), spare=True),
        bind("o", "next_sight", N_("hands"), N_("Show both hands, or the deal as each player saw it."), spare=True),
        bind("escape,q", "close", N_("back"), CLOSE),
    ]

    def __init__(self, review: MatchReview, seat: int, number: int, index: int) -> None:
        super().__init__()
        self._rules = review.record.rules
        self._felt, self._panel, self._side = Felt(), Panel(), Verdicts()
        self._presenter = SteppingPresenter(review, seat, number, index, self._draw)
        self._shown = self._presenter.shown(translator())
        self._crowded = self._hint_first = False
        """The reason and the hint do not both fit, and the player has asked for the hint."""

    @property
    def help_rules(self) -> Rules:
        return self._rules

    def body(self) -> ComposeResult:
        yield Horizontal(self._felt, self._side, id="table")
        yield self._panel

    def on_mount(self) -> None:
        self.run_worker(self._presenter.run())
        self._draw()

    def on_panel_resized(self) -> None:
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        ways = self._shown.ways
        if action == "to_error":
            return ways.next_error if parameters == (1,) else ways.previous_error
        working = {
            "back_to_error": ways.previous_error and not ways.next_error,
            "try_again": ways.try_again,
            "next_deal": ways.next_deal,
            "hint": self._crowded,
            "play_out": ways.lines,
        }
        return working[action] if action in working else super().check_action(action, parameters)

    def action_step(self, direction: int) -> None:
        self._presenter.step(direction)

    def action_to_error(self, direction: int) -> None:
        self._presenter.to_error(direction)

    def action_back_to_error(self) -> None:
        """For the footer, which shows both arrows as one key while there is an error ahead."""
        self._presenter.to_error(-1)

    def action_to_start(self) -> None:
        self._presenter.go_to(0)

    def action_to_end(self) -> None:
        self._presenter.to_end()

    def action_play_out(self, line: str) -> None:
        self._presenter.play_out(line)

    def action_close(self) -> None:
        if self._shown.line:
            self._presenter.play_out("")
        else:
            super().action_close()

    def action_hint(self) -> None:
        self._hint_first = not self._hint_first
        self._draw()

    def action_next_sight(self) -> None:
        self._presenter.next_sight()

    def action_next_deal(self) -> None:
        self._presenter.next_deal()

    def action_try_again(self) -> None:
        if self.on_top and (seat := self._presenter.try_again(translator())):
            self.go(ToTable(seat))

    def on_verdicts_clicked(self, clicked: Verdicts.Clicked) -> None:
        self._presenter.go_to(clicked.index)

    def _draw(self) -> None:
        if not self._panel.is_attached:  # a screen that closes loses its widgets first
            return
        before, shown = self._shown, self._presenter.shown(translator())
        self._shown, self._hint_first = shown, self._hint_first and before.played == shown.played
        self._felt.show(shown.layout, shown.lit)
        self._side.show(shown.chart)
        self._panel.show(self._paragraphs(shown))
        self.title_bar.show(shown.title, " · ".join(shown.facts))
        self.refresh_bindings()

    def _paragraphs(self, shown: Step) -> list[Paragraph]:
        """As much as the panel has rows for."""
        judgement, hint = shown.judgement, shown.hint or Paragraph("")
        reason = Paragraph(shown.reason)
        apart = [Paragraph(shown.played, "strong"), judgement]
        together = [Paragraph(f"{shown.played}. {judgement.text}", judgement.ink or "strong")]
        whole = [[*apart, reason, hint], [*together, reason, hint]]
        self._crowded = bool(shown.reason) and not any(map(self._fits, whole))
        if self._hint_first or not shown.reason:
            parts = [[*apart, hint], [*together, hint]]
        else:
            parts = [[*apart, reason], [*together, reason]]
        chosen = next(filter(self._fits, whole + parts), parts[-1])
        return [paragraph for paragraph in chosen if paragraph.text]

    def _fits(self, paragraphs: list[Paragraph]) -> bool:
        room, said = max(self._panel.size.width - 2, 20), [paragraph for paragraph in paragraphs if paragraph.text]
        return len(lines_of(said, room)) <= self._panel.size.height
