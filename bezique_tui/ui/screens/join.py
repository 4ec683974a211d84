"""Finding a table: among those announced, or by its address."""

from __future__ import annotations

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from ...errors import UserError
from ...i18n import N_
from ...i18n.current import _, translator
from ...i18n.game import goal_text
from ...i18n.text import left
from ...net.protocol.messages import Greeting
from ...net.transport import discovery
from ...net.transport.addresses import Address
from ...net.transport.client import first_answer
from ..keys import bind
from ..widgets.field import Field
from ..widgets.lists import Picker, text
from .page import CLOSE, HELP, Page


class FindTable(Page[tuple[Address, Greeting]]):
    AUTO_FOCUS = "Picker"
    BINDINGS = [
        bind("escape", "close", N_("back"), CLOSE),
        bind("f1", "help", N_("help"), HELP),
        bind("tab,shift+tab,up,down", "switch", help=N_("Go from the list to the address, or back.")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._found: list[discovery.Announced] = []
        self._tables, self._field = Picker(), Field(limit=260, placeholder="192.168.1.20")
        self._status = text(classes="error")
        self.title_bar.show(_("Join a table"))

    def body(self) -> ComposeResult:
        typed = text(_("Or type the address that the host's screen shows:"), "question")
        yield Vertical(
            text(_("Tables on your network"), "heading"),
            self._tables,
            typed,
            self._field,
            self._status,
            classes="lobby",
        )

    def on_mount(self) -> None:
        self._list([])
        self.run_worker(discovery.browse(self._list))

    def _list(self, found: list[discovery.Announced]) -> None:
        self._found = found
        lines = [
            left(table.name, 26)
            + left(goal_text(translator(), table.goal) if table.goal else "", 20)
            + str(table.addresses[0])
            for table in found
        ]
        self._tables.show(lines or [_("Looking… none found yet.")])

    def on_key(self, event: events.Key) -> None:
        """The list keeps the arrows and Enter; anything typed goes to the address."""
        if self.focused is self._tables and event.is_printable and event.character:
            event.stop()
            self._field.select_on_focus = False
            self.set_focus(self._field)
            self._field.insert_text_at_cursor(event.character)

    def action_switch(self) -> None:
        self.set_focus(self._tables if self.focused is self._field else self._field)

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        if chosen.option_index < len(self._found):
            self.run_worker(self._call(self._found[chosen.option_index].addresses), group="call", exclusive=True)
        else:
            self.set_focus(self._field)

    def on_input_submitted(self) -> None:
        self.run_worker(self._call(None), group="call", exclusive=True)

    async def _call(self, addresses: Sequence[Address] | None) -> None:
        self._status.update(Content(_("Calling…")))
        try:
            self.close_on_top(await first_answer(addresses or [Address.parse(self._field.value)]))
        except UserError as trouble:
            self._status.update(Content(str(trouble)))
