"""Two players' tally for a period. Its best deals and largest wins open their sheets."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList

from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _, translator
from ....presenter.history.tally import PairHistory, best_deal_index
from ....reports.tally import FeatLine, TallySheet
from ....reports.tally_text import feat_lines, figure_lines, lead_lines
from ....store.matches.history import EVERY_MATCH, Selection
from ....store.matches.periods import ALL
from ....store.matches.rows import load_match
from ....store.matches.tallies import Pairing
from ...destinations import ToSheet
from ...keys import bind
from ...widgets.lists import Picker, text
from ...window import MIN_COLUMNS, MIN_ROWS
from .by_period import PeriodScreen

DECLARATIONS_COLUMNS, WIDEST_FIGURES = 33, 70
ROWS_BESIDE_CHART, TALLEST_CHART = 20, 10


class TallyScreen(PeriodScreen):
    DEFAULT_CSS = """
    TallyScreen #notes { height: 2; padding: 0 1; }
    TallyScreen #figures > Static { padding: 0 1; text-wrap: nowrap; }
    TallyScreen #figures > Picker { height: auto; margin: 1 0; }
    TallyScreen #declarations { width: 1fr; margin-left: 1; text-wrap: nowrap; }
    """
    BINDINGS = [bind("enter", "confirm", N_("score sheet"), N_("Open the sheet of that deal or win."))]

    def __init__(self, pairing: Pairing, period: str = ALL, within: Selection = EVERY_MATCH) -> None:
        super().__init__()
        self._pairing, self._period, self._within = pairing, period, within
        self._tally = TallySheet("", ("", ""), ())
        self._notes, self._declarations = text(classes="note", id="notes"), text(id="declarations")
        self._figures, self._feats, self._chart = text(), Picker(), text()
        self._left_column = Vertical(self._figures, self._feats, self._chart, id="figures")

    def body(self) -> ComposeResult:
        yield from (self.periods, self._notes, Horizontal(self._left_column, self._declarations))

    def on_mount(self) -> None:
        self.show_period(self._period)

    def on_resize(self) -> None:
        self._lay_out()

    def show_period(self, key: str) -> None:
        try:
            shown = PairHistory(self.base_app.database, self._pairing, key, self._within).shown(translator())
        except UserError as error:
            self._tally = TallySheet("", ("", ""), (str(error),))
        else:
            self._tally = shown.sheet
            self.periods.show(shown.periods)
        self._lay_out()
        self.refresh_bindings()

    def _lay_out(self) -> None:
        tally, columns, rows = self._tally, max(MIN_COLUMNS, self.app.size.width), max(MIN_ROWS, self.app.size.height)
        room = min(WIDEST_FIGURES, columns - DECLARATIONS_COLUMNS - 4)
        height = min(TALLEST_CHART, rows - ROWS_BESIDE_CHART)
        self._left_column.styles.width = room + 2
        self.title_bar.show(_("Tally"), tally.title)
        self._notes.update(Content(" · ".join(tally.notes)))
        self._figures.update(_headed(figure_lines(tally, tally.figures, room)))
        self._feats.show(feat_lines(tally, room))
        self._chart.update(_headed(lead_lines(tally.chart, room, height) if tally.chart else []))
        self._declarations.update(_headed(figure_lines(tally, tally.declarations, columns - room - 4)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self._tally.feats) if action == "confirm" else super().check_action(action, parameters)

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        if self.on_top and chosen.option_index < len(self._tally.feats):
            self.run_flow(self._open(self._tally.feats[chosen.option_index]))

    async def _open(self, feat: FeatLine) -> None:
        record = load_match(self.base_app.database, feat.match).public()
        own_seat = feat.seat if feat.side == 0 else 1 - feat.seat
        self.go(ToSheet(record, own_seat, best_deal_index(record, feat.seat) if feat.kind == "deal" else 0))


def _headed(lines: list[str]) -> Content:
    return Content("\n").join(Content(line) if at else Content.styled(line, "bold") for at, line in enumerate(lines))
