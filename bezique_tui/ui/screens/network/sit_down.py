"""Getting in with the join code, and choosing a table by its terms."""

from __future__ import annotations

from collections.abc import Coroutine, Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _, translator
from ....i18n.game import HOUSE_RULES, game_summary, goal_text, rules_text, terms_text, value_text
from ....i18n.text import MAX_NAME, clean_name, left, shortened, width
from ....launch import Host, Join
from ....net.protocol.codes import code_in
from ....net.protocol.messages import NameAnswer, Offer, Terms
from ....net.transport.addresses import LONGEST_INVITATION
from ....net.transport.announcement import Announcement
from ....net.transport.client import JoinError, NameInQuestion, Problem
from ....net.transport.guest_seat import GuestSeat
from ....presenter.forms.name_question import choose_another_name, name_question
from ....store.house.tokens import own_tokens
from ...keys import bind
from ...widgets.field import Field
from ...widgets.lists import Picker, text
from ..base import BaseScreen
from ..dialogs import Ask, Prompt

LINE = 72
"""Columns for a table in the list."""
_ABOUT_THE_CODE = Problem.NEEDS_CODE, Problem.WRONG_CODE, Problem.UNKNOWN_KEY


class SitDown(BaseScreen[bool]):
    """Gives true once the seat is at a table, or waits at its own."""

    BINDINGS = [bind("enter", "confirm", N_("sit down"), N_("Sit down at the table."))]
    DEFAULT_CSS = "SitDown Picker { max-height: 16; }"

    def __init__(self, seat: GuestSeat, announced: Announcement, asked: Join) -> None:
        super().__init__()
        self._seat, self._announced, self._asked = seat, announced, asked
        self._is_in = self._is_busy = False
        self._offers: tuple[Offer, ...] = ()
        self._question = text(_("Type the join code from the host's screen:"), "question")
        self._code, self._choices = Field("", LONGEST_INVITATION), Picker([])
        self._heading, self._terms, self._status = text(classes="result"), text(classes="terms"), text(classes="error")
        self.title_bar.show(_("Join a table"), str(seat.address))
        seat.on_tables = self._show_tables

    def body(self) -> ComposeResult:
        parts = self._heading, self._terms, self._question, self._code, self._choices, self._status
        yield Vertical(*parts, classes="lobby")

    def on_mount(self) -> None:
        self._show_table(self._announced.name, self._announced.terms)
        may_get_in = bool(self._asked.code or own_tokens(self.base_app.database, self._announced.house))
        self._ask_code(not may_get_in)
        self._choices.display = False
        if may_get_in:
            self._begin(self._enter(self._asked.code, sits_at_once=False))

    def on_unmount(self) -> None:
        self._seat.on_tables = lambda: None

    def _ask_code(self, needed: bool) -> None:
        self._question.display = self._code.display = needed
        if needed:
            self.set_focus(self._code)
            self._code.select_all()

    def _show_table(self, host: str, terms: Terms | None) -> None:
        self._heading.display = self._terms.display = terms is not None
        if terms is None:
            return
        tr, (rules, goal, aids) = translator(), terms.read()
        rows = [(_("Match"), goal_text(tr, goal)), (_("Rules"), rules_text(tr, rules))]
        rows += [
            ("  " + _(HOUSE_RULES[field][0]), value_text(tr, getattr(rules, field))) for field in rules.house_rules
        ]
        rows.append((_("Hints and aids"), _("allowed for both") if aids else _("off")))
        lines = [left(label, 28) + value for label, value in rows]
        if not rules.spec.house_rules:
            lines += ["", game_summary(tr, rules.spec)]
        self._heading.update(Content(_("The table of {name}", name=host)))
        self._terms.update(Content("\n".join(lines)))

    def _show_tables(self) -> None:
        """The cursor stays on its table when others come and go."""
        served, offers = self._seat.tables.served, self._seat.tables.tables
        at = self._choices.highlighted or 0
        chosen = self._offers[at].match if at < len(self._offers) else None
        was_on_opening = bool(self._choices.display) and chosen is None
        cursor = next((at for at, offer in enumerate(offers) if offer.match == chosen), len(offers) * was_on_opening)
        self._offers = offers
        if served:
            self._heading.display, self._terms.display = True, False
            self._heading.update(Content(_("Choose a table") if offers else _("Nobody is waiting for a player.")))
            self._choices.show([*_lines(offers), "▶ " + _("Open a table")], cursor)
        elif offers:
            self._show_table(offers[0].name, offers[0].terms)
            self._choices.show(["▶ " + _("Sit down")], 0)
        else:
            self._status.update(Content(str(JoinError(Problem.TABLE_FULL, self._seat.address))))
        self._ask_code(False)
        self._choices.display = served or bool(offers)
        self.set_focus(self._choices if self._choices.display else None)

    def on_input_submitted(self) -> None:
        self._begin(self._enter(code_in(self._code.value), sits_at_once=True))

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        at = chosen.option_index
        self._begin(self._sit(self._offers[at]) if at < len(self._offers) else self._open_table())

    def _begin(self, step: Coroutine[None, None, None]) -> None:
        if self._is_busy:
            step.close()
        else:
            self._is_busy = True
            self.run_ahead_of_keys(self._with_status(step), "sit")

    async def _with_status(self, step: Coroutine[None, None, None]) -> None:
        self._status.update(Content(_("Calling…")))
        try:
            await step
            self._status.update(Content(""))
        except UserError as error:
            problem = error.problem if isinstance(error, JoinError) else None
            told = {Problem.NEEDS_CODE: "", Problem.OTHER_MATCH: self._other_match(error)}
            if problem is Problem.UNKNOWN_KEY and not self._asked.code:
                told[problem] = ""
            self._status.update(Content(told.get(problem, str(error)) if problem else str(error)))
            if not self._is_in and (problem in _ABOUT_THE_CODE or not self._code.display):
                self._ask_code(True)
        finally:
            self._is_busy = False

    def _other_match(self, error: UserError) -> str:
        return _("The host has opened another match. These are its terms.") if self._is_in else str(error)

    async def _enter(self, code: str | None, sits_at_once: bool) -> None:
        """`sits_at_once`: the player has pressed Enter, and that counts if the real terms were those on show."""
        answer: NameAnswer = "same" if self._asked.is_that_player else ""
        name = None
        while not self._is_in:
            try:
                await self._seat.enter(code, answer, name)
                self._is_in = True
            except NameInQuestion as asking:
                self._status.update(Content(""))
                if (answered := await self._ask_about_name(asking, name or self._seat.name)) is None:
                    self.close_on_top()
                    return
                (answer, name), sits_at_once = answered, False
        tables = self._seat.tables
        if sits_at_once and not tables.served and [offer.terms for offer in tables.tables] == [self._announced.terms]:
            await self._sit(tables.tables[0])

    async def _ask_about_name(self, asking: NameInQuestion, name: str) -> tuple[NameAnswer, str] | None:
        """The answer, and the name to come in under."""
        about, show = asking.question.about, self.app.push_screen_wait
        question = name_question(translator(), about, asking.question.name, name)
        if (
            chosen := await show(Ask(_("Your name"), question.text, [each.label for each in question.answers]))
        ) is None:
            return None
        if (answer := question.answers[chosen].answer) != "other" or about != "in_use":
            return answer, name
        typed: list[str] = []

        def accept(line: str) -> None:
            if not clean_name(line):
                raise UserError(_("A name cannot be empty."))
            typed.append(clean_name(line))

        asked = choose_another_name(translator(), name) + " "
        asked += _("On this computer's own score sheets you are still {name}.", name=self._seat.name)
        await show(Prompt(_("Your name"), asked, accept, limit=MAX_NAME))
        return ("", typed[0]) if typed else None

    async def _sit(self, offer: Offer) -> None:
        await self._seat.sit(offer)
        self.close_on_top(True)

    async def _open_table(self) -> None:
        from ..forms.new_match import NewMatch

        terms, aids = self._asked.terms, False
        if terms is None:
            self._status.update(Content(""))
            if not isinstance(chosen := await self.app.push_screen_wait(NewMatch(None)), Host):
                return
            terms, aids = chosen.terms, chosen.aids
        await self._seat.open_table(Terms.of(terms.rules, terms.goal, aids))
        self.close_on_top(True)


def _lines(offers: Sequence[Offer]) -> list[str]:
    """The terms get all the room that the names leave."""
    words = {"yours": _("Go on against {name}"), "free": _("Play with {name}"), "away": _("{name} (away just now)")}
    titles = [words[offer.state].format(name=shortened(offer.name, 14)) for offer in offers]
    column, lines = max(map(width, titles), default=0) + 2, []
    for title, offer in zip(titles, offers, strict=True):
        rules, goal, aids = offer.terms.read()
        lines.append(left(title, column) + shortened(terms_text(translator(), goal, rules, aids), LINE - column))
    return lines
