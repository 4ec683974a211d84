"""The screens of the forms for a new match: against the bot, or as a host."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from bezique_rules import Rules

from ....i18n.current import _, translator
from ....launch import Host, Sitting, Solo
from ....presenter.forms.form import FormPresenter
from ....presenter.forms.new_match import BotForm, TableForm
from ....presenter.forms.shown import FormRow
from ....store.matches.saved_seat import ListenOptions
from ...widgets.lists import Form, Setting
from .form import FormScreen

T = TypeVar("T")
EXPLANATION_ROWS = 3


class PresentedForm(FormScreen[T]):
    """Draws a form's presenter, with the button that confirms it first."""

    MOST_ROWS = 10

    def __init__(self, presenter: FormPresenter) -> None:
        super().__init__()
        self._presenter = presenter

    @property
    def help_rules(self) -> Rules:
        return self._presenter.terms.rules

    def rows(self) -> Sequence[Setting]:
        shown = self._presenter.shown(translator())
        self.title_bar.show(shown.title)
        # The explanation makes up for the rows that come and go, so that the others stay under the pointer.
        self.explanation.styles.height = EXPLANATION_ROWS + self.MOST_ROWS - len(shown.rows)
        start = Setting(
            "start", f"▶ {shown.start}", shown.advice or _("Press Enter to start, or change the match below.")
        )
        return [start, *map(_setting, shown.rows)]

    def on_form_changed(self, changed: Form.Changed) -> None:
        self._presenter.choose(changed.key, changed.value)
        self.fill()

    def on_form_pressed(self, pressed: Form.Pressed) -> None:
        if pressed.key == "start":
            self.start()
        elif (row := self._presenter.shown(translator()).row(pressed.key)).folds:
            self._presenter.choose(row.key, "closed" if row.value == "open" else "open")
            self.fill()
        else:
            self.type_in(row)

    def start(self) -> None:
        raise NotImplementedError

    def type_in(self, row: FormRow) -> None:
        raise NotImplementedError


def _setting(row: FormRow) -> Setting:
    if row.typing or row.folds:
        return Setting(row.key, row.label, row.explanation + " " + _("Press Enter."), value=row.text)
    texts = {option.value: option.text for option in row.options}
    label = f"  {row.label}" if row.nested else row.label
    return Setting(row.key, label, row.explanation, list(texts), row.value, texts.__getitem__)


class NewMatch(PresentedForm[Sitting]):
    def __init__(self, level: str | None, suggested: str | None = None) -> None:
        """With no level it is for a table on the network."""
        self._match = BotForm(level, suggested) if level else TableForm()
        super().__init__(self._match)

    def start(self) -> None:
        form = self._match
        self.close(
            Solo(form.terms, form.level) if isinstance(form, BotForm) else Host(form.terms, form.aids, ListenOptions())
        )
