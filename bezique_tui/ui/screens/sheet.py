"""One match's score sheet; a row opens to its declarations."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import OptionList

from bezique_rules.record import Record

from ...errors import UserError
from ...i18n import N_
from ...i18n.current import _, translator
from ...i18n.game import player_names
from ...i18n.text import shortened
from ...reports.history import standing_line, tally_lines
from ...reports.sheet import breakdown, deal_lines, result_line, terms_line
from ...store.history import tally_of
from ..destinations import ToReview
from ..keys import bind
from ..widgets.lists import Picker, text
from .dialogs import Reader
from .page import CLOSE, Page


class SheetPage(Page[None]):
    BINDINGS = [
        bind("enter", "confirm", N_("open"), N_("Show what the deal's points came from.")),
        bind("r", "review", N_("review"), N_("Review the deal with the coach.")),
        bind("t", "tally", N_("tally"), N_("Show who leads, over all the matches of two players.")),
        bind("s", "close", help=CLOSE),
    ]

    def __init__(self, record: Record, seat: int = 0) -> None:
        super().__init__()
        self._record, self._seat = record, seat
        self._heading, *lines = deal_lines(translator(), record)
        self._deals = Picker(lines)
        names = [shortened(name, 24) for name in player_names(translator(), record)]
        self.title_bar.show(_("Score sheet"), " : ".join(names))

    def body(self) -> ComposeResult:
        record = self._record
        rows = self._deals if record.rows else text(_("No deal has been finished yet."), "note")
        parts = text(terms_line(translator(), record), "note"), text(self._heading, "heading"), rows
        yield Vertical(*parts, text(result_line(translator(), record), "result"), classes="listing")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "review":
            # While a match goes on, the coach's verdicts are an aid like any other.
            return bool(self._record.rows) and (self._record.over or self._record.aids)
        return super().check_action(action, parameters)

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        lines = breakdown(
            translator(), self._record.rows[chosen.option_index], player_names(translator(), self._record), room=76
        )
        self.open(Reader(_("Deal {number}", number=chosen.option_index + 1), lines))

    def action_review(self) -> None:
        self.go(ToReview(self._record, self._deals.highlighted or 0, self._seat))

    def action_tally(self) -> None:
        async def show() -> None:
            tally = tally_of(self.base_app.database, self._record.id, self._seat)
            if tally is None:
                raise UserError(_("This match is not saved."))
            self.open(Reader(standing_line(tally), tally_lines(translator(), tally)))

        self.run_flow(show())
