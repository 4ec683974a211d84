"""Turns what the presenter shows into messages for one tab, leaving out what the page already has."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ....i18n import Translator
from ....presenter.table.endings import deal_summary
from ....presenter.table.running_score import deal_in_play
from ....presenter.table.shown import Paragraph, Sheet, Shown
from ....reports.sheet import FigureLine, MatchSheet, foot_lines, match_sheet
from ....table.abilities import CanChat
from ....table.seat import Seat
from ....table.updates import Said, Update
from .messages import Chat, ChatLine, Log, Message, Score, TableUpdate
from .panels import DealPanel, SheetPanel

LINES_A_MESSAGE = 15
"""Of the log or the chat. So many of the longest lines still make a message under 16 kB."""
MAX_NEWS = 8
"""More new lines than this are a log that is told anew, as in another language."""


class Updates:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._log: tuple[Paragraph, ...] | None = None
        self._chat: Sequence[Said] | None = None
        self._sheet: MatchSheet | None = None
        self._sheet_of: tuple[str, Translator] | None = None
        self._table: TableUpdate | None = None

    def messages(self, tr: Translator, update: Update, shown: Shown, chat: Sequence[Said]) -> list[Message]:
        """The table comes last, since the page draws when it comes."""
        changes: list[Message] = [*self._new_log(shown.log), *self._new_chat(chat), *self._new_sheet(tr, update)]
        table = _table(tr, self._seat, update, shown)
        if changes or table != self._table:
            changes.append(table)
        self._table = table
        return changes

    def _new_log(self, log: tuple[Paragraph, ...]) -> Iterator[Log]:
        if log != self._log:
            same = _in_common(self._log or (), log)
            news = self._log is not None and len(log) - same <= MAX_NEWS
            for keep in range(same, max(len(log), same + 1), LINES_A_MESSAGE):
                yield Log(keep, log[keep : keep + LINES_A_MESSAGE], news)
        self._log = log

    def _new_chat(self, chat: Sequence[Said]) -> Iterator[Chat]:
        """The oldest lines are dropped, and the same thing can be said twice, so a line is known by its identity."""
        had = set(map(id, self._chat or ()))
        new = [ChatLine(said.seat == self._seat.number, said.text) for said in chat if id(said) not in had]
        if new or self._chat is None:
            for at in range(0, max(len(new), 1), LINES_A_MESSAGE):
                yield Chat(len(chat) - len(new) + at, tuple(new[at : at + LINES_A_MESSAGE]))
        self._chat = tuple(chat)

    def _new_sheet(self, tr: Translator, update: Update) -> Iterator[DealPanel | SheetPanel]:
        record, seat = update.record, update.view.seat
        sheet, had = match_sheet(tr, record, seat), self._sheet if self._sheet_of == (record.id, tr) else None
        if sheet != had:
            for index in range(_in_common(had.deals if had else (), sheet.deals), len(record.deals)):
                yield DealPanel(deal_summary(tr, record, index, seat))
            yield SheetPanel(sheet)
        self._sheet, self._sheet_of = sheet, (record.id, tr)


def _in_common(had: Sequence[object], now: Sequence[object]) -> int:
    """How many of the first are the same."""
    differing = (at for at, (one, other) in enumerate(zip(had, now, strict=False)) if one != other)
    return next(differing, min(len(had), len(now)))


def _table(tr: Translator, seat: Seat, update: Update, shown: Shown) -> TableUpdate:
    record = update.record
    notes = tuple(note for note in shown.notes if note.text != shown.heard)  # the page shows chat in its own way
    return TableUpdate(
        match=record.id,
        shown=replace(shown, log=(), sheet=replace(shown.sheet, deals=(), lines=()), notes=notes),
        scores=_scores(tr, update, shown.sheet, seat.practice),
        in_play=_in_play(tr, update, shown.sheet),
        waits=shown.allowed.read_on,
        has_chat=isinstance(seat, CanChat),
        has_warning=bool(record.bot) and not seat.practice,
    )


def _in_play(tr: Translator, update: Update, sheet: Sheet) -> tuple[FigureLine, ...]:
    record, view = update.record, update.view
    if record.over or update.deal < len(record.deals):
        return ()
    lines = deal_in_play(tr, view)
    if record.deals and not view.spec.stakes:
        lines.append(FigureLine(tr("Total so far"), *sheet.totals, "strong", ruled=True))
    return tuple(lines)


def _scores(tr: Translator, update: Update, sheet: Sheet, practice: bool) -> tuple[Score, Score]:
    """The two figures on the table's rail, each with how far there is to go."""
    record, view = update.record, update.view

    def score(side: int, seat: int) -> Score:
        if practice:
            return Score(sheet.scores[side], "")
        if record.over:
            return Score(record.totals[seat], tr("Total"))
        if view.spec.stakes:
            return Score(sheet.scores[side], f"{tr('To rubicon')} {view.to_rubicon(seat) or 0}")
        total, lead = sheet.totals[side], sheet.totals[side] - sheet.totals[1 - side]
        if record.goal.target:
            _total, to_go = foot_lines(tr, record, sheet.totals)
            return Score(total, f"{to_go.label} {to_go.other if side else to_go.own}")
        standing = tr("Ahead by {points}") if lead > 0 else tr("Behind by {points}") if lead else tr("All square")
        return Score(total, standing.format(points=abs(lead)))

    return score(0, view.seat), score(1, 1 - view.seat)
