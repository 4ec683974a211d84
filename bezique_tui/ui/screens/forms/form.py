"""A screen that is one form, with the row under the cursor explained."""

from __future__ import annotations

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from ...widgets.lists import Form, Setting, text
from ..base import BaseScreen, T


class FormScreen(BaseScreen[T]):
    def __init__(self) -> None:
        super().__init__()
        self.form, self.explanation = Form(), text(classes="explanation")

    def rows(self) -> Sequence[Setting]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Vertical(self.form, self.explanation, classes="middle")

    def on_screen_resume(self) -> None:
        self.fill()

    def fill(self) -> None:
        self.form.fill(self.rows())
        self.refresh_bindings()
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        self.explanation.update(Content(self.form.current.explanation))
