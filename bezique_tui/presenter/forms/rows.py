"""A form's row with its options, and what choosing each of them does."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from .shown import FormOption, FormRow

T = TypeVar("T")
YES_OR_NO = {"no": False, "yes": True}


@dataclass(frozen=True, slots=True)
class LiveRow:
    shown: FormRow
    choose: Callable[[str], None] | None = None
    """Takes the value of one of the options."""


def choice_row(
    key: str,
    label: str,
    explanation: str,
    values: Mapping[str, T],
    current: T,
    named: Callable[[T], str],
    change: Callable[[T], None],
    nested: bool = False,
) -> LiveRow:
    """A current value that is not among those offered, such as a goal from the command line, is listed last."""
    if current not in values.values():
        values = {**values, "other": current}
    options = tuple(FormOption(name, named(value)) for name, value in values.items())
    chosen = next(name for name, value in values.items() if value == current)
    row = FormRow(key, label, explanation, chosen, named(current), options, nested=nested)
    return LiveRow(row, lambda name: change(values[name]))
