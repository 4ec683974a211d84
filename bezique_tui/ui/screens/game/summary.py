"""The dialog that shows how a finished deal was scored."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from ....i18n import N_
from ....i18n.current import _
from ....i18n.text import left, wrapped
from ....presenter.table.presenter import Presenter
from ....presenter.table.shown import Shown, Summary, SummaryLine
from ....table.updates import Request
from ... import typeahead
from ...destinations import ToReview
from ...keys import bind
from ...widgets.lists import Picker, Scroller, text
from ..chat import CHAT_KEY, chat_prompt
from ..dialogs import Dialog

HALF, GAP = 34, "    "
TIME_TO_SEE = 1.0
"""It comes by itself after the last trick's pause, so an Enter meant for that pause may be this many seconds late."""
GO_ON = N_("Go on from the deal's summary.")


class SummaryDialog(Dialog[None]):
    """Stays until this player goes on."""

    AUTO_FOCUS = "Scroller"
    BINDINGS = [
        bind("enter,space", "go_on", N_("go on"), GO_ON),
        bind("escape,q", "go_on", help=GO_ON),
        bind(
            "r", "review", N_("review this deal"), N_("Go through this deal with the coach, and then come back here.")
        ),
        bind("n", "decline", N_("decline"), N_("Say no when the other player asks to review the deal.")),
        CHAT_KEY,
    ]

    def __init__(self, presenter: Presenter, summary: Summary) -> None:
        super().__init__()
        self._presenter, self._summary = presenter, summary
        self._heard, self._may_chat = text(classes="heard"), False
        shown = presenter.shown()
        self._may_review = bool(shown and (shown.allowed.review or shown.allowed.ask_review))
        self._awaits_review = self._is_asked = False
        self.opened = typeahead.now()

    def body(self) -> ComposeResult:
        summary, own, other = self._summary, self._summary.own, self._summary.other
        scored = [*_side_by_side(own.melds, other.melds), *_side_by_side(own.tricks, other.tricks)]
        parts = [
            text(left(own.name, HALF) + GAP + left(other.name, HALF), "heading"),
            Scroller(text(scored)),
            text([GAP.join(["─" * HALF] * 2), *_side_by_side([own.deal], [other.deal])]),
        ]
        if summary.settlement:
            parts.append(text(summary.settlement, "settlement"))
        parts.append(text(_side_by_side([own.total], [other.total]), "heading"))
        if summary.closing:
            parts.append(text(summary.closing, "closing"))
        button = Picker(["▶ " + _("Go on"), *(["r " + _("Review this deal")] if self._may_review else [])])
        button.can_focus = False
        yield self.box(summary.title, *parts, self._heard, button, classes="wide")

    def show(self, shown: Shown) -> None:
        news = "\n".join(filter(None, (_review_news(shown), shown.heard)))
        self._heard.update(Content(news))
        self._may_chat, self._is_asked = shown.allowed.chat, bool(shown.asking and not shown.asking.own)
        self._fit_scroller(news)
        self.refresh_bindings()
        if self._awaits_review and shown.allowed.review and self.on_top:
            self.action_review()

    def on_mount(self) -> None:
        if shown := self._presenter.shown():
            self.show(shown)

    def _fit_scroller(self, heard: str) -> None:
        """The declarations get the rows that all the rest leaves."""
        summary, room = self._summary, 2 * HALF + len(GAP)
        told = [*summary.settlement, *heard.split("\n"), *([summary.closing, ""] if summary.closing else [])]
        for scroller in self.query(Scroller):
            scroller.styles.max_height = max(
                3, 16 - self._may_review - sum(len(wrapped(words, room)) for words in told)
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        working = {"chat": self._may_chat, "review": self._may_review, "decline": self._is_asked}
        return working[action] if action in working else super().check_action(action, parameters)

    def action_go_on(self) -> None:
        self.asked_at = max(self.asked_at, self.opened + TIME_TO_SEE * typeahead.SECOND)
        self.unless_typed_ahead(self.close)

    def action_review(self) -> None:
        shown, update = self._presenter.shown(), self._presenter.update
        self._awaits_review = bool(shown and shown.allowed.ask_review)
        if self._awaits_review:
            self._presenter.ask(Request.REVIEW)
        elif update:
            self.go(ToReview(update.record, self._summary.number - 1, update.view.seat, alone=True))

    def action_decline(self) -> None:
        self._presenter.answer("review", yes=False)

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        chosen.option_list.highlighted = 0  # which is what Enter does
        if chosen.option_index:
            self.unless_typed_ahead(self.action_review)
        else:
            self.action_go_on()

    def action_chat(self) -> None:
        self.open(chat_prompt(self._presenter.say))


def _review_news(shown: Shown) -> str:
    if not shown.asking:
        return ""
    return shown.asking.text if shown.asking.own else shown.asking.text + " " + _("Press r to agree, or n to decline.")


def _side_by_side(own: Sequence[SummaryLine], other: Sequence[SummaryLine]) -> list[str]:
    return [GAP.join(map(_half, pair)) for pair in zip_longest(own, other)]


def _half(entry: SummaryLine | None) -> str:
    if entry is None:
        return " " * HALF
    points = f" {entry.points}"
    return left(entry.label, HALF - len(points)) + points
