"""The table in the terminal: the felt, the side and the panel, drawn from what the presenter shows."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from ....i18n.current import _
from ....presenter.table.shown import Choice, Paragraph, Shown
from ...widgets.drawing.card import LARGE, SMALL, size_for
from ...widgets.table.aid_table import AidTable
from ...widgets.table.felt import Felt
from ...widgets.table.log import Log
from ...widgets.table.panel import Panel
from ...widgets.table.score_sheet import ScoreSheet
from .asking import asking_forms
from .choosing import Choosing
from .hint_text import graded, hint_paragraphs
from .panel_text import first_that_fits, leaves_room_for_aid, notes_and_aid

SHORT_HAND = 8
"""A longer one runs under the side as well."""
ROOMY = 134
"""From so many columns, the side is wide enough for an aid's rows."""


class Board(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self.has_room_for_aid = True
        self.felt, self.panel = Felt(), Panel()
        self.sheet, self.aid_table, self.deal_log = ScoreSheet(), AidTable(), Log()

    def compose(self) -> ComposeResult:
        yield Horizontal(self.felt, Vertical(self.sheet, self.aid_table, self.deal_log, id="side"), id="table")
        yield self.panel

    def show(self, shown: Shown, choosing: Choosing, warnings: Sequence[Paragraph]) -> None:
        layout, cards = shown.layout, size_for(*self.screen.size)
        long_hand = layout.own.size > SHORT_HAND
        self.set_class(long_hand, "long-hand")
        self.set_class(cards == LARGE and self.screen.size.width >= ROOMY, "roomy")
        grades = shown.hint.grades if shown.hint and choosing.among_cards else ()
        markable, pointed = (choosing.marking.cards, choosing.raised_move) if choosing.marking else ((), None)
        self.felt.show(
            layout,
            choosing.raised_cards,
            numbered=choosing.among_cards,
            markable=markable,
            pointed=pointed,
            grades=grades,
        )
        deals_shown = 1 if long_hand else 3 if cards == SMALL or shown.aid else 6
        self.sheet.show(shown.sheet, (layout.own.name, layout.other.name), deals_shown)
        self.aid_table.show(shown.aid if cards == LARGE else None)
        self.deal_log.display = not (long_hand and self.aid_table.display)
        self.deal_log.show(shown.log)
        panel_is_free = not (choosing.listed or choosing.marking) and leaves_room_for_aid(
            [shown.headline, *shown.notes, *warnings], *self._panel_room, endgame=not layout.stock.count
        )
        self.has_room_for_aid = cards == LARGE or panel_is_free
        paragraphs, choices = self._said(shown, choosing, warnings)
        self.panel.show(paragraphs, choices, choosing.cursor.position if choosing.cursor else None)

    @property
    def _panel_room(self) -> tuple[int, int]:
        return max(20, self.panel.size.width - 2), self.panel.size.height

    def _said(
        self, shown: Shown, choosing: Choosing, warnings: Sequence[Paragraph]
    ) -> tuple[list[Paragraph], Sequence[Choice]]:
        (room, rows), listed = self._panel_room, choosing.listed
        asking, free = asking_forms(shown), rows - min(len(listed), 2)
        if shown.doubt:
            return [Paragraph(_("Warning: {doubt}", doubt=shown.doubt.text), "bad")], listed
        if choosing.marking and shown.question:
            marked = graded(shown.hint, shown.question.choices) if shown.hint else shown.question.choices
            return [shown.headline, *map(_as_line, marked), *shown.notes], ()
        if shown.hint and not choosing.refusal:
            said = hint_paragraphs(shown.hint, choosing.raised_move, room, rows - len(listed))
            away = [Paragraph(words, "bad") for words in (shown.away, shown.warning) if shown.away and words]
            for forms in (away, asking):  # the title bar has them where the hint leaves no room
                said += first_that_fits(forms, said, room, rows - len(listed))
            return said, graded(shown.hint, listed)
        if len(listed) < rows:
            listed = [_with_its_key(each) for each in listed]
        headline = Paragraph(choosing.refusal, "bad") if choosing.refusal else shown.headline
        aid = None if listed or self.aid_table.display else shown.aid
        question = first_that_fits(asking, [headline], room, free)
        recalled = [Paragraph(shown.recalled, "good")] if shown.recalled and not shown.summary else []
        return notes_and_aid(
            [headline, *question, *shown.notes, *recalled, *warnings], aid, room, rows - 1 if listed else rows
        ), listed


def _with_its_key(choice: Choice) -> Choice:
    return replace(choice, remark=_("m: other cards")) if choice.other_ways and not choice.remark else choice


def _as_line(choice: Choice) -> Paragraph:
    return Paragraph(
        " · ".join(filter(None, (f"{choice.text}  {choice.points}", choice.remark, choice.forfeit))), "strong"
    )
