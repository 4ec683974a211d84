"""The menu screen. What it offers is in `items`."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from ....errors import UserError
from ....i18n import N_
from ...destinations import ToHelp
from ...keys import bind
from ...widgets.banner import NAME_ROWS, Banner
from ...widgets.lists import Picker, text
from ...window import MIN_ROWS
from ..base import QUIT, BaseScreen
from .items import MenuItem, continuations, standing_items

ROWS_BELOW = 4
"""Under the list: a gap, the explanation and the footer."""


class Menu(BaseScreen[None]):
    TITLED = False
    BINDINGS = [
        bind("q", "app.quit", N_("quit"), QUIT),
        bind("escape", "to_top", help=N_("Go to the top of the list.")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._banner, self._picker, self._explanation = Banner(), Picker(), text(classes="explanation")
        self._continuations: list[MenuItem] = []
        self._items: list[MenuItem] = []
        self._rows = 0

    def body(self) -> ComposeResult:
        yield self._banner
        yield Vertical(self._picker, self._explanation, classes="middle")

    def action_to_top(self) -> None:
        self._picker.action_first()

    def on_screen_resume(self) -> None:
        self.base_app.name_window("Bezique")
        standing, before = standing_items(), [item.destination for item in self._continuations]
        room = MIN_ROWS - NAME_ROWS - ROWS_BELOW - len(standing) - 1
        try:
            self._continuations = continuations(self.base_app.database)[:room]
        except UserError:
            self._continuations = []  # the app has told the player at the start
        self._items = [*self._continuations, *standing]
        lines: list[str | None] = [item.label for item in self._items]
        if self._continuations:
            lines.insert(len(self._continuations), None)
        unchanged = before == [item.destination for item in self._continuations]
        self._picker.show(lines, None if unchanged else 0)
        self._rows = len(lines)
        self._fit_banner()
        self._explain()

    def on_resize(self) -> None:
        self._fit_banner()

    def _fit_banner(self) -> None:
        """The banner gives way to a long list."""
        self._banner.styles.max_height = max(NAME_ROWS, self.app.size.height - ROWS_BELOW - self._rows)

    def on_option_list_option_highlighted(self) -> None:
        self._explain()

    def _explain(self) -> None:
        self._explanation.update(Content(self._items[self._picker.highlighted or 0].explanation))

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        match self._items[chosen.option_index].destination:
            case None:
                self.app.exit()
            case ToHelp(rules_first=rules_first):
                self.go(ToHelp(self.key_owners(), rules_first))
            case destination:
                self.go(destination)
