"""The game screen's keys and clicks."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from textual import events

from bezique_rules import Move, Play
from bezique_rules.copies import distinct_moves
from bezique_rules.refusals import refusal

from ....coach.advice import doubt, hint
from ....errors import UserError
from ....i18n.current import _, translator
from ....i18n.game import refusal_text, sentence
from ....settings import CHOICES
from ....table.abilities import CanChat, CanSeekHost, CanUndo
from ....table.seat import Link
from ....table.thinking import think
from ... import typeahead
from ...widgets.bars import Key
from ...widgets.hand import Hand
from ...widgets.panel import Panel
from ..dialogs import Ask, Reader
from .cursor import Cursor
from .endings import chat_prompt
from .table import TablePage

ARROWS = {"left": -1, "right": 1, "up": -1, "down": 1, "tab": 1}


class Game(TablePage):
    def keys(self) -> Sequence[Key]:
        update, seat, cursor = self.director.update, self.seat, self.cursor
        if update is None:
            return [Key("q", _("quit"), self.close, also=("escape",))]
        keys = []
        if cursor:
            confirm = _("confirm") if cursor.view.declaring else _("play")
            keys += [Key("←→", _("choose"), partial(self._step, 1)), Key("Enter", confirm, self._confirm)]
        elif self.director.pausing:
            keys.append(Key("Enter", _("go on"), self.director.move_on))
        if update.record.aids:
            keys += [Key("h", _("hint"), self._hint)] * bool(cursor) + [Key("a", _("aids"), self._next_aid)]
        keys += [Key("u", _("undo"), self._undo)] * update.can_undo
        keys += [Key("s", _("sheet"), self._show_sheet)] * (not seat.practice)
        if isinstance(seat, CanChat) and seat.link is Link.HERE:
            keys.append(Key("c", _("chat"), lambda: self.open(chat_prompt(seat))))
        elif isinstance(seat, CanSeekHost):
            keys.append(Key("r", _("address"), self._ask_address))
        return [
            *keys,
            Key("l", _("log"), self._show_log, spare=True),
            Key("PgUp", "", partial(self.deal_log.turn, 3), also=("pageup",)),
            Key("PgDn", "", partial(self.deal_log.turn, -3), also=("pagedown",)),
            Key("?", _("help"), self._show_help),
            Key("q", _("quit"), self._ask_to_leave, also=("escape",)),
        ]

    def on_key(self, event: events.Key) -> None:
        digit = int(event.key) if event.key in tuple("123456789") else None
        if not (digit or event.key in (*ARROWS, "enter", "space")) or not self.on_top:
            return
        event.stop().prevent_default()
        if self.director.pausing:
            self.if_meant(event, self.director.move_on)
        elif event.key in ARROWS:
            self._step(ARROWS[event.key], by_row=event.key in ("up", "down"))
        elif self.cursor:
            self.if_meant(event, partial(self._pick, digit - 1) if digit else self._confirm)

    def on_click(self) -> None:
        self.director.move_on()

    def on_hand_clicked(self, clicked: Hand.Clicked) -> None:
        if self.cursor and not self.cursor.view.declaring:
            self._pick(clicked.position)
        else:
            self.director.move_on()

    def on_panel_clicked(self, clicked: Panel.Clicked) -> None:
        if self.cursor and self.cursor.view.declaring:
            self._pick(clicked.position)

    def on_panel_scrolled(self, scrolled: Panel.Scrolled) -> None:
        self._step(scrolled.step, by_row=True)

    def _step(self, step: int, by_row: bool = False) -> None:
        if cursor := self.cursor:
            if by_row and cursor.choices and not self.advice:
                cursor.rest(self.panel.below(cursor.position, step))
            else:
                cursor.step(step)
            self._moved(cursor)

    def _pick(self, position: int) -> None:
        cursor = self.cursor
        if cursor is None or position >= len(cursor.moves):
            return
        if (move := cursor.moves[position]) not in cursor.view.legal_moves:
            self.remark, self.advice = (sentence(refusal_text(translator(), refusal(cursor.view, move))), "bad"), []
            self.draw()
        elif cursor.picked and position == cursor.position:
            self._confirm()
        else:
            cursor.rest(position, picked=True)
            self._moved(cursor)

    def _moved(self, cursor: Cursor) -> None:
        self.workers.cancel_group(self, "tutor")
        self.remark = None
        if not isinstance(cursor.move, Play):
            self.advice = []  # the hint lay over the choices
        self.draw()

    def _confirm(self) -> None:
        update, cursor = self.director.update, self.cursor
        if not (update and cursor):
            return
        if self.base_app.settings.tutor and update.record.bot and len(distinct_moves(cursor.view)) > 1:
            self.run_worker(self._consult_tutor(cursor, cursor.move), group="tutor", exclusive=True)
        else:
            self._submit(cursor.move)

    def _submit(self, move: Move) -> None:
        if self.cursor and self.director.update:
            self.answered()
            self.seat.submit(self.director.update.revision, move)
            self.draw()

    async def _consult_tutor(self, cursor: Cursor, move: Move) -> None:
        self.seat.mark_assisted()
        warning = await think(partial(doubt, translator(), cursor.view, move))
        await self.until_on_top()
        answer: int | None = 1
        if warning and self.cursor is cursor:
            answers = [_("Think again"), _("Play it anyway"), _("Show the hint")]
            answer = await self.app.push_screen_wait(Ask(_("Tutor"), warning, answers))
        if self.cursor is cursor and answer == 1:
            self._submit(move)
        elif self.cursor is cursor and answer == 2:
            self._hint()

    def _hint(self) -> None:
        async def advise(cursor: Cursor) -> None:
            advice = await think(partial(hint, translator(), cursor.view))
            if self.cursor is cursor:
                self.advice, self.remark = advice, None
                cursor.rest_on(advice[0].move)
                self.shown = typeahead.now()  # an Enter meant for the card chosen before must not play this one
                self.draw()

        if self.advice:
            self.advice = []
        elif self.cursor:
            self.seat.mark_assisted()
            self.remark = _("The coach is thinking…"), "faint"
            self.run_worker(advise(self.cursor), group="hint", exclusive=True)
        self.draw()

    def _next_aid(self) -> None:
        aids = CHOICES["aid"]
        with suppress(UserError):
            self.base_app.change(aid=aids[(aids.index(self.aid) + 1) % len(aids)])
        if self.aid != "none":
            self.seat.mark_assisted()
        self.advice = []
        self.draw()

    def _undo(self) -> None:
        if isinstance(self.seat, CanUndo) and self.seat.undo():
            self.answered()
            self.director.skip_to_latest()

    def _show_sheet(self) -> None:
        from ..sheet import SheetPage

        if self.director.update:
            self.open(SheetPage(self.director.update.record, self.seat.number))

    def _show_log(self) -> None:
        self.open(Reader(_("Log"), [words for words, _ink in self.journal.entries], at_end=True))

    def _show_help(self) -> None:
        from ..help import Help

        self.open(Help())

    def _ask_address(self) -> None:
        from ..address_prompt import address_prompt

        self.open(address_prompt(self.seat))

    def _ask_to_leave(self) -> None:
        update = self.director.update
        if self.seat.practice or update is None:
            self.close()
            return
        saved = (
            _("The match is saved, and you can go on with it later.") if update.saved else _("This match is not saved.")
        )
        answers = [_("Keep playing"), _("Leave for now"), _("Settings"), _("Resign the match")]
        self.open(Ask(_("Leave the table?"), saved, answers, on_q=1), self._on_leave_answer)

    def _on_leave_answer(self, answer: int | None) -> None:
        from ..settings import SettingsPage

        def resign(sure: int | None) -> None:
            if sure:
                self.seat.resign()

        match answer:
            case 1:
                self.close_on_top()
            case 2:
                self.app.push_screen(SettingsPage())
            case 3:
                question = _("Resigning ends the match, and counts as a loss.")
                self.app.push_screen(Ask(_("Resign the match"), question, [_("Keep playing"), _("Resign")]), resign)
