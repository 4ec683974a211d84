"""The game screen's picture: what lies on the table, and what is said under it."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from bezique_rules import Card, IllegalMove, View
from bezique_rules.events import Drew, Played
from bezique_rules.rules import STOCK_TRICKS

from ....coach.advice import Advice
from ....i18n.current import _, translator
from ....i18n.game import player_names, refusal_text, sentence
from ....i18n.text import shortened
from ....settings import PACES
from ....table.seat import Link, Remark, Said, Seat, Update
from ... import typeahead
from ...widgets.felt import Felt
from ...widgets.log import Log
from ...widgets.panel import Panel, Paragraph
from ...widgets.scene import Scene
from ...widgets.score_sheet import ScoreSheet
from ..page import Page
from . import prompts
from .cursor import Cursor
from .director import Director
from .endings import Result, Summary
from .journal import Journal


class TablePage(Page[None]):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.seat, self.director, self.journal = seat, Director(seat, self), Journal()
        self.felt, self.sheet, self.deal_log, self.panel = Felt(), ScoreSheet(), Log(), Panel()
        self.cursor: Cursor | None = None
        """Set while the player is asked for a move."""
        self.remark: Paragraph | None = None
        """Takes the headline's place until the player's next key."""
        self.advice: list[Advice] = []
        self._heard = ""
        self._result: Result | None = None
        self._drawn: Update | None = None

    def body(self) -> ComposeResult:
        yield Horizontal(self.felt, Vertical(self.sheet, self.deal_log, id="side"), id="table")
        yield self.panel

    def on_mount(self) -> None:
        self.run_worker(self.director.run())
        self.run_worker(self._heed_notices())

    def on_screen_resume(self) -> None:
        self._drawn = None  # the language may have changed
        self.draw()

    def on_resize(self) -> None:
        self.draw()

    @property
    def pace(self) -> float:
        return PACES[self.base_app.settings.pace]

    @property
    def other(self) -> str:
        """What the other player is called in a sentence or over a column."""
        update = self.director.update
        if update is None or update.record.bot:
            return _("Bot")
        return shortened(update.record.players[1 - self.seat.number], 20)

    @property
    def aid(self) -> str:
        update = self.director.update
        return self.base_app.settings.aid if update and update.record.aids else "none"

    @property
    def _move_pending(self) -> bool:
        """The player has moved, and the table has not answered."""
        update = self.director.update
        return update is not None and update.my_turn and not self.cursor and not self.director.pausing

    def draw(self) -> None:
        director = self.director
        if (update := director.update) is None:
            return
        if self.cursor and (self.cursor.view != update.view or update.record.over):
            self.cursor, self.advice = None, []
        view, cursor = update.view, self.cursor
        names = (_("You"), self.other) if view.seat == 0 else (self.other, _("You"))
        in_full = player_names(translator(), update.record)[1 - view.seat]
        if update is not self._drawn:
            self._drawn = update
            self.journal.follow(update, self.other)
            self._leave_word(update)
        chosen, numbered = cursor.cards if cursor else frozenset(), bool(cursor and not view.declaring)
        self.felt.show(
            Scene(
                view, names, chosen, numbered, director.trick, _fresh(view), director.plaque, director.confetti, in_full
            )
        )
        self.sheet.show(update, names, deals_shown=max(3, (self.size.height - 18) // 2))
        self.deal_log.show(self.journal.entries)
        choices = cursor.choices if cursor and not self.advice else []
        self.panel.show(self._paragraphs(update, bool(choices)), choices, cursor.position if cursor else 0)
        warning = _("not saved") if not update.saved else "" if self.seat.link is Link.HERE else _("not connected")
        self.title_bar.show(
            _("Practice") if self.seat.practice else "Bezique", prompts.facts(translator(), update), warning
        )
        self.key_bar.show(self.keys())
        self.base_app.name_window(_("Your turn") + " – Bezique" if cursor else "Bezique")

    def _leave_word(self, update: Update) -> None:
        if not self.seat.practice:
            saved = (
                _("The match is saved: go on with 'bezique resume'.") if update.saved else _("This match is not saved.")
            )
            self.base_app.farewell = None if update.record.over and update.saved else saved

    def _paragraphs(self, update: Update, choosing: bool) -> list[Paragraph]:
        if self.advice:
            return prompts.hint_paragraphs(translator(), update.view, self.advice)
        first = self.remark or prompts.headline(
            translator(), update, self.other, bool(self.cursor), self.director.pausing
        )
        if update.lesson:
            return [first, (update.lesson, "")] if self.cursor or update.view.endgame else [first]
        found = [first]
        if self.seat.link is not Link.HERE and not update.record.over:
            found = [
                *found * bool(self.cursor or self.remark),
                (prompts.link_text(translator(), self.seat.link, self.other), "bad"),
            ]
            if self._move_pending:
                found.append((_("Your move is kept, and is made as soon as the connection is back."), ""))
        if choosing:
            return found
        found += [(self._heard, "good")] * bool(self._heard)
        notes = prompts.notes(translator(), update, self.other)
        if self.aid != "none":
            # The aids need the whole panel, so a note gives way to them after the trick in which it is news.
            notes = notes[:1] if STOCK_TRICKS - update.view.tricks in (0, 1) else []
            return (
                found
                + [(note + "\n", "strong") for note in notes]
                + prompts.aid_paragraphs(translator(), update.view, self.aid)
            )
        return found + [(note, "strong") for note in notes]

    def ask(self, waited: bool) -> None:
        update = self.director.update
        assert update
        self.cursor, self.remark, self.advice = Cursor(update.view), None, []
        self.shown = typeahead.now()
        if self.aid != "none":
            self.seat.mark_assisted()
        self.draw()
        if waited:
            self._ring()

    def _ring(self) -> None:
        if self.base_app.settings.bell:
            self.app.bell()

    def answered(self) -> None:
        self.cursor, self.remark, self.advice, self._heard = None, None, [], ""

    async def _heed_notices(self) -> None:
        while True:
            notice, heard = await self.seat.notices.get(), ""
            match notice:
                case IllegalMove() | Remark():
                    refused = isinstance(notice, IllegalMove) or notice.refuses
                    if refused and self._move_pending:
                        self.ask(waited=False)  # the move did not stand, so the player chooses again
                    self.remark = (
                        notice.text if isinstance(notice, Remark) else sentence(refusal_text(translator(), notice)),
                        "bad",
                    )
                case Said(seat, words):
                    heard = (_("You") if seat == self.seat.number else self.other) + f": {words}"
                    self.journal.add(heard, "good")
                    self._heard = heard
                case Link.CLOSED if self.seat.failure:
                    self.close_on_top()
                case Link.HERE:
                    self.remark = None
            self.draw()
            if self._result and self.director.update:
                self._result.show(self.director.update, heard)

    async def sum_up(self, update: Update, deal: int) -> None:
        await self.until_on_top()
        closing = (
            _("That is the whole game! Choose “Play the bot” in the menu for a real match.") if update.lesson else ""
        )
        await self.app.push_screen_wait(Summary(update.record, deal, self.seat.number, closing))

    async def conclude(self, update: Update) -> None:
        if self._result:
            self._result.show(update)
            return
        await self.until_on_top()
        if self.seat.practice:
            self.close()
            return
        self._result = Result(self.seat, update)
        self.open(self._result, lambda _nothing: self.close_on_top() if self._result else None)

    async def begin_match(self) -> None:
        if result := self._result:
            if not result.on_top:
                self.base_app.name_window(_("Rematch") + " – Bezique")
                self._ring()
            await result.until_on_top()
            self._result = None
            result.close()


def _fresh(view: View) -> Card | None:
    """The card just drawn, until its holder plays."""
    own = (event for event in reversed(view.history) if event.seat == view.seat and isinstance(event, Drew | Played))
    event = next(own, None)
    return event.card if isinstance(event, Drew) else None
