"""The game screen: it draws what the presenter shows, and turns keys and clicks into the presenter's commands."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Container

from bezique_rules import Rules

from ....errors import UserError
from ....i18n.current import _, translator
from ....presenter.table.presenter import Presenter
from ....presenter.table.shown import Allowed, Paragraph, Shown
from ....presenter.table.state import Preferences
from ....settings import CHOICES, PACES
from ....table.seat import Seat
from ....table.updates import Request, guidance_of
from ... import typeahead
from ...destinations import ToSettings, ToSheet
from ...keys import KeyBinding
from ...widgets.table.hand import Hand
from ...widgets.table.panel import Panel
from ..base import BaseScreen
from ..chat import chat_prompt
from ..dialogs import Ask, Reader, notice
from .asking import AskingDialog, asking_in_brief
from .bindings import TABLE_KEYS
from .board import Board
from .choosing import Choosing

if TYPE_CHECKING:  # these and the other dialogs are loaded when they open, so that the table starts sooner
    from .result import ResultScreen
    from .summary import SummaryDialog

KEEP_PLAYING, LEAVE, SETTINGS, END = range(4)
TURNS_TO_SIT = 4
"""Of the event loop, for the presenter to take an update that is waiting. Else an empty table is painted first."""


class Game(BaseScreen[None]):
    BINDINGS = [*TABLE_KEYS]
    CSS_PATH = "game.tcss"

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.seat, self.board = seat, Board()
        self.presenter = Presenter(
            seat, translator(), self._preferences(), self.base_app.database, self.draw, self._ring
        )
        self.choosing = Choosing(self.presenter)
        self._summary: SummaryDialog | None = None
        self._result: ResultScreen | None = None
        self._asking: AskingDialog | None = None
        self._rematch_begun = self._told_called_off = False
        self._lesson: object = None
        self._footer_for: object = None
        self._last_pick = -1, 0.0

    def body(self) -> ComposeResult:
        yield Container(self.board, id="room")

    async def on_mount(self) -> None:
        self.run_worker(self._sit())
        for _turn in range(TURNS_TO_SIT):
            await asyncio.sleep(0)

    async def _sit(self) -> None:
        await self.presenter.run()
        self.close_on_top()

    def _preferences(self) -> Preferences:
        settings = self.base_app.settings
        return Preferences(
            PACES[settings.pace], settings.aid, settings.tutor, settings.quick_play, settings.sort == "rank"
        )

    def on_screen_resume(self) -> None:
        self.presenter.prefer(translator(), self._preferences())  # the settings may have changed

    def on_resize(self) -> None:
        self.draw()

    def on_panel_resized(self) -> None:
        self.draw()

    @property
    def help_rules(self) -> Rules:
        return update.record.rules if (update := self.presenter.update) else Rules()

    def _ring(self) -> None:
        if self.base_app.settings.bell:
            self.app.bell()

    # Drawing

    def draw(self) -> None:
        shown, update = self.presenter.shown(), self.presenter.update
        if not (shown and update and self.board.is_attached):  # a screen that closes loses its widgets first
            return
        lesson = (shown.revision, shown.headline) if guidance_of(update).go_on else None
        if self.choosing.follow(shown) or lesson != self._lesson:
            self.asked_at, self._lesson = typeahead.now(), lesson
        unsaved = [Paragraph(_("Not saved: {cause}", cause=update.save_error), "bad")] if update.save_error else []
        self.board.show(shown, self.choosing, unsaved)
        self.title_bar.show(shown.title, " · ".join(shown.facts), shown.warning or asking_in_brief(shown).rstrip("."))
        footer = self._working_actions(), shown.go_on, shown.aside, shown.asking and shown.asking.own
        if footer != self._footer_for:  # it costs more than all the rest
            self._footer_for = footer
            self.refresh_bindings()
        if self._asking:
            self._asking.show(shown)
        self._show_called_off(shown)
        self._show_summary(shown)
        self._show_result(shown)
        news = _("Rematch") if self._rematch_begun else _("Your turn") if shown.question else ""
        self.base_app.name_window(f"{news} – Bezique" if news else "Bezique")
        if shown.allowed.sheet:
            to_resume = _("The match is saved: go on with 'bezique resume'.")
            self.base_app.farewell = to_resume if shown.allowed.resign or shown.allowed.call_off else None

    def _show_called_off(self, shown: Shown) -> None:
        if shown.called_off and self.on_top and not self._told_called_off:
            self._told_called_off = True
            self.open(notice(_("The match is called off"), shown.called_off), lambda _answer: self.close_on_top())

    def _show_summary(self, shown: Shown) -> None:
        if not shown.summary:
            self._summary = None
        elif self._summary:
            self._summary.show(shown)
        elif self.on_top:
            from .summary import SummaryDialog

            self._summary = SummaryDialog(self.presenter, shown.summary)
            self.open(self._summary, lambda _nothing: self.presenter.go_on())

    def _show_result(self, shown: Shown) -> None:
        if self._result and not shown.result and not self._rematch_begun:
            self._rematch_begun = True
            if not self._result.on_top:
                self._ring()
            self._result.close_on_top()
        elif self._result:
            self._result.show(shown)
        elif shown.result and self.on_top and (update := self.presenter.update):
            from .result import ResultScreen

            self._result = ResultScreen(self.presenter, shown.result, update.record, update.view.seat)
            self.open(self._result, self._after_result)

    def _after_result(self, _nothing: None) -> None:
        if self._rematch_begun:
            self._result, self._rematch_begun = None, False
            self.draw()
        else:
            self.close_on_top()

    # Keys and clicks

    def _working_actions(self) -> dict[str, bool]:
        shown, cursor = self.presenter.shown(), self.choosing.cursor
        allowed, raised = shown.allowed if shown else Allowed(), bool(cursor and cursor.choice)
        marking = bool(self.choosing.marking)
        return {
            "step": bool(cursor),
            "select": bool(cursor) and not (raised or marking),
            "play": raised and self.choosing.among_cards,
            "answer": bool(shown and shown.question and shown.question.choices)
            if marking
            else raised and bool(self.choosing.listed),
            "open_marking": bool(self.choosing.with_other_ways),
            "mark": marking,
            "close_marking": marking,
            "go_on": allowed.go_on and not (shown and shown.summary),
            "aside": bool(shown and shown.aside),
            "hint": allowed.hint,
            "close_hint": bool(shown and shown.hint),
            "think_again": bool(shown and shown.doubt),
            "next_aid": allowed.aids and self.board.has_room_for_aid,
            "turn_log": self.board.deal_log.display,
            "undo": allowed.undo,
            "take_back": allowed.take_back and not (shown and shown.asking),
            "open_asking": bool(shown and shown.asking),
            "sheet": allowed.sheet,
            "chat": allowed.chat,
            "redirect": allowed.redirect,
            "seat_code": allowed.invite,
            "log": bool(shown),
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        working = self._working_actions()
        return working[action] if action in working else super().check_action(action, parameters)

    def key_label(self, binding: KeyBinding) -> str:
        """A lesson has its own word for going on, and one's own question is not answered."""
        shown = self.presenter.shown()
        if shown and shown.asking and shown.asking.own and binding.action == "open_asking":
            return _("withdraw it")
        labels = {"go_on": shown.go_on, "aside": shown.aside} if shown else {}
        return labels.get(binding.action) or super().key_label(binding)

    def _guard_choice(self, act: Callable[[], None]) -> None:
        """A press may be judged a moment after it came, and then holds only if the same choice is still raised."""
        raised = self.choosing.cursor and self.choosing.cursor.choice

        def unless_moved() -> None:
            if raised == (self.choosing.cursor and self.choosing.cursor.choice):
                self.asked_at = max(self.asked_at, typeahead.just_after(self.base_app.input_time))
                act()
                self.draw()

        self.unless_typed_ahead(unless_moved)

    def action_step(self, step: int) -> None:
        self.choosing.step(step)
        self.draw()

    def action_step_row(self, step: int) -> None:
        cursor = self.choosing.cursor
        if cursor and cursor.position is not None and self.choosing.listed:
            self.choosing.rest(self.board.panel.below(cursor.position, step))
        else:
            self.choosing.step(step)
        self.draw()

    def action_pick(self, place: int) -> None:
        if self.choosing.marking:
            self.choosing.pick(place)
            self.draw()
        elif self.choosing.cursor:
            in_sight = not self.choosing.listed or self.board.panel.shows(place)
            self._guard_choice(partial(self.choosing.pick, place, in_sight and not self._is_double_press(place)))
        elif not self._lesson:  # a card's key pressed once too often must not skip what there is to read
            self.action_go_on()

    def _is_double_press(self, place: int) -> bool:
        """In quick play, the second half of a double press or click must not play the next card."""
        (last_place, last_time), time = self._last_pick, self.base_app.input_time
        self._last_pick = place, time
        return place == last_place and time - last_time < typeahead.DOUBLE_CLICK * typeahead.SECOND

    def action_open_marking(self) -> None:
        self.choosing.open_marking()

    def action_mark(self) -> None:
        self.choosing.mark()
        self.draw()

    def action_close_marking(self) -> None:
        self.presenter.close_marking()

    def action_select(self) -> None:
        self._guard_choice(self.choosing.confirm)

    action_play = action_answer = action_select

    def action_go_on(self) -> None:
        if self.check_action("go_on", ()):
            self.unless_typed_ahead(self.presenter.go_on)

    def action_aside(self) -> None:
        self.presenter.turn_aside()

    def on_click(self) -> None:
        self.action_go_on()

    def on_hand_clicked(self, clicked: Hand.Clicked) -> None:
        if self.choosing.listed:
            self.unless_typed_ahead(partial(self.choosing.open_marking, clicked.position))
        else:
            self.action_pick(clicked.position)

    def on_panel_clicked(self, clicked: Panel.Clicked) -> None:
        if self.choosing.listed:
            self.action_pick(clicked.position)

    def on_panel_scrolled(self, scrolled: Panel.Scrolled) -> None:
        if self.choosing.listed:
            self.action_step_row(scrolled.step)

    def action_hint(self) -> None:
        self.presenter.toggle_hint()

    action_close_hint = action_hint

    def action_think_again(self) -> None:
        self.presenter.think_again()

    def action_next_aid(self) -> None:
        aids = CHOICES["aid"]
        self.presenter.show_aid(aids[(aids.index(self.presenter.aid_name) + 1) % len(aids)])
        self._change(aid=self.presenter.aid_name)

    def action_sort(self) -> None:
        self._change(sort="suit" if self.base_app.settings.sort == "rank" else "rank")

    def _change(self, **settings: object) -> None:
        with suppress(UserError):
            self.base_app.change(**settings)
        self.presenter.prefer(translator(), self._preferences())

    def action_undo(self) -> None:
        self.unless_typed_ahead(self.presenter.undo)

    def action_take_back(self) -> None:
        self.unless_typed_ahead(partial(self.presenter.ask, Request.TAKE_BACK))

    def action_open_asking(self) -> None:
        if (shown := self.presenter.shown()) and shown.asking:
            self._asking = AskingDialog(self.presenter, shown.asking)
            self.open(self._asking, self._after_asking)

    def _after_asking(self, _nothing: None) -> None:
        self._asking = None
        self.draw()

    def action_sheet(self) -> None:
        if update := self.presenter.update:
            self.go(ToSheet(update.record, update.view.seat))

    def action_chat(self) -> None:
        self.open(chat_prompt(self.presenter.say))

    def action_redirect(self) -> None:
        from ..network.address_prompt import address_prompt

        self.open(address_prompt(self.seat))

    def action_seat_code(self) -> None:
        from ..network.seat_code import SeatCode

        self.open(SeatCode(self.seat))

    def action_log(self) -> None:
        self.open(Reader(_("Log"), [entry.text for entry in self.board.deal_log.entries], at_end=True))

    def action_turn_log(self, entries: int) -> None:
        self.board.deal_log.turn(entries)

    def action_leave(self) -> None:
        shown, update = self.presenter.shown(), self.presenter.update
        if shown and update and (shown.allowed.resign or shown.allowed.call_off):
            self.run_flow(self._ask_to_leave(update.saved, shown.allowed.call_off))
        else:
            self.close()

    async def _ask_to_leave(self, saved: bool, can_call_off: bool) -> None:
        ask = self.app.push_screen_wait
        told = _("The match is saved, and you can go on with it later.") if saved else _("This match is not saved.")
        ending = _("Call off the match") if can_call_off else _("Resign the match")
        answers = [_("Keep playing"), _("Leave for now"), _("Settings"), ending]
        answer = await ask(Ask(_("Leave the table?"), told, answers, on_q=LEAVE))
        if answer == LEAVE:
            self.close_on_top()
        elif answer == SETTINGS:
            self.go(ToSettings())
        elif answer == END and can_call_off:
            question = _("One of you has not made a move yet, so the match can be called off. It counts for nobody.")
            if await ask(Ask(ending, question, [_("Keep playing"), _("Call off")])):
                self.presenter.ask(Request.CALL_OFF)
        elif answer == END:
            question = _("Resigning ends the match, and counts as a loss.")
            if await ask(Ask(_("Resign the match"), question, [_("Keep playing"), _("Resign")])):
                self.presenter.resign()
