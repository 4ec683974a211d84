"""All the players ranked for a period, and who has met whom."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.content import Content

from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _, translator
from ....presenter.history.shown import StandingsShown
from ....presenter.history.standings import LOOK_AGAIN, StandingsPresenter
from ....reports.standings import StandingsSheet, cross_tables, ranking_lines
from ...keys import KeyBinding, bind
from ...widgets.lists import Scroller, text
from .by_period import PeriodScreen


class StandingsScreen(PeriodScreen):
    DEFAULT_CSS = """
    StandingsScreen > Scroller { padding: 1 1 0 1; scrollbar-size-vertical: 1; }
    """
    BINDINGS = [bind("b", "bots", N_("with bots"), N_("Count the matches against bots too, or leave them out."))]

    def __init__(self, presenter: StandingsPresenter) -> None:
        super().__init__()
        self._presenter, self._tables = presenter, text()
        self._drawn: tuple[StandingsShown, int] | None = None
        self.title_bar.show(_("Standings"))

    def body(self) -> ComposeResult:
        yield from (self.periods, Scroller(self._tables))

    def on_mount(self) -> None:
        self._show()
        self.set_interval(LOOK_AGAIN, self._show)

    def on_resize(self) -> None:
        self._show()

    def show_period(self, key: str) -> None:
        self._presenter.period = key
        self._show()

    def action_bots(self) -> None:
        self._presenter.bots = not self._presenter.bots
        self._show()

    def key_label(self, binding: KeyBinding) -> str:
        return _("without bots") if binding.action == "bots" and self._presenter.bots else super().key_label(binding)

    def _show(self) -> None:
        room = self.app.size.width - 3
        try:
            shown = self._presenter.shown(translator())
        except UserError as error:
            self._drawn = None
            self._tables.update(Content(str(error)))
            return
        if (shown, room) != self._drawn:
            self._drawn = shown, room
            self.periods.show(shown.periods)
            games = Content("\n\n").join(_game(sheet, room) for sheet in shown.sheets)
            self._tables.update(games if shown.sheets else Content.styled(shown.nothing, "$faint"))
            self.refresh_bindings()


def _game(sheet: StandingsSheet, room: int) -> Content:
    lines = []
    for heading, *rows in (ranking_lines(sheet, room), *cross_tables(sheet, room)):
        lines += [Content(""), Content.styled(heading, "bold $accent"), *map(Content, rows)]
    return Content("\n").join([*lines[1:], Content.styled(sheet.legend, "$faint")])
