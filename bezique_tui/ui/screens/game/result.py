"""The screen that shows a finished match's result, and offers a rematch."""

from __future__ import annotations

from contextlib import suppress

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from bezique_rules.records.record import Record

from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _
from ....i18n.text import wrapped
from ....presenter.table.presenter import Presenter
from ....presenter.table.shown import Result, Shown
from ... import typeahead
from ...destinations import ToReview, ToSheet, ToTally
from ...keys import KeyBinding, bind
from ...widgets.banner import ResultBanner
from ...widgets.lists import Picker, text
from ..base import BaseScreen
from ..chat import CHAT_KEY, chat_prompt

REMATCH, REVIEW, SHEET, TALLY, LEAVE, QUICK_PLAY = range(6)
LINE = 76


class ResultScreen(BaseScreen[None]):
    """Who won, how the two now stand, any record, and the offer of a rematch.

    It can come at any moment, when the other player resigns, so it starts with no answer chosen.
    """

    TITLED = False
    BINDINGS = [CHAT_KEY, bind("escape,q", "close", N_("leave"), N_("Leave the table."))]

    def __init__(self, presenter: Presenter, result: Result, record: Record, seat: int) -> None:
        super().__init__()
        self._presenter, self._result, self._record, self._seat = presenter, result, record, seat
        self._status, self._may_chat = text(classes="note"), False
        self._offer = ""
        answers = {
            REMATCH: _("Rematch"),
            REVIEW: _("Review with the coach"),
            SHEET: _("Show the score sheet"),
            TALLY: _("Show the tally"),
            LEAVE: _("Leave the table"),
        }
        if not record.deals:
            del answers[REVIEW]
        if not (self.base_app.settings.quick_play or self.base_app.settings.quick_play_offered):
            self._offer = _("Want a faster game? With Quick play, one digit or click plays a card.")
            answers[QUICK_PLAY] = _("Turn on Quick play")
        self._answers, self._listed = Picker(answers.values()), list(answers)

    def body(self) -> ComposeResult:
        result = self._result
        yield ResultBanner(result.verdict, result.line, result.won)
        told = text(result.standing, "standing"), text(result.records, "records")
        yield Vertical(*told, self._status, Vertical(self._answers), classes="ending")

    def on_mount(self) -> None:
        self._answers.highlighted = None
        if self._offer:
            self._change(quick_play_offered=True)
        if shown := self._presenter.shown():
            self.show(shown)

    def show(self, shown: Shown) -> None:
        status = [*filter(None, (*shown.result.status, shown.recalled))] if shown.result else []
        is_crowded = sum(len(wrapped(line, LINE)) for line in status) > 2
        self.set_class(is_crowded, "crowded")
        self._status.update(Content("\n".join([*status, self._offer] if self._offer and not is_crowded else status)))
        self._may_chat = shown.allowed.chat
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self._may_chat if action == "chat" else super().check_action(action, parameters)

    def key_label(self, binding: KeyBinding) -> str:
        only_selects = binding.action == "confirm" and self._answers.highlighted is None
        return _("select") if only_selects else super().key_label(binding)

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()

    async def action_confirm(self) -> None:
        self.unless_typed_ahead(self._confirm)

    def _confirm(self) -> None:
        if self._answers.highlighted is None:
            self._answers.highlighted = REMATCH
            self.asked_at = typeahead.just_after(self.base_app.input_time)
        else:
            self._answer(self._answers.highlighted)

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self.unless_typed_ahead(lambda: self._answer(chosen.option_index))

    def _answer(self, row: int) -> None:
        answer = self._listed[row]
        if answer == REMATCH:
            self._presenter.ask_rematch()
        elif answer == REVIEW:
            self.go(ToReview(self._record, 0, self._seat))
        elif answer == SHEET:
            self.go(ToSheet(self._record, self._seat))
        elif answer == TALLY:
            self.go(ToTally(self._record.id, self._seat))
        elif answer == QUICK_PLAY:
            self._change(quick_play=True)
            self._offer = _("Quick play is on. You can turn it off in the settings.")
            self._answers.highlighted = None
            self._answers.remove_option_at_index(row)
            if shown := self._presenter.shown():
                self.show(shown)
        else:
            self.close()

    def _change(self, **settings: bool) -> None:
        with suppress(UserError):  # they hold for now, even if they cannot be saved
            self.base_app.change(**settings)

    def action_close(self) -> None:
        self.unless_typed_ahead(self.close)

    def action_chat(self) -> None:
        self.open(chat_prompt(self._presenter.say))
