"""Small questions in a box over the screen, and long text to scroll."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from inspect import isawaitable

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import OptionList

from ...errors import UserError
from ...i18n import N_
from ...i18n.current import _
from ..keys import bind
from ..widgets.field import Field
from ..widgets.lists import Picker, Scroller, text
from .base import CLOSE, BaseScreen, T


class Dialog(BaseScreen[T], ModalScreen[T | None]):
    TITLED = False

    def box(self, title: str, *parts: Widget, classes: str = "") -> Vertical:
        box = Vertical(*parts, classes=f"box {classes}")
        box.border_title = Content(title)
        return box


class Ask(Dialog[int]):
    """Gives the index of the answer chosen. The first is the safe one."""

    BINDINGS = [
        bind("q", "answer_q", N_("leave"), N_("When asked whether to leave the table: leave it for now.")),
        bind("q", "close", help=CLOSE),
    ]

    def __init__(self, title: str, question: str, answers: Sequence[str], on_q: int | None = None) -> None:
        super().__init__()
        self._title_text, self._question, self._on_q = title, question, on_q
        self._answers = Picker(answers)

    def body(self) -> ComposeResult:
        question = [text(self._question, "question")] if self._question else []
        yield self.box(self._title_text, *question, self._answers)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "answer_q":
            return self._on_q is not None
        return super().check_action(action, parameters)

    def action_answer_q(self) -> None:
        self.close(self._on_q)

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self.unless_typed_ahead(lambda: self.close(chosen.option_index))


def notice(title: str, words: str) -> Ask:
    return Ask(title, words, [_("OK")])


class Prompt(Dialog[None]):
    """Hands a line of text to `accept`, and stays open with the reason if that raises `UserError`.

    An `accept` that is async is awaited. If it takes long the keys work meanwhile, and closing the box cancels it.
    """

    BINDINGS = [bind("escape", "close", N_("cancel"), CLOSE)]

    def __init__(
        self, title: str, question: str, accept: Callable[[str], object], value: str = "", limit: int = 300
    ) -> None:
        super().__init__()
        self._title_text, self._question, self._accept = title, question, accept
        self._field, self._error = Field(value, limit), text(classes="error")
        self._accepting = False

    def body(self) -> ComposeResult:
        yield self.box(self._title_text, text(self._question, "question"), self._field, self._error)

    def on_input_submitted(self) -> None:
        try:
            if self.on_top and not self._accepting and isawaitable(accepted := self._accept(self._field.value)):
                self._accepting = True
                self.run_ahead_of_keys(self._wait_for(accepted), "accept")
        except UserError as error:
            self._error.update(Content(str(error)))
        else:
            if not self._accepting:
                self.close()

    async def _wait_for(self, accepted: Awaitable[object]) -> None:
        self._error.update(Content(_("One moment…")))
        try:
            await accepted
        except UserError as error:
            self._error.update(Content(str(error)))
            self._accepting = False
        else:
            self.close_on_top()


class Reader(BaseScreen[None]):
    def __init__(self, title: str, lines: Sequence[str], at_end: bool = False) -> None:
        super().__init__()
        self.title_bar.show(title)
        self.words = text(lines)
        self.scroller = Scroller(self.words, classes="reading")
        self._at_end = at_end

    def body(self) -> ComposeResult:
        yield self.scroller

    def on_mount(self) -> None:
        if self._at_end:
            self.scroller.scroll_end(animate=False)
