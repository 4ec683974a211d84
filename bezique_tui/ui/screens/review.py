"""Stepping through a finished deal with the coach."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Horizontal

from bezique_rules import Declare, Draw
from bezique_rules.events import TrickWon
from bezique_rules.record import Record

from ...coach.practice import try_again
from ...coach.reasons import reason
from ...coach.review import Verdict, store_review, stored_review, verdicts
from ...i18n import N_
from ...i18n.current import _, plural, translator
from ...i18n.game import move_text, player_names, suit_text
from ...i18n.text import shortened
from ...table.thinking import think
from ..destinations import ToTable
from ..keys import bind
from ..widgets.felt import Felt
from ..widgets.panel import Panel, Paragraph
from ..widgets.scene import Scene
from ..widgets.verdicts import Verdicts
from .page import CLOSE, Page

TO_ERROR = N_("Jump to the error before, or to the next.")
TO_END = N_("Jump to the start of the deal, or to its end.")


class ReviewPage(Page[None]):
    BINDINGS = [
        bind("left", "step(-1)", N_("back"), N_("Go back one move.")),
        bind("right,enter,space", "step(1)", N_("on"), N_("Go on one move.")),
        bind("up", "to_error(-1)", N_("previous"), TO_ERROR, spare=True),
        bind("down", "to_error(1)", N_("next error"), TO_ERROR),
        bind("o", "next_sight", N_("hands"), N_("Show both hands, or the table as either player saw it.")),
        bind("t", "try", N_("try"), N_("Play on from here, against the bot.")),
        bind("d", "next_deal", N_("deal"), N_("Review the next deal.")),
        bind("home", "to_start", help=TO_END),
        bind("end", "to_end", help=TO_END),
        bind("escape,q", "close", N_("close"), CLOSE),
    ]

    def __init__(self, record: Record, number: int, seat: int) -> None:
        super().__init__()
        first, second = (shortened(name, 20) for name in record.players)
        second = _("Bot") if record.bot else second
        self._record, self._number, self._seat, self._names = record, number, seat, (first, second)
        self._felt, self._panel, self._side = Felt(), Panel(), Verdicts()
        self._home, self._open_hands = seat, True
        self._turn_to(number)

    def _turn_to(self, number: int) -> None:
        self._number = number % len(self._record.rows)
        transcript = self._record.transcripts[self._number]
        self._moves, self._positions = transcript.moves, list(transcript.positions(self._record.rules))
        self._steps = [at for at, deal in enumerate(self._positions) if deal.legal_moves() != [Draw()]]
        self._verdicts: dict[int, Verdict] = {}
        self._index, self._analysed = 0, 0.0

    def body(self) -> ComposeResult:
        yield Horizontal(self._felt, self._side, id="table")
        yield self._panel

    def on_mount(self) -> None:
        self._begin()

    def _begin(self) -> None:
        self._draw()
        self.run_worker(self._analyse(), group="analysis", exclusive=True)

    async def _analyse(self) -> None:
        database, record, number = self.base_app.database, self._record, self._number
        if (review := stored_review(database, record, number)) is None:
            review, pending = [], verdicts(record, number)
            while verdict := await think(lambda: next(pending, None)):
                review.append(verdict)
                self._verdicts[verdict.index], self._analysed = verdict, verdict.index / len(self._moves)
                self._draw()
            store_review(database, record, number, review)
        self._verdicts, self._analysed = {verdict.index: verdict for verdict in review}, 1.0
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action, parameters:
            case "to_error", (int(direction),):
                return self._nearest_error(direction) is not None
            case "try", _:
                return self._index < len(self._moves)
            case "next_deal", _:
                return len(self._record.rows) > 1
        return super().check_action(action, parameters)

    def _nearest_error(self, direction: int) -> int | None:
        marked = [index for index, verdict in self._verdicts.items() if verdict.mark]
        if direction > 0:
            return min((index for index in marked if index > self._index), default=None)
        return max((index for index in marked if index < self._index), default=None)

    def action_to_error(self, direction: int) -> None:
        if (index := self._nearest_error(direction)) is not None:
            self._go(index)

    def action_step(self, direction: int) -> None:
        step = self._steps.index(self._index) + direction
        if 0 <= step < len(self._steps):
            self._go(self._steps[step])

    def action_to_start(self) -> None:
        self._go(0)

    def action_to_end(self) -> None:
        self._go(len(self._moves))

    def on_verdicts_clicked(self, clicked: Verdicts.Clicked) -> None:
        self._go(clicked.index)

    def _go(self, index: int) -> None:
        self._index = index
        self._draw()

    def action_next_sight(self) -> None:
        """Both hands open, then as each player saw it."""
        if not self._open_hands:
            self._seat = 1 - self._seat
        self._open_hands = not self._open_hands and self._seat == self._home
        self._draw()

    def action_next_deal(self) -> None:
        self._turn_to(self._number + 1)
        self._begin()

    def action_try(self) -> None:
        mover = self._positions[self._index].turn or 0
        self.go(ToTable(try_again(self._record, self._number, self._index, mover)))

    def _draw(self) -> None:
        deal, seat = self._positions[self._index], self._seat
        view, move = deal.view(seat), self._moves[self._index] if self._index < len(self._moves) else Draw()
        cards = () if isinstance(move, Draw) else move.cards if isinstance(move, Declare) else (move.card,)
        tricks = [event for event in view.history if isinstance(event, TrickWon)]
        self._felt.show(
            Scene(
                view,
                self._names,
                chosen=frozenset(cards if self._open_hands or deal.turn == seat else ()),
                trick=tricks[-1] if view.declaring or deal.turn is None else None,
                other_in_full=player_names(translator(), self._record)[1 - seat],
                other_hand=deal.hand(1 - seat) if self._open_hands else None,
            )
        )
        row, judged = self._record.rows[self._number], list(self._verdicts.values())
        self._side.show(judged, self._names, seat, row.scores, self._index, self._analysed)
        self._panel.show(self._comment())
        sight = _("both hands open") if self._open_hands else _("as {name} saw it", name=self._names[seat])
        number = _("deal {number} of {count}", number=self._number + 1, count=len(self._record.rows))
        self.title_bar.show(
            _("Review"), " · ".join([number, _("trump") + " " + suit_text(translator(), view.trump), sight])
        )
        self.refresh_bindings()

    def _comment(self) -> list[Paragraph]:
        deal = self._positions[self._index]
        if deal.turn is None:
            scores = " · ".join(f"{name} {score}" for name, score in zip(self._names, deal.scores, strict=True))
            return [(_("The deal is over.") + f" {scores}", "strong")]
        view, verdict = deal.view(deal.turn), self._verdicts.get(self._index)
        facts = {"number": deal.tricks + (not view.declaring), "name": self._names[deal.turn]}
        played = _(
            "Trick {number}, {name}: {move}",
            move=move_text(translator(), self._moves[self._index], view.trump),
            **facts,
        )
        if verdict is None:
            return [
                (played, "strong"),
                (_("There was no choice.") if len(view.legal_moves) == 1 else _("Analysing"), "faint"),
            ]
        why = reason(translator(), view, verdict.best, verdict.lead)
        if not verdict.loss:
            return [(played, "strong"), (_("The best move: {reason}.", reason=why), "good")]
        if view.endgame:
            cost = _("{points} points lost, exactly", points=verdict.loss)
        else:
            cost = plural("about {count} point lost", "about {count} points lost", verdict.loss)
        mark = verdict.mark_text.capitalize() or _("Good enough")
        judged = f"{mark}: {cost}."
        better = _("Best was {move}: {reason}.", move=move_text(translator(), verdict.best, view.trump), reason=why)
        return [(played, "strong"), (judged, "bad" if verdict.mark else ""), (better, "")]
