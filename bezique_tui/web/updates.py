"""Turns what the presenter shows into messages for one connection, leaving out what the page already has."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from bezique_rules import View

from ..i18n import Translator
from ..presenter.table.shown import Paragraph, Sheet, Shown
from ..table.updates import Update
from .messages import Chat, ChatLine, Log, Message, Score, TableUpdate

LINES_A_MESSAGE = 15
"""Of the log or the chat. So many of the longest lines still make a message under 16 kB."""
MAX_NEWS = 8
"""More new lines than this are a log that is told anew, as in another language."""
DEALS_BESIDE_THE_TABLE = 5


class Updates:
    def __init__(self) -> None:
        self._log: tuple[Paragraph, ...] | None = None
        self._chat: tuple[ChatLine, ...] | None = None
        self._table: TableUpdate | None = None

    def messages(self, tr: Translator, update: Update, shown: Shown, chat: tuple[ChatLine, ...]) -> list[Message]:
        """The table comes last, since the page draws when it comes."""
        changes: list[Message] = [*self._log_messages(shown.log)]
        if chat != self._chat:
            changes.append(Chat(chat))
        sheet = replace(shown.sheet, deals=shown.sheet.deals[-DEALS_BESIDE_THE_TABLE:])
        notes = tuple(note for note in shown.notes if note.text != shown.heard)  # the page shows chat in its own way
        table = TableUpdate(
            update.record.id, replace(shown, log=(), sheet=sheet, notes=notes), _scores(tr, update.view, sheet)
        )
        if changes or table != self._table:
            changes.append(table)
        self._log, self._chat, self._table = shown.log, chat, table
        return changes

    def _log_messages(self, log: tuple[Paragraph, ...]) -> Iterator[Log]:
        if log == self._log:
            return
        had, same = self._log or (), 0
        while same < min(len(had), len(log)) and had[same] == log[same]:
            same += 1
        news = self._log is not None and len(log) - same <= MAX_NEWS
        for keep in range(same, max(len(log), same + 1), LINES_A_MESSAGE):
            yield Log(keep, log[keep : keep + LINES_A_MESSAGE], news)


def _scores(tr: Translator, view: View, sheet: Sheet) -> tuple[Score, Score]:
    """The two figures on the table's rail, each with how far there is to go."""
    if view.spec.stakes:
        figures, label = sheet.scores, tr("To rubicon")
        own, other = view.to_rubicon(view.seat), view.to_rubicon(1 - view.seat)
    else:
        figures, last = sheet.totals, sheet.lines[-1]
        label, own, other = last.label, last.own, last.other
    return Score(figures[0], f"{label} {own}"), Score(figures[1], f"{label} {other}")
