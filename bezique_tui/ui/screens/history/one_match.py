"""One match's score sheet, and beside it what the deal under the cursor was made of."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content

from bezique_rules import Rules
from bezique_rules.records.record import Record

from ....i18n import N_
from ....i18n.current import _, translator
from ....i18n.text import shortened, width, wrapped
from ....presenter.history.sheet import can_be_reviewed
from ....reports.breakdown import account, deal_heading, settlement_lines, side_by_side, unknown_legend
from ....reports.layout import BOTH, MARKS, two_lines
from ....reports.sheet import match_sheet
from ....reports.sheet_text import ruled_sheet
from ...destinations import ToReview, ToTally
from ...keys import bind
from ...widgets.lists import Picker, text
from ...widgets.pad.big_figures import BigTotals
from ..base import CLOSE, BaseScreen
from ..dialogs import Reader

SIDE_BY_SIDE_COLUMNS = 72
WIDEST_SHEET = 66
SETTLEMENT_ROWS, PART_PLAYED_ROWS = 7, 3
INKS = "$accent", "$foreground"
LOWEST_CHART, TALLEST_CHART, ROWS_ROUND_CHART = 4, 12, 3
BIG_TOTALS_FROM, BIG_TOTALS_ROWS = 34, 9
"""The height of window that has room for the large totals, and theirs."""


class SheetScreen(BaseScreen[None]):
    DEFAULT_CSS = """
    SheetScreen BigTotals { height: 9; }
    SheetScreen #terms { padding: 0 1; margin-bottom: 1; text-align: center; }
    SheetScreen #columns { align-horizontal: center; }
    SheetScreen #paper > Static { padding: 0 1; }
    SheetScreen #paper > .result { margin-top: 1; }
    SheetScreen #details { margin-left: 1; scrollbar-size-vertical: 1; }
    SheetScreen.large #details { margin-left: 3; }
    """
    BINDINGS = [
        bind("enter", "confirm", N_("open"), N_("Show the whole deal on a screen of its own."), spare=True),
        bind("r", "review", N_("review"), N_("Review the deal with the coach.")),
        bind("t", "tally", N_("tally"), N_("Show who leads, over all the matches of two players.")),
        bind("s", "close", help=CLOSE),
    ]

    def __init__(self, record: Record, seat: int = 0, deal: int = 0) -> None:
        super().__init__()
        self._record, self._seat, self._first_shown = record, seat, deal
        self._sheet = match_sheet(translator(), record)
        self._names = self._sheet.names
        self._totals = BigTotals(self._names, record.totals, record.winner)
        self._head, self._deals, self._foot = text(classes="heading"), Picker(), text()
        self._result, self._settlement, self._deal = text(classes="result"), text(classes="note"), text()
        self._chart = text()
        self._paper = Vertical(
            self._head, self._deals, self._foot, self._result, self._settlement, self._chart, id="paper"
        )
        self._details = VerticalScroll(self._deal, id="details", can_focus=False)
        self._paper_room = self._details_room = self._chart_rows = 0
        self.title_bar.show(_("Score sheet"), " : ".join(shortened(name, 24) for name in self._names))

    @property
    def help_rules(self) -> Rules:
        return self._record.rules

    def body(self) -> ComposeResult:
        yield self._totals
        yield text(self._sheet.terms, "note", id="terms")
        yield Horizontal(self._paper, self._details, id="columns")

    def on_mount(self) -> None:
        self._lay_out()
        if not self._record.over:
            self._deals.action_last()
        elif self._record.deals:
            self._deals.highlighted = self._first_shown

    def on_resize(self) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        record, (columns, rows) = self._record, self.app.size
        sheet = ruled_sheet(self._sheet, min(WIDEST_SHEET, max(43, (columns - 8) * 4 // 9)))
        self._paper_room = width(sheet.head[-1])
        self._details_room = min(SIDE_BY_SIDE_COLUMNS + 8, columns - self._paper_room - (8 if columns > 100 else 5))
        self._paper.styles.width, self._details.styles.width = self._paper_room + 3, self._details_room + 1
        result = [line for told in (self._sheet.goal, self._sheet.result) for line in wrapped(told, self._paper_room)]
        self._head.update(Content("\n".join(sheet.head)))
        self._deals.show(sheet.deals)
        self._foot.update(Content("\n".join(sheet.foot)))
        self._result.update(Content("\n".join(result)))
        self._totals.display = rows >= BIG_TOTALS_FROM
        taken = 5 + len(sheet.head) + len(sheet.foot) + len(result) + (BIG_TOTALS_ROWS if self._totals.display else 0)
        remark_rows = PART_PLAYED_ROWS * any(deal.part_played for deal in record.deals)
        free = rows - taken - (SETTLEMENT_ROWS if record.rules.spec.stakes else remark_rows)
        self._deals.styles.max_height = max(3, free)
        self._chart_rows = min(TALLEST_CHART, free - len(sheet.deals) - ROWS_ROUND_CHART)
        self._show_deal()

    def on_option_list_option_highlighted(self) -> None:
        self._show_deal()

    def _show_deal(self) -> None:
        tr, record, index = translator(), self._record, self._deals.highlighted
        if index is None:
            self._deal.update(Content(_("No deal has been finished yet.")))
            return
        spec, deal, room = record.rules.spec, record.deals[index], self._details_room
        if room >= SIDE_BY_SIDE_COLUMNS:
            parts = [side_by_side(tr, spec, deal, self._names, room)]
        else:
            parts = [account(tr, spec, deal, seat, self._names[seat], min(room, 48)) for seat in (0, 1)]
        lines = [Content.styled(deal_heading(tr, deal, index + 1, self._names), "bold $accent")]
        for first, *rest in parts:
            lines += [Content(""), Content.styled(first, "bold"), *map(Content, rest)]
        if deal.points is None:
            lines += [Content(""), Content.styled(unknown_legend(tr), "$faint")]
        self._deal.update(Content("\n").join(lines))
        settled = " ".join(settlement_lines(tr, spec, deal, self._names))
        self._settlement.update(Content(f"\n{settled}" if settled else ""))
        self._settlement.display = bool(settled)
        self._show_chart(index)

    def _show_chart(self, index: int) -> None:
        """The two running totals, where the deals leave room for them."""
        sheet, room = self._sheet, self._paper_room
        self._chart.display = bool(sheet.chart_title) and self._chart_rows >= LOWEST_CHART
        if not self._chart.display:
            return
        names = (shortened(name, room // 2 - 4) for name in sheet.names)
        legend = [Content.assemble((mark, ink), " ", name) for mark, ink, name in zip(MARKS, INKS, names, strict=True)]
        drawn = Content("\n".join(two_lines([deal.totals for deal in sheet.deals], room, self._chart_rows, index)))
        drawn = drawn.highlight_regex(f"[{MARKS[0]}{BOTH}]+", style=INKS[0])
        self._chart.update(Content("\n").join([Content(""), Content("   ").join(legend), drawn]))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        record = self._record
        if action == "review":
            return can_be_reviewed(record)
        if action == "confirm":
            return bool(record.deals)
        return super().check_action(action, parameters)

    def on_option_list_option_selected(self) -> None:
        tr, spec, index = translator(), self._record.rules.spec, self._deals.highlighted or 0
        deal = self._record.deals[index]
        lines = [*side_by_side(tr, spec, deal, self._names, 76), "", *settlement_lines(tr, spec, deal, self._names)]
        self.open(Reader(deal_heading(tr, deal, index + 1, self._names), lines))

    def action_review(self) -> None:
        self.go(ToReview(self._record, self._deals.highlighted or 0, self._seat))

    def action_tally(self) -> None:
        self.go(ToTally(self._record.id, self._seat))
