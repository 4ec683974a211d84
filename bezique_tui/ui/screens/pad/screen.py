"""The pad. A declaration takes two keys in either order, the player's and its own, or one click."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.timer import Timer

from bezique_rules import Rules
from bezique_rules.melds import Kind
from bezique_rules.pad import entries as pad
from bezique_rules.records.record import Record
from bezique_rules.sheet import Declaration

from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _, translator
from ....i18n.game import kind_name
from ....i18n.text import shortened
from ....reports.breakdown import settlement_lines
from ....reports.history import standing_line
from ....reports.sheet import result_line, sheet_of
from ....store.matches.history import tally_of
from ....store.matches.open_pad import OpenPad
from ...base_app import BaseApp
from ...destinations import ToSheet
from ...keys import bind
from ...widgets.lists import text
from ...widgets.pad.board import TALLEST_FELT, PadBoard, has_room_for_note
from ..base import BaseScreen
from ..dialogs import notice
from .board import LETTERS, board_of, table_rows, title_facts
from .corrections import correct, end_early
from .counting import WHO, count_tricks, explained, type_totals

WHAT = N_("Write down the declaration with this letter. The player's key comes before or after it.")
RETRY_SECONDS = 1.0
HALF_ENTRY_SECONDS = 20.0
"""After so long, a first key is forgotten, so that a stray one does not complete the next entry."""
SHEET_FROM, SHEET_COLUMNS = 128, 44
"""The width of window that has room for the sheet at the side, and the sheet's."""
ROWS_ROUND_BOARD = 4
"""The title, the two lines of news and the keys."""


