"""The end of a deal, and of a match."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList

from bezique_rules.record import Record
from bezique_rules.sheet import added

from ....errors import UserError
from ....i18n.current import _, translator
from ....i18n.game import level_name, player_names
from ....i18n.text import MAX_CHAT, left, right, shortened
from ....reports.history import figure_lines, lead_lines, standing_line
from ....reports.sheet import breakdown, result_line
from ....store.history import suggested_level, tally_of
from ....table.abilities import CanChat
from ....table.seat import Link, Seat, Update
from ...widgets.banner import Outcome
from ...widgets.bars import Key
from ...widgets.lists import Picker, text
from ..dialogs import Dialog, Prompt
from ..page import Page


class Summary(Dialog[None]):
    """Stays until this player confirms it."""

    AUTO_FOCUS = "Picker"

    def __init__(self, record: Record, deal: int, seat: int, closing: str = "") -> None:
        super().__init__()
        self._record, self._deal, self._seat, self._last_word = record, deal, seat, closing

    def body(self) -> ComposeResult:
        record, seat = self._record, self._seat
        names, *lines = breakdown(translator(), record.rows[self._deal], player_names(translator(), record), seat)
        totals = added(row.scores for row in record.rows[: self._deal + 1])
        total = "    ".join(left(_("Total"), 29) + right(str(totals[each]), 5) for each in (seat, 1 - seat))
        closing = self._last_word
        goal = record.goal
        if (
            not closing
            and totals[0] == totals[1]
            and (self._deal + 1 >= (goal.deals or 0) and totals[0] >= (goal.target or 0))
        ):
            closing = _("The totals are level, so there is one more deal.")
        parts = [text(names, "heading"), VerticalScroll(text(lines)), text(total, "heading")]
        parts += [text(closing, "closing")] * bool(closing)
        yield self.box(_("Deal {number}", number=self._deal + 1), *parts, Picker(["▶ " + _("Go on")]), classes="wide")

    def keys(self) -> Sequence[Key]:
        return [Key("Enter", _("go on"), self.close), Key("Esc", "", self.close, also=("escape", "q"))]

    def on_key(self, event: events.Key) -> None:
        if event.key in ("enter", "space"):
            self.if_meant(event, self.close)
        elif event.key in ("up", "down"):
            self.query_one(VerticalScroll).scroll_relative(y=1 if event.key == "down" else -1, animate=False)

    def on_option_list_option_selected(self) -> None:
        self.close()


class Result(Page[None]):
    """Who won, the tally across matches, and the offer of a rematch."""

    TITLED = False

    def __init__(self, seat: Seat, update: Update) -> None:
        super().__init__()
        self._seat, self._update = seat, update
        self._status = text(classes="note")
        self._answers = Picker(
            [_("Rematch"), _("Review with the coach"), _("Show the score sheet"), _("Leave the table")]
        )

    def body(self) -> ComposeResult:
        record, seat = self._update.record, self._seat.number
        verdict = _("You win!") if record.winner == seat else _("The match is over")
        standing, figures, lead = _("This match is not saved."), [], []
        with suppress(UserError):
            if self._update.saved and (tally := tally_of(self.base_app.database, record.id, seat)):
                standing, figures, lead = (
                    standing_line(tally),
                    figure_lines(translator(), tally),
                    lead_lines(translator(), tally, 46),
                )
        yield Outcome(verdict, result_line(translator(), record), won=record.winner == seat)
        below = Horizontal(self._answers, text(lead, "lead"))
        yield Vertical(text(standing, "heading"), text(figures, "figures"), self._status, below, classes="ending")

    def keys(self) -> Sequence[Key]:
        chat = [Key("c", _("chat"), lambda: self.open(chat_prompt(self._seat)))] * (
            isinstance(self._seat, CanChat) and self._seat.link is Link.HERE
        )
        return [
            Key("↑↓", _("choose")),
            Key("Enter", _("confirm"), self._answers.action_select),
            *chat,
            self.back_key(_("leave")),
        ]

    def on_mount(self) -> None:
        self.show(self._update)

    def show(self, update: Update, heard: str = "") -> None:
        self._update, seat = update, self._seat
        other = shortened(player_names(translator(), update.record)[1 - seat.number], 24)
        status = heard
        if seat.link is Link.LOST:
            status = _("The connection to {name} is lost.", name=other)
        elif seat.link is not Link.HERE:
            status = _("{name} has left the table.", name=other)
        elif update.rematch[seat.number]:
            status = heard or _("Waiting for {name} to accept the rematch…", name=other)
        elif update.rematch[1 - seat.number] and isinstance(seat, CanChat):
            status = heard or _("{name} asks for a rematch.", name=other)
        elif update.record.bot:
            with suppress(UserError):
                if level := suggested_level(self.base_app.database)[1]:
                    status = _(
                        "Three wins in a row! You may be ready for the next level: {level}.",
                        level=level_name(translator(), level),
                    )
        self._status.update(Content(status))
        self.key_bar.show(self.keys())

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            self.if_meant(event, self._answers.action_select)

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        from ..review import ReviewPage
        from ..sheet import SheetPage

        record, seat = self._update.record, self._seat.number
        match chosen.option_index:
            case 0:
                self._seat.ask_rematch()
            case 1 if record.rows:
                self.open(ReviewPage(record, 0, seat))
            case 1 | 2:
                self.open(SheetPage(record, seat))
            case _:
                self.close()


def chat_prompt(seat: Seat) -> Prompt:
    assert isinstance(seat, CanChat)
    return Prompt(_("Chat"), _("Say to the other player:"), seat.say, limit=MAX_CHAT)
