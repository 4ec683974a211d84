"""The pad's screen. A declaration takes two keys in either order, the player's and its own, or one click."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.content import Content
from textual.timer import Timer

from bezique_rules import Rules

from ....i18n import N_
from ....i18n.current import _
from ....presenter.pad.presenter import PadPresenter, Topic
from ....presenter.pad.two_keys import LETTERS, TwoKeys
from ...destinations import ToSheet
from ...keys import bind
from ...widgets.lists import text
from ...widgets.pad.board import PadBoard, has_room_for_note
from ..base import BaseScreen
from .questions import WHO, put

WHAT = N_("Write down the declaration with this letter. The player's key comes before or after it.")
HALF_ENTRY_SECONDS = 20.0
"""After so long, a first key is forgotten, so that a stray one does not complete the next entry."""
ROWS_ROUND_BOARD = 4
"""The title, the two lines of news and the keys."""


class PadScreen(BaseScreen[None]):
    """When it has closed, the presenter's `leaving` says whether the players want another match."""

    DEFAULT_CSS = """
    PadScreen PadBoard { height: 1fr; }
    PadScreen #status { height: 2; padding: 0 1; text-align: center; content-align: center middle; }
    PadScreen #status.over { height: 4; }
    PadScreen #status.refused { color: $error; text-style: bold; }
    """
    BINDINGS = [
        bind("left,1", "player(0)", help=WHO),
        bind("right,2", "player(1)", N_("player"), WHO, shown="←→", spare=True),
        *(bind(letter, f"declaration({row})", help=WHAT) for row, letter in enumerate(LETTERS)),
        bind("enter", "ask('count')", N_("end deal"), N_("End the deal: count the aces and tens and the last trick.")),
        bind("enter", "again", N_("new match"), N_("When the match is over: begin another, on the same terms.")),
        bind("t", "ask('totals')", N_("totals"), N_("End the deal by typing just its two totals.")),
        bind("u,backspace", "undo", N_("undo"), N_("Take back the last entry or correction.")),
        bind("y", "redo", N_("redo"), N_("Put back what was last taken back.")),
        bind("x", "correct", N_("correct"), N_("Correct any entry, any deal, the dealer, the date or the goal.")),
        bind("w", "ask('end')", N_("end match"), N_("End the match now, also in the middle of a deal."), spare=True),
        bind("s", "sheet", N_("sheet"), N_("Show the score sheet."), spare=True),
        bind("escape", "cancel", N_("cancel"), N_("Forget the first of a declaration's two keys.")),
        bind("escape,q", "close", N_("leave"), N_("Leave the pad. It is saved, and the menu offers to go on.")),
    ]

    def __init__(self, presenter: PadPresenter) -> None:
        super().__init__()
        self.presenter, self._keys = presenter, TwoKeys(presenter)
        self._board, self._status = PadBoard(), text(id="status")
        self._forgetting: Timer | None = None

    @property
    def help_rules(self) -> Rules:
        return self.presenter.record.rules

    def body(self) -> ComposeResult:
        yield from (self._board, self._status)

    def on_mount(self) -> None:
        self.presenter.pad.on_save = self._show
        self._show()
        if self.presenter.question:
            self.run_flow(self._put_questions())

    def on_resize(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        record = self.presenter.record
        if action == "declaration":
            return not record.over and parameters[0] in range(len(record.rules.spec.points))
        if action in ("player", "ask"):
            return not record.over
        if action == "again":
            return record.over
        if action == "undo":
            return self._keys.half_written or self.presenter.pad.undone is not None
        if action == "redo":
            return self.presenter.pad.redone is not None
        if action == "cancel":
            return self._keys.half_written
        return super().check_action(action, parameters)

    def action_player(self, seat: int) -> None:
        self._pick(seat, None)

    def action_declaration(self, row: int) -> None:
        self._pick(None, row)

    def on_pad_board_clicked(self, clicked: PadBoard.Clicked) -> None:
        if not self.presenter.record.over:
            self.unless_typed_ahead(lambda: self._pick(clicked.seat, clicked.row))

    def _pick(self, seat: int | None, row: int | None) -> None:
        if self._forgetting:
            self._forgetting.stop()
        self._keys.pick(seat, row)
        if self._keys.half_written:
            self._forgetting = self.set_timer(HALF_ENTRY_SECONDS, self.action_cancel)
        self._show()

    def action_cancel(self) -> None:
        self._keys.forget()
        self._show()

    def action_undo(self) -> None:
        self._keys.undo()
        self._show()

    def action_redo(self) -> None:
        self._keys.redo()
        self._show()

    def action_correct(self) -> None:
        self.action_ask("correct")

    def action_ask(self, topic: Topic) -> None:
        self.run_flow(self._put_questions(topic))

    async def _put_questions(self, topic: Topic | None = None) -> None:
        if topic:
            self.presenter.ask(topic)
            self.action_cancel()
        while question := self.presenter.question:
            await put(self.base_app, self.presenter, question)
            self._show()
        if self.presenter.leaving:
            self.close()

    def action_sheet(self) -> None:
        self.go(ToSheet(self.presenter.record))

    def action_again(self) -> None:
        self.unless_typed_ahead(lambda: self.run_flow(self._begin_again()))

    async def _begin_again(self) -> None:
        self.presenter.again()
        await self._put_questions()

    def _show(self) -> None:
        if not self.is_attached:
            return
        shown, keys = self.presenter.shown(), self._keys
        self.title_bar.show(_("Real cards"), " · ".join(shown.facts), _("not saved") if shown.unsaved else "")
        self._board.show(shown, keys.seat, keys.row)
        note = "" if has_room_for_note(shown, self.app.size.height - ROWS_ROUND_BOARD) else shown.note
        alarm = shown.news if shown.refused else "" if keys.half_written else shown.unsaved
        self._status.update(Content(alarm or "\n".join(filter(None, keys.status_lines(shown, note)))))
        self._status.set_class(bool(alarm), "refused")
        self._status.set_class(shown.over, "over")
        self.refresh_bindings()
