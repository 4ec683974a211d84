"""Fits what is said under the table to the panel's few rows, in whole sentences."""

from __future__ import annotations

from collections.abc import Sequence

from ....presenter.table.shown import Aid, Paragraph
from ...widgets.table.aid_table import aid_lines
from ...widgets.table.panel import lines_of


def leaves_room_for_aid(said: Sequence[Paragraph], room: int, rows: int, endgame: bool) -> bool:
    """An aid needs two rows to say anything, or one when the stock is gone."""
    headline, *notes = said
    return len(lines_of([headline, *(note for note in notes if note.ink != "faint")], room)) <= rows - (
        1 if endgame else 2
    )


def first_that_fits(forms: Sequence[Paragraph], beside: Sequence[Paragraph], room: int, rows: int) -> list[Paragraph]:
    """One form of a piece of news, or none if there is no room for any beside those paragraphs."""
    return next(([form] for form in forms if len(lines_of([*beside, form], room)) <= rows), [])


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
