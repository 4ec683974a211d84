"""A table's terms, shown before sitting down, and its join code."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _, translator
from ....i18n.game import HOUSE_RULES, game_summary, goal_text, rules_text, value_text
from ....i18n.text import left
from ....net.protocol.messages import Greeting
from ....net.transport.addresses import LONGEST_INVITATION, Address, code_in
from ....net.transport.client import JoinError, Problem, peek
from ....net.transport.joining import join
from ....table.seat import Seat
from ...keys import bind
from ...widgets.field import Field
from ...widgets.lists import Picker, text
from ..base import BaseScreen


class SitDown(BaseScreen[Seat]):
    BINDINGS = [bind("enter", "confirm", N_("sit down"), N_("Sit down at the table."))]

    def __init__(self, address: Address, greeting: Greeting, code: str | None, known: bool) -> None:
        """`known`: the two have played before, so no code should be needed."""
        super().__init__()
        self._address, self._greeting, self._sitting = address, greeting, False
        self._question = text(_("Type the join code from the host's screen:"), "question")
        self._code, self._button = Field(code or "", LONGEST_INVITATION), Picker(["▶ " + _("Sit down")])
        self._heading, self._terms, self._status = text(classes="result"), text(classes="terms"), text(classes="error")
        self._ask_code(not known and code is None)
        self._show_terms()
        self.title_bar.show(_("Join a table"), str(address))

    def _ask_code(self, needed: bool) -> None:
        self._question.display = self._code.display = needed
        self._button.display = not needed

    def _show_terms(self) -> None:
        greeting = self._greeting
        terms = [
            (_("Match"), goal_text(translator(), greeting.goal)),
            (_("Rules"), rules_text(translator(), greeting.rules)),
            *(
                ("  " + _(name), value_text(translator(), getattr(greeting.rules, field)))
                for field, (name, _why) in HOUSE_RULES.items()
                if greeting.rules.spec.house_rules
            ),
            (_("Hints and aids"), _("allowed for both") if greeting.aids else _("off")),
        ]
        self._heading.update(Content(_("The table of {name}", name=greeting.name)))
        rows = [left(label, 28) + value for label, value in terms]
        if not greeting.rules.spec.house_rules:
            rows += ["", game_summary(translator(), greeting.rules.spec)]
        self._terms.update(Content("\n".join(rows)))

    def body(self) -> ComposeResult:
        parts = self._heading, self._terms, self._question, self._code, self._button, self._status
        yield Vertical(*parts, classes="lobby")

    def on_mount(self) -> None:
        self.set_focus(self._code if self._code.display else self._button)

    def on_option_list_option_selected(self) -> None:
        self.on_input_submitted()

    def on_input_submitted(self) -> None:
        if not self._sitting:
            self._sitting = True
            self.run_ahead_of_keys(self._sit(), "sit")

    async def _sit(self) -> None:
        self._status.update(Content(_("Calling…")))
        try:
            app, code = self.base_app, code_in(self._code.value)
            self.close_on_top(await join(app.database, app.player, self._address, self._greeting, code))
        except UserError as error:
            problem = error.problem if isinstance(error, JoinError) else None
            self._status.update(Content("" if problem is Problem.NEEDS_CODE else str(error)))
            if problem in (Problem.NEEDS_CODE, Problem.WRONG_CODE):
                self._ask_code(True)
                self.set_focus(self._code)
                self._code.select_all()
            elif problem is Problem.OTHER_MATCH:
                await self._turn_to_the_new_match()
        self._sitting = False

    async def _turn_to_the_new_match(self) -> None:
        """The host has opened it while the old one's terms were on show."""
        try:
            self._greeting = await peek(self._address)
        except JoinError as error:
            self._status.update(Content(str(error)))
        else:
            self._show_terms()
            self._status.update(Content(_("The host has opened another match. These are its terms.")))
