"""The dialogs that put the pad's questions."""

from __future__ import annotations

from ....errors import UserError
from ....i18n import N_
from ....i18n.current import _
from ....i18n.text import left
from ....presenter.pad.presenter import PadPresenter
from ....presenter.pad.shown import INSTEAD, PadAnswer, PadQuestion
from ...base_app import BaseApp
from ...keys import KeyBinding, bind
from ..dialogs import Ask, Prompt

WHO = N_("Choose the left or the right player.")


class AskWho(Ask):
    """Gives a seat. The arrows answer at once, as on the pad."""

    BINDINGS = [
        bind("left,1", "answer(0)", help=WHO),
        bind("right,2", "answer(1)", N_("player"), WHO, shown="←→"),
    ]

    def action_answer(self, seat: int) -> None:
        self.close(seat)


class PadPrompt(Prompt):
    BINDINGS = [
        bind("tab", "switch", N_("running totals"), N_("Change between the deal's own points and running totals.")),
        bind("tab", "instead", N_("the settlement"), N_("Give the settlement, if nobody knows the aces and tens.")),
    ]

    def __init__(self, presenter: PadPresenter, question: PadQuestion) -> None:
        self._presenter, self._asked = presenter, question
        switch = _("(Tab changes to {way}.)", way=question.switch) if question.switch else ""
        if question.instead:
            switch = _("(If nobody knows, press Tab and give {what}.)", what=question.instead)
        text = "\n".join(filter(None, [question.text, question.one_line, switch]))
        super().__init__(question.title, text, self._answer, question.value, limit=40)
        self._field.select_on_focus = not question.switch  # what stands there was typed before Tab, and goes on

    def _answer(self, typed: str) -> None:
        if self._asked.kind == "totals":  # t opens this question, and may be pressed although it is open already
            typed = typed.lstrip("tT")
        self._presenter.answer(self._asked.trail, typed)
        if (question := self._presenter.question) and question.error:
            raise UserError(question.error)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "instead":
            return bool(self._asked.instead)
        return bool(self._asked.switch) if action == "switch" else super().check_action(action, parameters)

    def key_label(self, binding: KeyBinding) -> str:
        return self._asked.switch if binding.action == "switch" else super().key_label(binding)

    def action_switch(self) -> None:
        self._presenter.switch(self._field.value)
        self.close()

    def action_instead(self) -> None:
        self._presenter.answer(self._asked.trail, INSTEAD)
        self.close()


async def put(app: BaseApp, presenter: PadPresenter, question: PadQuestion) -> None:
    """Until it is answered, or left with Esc for the one before."""
    if not question.answers:
        await app.push_screen_wait(PadPrompt(presenter, question))
        if (now := presenter.question) and now.trail == question.trail:
            presenter.back()
        return
    text, lines = "\n".join(filter(None, [question.text, question.error])), list(map(_line, question.answers))
    if question.kind == "who":
        answer = await app.push_screen_wait(AskWho(question.title, text, [f"← {lines[0]}", f"→ {lines[1]}"]))
    else:
        answer = await app.push_screen_wait(Ask(question.title, text, lines))
    if answer is None:
        presenter.back()
    else:
        presenter.answer(question.trail, str(answer))


def _line(answer: PadAnswer) -> str:
    line = left(answer.label, 24) + answer.figure.rjust(5) if answer.figure else answer.label
    return f"{left(answer.player, 15)} {line}" if answer.player else line
