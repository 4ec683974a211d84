"""A form as it is shown, in its reader's language. It holds only text, so it can be sent to a page as it is."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct


class FormOption(Struct, frozen=True):
    value: str
    """What `choose` takes. It is the same in every language."""
    text: str


class FormTyping(Struct, frozen=True):
    """How a row's value is typed in, to be given to `enter`."""

    kind: Literal["name", "day"]
    question: str
    offer: str = ""
    """What typing is called, as the last choice after the row's options."""


class FormRow(Struct, frozen=True):
    key: str
    label: str
    explanation: str
    value: str
    """One of the options' values, unless the row is typed in."""
    text: str
    """The value as it is read."""
    options: tuple[FormOption, ...] = ()
    typing: FormTyping | None = None
    folds: bool = False
    """It only shows or hides the nested rows under it. Its options are `closed` and `open`."""
    nested: bool = False
    """It is a detail of the row above it."""


class FormShown(Struct, frozen=True):
    title: str
    rows: tuple[FormRow, ...]
    start: str
    """What the button that confirms the form is called."""
    advice: str = ""
    missing: str | None = None
    """The key of a row that has to be filled in before the form can be confirmed."""

    def row(self, key: str) -> FormRow:
        return next(row for row in self.rows if row.key == key)
