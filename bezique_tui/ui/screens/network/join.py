"""Finding a table: among those announced, or by its address."""

from __future__ import annotations

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _, translator
from ....i18n.game import game_name, goal_text
from ....i18n.text import left
from ....net.transport.addresses import LONGEST_INVITATION, Address, parse_invitation
from ....net.transport.announcement import Announcement
from ....net.transport.client import JoinError, Problem, peek
from ....net.transport.table_list import ListedTable, watch_tables
from ....store.house.tokens import own_tokens
from ....store.matches.seats import has_match_at
from ...keys import bind
from ...widgets.field import Field
from ...widgets.lists import Picker, text
from ..base import CLOSE, HELP, BaseScreen


def _name(table: ListedTable) -> str:
    return table.announcement.name or ("?" if table.is_other_version else _("A served house"))


class TableList(Picker):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        """What is typed here goes to the address, so the screen's letter keys neither work nor stand in the footer."""
        return character is not None and character.isprintable()


class FindTable(BaseScreen[tuple[Address, Announcement, str | None]]):
    """Gives a table that has answered, and its join code if a whole invitation was pasted."""

    AUTO_FOCUS = "Picker"
    BINDINGS = [
        bind("escape", "close", N_("back"), CLOSE),
        bind("f1", "help", N_("help"), HELP),
        bind("tab,shift+tab,up,down", "switch", help=N_("Go from the list to the address, or back.")),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._found: list[ListedTable] = []
        self._tables, self._field = TableList(), Field(limit=LONGEST_INVITATION, placeholder="192.168.1.20")
        self._status = text(classes="error")
        self.title_bar.show(_("Join a table"))

    def body(self) -> ComposeResult:
        typed = text(_("Or type the address or link that the host's screen shows:"), "question")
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
        self.run_worker(watch_tables(self._list))

    def _list(self, found: list[ListedTable]) -> None:
        # The cursor stays on its table when others come and go.
        chosen = [table.address for at, table in enumerate(self._found) if at == self._tables.highlighted]
        cursor = next((at for at, table in enumerate(found) if table.address in chosen), 0)
        self._found = found
        lines = [left(_name(table), 20) + "  " + left(self._state(table), 28) + f"  {table.address}" for table in found]
        self._tables.show(lines or [_("Looking… none found yet.")], cursor)

    def _state(self, table: ListedTable) -> str:
        announced, tr = table.announcement, translator()
        if table.is_other_version:
            return _("another version")
        if announced.terms is None:
            return _("many tables")
        if announced.taken:
            return _("your match") if has_match_at(self.base_app.database, announced.house) else _("full")
        rules, goal, _aids = announced.terms.read()
        return goal_text(tr, goal) if rules.spec.house_rules else f"{game_name(tr, rules.spec)}, {goal_text(tr, goal)}"

    def on_key(self, event: events.Key) -> None:
        """The list keeps the arrows and Enter; anything typed goes to the address."""
        if self.focused is self._tables and event.is_printable and event.character:
            event.stop()
            self._to_field().insert_text_at_cursor(event.character)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self._to_field().insert_pasted(event.text)

    def _to_field(self) -> Field:
        self._field.select_on_focus = False
        self.set_focus(self._field)
        return self._field

    def action_switch(self) -> None:
        self.set_focus(self._tables if self.focused is self._field else self._field)

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        if chosen.option_index < len(self._found):
            self.run_ahead_of_keys(self._call(self._found[chosen.option_index]), "call")
        else:
            self.set_focus(self._field)

    def on_input_submitted(self) -> None:
        self.run_ahead_of_keys(self._call(None), "call")

    async def _call(self, listed: ListedTable | None) -> None:
        self._status.update(Content(_("Calling…")))
        try:
            address, code = (listed.address, None) if listed else parse_invitation(self._field.value)
            house = await peek(address)
            announced = listed.announcement if listed and listed.announcement.house == house else Announcement(house)
            if announced.taken and not own_tokens(self.base_app.database, house):
                raise JoinError(Problem.TABLE_FULL, address)
            self.close_on_top((address, announced, code))
        except UserError as error:
            self._status.update(Content(str(error)))
