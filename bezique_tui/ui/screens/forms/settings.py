"""The settings, each taking effect as it is changed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from textual.app import ComposeResult
from textual.content import Content

from ....errors import UserError
from ....i18n import LANGUAGES
from ....i18n.current import _, translator
from ....i18n.game import value_text
from ....i18n.text import MAX_NAME, clean_name
from ...widgets.banner import Sample
from ...widgets.lists import Form, Setting
from ..dialogs import Prompt
from .form import FormScreen


class SettingsScreen(FormScreen[None]):
    def body(self) -> ComposeResult:
        yield Sample()
        yield from super().body()

    def rows(self) -> Sequence[Setting]:
        self.title_bar.show(_("Settings"))

        def row(key: str, label: str, explanation: str, names: Mapping[Any, str] | None = None) -> Setting:
            names = names or {value: value_text(translator(), value) for value in (False, True)}
            value = translator().language if key == "language" else getattr(self.base_app.settings, key)
            return Setting(key, label, explanation, list(names), value, names.__getitem__)

        themes = {"dark": _("dark"), "light": _("light"), "contrast": _("high contrast")}
        drawings = {"auto": _("automatic"), "unicode": "Unicode", "ascii": "ASCII"}
        paces = {"slow": _("slow"), "normal": _("normal"), "fast": _("fast"), "instant": _("instant")}
        sorts = {"suit": _("by suit"), "rank": _("by rank")}
        return [
            Setting(
                "name",
                _("Name"),
                _("Your name on the score sheet. Press Enter to change it."),
                value=self.base_app.player,
            ),
            row("language", _("Language"), _("The language of screens and commands."), LANGUAGES),
            row("theme", _("Theme"), _("A terminal with 16 colours, or with NO_COLOR set, has its own."), themes),
            row("four_colours", _("Four-colour pack"), _("Blue diamonds and green clubs, to tell the suits apart.")),
            row("english_letters", _("Always A K Q J"), _("In Swedish the cards are otherwise marked E, K, D and Kn.")),
            row(
                "drawing",
                _("Characters"),
                _("Choose ASCII if the suits or lines look wrong in your terminal."),
                drawings,
            ),
            row("pace", _("Pace"), _("How long a finished trick or a declaration stays on the table."), paces),
            row(
                "quick_play",
                _("Quick play"),
                _("One digit or click plays, and a card with no alternative plays itself."),
            ),
            row("sort", _("Sort the hand"), _("At the table, o changes this too."), sorts),
            row("bell", _("Bell"), _("Ring when it becomes your turn after a wait.")),
            row(
                "tutor",
                _("Warn of mistakes"),
                _("Against the bot: ask before a costly move stands. Marks the match as assisted."),
            ),
        ]

    def on_form_changed(self, changed: Form.Changed) -> None:
        self._change(**{changed.key: changed.value})

    def on_form_pressed(self) -> None:
        self.open(
            Prompt(
                _("Name"),
                _("What is your name? It goes on the score sheet."),
                self._rename,
                self.base_app.player,
                MAX_NAME,
            )
        )

    def _rename(self, typed: str) -> None:
        if not (name := clean_name(typed)):
            raise UserError(_("A name cannot be empty."))
        self._change(name=name)

    def _change(self, **changes: object) -> None:
        try:
            self.base_app.change(**changes)
        except UserError as error:
            self.call_after_refresh(self.explanation.update, Content(str(error)))
        self.fill()
        for screen in self.app.screen_stack:
            for widget in screen.walk_children():
                widget.refresh()
