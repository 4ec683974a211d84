"""Fits what is said under the table to the panel's few rows, in whole sentences."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from ....i18n.current import _
from ....i18n.text import left, right, width, wrapped
from ....presenter.table.shown import Aid, Choice, Hint, HintLine, Paragraph
from ...keys import PICK_KEYS
from ...widgets.table.aid_table import aid_lines
from ...widgets.table.panel import lines_of


def notes_and_aid(said: Sequence[Paragraph], aid: Aid | None, room: int, rows: int) -> list[Paragraph]:
    """The headline and each note that fits. An aid goes before the faint ones."""
    headline, *notes = said
    lines = lines_of([headline], room)
    pressing = [note for note in notes if note.ink != "faint"]
    for note in pressing:
        if len(lines) + len(more := lines_of([note], room)) <= rows or not note.ink:  # a lesson is never left out
            lines += more
    table = aid_lines(aid, room, rows - len(lines)) if aid else []
    for note in (note for note in notes if note not in pressing):
        if len(lines) + len(more := lines_of([note], room)) + len(table) <= rows:
            lines += more
    return lines + table


def hint_on_cards(hint: Hint, raised: str | None, room: int, rows: int) -> list[Paragraph]:
    """Every reason if they all fit; else the moves on one line, with the raised one's reason and what else fits."""
    names, losses = max(width(line.text) for line in hint.lines), max(width(line.loss) for line in hint.lines)

    def reasoned(line: HintLine) -> list[Paragraph]:
        label = f"{left(line.text, names)} {right(line.loss, losses)}  "
        first, *rest = wrapped(line.reason, room - width(label))
        texts = [label + first, *(" " * width(label) + more for more in rest)]
        return [Paragraph(text, "strong" if line is focus else "") for text in texts]

    focus = _focus(hint, raised)
    whole = [Paragraph(hint.title, "accent"), *(each for line in hint.lines for each in reasoned(line))]
    if len(whole) <= rows:
        return whole
    told = [focus]
    for line in hint.lines:
        if line is not focus and sum(len(reasoned(each)) for each in (*told, line)) < rows:
            told.append(line)
    moves = " · ".join(f"{line.text} {_verdict(hint, line)}" for line in hint.lines)
    title = _("Hint: {moves}", moves=moves)
    if len(told) < len(hint.lines) and width(with_keys := f"{title}   ↑↓ " + _("more reasons")) <= room:
        title = with_keys
    return [Paragraph(title, "accent"), *(each for line in hint.lines if line in told for each in reasoned(line))]


def hint_on_declarations(hint: Hint, choices: Sequence[Choice], raised: str | None) -> tuple[Paragraph, list[Choice]]:
    """The list stays on show, with the hint's verdicts beside it and one reason above."""
    verdicts = {line.move: _verdict(hint, line) for line in hint.lines}
    judged = [replace(each, remark=verdicts[each.move]) if each.move in verdicts else each for each in choices]
    focus = _focus(hint, raised)
    keys = {choice.move: key for choice, key in zip(choices, PICK_KEYS, strict=False)}
    told = _("Hint on {move}: {reason}", move=keys.get(focus.move, focus.text), reason=focus.reason)
    return Paragraph(told, "accent"), judged


def _focus(hint: Hint, raised: str | None) -> HintLine:
    return next((line for line in hint.lines if line.move == raised), hint.lines[0])


def _verdict(hint: Hint, line: HintLine) -> str:
    return _("best") if line is hint.lines[0] else line.loss or _("about equal")
