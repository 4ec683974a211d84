"""The screen of the form for a new pad."""

from __future__ import annotations

from ....i18n.current import translator
from ....launch import NewPad
from ....presenter.forms.new_pad import PadForm
from ....presenter.forms.shown import FormRow
from ..dialogs import Ask, Prompt
from ..forms.new_match import PresentedForm


class PadSetup(PresentedForm[NewPad]):
    MOST_ROWS = 12

    def __init__(self, form: PadForm) -> None:
        super().__init__(form)
        self._pad_form = form

    def start(self) -> None:
        self.run_flow(self._start())

    def type_in(self, row: FormRow) -> None:
        self.run_flow(self._ask(row.key))

    async def _start(self) -> None:
        asked = None
        while (missing := self._pad_form.shown(translator()).missing) not in (None, asked):
            await self._ask(asked := str(missing))
        if new_pad := self._pad_form.new_pad:
            self.close(new_pad)

    async def _ask(self, key: str) -> None:
        form, row = self._pad_form, self._pad_form.shown(translator()).row(key)
        if not (typing := row.typing):
            return
        answers = [*(option.text for option in row.options), typing.offer]
        answer = await self.app.push_screen_wait(Ask(row.label, "", answers)) if row.options else 0
        if answer == len(row.options):
            value = row.value if typing.kind == "day" else ""
            await self.app.push_screen_wait(
                Prompt(row.label, typing.question, lambda typed: form.enter(translator(), key, typed), value, limit=40)
            )
        elif answer is not None:
            form.choose(key, row.options[answer].value)
        self.fill()
