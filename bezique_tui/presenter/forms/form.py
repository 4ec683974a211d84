"""What the forms' presenters share: `shown` gives the form, and `choose` changes it."""

from __future__ import annotations

from ...i18n import Translator
from ...launch import Terms
from .rows import LiveRow
from .shown import FormRow, FormShown
from .terms import TermsRows


class FormPresenter:
    def __init__(self, terms: Terms | None) -> None:
        self._terms = TermsRows(terms or Terms())

    @property
    def terms(self) -> Terms:
        return self._terms.terms

    def shown(self, tr: Translator) -> FormShown:
        raise NotImplementedError

    def choose(self, key: str, value: str) -> None:
        """An option that is not on offer is ignored: it comes from a tap on the form as it was before."""
        for row in self._rows(Translator()):
            if row.choose and row.shown.key == key and any(option.value == value for option in row.shown.options):
                row.choose(value)

    def _rows(self, tr: Translator) -> list[LiveRow]:
        raise NotImplementedError

    def _shown_rows(self, tr: Translator) -> tuple[FormRow, ...]:
        return tuple(row.shown for row in self._rows(tr))
