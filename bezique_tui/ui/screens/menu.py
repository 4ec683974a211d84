"""The first screen. What its choices lead to is loaded only when chosen, so that it opens quickly."""

from __future__ import annotations

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from ...errors import UserError
from ...i18n.current import _, translator
from ...i18n.game import goal_text
from ...i18n.text import left, right
from ...reports.sheet import local_time
from ...store.history import Entry, resumable
from ..widgets.banner import Banner
from ..widgets.bars import Key
from ..widgets.lists import Picker, text
from .page import Page

UNFINISHED_SHOWN = 3


class Menu(Page[None]):
    TITLED = False

    def __init__(self) -> None:
        super().__init__()
        self._picker, self._explanation = Picker(), text(classes="explanation")
        self._items: list[tuple[str | Entry, str, str]] = []

    def body(self) -> ComposeResult:
        yield Banner()
        yield Vertical(self._picker, self._explanation, classes="middle")

    def keys(self) -> Sequence[Key]:
        return [
            Key("↑↓", _("choose")),
            Key("Enter", _("confirm"), self._picker.action_select),
            Key("?", _("help"), lambda: self._choose("help")),
            Key("q", _("quit"), self.app.exit),
        ]

    def on_screen_resume(self) -> None:
        self.base_app.name_window("Bezique")
        try:
            unfinished = resumable(self.base_app.database, UNFINISHED_SHOWN)
        except UserError:
            unfinished = []  # the app has told the player at the start
        before = [item for item, *_words in self._items if isinstance(item, Entry)]
        self._items = [
            *(_resume_item(entry) for entry in unfinished),
            ("solo", _("Play the bot"), _("A match against the computer, at one of five levels.")),
            ("host", _("Host a table"), _("Open a table that someone on your network can join.")),
            ("join", _("Join a table"), _("Sit down at a table that someone on your network has opened.")),
            ("tutorial", _("Learn to play"), _("A guided deal that teaches the game in ten minutes.")),
            ("history", _("Score sheets"), _("All your matches, who leads overall, and the coach's review.")),
            ("settings", _("Settings"), _("Name, language, colours, pace and the coach.")),
            ("help", _("Rules and keys"), _("The rules, the score table and the keys.")),
            ("quit", _("Quit"), _("Every match is saved, move by move.")),
        ]
        lines: list[str | None] = [label for _item, label, _explanation in self._items]
        lines[len(unfinished) : len(unfinished)] = [None] * bool(unfinished)
        self._picker.show(lines, None if unfinished == before else 0)
        self._explain()

    def on_option_list_option_highlighted(self) -> None:
        self._explain()

    def _explain(self) -> None:
        self._explanation.update(Content(self._items[self._picker.highlighted or 0][2]))

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self._choose(self._items[chosen.option_index][0])

    def _choose(self, item: str | Entry) -> None:
        if item == "quit":
            self.app.exit()
        elif self.on_top:
            from .. import navigation

            self.base_app.go(navigation.from_menu(self.base_app, item))


def _resume_item(entry: Entry) -> tuple[Entry, str, str]:
    mine, theirs = entry.sides[entry.seat or 0], entry.sides[1 - (entry.seat or 0)]
    score = f"{mine.total + mine.running}–{theirs.total + theirs.running}"
    label = left(_("Go on against {name}", name=theirs.player.name), 38) + right(score, 12)
    return (
        entry,
        label,
        _("Deal {number}", number=entry.deals + 1)
        + f" · {goal_text(translator(), entry.goal)} · {local_time(entry.date)[:10]}",
    )
