"""The other player's question, such as a take-back: its line under the table, and the dialog that answers it."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from ....i18n.current import _
from ....i18n.text import shortened
from ....presenter.table.presenter import Presenter
from ....presenter.table.shown import Asking, Paragraph, Shown
from ... import typeahead
from ...widgets.lists import Picker, text
from ..dialogs import Dialog


def asking_forms(shown: Shown) -> list[Paragraph]:
    """The question in full, and then in a few words for where that does not fit. A summary has it in its own box."""
    if shown.summary or not (asking := shown.asking):
        return []
    if asking.own:
        return [Paragraph(asking.text, "strong"), Paragraph(_("Your request waits for an answer."), "strong")]
    how = _("Press u to answer.")
    return [Paragraph(f"{words} {how}", "good") for words in (asking.text, asking_in_brief(shown))]


def asking_in_brief(shown: Shown) -> str:
    if not shown.asking or shown.asking.own:
        return ""
    told = _("{name} asks for a take-back.") if shown.asking.about == "take_back" else _("{name} asks for a review.")
    return told.format(name=shortened(shown.layout.other.name, 12))


class AskingDialog(Dialog[None]):
    """It follows the question as play goes on, and closes when there is none."""

    def __init__(self, presenter: Presenter, asking: Asking) -> None:
        super().__init__()
        self._presenter, self._asking = presenter, asking
        self._question = text([asking.text, asking.detail], "question")
        yes = _("Allow") if asking.about == "take_back" else _("Agree")
        own, others = [(_("Keep waiting"), None), (_("Never mind"), False)], [(yes, True), (_("Decline"), False)]
        self._answers = own if asking.own else [*others, (_("Not now"), None)]

    def body(self) -> ComposeResult:
        title = _("Take-back") if self._asking.about == "take_back" else _("Review")
        yield self.box(title, self._question, Picker([label for label, _yes in self._answers]))

    def show(self, shown: Shown) -> None:
        asking = shown.asking
        if not asking or (asking.about, asking.own) != (self._asking.about, self._asking.own):
            self.close_on_top()
        elif asking != self._asking:
            self._asking, self.asked_at = asking, typeahead.now()
            self._question.update(Content(f"{asking.text}\n{asking.detail}"))

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        asking, (_label, yes) = self._asking, self._answers[chosen.option_index]

        def answer() -> None:
            self.close()
            if yes is not None and (shown := self._presenter.shown()) and shown.asking == asking:
                self._presenter.answer(asking.about, yes)

        self.unless_typed_ahead(answer)