class PadScreen(BaseScreen[bool]):
    """Gives whether the players want another match."""

    DEFAULT_CSS = """
    PadScreen Horizontal { height: 1fr; }
    PadScreen PadBoard { height: 1fr; }
    PadScreen #status { height: 2; padding: 0 1; text-align: center; content-align: center middle; }
    PadScreen #status.refused { color: $error; text-style: bold; }
    PadScreen #sheet { width: auto; height: 100%; padding: 1 1 0 2; text-wrap: nowrap; }
    """
    BINDINGS = [
        bind("left,1", "player(0)", help=WHO),
        bind("right,2", "player(1)", N_("player"), WHO, shown="←→", spare=True),
        *(bind(letter, f"declaration('{letter}')", help=WHAT) for letter in LETTERS),
        bind("enter", "count", N_("end deal"), N_("End the deal: count the aces and tens and the last trick.")),
        bind("enter", "again", N_("new match"), N_("When the match is over: begin another, on the same terms.")),
        bind("t", "totals", N_("totals"), N_("End the deal by typing just its two totals.")),
        bind("u,backspace", "undo", N_("undo"), N_("Take back the last entry or correction.")),
        bind("x", "correct", N_("correct"), N_("Correct any entry, any deal, the dealer or the date.")),
        bind("w", "end_early", N_("end match"), N_("End the match before its goal."), spare=True),
        bind("s", "sheet", N_("sheet"), N_("Show the score sheet."), spare=True),
        bind("escape", "cancel", N_("cancel"), N_("Forget the first of a declaration's two keys.")),
        bind("escape,q", "close", N_("leave"), N_("Leave the pad. It is saved, and the menu offers to go on.")),
    ]

    def __init__(self, open_pad: OpenPad) -> None:
        super().__init__()
        self.pad = open_pad
        self._board, self._status, self._sheet = PadBoard(), text(id="status"), text(id="sheet")
        self._seat: int | None = None
        self._kind: Kind | None = None
        self._news, self._refused = "", False
        self._forgetting: Timer | None = None

    @property
    def record(self) -> Record:
        return self.pad.record

    @property
    def help_rules(self) -> Rules:
        return self.record.rules

    def body(self) -> ComposeResult:
        yield Horizontal(Vertical(self._board, self._status), self._sheet)

    def on_mount(self) -> None:
        self.set_interval(RETRY_SECONDS, self._save_again)
        self._tell("")

    def on_resize(self) -> None:
        self._show()

    def _save_again(self) -> None:
        if self.pad.error:
            self.pad.save()
            self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "declaration":
            return not self.record.over and parameters[0] in list(LETTERS[: len(self.record.rules.spec.points)])
        if action in ("player", "count", "totals", "end_early"):
            return not self.record.over
        if action == "again":
            return self.record.over
        if action == "undo":
            return self._half_written or self.pad.before_last_entry is not None
        if action == "cancel":
            return self._half_written
        return super().check_action(action, parameters)

    @property
    def _half_written(self) -> bool:
        return self._seat is not None or self._kind is not None

    def action_player(self, seat: int) -> None:
        self._seat = seat
        self._write_if_whole()

    def action_declaration(self, letter: str) -> None:
        self._kind = next(row.kind for row in table_rows(self.record.rules.spec) if row.key == letter)
        self._write_if_whole()

    def on_pad_board_clicked(self, clicked: PadBoard.Clicked) -> None:
        def choose() -> None:
            self._kind = clicked.kind or self._kind
            self.action_player(clicked.seat)

        if not self.record.over:
            self.unless_typed_ahead(choose)

    def _write_if_whole(self) -> None:
        if self._forgetting:
            self._forgetting.stop()
        if self._seat is None or self._kind is None:
            self._forgetting = self.set_timer(HALF_ENTRY_SECONDS, self._forget_half)
            self._news, self._refused = "", False
            self._show()
            return
        declaration = Declaration(self._seat, self._kind)
        try:
            with explained():
                self.pad.write(pad.declared(self.record, declaration))
        except UserError as error:
            self._tell(str(error), refused=True)
        else:
            self._tell(self._entry_text(declaration))

    def _forget_half(self) -> None:
        if self._half_written:
            self._tell("")

    def _entry_text(self, declaration: Declaration) -> str:
        return _(
            "{declaration}: {points} for {name}.",
            declaration=kind_name(translator(), declaration.kind),
            points=self.record.rules.spec.points[declaration.kind],
            name=self.record.players[declaration.seat],
        )

    def action_cancel(self) -> None:
        self._tell("")

    def action_undo(self) -> None:
        if self._half_written:
            self._tell("")
            return
        undone = self.record
        self.pad.undo()
        before, after = pad.in_play(undone).declarations, pad.in_play(self.record).declarations
        if before and before[:-1] == after and undone.deals == self.record.deals:
            self._tell(_("Taken back. {entry}", entry=self._entry_text(before[-1])))
        elif undone.deals and undone.deals[:-1] == self.record.deals:
            self._tell(_("The count of deal {number} is taken back.", number=len(undone.deals)))
        else:
            self._tell(_("The last change is taken back."))

    def action_count(self) -> None:
        self.run_flow(self._end_deal(count_tricks))

    def action_totals(self) -> None:
        self.run_flow(self._end_deal(type_totals))

    async def _end_deal(self, ask: Callable[[BaseApp, Record, int], Awaitable[Record | None]]) -> None:
        self._tell("")
        if (counted := await ask(self.base_app, self.record, len(self.record.deals))) is None:
            return
        self.pad.write(counted)
        deal, title = counted.deals[-1], _("Deal {number}", number=len(counted.deals))
        scores = ", ".join(f"{shortened(counted.players[seat], 20)} {deal.scores[seat]}" for seat in (0, 1))
        self._tell(f"{title}: {scores}.")
        if settled := settlement_lines(translator(), counted.rules.spec, deal, counted.players):
            await self.app.push_screen_wait(notice(title, "\n".join([f"{scores}.", *settled])))

    def action_correct(self) -> None:
        self.run_flow(self._change(correct, _("Corrected.")))

    def action_end_early(self) -> None:
        self.run_flow(self._change(end_early, ""))

    async def _change(self, ask: Callable[[BaseApp, Record], Awaitable[Record | None]], news: str) -> None:
        self._tell("")
        if changed := await ask(self.base_app, self.record):
            self.pad.write(changed)
            self._tell(news)

    def action_sheet(self) -> None:
        self.go(ToSheet(self.record))

    def action_again(self) -> None:
        self.unless_typed_ahead(lambda: self.close(True))

    def _tell(self, news: str, refused: bool = False) -> None:
        """Whatever has happened, the next declaration starts with nothing chosen."""
        self._news, self._refused, self._seat, self._kind = news, refused, None, None
        self._show()

    def _show(self) -> None:
        record, (columns, rows) = self.record, self.app.size
        self.title_bar.show(_("Real cards"), title_facts(record), _("not saved") if self.pad.error else "")
        self._board.styles.max_height = TALLEST_FELT + len(record.rules.spec.points) + 4
        self._board.show(board := board_of(record, self._seat, self._kind))
        note = "" if has_room_for_note(board, rows - ROWS_ROUND_BOARD) else board.note
        lines = [self._news] if self._refused else [self._news or note, self._next_step()]
        if self.pad.error and not self._refused and not self._half_written:
            lines = [self.pad.error]
        self._status.update(Content("\n".join(filter(None, lines))))
        self._status.set_class(self._refused or lines == [self.pad.error], "refused")
        self._sheet.display = columns >= SHEET_FROM
        if self._sheet.display:
            sheet = sheet_of(translator(), record, SHEET_COLUMNS, latest=rows - 10)
            self._sheet.update(Content("\n".join(sheet.lines)))
        self.refresh_bindings()

    def _next_step(self) -> str:
        tr, record = translator(), self.record
        first, second = names = shortened(record.players[0], 14), shortened(record.players[1], 14)
        if record.over:
            with suppress(UserError):
                if tally := tally_of(self.base_app.database, record.id, 0):
                    return result_line(tr, record) + " " + _("In matches: {tally}.", tally=standing_line(tally))
            return result_line(tr, record)
        if self._seat is not None:
            return _("What did {name} declare? Press its letter.", name=names[self._seat])
        if self._kind is not None:
            told = _("{declaration} for whom? ← is {first}, and → is {second}.")
            return told.format(declaration=kind_name(tr, self._kind), first=first, second=second)
        how = _("To write a declaration: ← or →, then its letter. Or click it.")
        deal = pad.in_play(record)
        return how if deal.declarations else _("{name} deals.", name=names[deal.dealer]) + " " + how
