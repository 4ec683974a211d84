"""Writing a declaration with two keys in either order, the player's and its own."""

from __future__ import annotations

from ...i18n.text import shortened, width
from .presenter import PadPresenter
from .shown import PadShown

LETTERS = "abcdefghijklmnoprv"
"""The keys of the score table's rows, from the top. They are the same in every language."""
LINE = 78


class TwoKeys:
    def __init__(self, presenter: PadPresenter) -> None:
        self._presenter = presenter
        self.seat: int | None = None
        self.row: int | None = None

    @property
    def half_written(self) -> bool:
        return self.seat is not None or self.row is not None

    def pick(self, seat: int | None = None, row: int | None = None) -> None:
        """With both a seat and a row picked, the declaration is written."""
        self.seat = self.seat if seat is None else seat
        self.row = self.row if row is None else row
        if self.seat is None or self.row is None:
            self._presenter.tell("")
        else:
            self._presenter.declare(self.seat, list(self._presenter.record.rules.spec.points)[self.row].value)
            self.forget()

    def forget(self) -> None:
        self.seat = self.row = None

    def undo(self) -> None:
        """Half an entry is taken back before a whole one."""
        if self.half_written:
            self.forget()
        else:
            self._presenter.undo()

    def redo(self) -> None:
        self.forget()
        self._presenter.redo()

    def status_lines(self, shown: PadShown, note: str) -> list[str]:
        """What `u` would take back is said wherever the news is not of that very change."""
        if self.half_written or not shown.undo or (shown.news and not shown.redo):
            return [shown.news or note, self.next_step(shown)]
        undo = self._presenter.tr("Press u to take back {change}.", change=shown.undo)
        return [shown.news or note, undo] if shown.news or note else [undo, self.next_step(shown)]

    def next_step(self, shown: PadShown) -> str:
        tr, names = self._presenter.tr, [shortened(side.name, 14) for side in shown.sides]
        if shown.over:
            return shown.status
        if self.seat is not None:
            return tr("What did {name} declare? Press its letter.", name=names[self.seat])
        if self.row is not None:
            told = tr("{declaration} for whom? ← is {first}, and → is {second}.")
            return told.format(declaration=shown.rows[self.row].name, first=names[0], second=names[1])
        if shown.reached:
            told = f"{shown.status} " + tr("Press w to stop there, or play the deal out.")
            return told if width(told) <= LINE else f"{shown.status} " + tr("Press w to stop.")
        if shown.copying:
            return tr("Press t to copy the next deal, or w if the sheet ends here.")
        how = tr("To declare: ← or →, then its letter. Or click its arrow.")
        return f"{shown.status} {how}" if 0 < width(shown.status) < LINE - width(how) else how
