"""Stepping through a finished deal with the coach."""

from __future__ import annotations

import asyncio
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from bezique_rules import Draw, Rules, View
from bezique_rules.events import TrickWon

from ....coach.practice.retry import try_again
from ....coach.review.deal import DealReview, trick_number
from ....coach.review.match import MatchReview
from ....coach.review.report import best_line, comment, judgement
from ....coach.review.verdict import Verdict
from ....i18n import N_
from ....i18n.current import _, translator
from ....i18n.game import move_text, player_names, trump_text
from ....i18n.text import shortened
from ....presenter.table.layout import layout_of
from ....presenter.table.shown import Ink, Paragraph
from ....table.thinking import think
from ...destinations import ToTable
from ...keys import bind
from ...widgets.coach.verdicts import Verdicts
from ...widgets.table.felt import Felt
from ...widgets.table.panel import Panel, lines_of
from ..base import CLOSE, BaseScreen

STEP = N_("Step through the deal.")
ERRORS = N_("Jump to the previous or the next error.")
ENDS = N_("Go to the start or the end of the deal.")
SETTLED = 0.3
"""Seconds that the player must stay on a move before its reason is worked out."""


class ReviewedDealScreen(BaseScreen[None]):
    BINDINGS = [
        bind("left", "step(-1)", help=STEP),
        bind("right,enter,space", "step(1)", N_("step"), STEP, shown="←→"),
        bind("up", "to_error(-1)", N_("previous"), ERRORS, spare=True),
        bind("down", "to_error(1)", N_("next error"), ERRORS),
        bind("home", "to_end(0)", help=ENDS),
        bind("end", "to_end(-1)", help=ENDS),
        bind("o", "next_sight", N_("hands"), N_("Show both hands, or the deal as each player saw it.")),
        bind("t", "try_again", N_("try"), N_("Try the position again, against the bot.")),
        bind("d", "next_deal", N_("deal"), N_("Go to the next deal.")),
        bind("escape,q", "close", N_("back"), CLOSE),
    ]

    def __init__(self, review: MatchReview, seat: int, number: int, index: int) -> None:
        super().__init__()
        first, second = (shortened(name, 20) for name in review.record.players)
        self._review, self._names = review, (first, _("Bot") if review.record.bot else second)
        self._felt, self._panel, self._side = Felt(), Panel(), Verdicts()
        self._seat = self._home = seat
        self._open_hands = True
        self._comments: dict[int, str] = {}
        self._commenting: int | None = None
        self._turn_to(number, index)

    def _turn_to(self, number: int, index: int = 0) -> None:
        self._review.first = number
        self._deal: DealReview = self._review.deals[number]
        self._steps = [at for at, deal in enumerate(self._deal.positions) if deal.legal_moves() != [Draw()]]
        self._index, self._comments, self._commenting = index, {}, None

    @property
    def help_rules(self) -> Rules:
        return self._review.record.rules

    def body(self) -> ComposeResult:
        yield Horizontal(self._felt, self._side, id="table")
        yield self._panel

    def on_mount(self) -> None:
        self._review.watchers.append(self._draw)
        self._draw()

    def on_unmount(self) -> None:
        self._review.watchers.remove(self._draw)

    def on_resize(self) -> None:
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action, parameters:
            case "to_error", (int(direction),):
                return self._error(direction) is not None
            case "try_again", _:
                return self._index < len(self._deal.moves)
            case "next_deal", _:
                return len(self._review.deals) > 1
        return super().check_action(action, parameters)

    def action_step(self, step: int) -> None:
        self._go(self._steps[max(0, min(len(self._steps) - 1, self._steps.index(self._index) + step))])

    def action_to_error(self, direction: int) -> None:
        if (index := self._error(direction)) is not None:
            self._go(index)

    def action_to_end(self, end: int) -> None:
        self._go(self._steps[end])

    def action_next_sight(self) -> None:
        """Both hands open, then as each player saw it."""
        if not self._open_hands:
            self._seat = 1 - self._seat
        self._open_hands = not self._open_hands and self._seat == self._home
        self._draw()

    def action_next_deal(self) -> None:
        self.workers.cancel_group(self, "comment")
        self._turn_to((self._deal.number + 1) % len(self._review.deals))
        self._draw()

    def action_try_again(self) -> None:
        self.go(ToTable(try_again(translator(), self._review.record, self._deal.number, self._index)))

    def on_verdicts_clicked(self, clicked: Verdicts.Clicked) -> None:
        self._go(clicked.index)

    def _error(self, direction: int) -> int | None:
        """The nearest marked move that way."""
        marked = [index for index, verdict in self._deal.verdicts.items() if verdict.mark]
        that_way = [index for index in marked if (index - self._index) * direction > 0]
        return min(that_way, key=lambda index: abs(index - self._index), default=None)

    def _go(self, index: int) -> None:
        self._index = index
        self._draw()

    def _draw(self) -> None:
        tr, moves, seat = translator(), self._deal.moves, self._seat
        deal = self._deal.positions[self._index]
        view, move = deal.view(seat), moves[self._index] if self._index < len(moves) else Draw()
        tricks = [event for event in view.history if isinstance(event, TrickWon)]
        layout = layout_of(
            tr,
            view,
            self._names,
            trick=tricks[-1] if view.declaring or deal.turn is None else None,
            other_in_full=player_names(tr, self._review.record)[1 - seat],
            other_hand=deal.hand(1 - seat) if self._open_hands else None,
        )
        self._felt.show(layout, map(str, move.cards) if self._open_hands or deal.turn == seat else ())
        self._side.show(self._deal, self._names, seat, self._index)
        self._panel.show(self._paragraphs())
        sight = _("both hands open") if self._open_hands else _("as {name} saw it", name=self._names[seat])
        number = _("deal {number} of {count}", number=self._deal.number + 1, count=len(self._review.deals))
        trump = trump_text(tr, view.trump, can_be_made=not view.endgame)
        if view.trump is not None:
            trump = f"{_('trump')} {trump}"
        self.title_bar.show(_("Review"), " · ".join([number, trump, sight]))
        self.refresh_bindings()

    def _paragraphs(self) -> list[Paragraph]:
        tr, deal = translator(), self._deal.positions[self._index]
        if deal.turn is None:
            scores = " · ".join(f"{name} {score}" for name, score in zip(self._names, deal.scores, strict=True))
            return [Paragraph(_("The deal is over.") + f" {scores}", "strong")]
        view, verdict = deal.view(deal.turn), self._deal.verdicts.get(self._index)
        move = move_text(tr, self._deal.moves[self._index], view)
        played = _("Trick {number}, {name}: {move}", number=trick_number(view), name=self._names[deal.turn], move=move)
        if verdict is None:
            waiting = _("There was no choice.") if len(view.legal_moves) == 1 else _("Analysing")
            return [Paragraph(played, "strong"), Paragraph(waiting, "faint")]
        ink: Ink = "bad" if verdict.mark else "" if verdict.loss else "good"
        reason, line = self._comment(view, verdict), Paragraph(best_line(tr, view, verdict), "faint")
        room, rows = self._panel.size.width - 2, self._panel.size.height
        together = Paragraph(f"{played}. {judgement(tr, view, verdict)}", ink or "strong")
        apart = [Paragraph(played, "strong"), Paragraph(judgement(tr, view, verdict), ink)]
        layouts = [[*apart, reason, line], [together, reason, line], [together, reason]]
        layouts = [[paragraph for paragraph in layout if paragraph.text] for layout in layouts]
        fitting = (each for each in layouts if len(lines_of(each, max(room, 20))) <= rows)
        return next(fitting, layouts[-1])

    def _comment(self, view: View, verdict: Verdict) -> Paragraph:
        if verdict.difference:
            return Paragraph(comment(translator(), view, verdict))
        if verdict.index in self._comments:
            return Paragraph(self._comments[verdict.index])
        if self._commenting != verdict.index:
            self._commenting = verdict.index
            self.run_worker(self._work_out_comment(view, verdict), group="comment", exclusive=True)
        return Paragraph(_("The coach is thinking…"), "faint")

    async def _work_out_comment(self, view: View, verdict: Verdict) -> None:
        await asyncio.sleep(SETTLED)
        if self._index == verdict.index:
            self._comments[verdict.index] = await think(partial(comment, translator(), view, verdict))
        self._commenting = None
        self._draw()
