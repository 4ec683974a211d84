"""The first start: language, name, and the way in."""

from __future__ import annotations

from contextlib import suppress

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from ....errors import UserError
from ....i18n import LANGUAGES, N_, Translator
from ....i18n.current import _, translator
from ....i18n.text import MAX_NAME, clean_name
from ...base_app import BaseApp
from ...destinations import Destination, ToNewMatch, ToTutorial
from ...keys import bind
from ...widgets.banner import Banner
from ...widgets.field import Field
from ...widgets.lists import Picker, text
from ..base import QUIT, BaseScreen
from ..dialogs import Ask


def language_question() -> str:
    return " · ".join(Translator(language)(N_("Language")) for language in LANGUAGES)


class Welcome(BaseScreen[None]):
    TITLED = False
    BINDINGS = [bind("escape,q", "app.quit", N_("quit"), QUIT)]

    def __init__(self, ask_language: bool) -> None:
        super().__init__()
        self._languages, self._field = Picker(LANGUAGES.values()), Field(limit=MAX_NAME)
        self._languages.highlighted = list(LANGUAGES).index(translator().language)
        self._question = text(language_question(), "question")
        self._languages.display, self._field.display = ask_language, not ask_language

    def body(self) -> ComposeResult:
        yield Banner()
        yield Vertical(self._question, self._languages, self._field, classes="middle")

    def on_mount(self) -> None:
        if self._field.display:
            self._ask_name()

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self._remember(language=list(LANGUAGES)[chosen.option_index])
        self._ask_name()

    def _ask_name(self) -> None:
        self._languages.display, self._field.display = False, True
        self._question.update(Content(_("What is your name? It goes on the score sheet.")))
        self._field.placeholder = _("Player")
        self.set_focus(self._field)
        self.refresh_bindings()

    def on_input_submitted(self) -> None:
        self._remember(name=clean_name(self._field.value) or _("Player"))
        self.close()

    def _remember(self, **answers: str) -> None:
        with suppress(UserError):  # the table will say that nothing can be saved
            self.base_app.change(**answers)


async def way_in(app: BaseApp) -> Destination | None:
    """The first lesson, or the keys and then a match. `None` is the menu."""
    question = _("New to Bezique? A guided deal teaches it in ten minutes.")
    answers = [_("Learn to play"), _("I know the game: show me the keys"), _("Go to the menu")]
    if (answer := await app.push_screen_wait(Ask(_("Welcome"), question, answers))) != 1:
        return ToTutorial() if answer == 0 else None
    keys = {
        "← →": _("choose a card or a declaration"),
        "Enter": _("play it"),
        "h": _("get a hint"),
        "u": _("undo"),
        "s": _("see the score sheet"),
        "q": _("leave; every move is saved"),
        "?": _("see all the keys, and the rules"),
    }
    listed = "\n".join(f"{key:7}{does}" for key, does in keys.items())
    answer = await app.push_screen_wait(Ask(_("The keys"), listed, [_("Play the bot"), _("Go to the menu")]))
    return ToNewMatch(False) if answer == 0 else None
